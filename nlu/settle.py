"""Settling what could mean several things, by the rest of the question and by the conversation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from indexer.catalog import Catalog
from indexer.query import PERSON_FACETS, TEAM_FACETS, TOURNAMENT_FACETS, Ask, Facet, Filter, Query
from indexer.search import find_games, search
from nlu.context import Context, game_filter
from nlu.vocabulary import sport_words, sports_of

# A namesake with this many times the matching events of any other is the one meant.
OVERSHADOWS = 4
MOST_NAMESAKES_WEIGHED = 12
ASKS_FOR_ONE_GAME = frozenset({Ask.HIGHLIGHTS, Ask.LINEUP})


@dataclass(frozen=True)
class Choice:
    """The user has to choose: each option is a filter that takes the place of the unsettled one."""

    unsettled: Filter
    options: Sequence[Filter]


def settle(query: Query, last: Context | None, catalog: Catalog) -> tuple[Query, Choice | None]:
    query = _with_seasons(query, catalog)
    for unsettled in [each for each in query.filters if each.one and each.facet in PERSON_FACETS | TEAM_FACETS]:
        options = _likeliest(query, unsettled, last, catalog)
        if len(options) > 1:
            return query, Choice(unsettled, options)
        query = query.swapping(unsettled, *options)
    query = _with_unit(query, catalog)
    return _with_one_game(query, last, catalog)


def _with_seasons(query: Query, catalog: Catalog) -> Query:
    """A competition's year is its edition: the 2023 Africa Cup of Nations was played in 2024."""
    if competitions := query.on(Facet.COMPETITION):
        games = find_games(catalog, Query(filters=tuple(competitions)))[0]
        seasons = {catalog.games[game].season or "" for game in games}
        for year in query.on(Facet.YEAR):
            if editions := tuple(sorted(season for season in seasons if season.startswith(year.values[0]))):
                query = query.swapping(year, Filter(Facet.SEASON, editions, year.label))
    return query


def _options(unsettled: Filter, catalog: Catalog) -> Iterator[Filter]:
    if unsettled.facet in TEAM_FACETS:
        named = [(key, catalog.teams[key]) for key in unsettled.values if key in catalog.teams]
    else:
        people = sorted(catalog.people.named(unsettled.values), key=lambda person: -len(person.games))
        named = [(person.key, person.name) for person in people]
    return (replace(unsettled, values=(key,), label=name, one=False) for key, name in named)


def _likeliest(query: Query, unsettled: Filter, last: Context | None, catalog: Catalog) -> list[Filter]:
    options = list(_options(unsettled, catalog))
    if not options:
        return [replace(unsettled, one=False)]
    just_named = (
        {value for each in (*last.query.filters, *last.focus) if not each.one for value in each.values} if last else ()
    )
    if len(again := [each for each in options if each.values[0] in just_named]) == 1:
        return again

    positive = {option: query.swapping(unsettled, replace(option, negated=False)) for option in options}
    playing = [option for option in options if len(find_games(catalog, positive[option])[0])][:MOST_NAMESAKES_WEIGHED]
    counts = {option: len(search(catalog, positive[option].but(nth=None)).events) for option in playing}
    ranked = sorted(playing, key=lambda option: -counts[option])
    if not ranked:
        return [replace(unsettled, one=False)]  # the search will say why none of them fits
    if counts[ranked[0]]:
        return [option for option in ranked if OVERSHADOWS * counts[option] > counts[ranked[0]] - 1]
    return ranked if len(ranked) == 1 else [replace(unsettled, one=False)]


def _with_unit(query: Query, catalog: Catalog) -> Query:
    """ "Top scorer" and "how many did he score" count goals in one sport and points in the other."""
    kinds = query.on(Facet.EVENT)
    if len(kinds) != 1 or (len(sports_of(kinds[0])) == 1 and query.unit != "points"):
        return query
    played = {catalog.games[game].sport for game in find_games(catalog, query)[0][:: 1 + len(catalog.games) // 2000]}
    sports = sorted(played & sports_of(kinds[0]), reverse=True)
    if not sports:
        return query
    sport = next((name for name in sports if sport_words()[name].scores_in == query.unit), sports[0])
    scoring = next(entry for entry in sport_words()[sport].events if entry.label == sport_words()[sport].scoring)
    own = tuple(value for value in kinds[0].values if value.startswith(f"{sport}:"))
    is_scoring = {value.partition(":")[2] for value in own} == set(scoring.any)
    if is_scoring and (len(sports) == 1 or query.ask is Ask.LEADER or query.unit == "points"):
        unit = query.unit if query.unit == "games" or query.has({Facet.HOW}) else sport_words()[sport].scores_in
        return query.swapping(kinds[0], replace(kinds[0], values=own, label=scoring.label)).but(unit=unit)
    return query


def _with_one_game(query: Query, last: Context | None, catalog: Catalog) -> tuple[Query, Choice | None]:
    """ "The final" is one game, and so are the highlights of two teams that have met twice."""
    the_game = next((each for each in query.on(Facet.STAGE) if each.one), None)
    pair = query.on(Facet.PLAYING)
    meeting = len(pair) > 1 and query.ask in ASKS_FOR_ONE_GAME and not query.on(Facet.GAME)
    if not (the_game or meeting) or query.on(Facet.GAME) or query.nth_game:
        return query, None
    games = find_games(catalog, query)[0]
    if len(games) > 1 and last:
        lately = [each for each in last.query.filters if each.facet in TOURNAMENT_FACETS] or [
            each for each in last.focus if each.facet is Facet.GAME
        ]
        narrowed = np.intersect1d(games, find_games(catalog, Query(filters=tuple(lately)))[0])
        if len(narrowed) == 1 and not query.has(TOURNAMENT_FACETS):
            return query.adding(game_filter(catalog, *narrowed)), None
    if len(games) <= 1:
        return query, None
    unsettled = the_game or Filter(Facet.GAME, (), " v ".join(team.label for team in pair))
    return query, Choice(unsettled, [game_filter(catalog, game) for game in games[::-1]])
