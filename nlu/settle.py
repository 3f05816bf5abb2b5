"""Settling what could mean several things, by the rest of the question and by the conversation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from annotation.names import fold
from indexer.catalog import Catalog
from indexer.query import PERSON_FACETS, TEAM_FACETS, TOURNAMENT_FACETS, Ask, Facet, Filter, Query
from indexer.search import find_games, search
from nlu.context import Context, game_filter
from nlu.vocabulary import event_filter, meaning, sport_words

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
    query = _with_their_group(_with_seasons(query, catalog), catalog)
    for unsettled in [each for each in query.filters if each.one and each.facet in PERSON_FACETS | TEAM_FACETS]:
        options = _likeliest(query, unsettled, last, catalog)
        if len(options) > 1:
            return query, Choice(unsettled, options)
        query = query.swapping(unsettled, *options)
    query = _with_unit(_in_one_sport(query, catalog), catalog)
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


def _with_their_group(query: Query, catalog: Catalog) -> Query:
    """ "Nigeria's group" is the latest that they were in, with the other teams' games too."""
    for group in (each for each in query.on(Facet.GROUP) if not each.values):
        theirs = [catalog.games[game] for game in find_games(catalog, query.swapping(group))[0]]
        if latest := next((game for game in theirs[::-1] if game.group), None):
            same = [
                Filter(
                    facet,
                    (fold(value) if facet is Facet.GROUP else value,),
                    f"group {value}" if facet is Facet.GROUP else value,
                )
                for facet, value in (
                    (Facet.GROUP, latest.group),
                    (Facet.COMPETITION, latest.competition),
                    (Facet.SEASON, latest.season),
                )
                if value
            ]
            return query.swapping(group).without(TEAM_FACETS | TOURNAMENT_FACETS).adding(*same)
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

    alone = query if unsettled.facet is Facet.PLAYING else query.without({unsettled.facet})
    positive = {option: alone.swapping(unsettled).adding(replace(option, negated=False)) for option in options}
    playing = [option for option in options if len(find_games(catalog, positive[option])[0])][:MOST_NAMESAKES_WEIGHED]
    counts = {option: len(search(catalog, positive[option].but(nth=None)).events) for option in playing}
    ranked = sorted(playing, key=lambda option: -counts[option])
    if not ranked:
        return [replace(unsettled, one=False)]  # the search will say why none of them fits
    if counts[ranked[0]]:
        rivals = [option for option in ranked[1:] if counts[option]]
        return [ranked[0], *rivals] if rivals and OVERSHADOWS * counts[rivals[0]] > counts[ranked[0]] else ranked[:1]
    return ranked if len(ranked) == 1 else [replace(unsettled, one=False)]


def _sports_played(query: Query, catalog: Catalog) -> list[str]:
    """Among the query's games, the commonest first."""
    games = find_games(catalog, query)[0]
    counts = {sport: catalog.fixtures.filed_under(Facet.SPORT, [sport])[games].sum() for sport in sport_words()}
    return [sport for sport in sorted(counts, key=lambda sport: -counts[sport]) if counts[sport]]


def _in_one_sport(query: Query, catalog: Catalog) -> Query:
    """A ranking across sports would mean nothing."""
    if query.ask in (Ask.LEADER, Ask.BIGGEST_WIN, Ask.TABLE) and query.unit != "points":
        played = _sports_played(query, catalog)
        return query.adding(Filter(Facet.SPORT, (played[0],), played[0])) if len(played) > 1 else query
    return query


def _with_unit(query: Query, catalog: Catalog) -> Query:
    """ "Top scorer" and "how many did he score" count goals in one sport and points in the other."""
    if [kind.values for kind in query.on(Facet.EVENT)] != [meaning("scored").filters[0].values]:
        return query
    (kind,) = query.on(Facet.EVENT)
    played = _sports_played(query, catalog)
    if not played or (len(played) > 1 and query.unit != "points" and not query.on(Facet.HAUL)):
        return query
    sport = next((name for name in played if sport_words()[name].scores_in == query.unit), played[0])
    words = sport_words()[sport]
    unit = query.unit if query.unit != "events" or query.ask is Ask.EVENTS else words.scores_in
    return query.swapping(kind, event_filter(sport, words.scoring)).but(unit=unit)


def _with_one_game(query: Query, last: Context | None, catalog: Catalog) -> tuple[Query, Choice | None]:
    """ "The final" is one game, and so are the highlights of two teams that have met twice."""
    the_game = next((each for each in query.on(Facet.STAGE) if each.one), None)
    pair = query.on(Facet.PLAYING)
    meeting = len(pair) > 1 and query.ask in ASKS_FOR_ONE_GAME and not query.on(Facet.GAME)
    if not (the_game or meeting) or query.on(Facet.GAME) or query.nth_game:
        return query, None
    found = search(catalog, query)
    games = np.unique(catalog.game_of[found.events]) if len(found.events) and not query.nth else found.games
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
