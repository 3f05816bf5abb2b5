"""Settling what could mean several things, by the rest of the question and by the conversation."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from indexer.catalog import Catalog
from indexer.query import PERSON_FACETS, TEAM_FACETS, TOURNAMENT_FACETS, Ask, Facet, Filter, Query
from indexer.search import find_games, search
from nlu.context.context import Context
from nlu.context.scope import in_one_sport, with_editions, with_their_group, with_unit

OVERSHADOWS = 4  # a namesake with this many times the matching events of any other is the one meant
MOST_NAMESAKES_WEIGHED = 12
ASKS_FOR_ONE_GAME = frozenset({Ask.HIGHLIGHTS, Ask.LINEUP})


@dataclass(frozen=True)
class Choice:
    """The user has to choose: each option is a filter that takes the place of the unsettled one."""

    unsettled: Filter
    options: Sequence[Filter]


def settle(query: Query, last: Context | None, catalog: Catalog) -> tuple[Query, Choice | None]:
    lately = (*last.query.filters, *last.focus) if last else ()
    query = with_their_group(with_editions(query, catalog), catalog)
    for name in [each for each in query.filters if each.one and each.facet in PERSON_FACETS | TEAM_FACETS]:
        options = _likeliest(query, name, lately, catalog)
        if len(options) > 1:
            return query, Choice(name, options)
        # Where none of them fits, the search will say why.
        query = query.swapping(name, *options or [replace(name, one=False)])
    return _with_one_game(with_unit(in_one_sport(query, catalog), catalog), lately, catalog)


def _namesakes(name: Filter, catalog: Catalog) -> list[Filter]:
    if name.facet in TEAM_FACETS:
        named = [(key, catalog.teams[key]) for key in name.values if key in catalog.teams]
    else:
        people = sorted(catalog.people.named(name.values), key=lambda person: -len(person.games))
        named = [(person.key, person.name) for person in people]
    return [replace(name, values=(key,), label=label, one=False) for key, label in named]


def _likeliest(query: Query, name: Filter, lately: Sequence[Filter], catalog: Catalog) -> list[Filter]:
    options = _namesakes(name, catalog)
    just_named = {value for each in lately if not each.one for value in each.values}
    if len(again := [each for each in options if each.values[0] in just_named]) == 1:
        return again

    # In "Tatum or Brown", Tatum's games must not count for every Brown.
    rest = query.swapping(name) if name.facet is Facet.PLAYING else query.without({name.facet})
    asked = {option: rest.adding(replace(option, negated=False)).but(nth=None) for option in options}
    playing = [option for option in options if len(find_games(catalog, asked[option])[0])][:MOST_NAMESAKES_WEIGHED]
    counts = {option: len(search(catalog, asked[option]).events) for option in playing}
    ranked = sorted((option for option in playing if counts[option]), key=lambda option: -counts[option])
    if len(ranked) > 1 and counts[ranked[0]] >= OVERSHADOWS * counts[ranked[1]]:
        return ranked[:1]
    return playing if len(playing) == 1 else ranked


def _with_one_game(query: Query, lately: Sequence[Filter], catalog: Catalog) -> tuple[Query, Choice | None]:
    """The final is one game, and so are the highlights of two teams that have met twice."""
    pair = query.on(Facet.PLAYING)
    unsettled = next((stage for stage in query.on(Facet.STAGE) if stage.one), None)
    if unsettled is None and len(pair) > 1 and query.ask in ASKS_FOR_ONE_GAME:
        unsettled = Filter(Facet.GAME, (), " v ".join(team.label for team in pair))
    if unsettled is None or query.on(Facet.GAME) or query.nth_game:
        return query, None

    found = search(catalog, query)
    games = catalog.games_of(found.events) if len(found.events) and not query.nth else found.games
    if len(games) <= 1:
        return query, None
    for facets in () if query.has(TOURNAMENT_FACETS) else (TOURNAMENT_FACETS, {Facet.GAME}):
        talked_of = find_games(catalog, Query().adding(*(each for each in lately if each.facet in facets)))[0]
        if len(narrowed := np.intersect1d(games, talked_of)) == 1:
            return query.adding(catalog.game_filter(*narrowed)), None
    return query, Choice(unsettled, [catalog.game_filter(game) for game in games[::-1]])
