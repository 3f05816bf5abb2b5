"""Settling the parts of a Query whose meaning depends on what the library holds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from annotation.names import fold
from indexer import kinds
from indexer.catalog import Catalog
from indexer.evaluate import evaluate
from indexer.filters import TOURNAMENT, Filter, Fixture, Kind, Outcome, Player, Team, is_subject, is_tournament
from indexer.query import Party, Query, edition_of, keys_of
from indexer.search import find_games, search
from nlu.reading.context import Context
from nlu.reading.doubts import Doubt
from nlu.reading.program import OPERATIONS

OVERSHADOWS = 4  # a namesake with this many times the matching events of any other is the one meant
MOST_NAMESAKES_WEIGHED = 8
UNREMARKABLE = 0.9  # a bound that this share of games reaches is meant for a smaller party


class Choice(NamedTuple):
    """The user has to choose: each option takes the place of the unsettled filter, if there is one."""

    unsettled: Filter | None
    options: Sequence[Filter]


class Settled(NamedTuple):
    query: Query
    choice: Choice | None = None
    doubts: tuple[Doubt, ...] = ()
    rival: Query | None = None  # the same with the namesake that was passed over


def settle(query: Query, last: Context | None, catalog: Catalog, *, spoilers: bool) -> Settled:
    """With spoilers off, nothing here looks at what happened in a game."""
    lately: list[Filter] = [*last.query.filters, *last.focus.filters] if last else []
    query = _with_editions(query, catalog)
    rival = None
    for name in [each for each in query.filters if isinstance(each, Team | Player) and len(each.keys) > 1]:
        options, is_clear = _namesakes(query, name, lately, catalog, spoilers=spoilers)
        if len(options) > 1 and not is_clear:
            return Settled(query, Choice(name, options))
        if len(options) > 1:
            rival = query.swapping(name, options[1])
        query = query.swapping(name, *options[:1] or [name])  # where none of them fits, the search will say why
    query = _with_title(_with_their_group(_with_sides_told(query, catalog), catalog))
    query = _with_party(_with_shootout(query, catalog), catalog) if spoilers else query
    query, choice = _with_one_game(query, lately, catalog, spoilers=spoilers)
    return Settled(query, choice, (Doubt("namesake"),) if rival else (), rival)


def _with_editions(query: Query, catalog: Catalog) -> Query:
    """A competition's year is its edition: the 2023 Africa Cup of Nations was played in 2024."""
    competitions = query.on(Fixture, "competition")
    for year in query.on(Fixture, "year") if competitions else ():
        games = find_games(catalog, Query().adding(*competitions))[0]
        seasons = {catalog.games[game].season or "" for game in games}
        if editions := tuple(sorted(season for season in seasons if season.startswith(year.values[0]))):
            query = query.swapping(year, Fixture("season", editions))
    return query


def _namesakes(
    query: Query, name: Team | Player, lately: Sequence[Filter], catalog: Catalog, *, spoilers: bool
) -> tuple[list[Filter], bool]:
    """Those who fit the rest of the question, likeliest first, and whether the first stands out."""
    keys = name.keys
    if isinstance(name, Player):
        keys = tuple(each.key for each in sorted(catalog.people.named(keys), key=lambda person: -len(person.games)))
    options: list[Filter] = [replace(name, keys=(key,)) for key in keys]
    just_named = keys_of([each for each in lately if isinstance(each, Team | Player) and len(each.keys) == 1])
    if len(again := [each for each, key in zip(options, keys, strict=True) if key in just_named]) == 1:
        return again, True

    # In "Tatum or Brown", Tatum's games must not count for every Brown.
    rest = query.swapping(name) if name.part == "playing" else query.dropping(lambda each: each.slot == name.slot)
    rest = rest if spoilers else rest.however_it_went
    asked = {option: rest.adding(replace(option, negated=False)) for option in options}
    playing = [option for option in options if len(find_games(catalog, asked[option])[0])][:MOST_NAMESAKES_WEIGHED]
    if len(playing) <= 1 or not spoilers:
        return playing, False
    counts = {option: _weight(asked[option], catalog) for option in playing}
    ranked = sorted((option for option in playing if counts[option]), key=lambda option: -counts[option])
    return ranked or playing, len(ranked) > 1 and counts[ranked[0]] >= OVERSHADOWS * counts[ranked[1]]


def _weight(query: Query, catalog: Catalog) -> int:
    return len(evaluate(catalog, Query("clips", query.filters, query.having)).events)


def _with_sides_told(query: Query, catalog: Catalog) -> Query:
    """Beside a player, a team that is not his own is the opponent, and his own is not."""
    if not query.players:
        return query
    own = catalog.people.teams_of(keys_of(query.players))
    for team in query.on(Team):
        if team.part == "subject" and own.isdisjoint(team.keys):
            query = query.swapping(team, replace(team, part="opponent"))
        elif team.part == "opponent" and own == set(team.keys):
            query = query.swapping(team, replace(team, part="playing"))
    return query


def _with_their_group(query: Query, catalog: Catalog) -> Query:
    """In a table, Nigeria's group is the latest that they were in. Elsewhere it is the group stage."""
    wins_it = _asks_if_they_won(query)
    for unnamed in (each for each in query.on(Fixture, "group") if not each.values):
        query = query.swapping(unnamed)
        games = (catalog.games[number] for number in find_games(catalog, query.without(Outcome | Kind))[0][::-1])
        game = next((game for game in games if game.group), None)
        if not (game and query.has(Team | Player) and (query.rows == "teams" or wins_it)):
            stages = tuple(stage for stage in catalog.fixtures.values("stage") if "group" in stage)
            return query.adding(Fixture("stage", stages, "group stage"))
        query = query.dropping(is_tournament).adding(Fixture("group", (fold(game.group or ""),)), *edition_of(game))
        query = query if query.measure == "standing" or wins_it else query.without(Team | Player)
    return query


def _asks_if_they_won(query: Query) -> bool:
    names_a_rival = any(each.slot in ("team opponent", "team playing") for each in query.filters)
    return query.show == "whether" and query.has(Outcome) and not (query.measure or names_a_rival)


def _with_title(query: Query) -> Query:
    """To win a group or a competition is to come first in it, and not to win one of its games."""
    of_the_whole = {each.slot for each in query.filters if not is_subject(each) and not isinstance(each, Outcome)}
    is_a_title = of_the_whole & {"group", "competition"} and of_the_whole <= {"group", *TOURNAMENT} and not query.having
    if is_a_title and _asks_if_they_won(query) and not query.on(Outcome)[1:]:
        is_about_winning = Outcome("won") in query.filters
        standing = OPERATIONS["standing"].adding(*query.without(Outcome).filters)
        return standing.but(show="whether") if is_about_winning else standing if "group" in of_the_whole else query
    return query


def _with_shootout(query: Query, catalog: Catalog) -> Query:
    """The penalties of one game take in its shoot-out, but its goals from penalties do not."""
    taken_in = [*filter(None, map(kinds.taken_in, query.on(Kind)))]
    if query.players or query.rank or not taken_in or not all(map(kinds.is_modifier, query.on(Kind)[0].names)):
        return query
    games = find_games(catalog, query)[0]
    return query.adding(*taken_in) if len(games) == 1 and catalog.games[games[0]].shootout else query


def _with_party(query: Query, catalog: Catalog) -> Query:
    """Five goals in a game are both sides' together, but forty points are one player's."""
    having = query.having
    if having is None or having.party or not having.least:
        return query
    parties: tuple[Party | None, ...] = (None, "team", "player")
    for party in parties:
        query = query.but(having=replace(having, party=party))
        result = evaluate(catalog, Query("clips", query.filters, query.having))
        if len(result.games) <= UNREMARKABLE * len(result.scope) or len(result.scope) == 1:
            break
    return query


def _with_one_game(
    query: Query, lately: Sequence[Filter], catalog: Catalog, *, spoilers: bool
) -> tuple[Query, Choice | None]:
    """The final is one game, and so are the highlights of two teams that have met twice."""
    stage = next((each for each in query.on(Fixture, "stage") if each.one), None)
    is_of_a_pair = len(query.on(Team, "team playing")) == 2 and query.show in ("highlights", "lineup")
    if not (stage or is_of_a_pair) or query.on(Fixture, "id") or query.rank:
        return query, None
    found = search(catalog, query if spoilers else query.however_it_went)
    games = catalog.games_of(found.events) if len(found.events) and spoilers and not query.pick else found.games
    if len(games) <= 1 or (stage and len(query.on(Fixture, "stage")) > 1):
        return query, None
    for wanted in () if any(map(is_tournament, query.filters)) else (is_tournament, lambda each: each.slot == "id"):
        talked_of = find_games(catalog, Query().adding(*filter(wanted, lately)))[0]
        if len(narrowed := np.intersect1d(games, talked_of)) == 1:
            return query.adding(catalog.game_filter(*narrowed)), None
    return query, Choice(None, [catalog.game_filter(game) for game in games[::-1]])
