"""Other Queries that the same parts could mean, given what the plain one finds."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from indexer import kinds
from indexer.catalog import Catalog
from indexer.evaluate import Result
from indexer.filters import Fixture, Kind, Makes, Outcome, Player, Team, Words, is_tournament
from indexer.measures import OF_EVENTS
from indexer.query import Pick, Query
from indexer.search import find_games
from nlu.reading.context import Context
from nlu.reading.doubts import Doubt
from nlu.reading.parts import Parts
from nlu.reading.program import OPERATIONS

# Odds against the plain reading, and so to be set beside trial.FINDS_NOTHING.
SAME_WORDS, DESCRIBED, AS_A_LIST, LOOSELY, OTHER_SPORT, NOT_COUNTED = 0.7, 0.6, 0.4, 0.3, 0.25, 0.1
MOST_TIED = 10  # players, for a ranking of them to mean anything


class Variant(NamedTuple):
    odds: float
    query: Query
    doubts: tuple[Doubt, ...] = ()


def in_each_sport(query: Query, catalog: Catalog, result: Result, last: Context | None) -> list[Variant]:
    """Goals and points cannot be added up or ranked together. The sport last talked of is likelier, or the commoner."""
    sports = catalog.sports_of(result.scope)
    adds_up = query.rank or query.having or query.pick or query.measure == "standing" or query.show == "amount"
    if len(sports) < 2 or not adds_up:
        return []
    lately = catalog.sports_of(find_games(catalog, last.query)[0])[:1] if last else []
    # Points are a game's before they are a table's.
    in_events = [
        sport for sport in sports if all(each.measure in OF_EVENTS for each in kinds.meanings_in(query, [sport]))
    ]
    sports.sort(key=lambda sport: (sport not in in_events, sport not in lately))
    return [Variant(OTHER_SPORT**place, query.adding(Fixture("sport", (sport,)))) for place, sport in enumerate(sports)]


def when_nothing_is_found(query: Query, *, wants_one: bool) -> Iterator[Variant]:
    if taken_in := [*filter(None, map(kinds.taken_in, query.on(Kind)))]:
        yield Variant(SAME_WORDS, query.dropping(query.on(Kind).__contains__).adding(*taken_in))
    for final in query.on(Fixture, "score") if query.rows == "events" and query.show != "highlights" else ():
        yield Variant(SAME_WORDS, query.swapping(final, Makes(*map(int, final.values[0].split("-")))))
    for kind in query.on(Kind):
        if len(kind.names) > 1 and kinds.meanings(kind) and not any(map(kinds.is_modifier, kind.names)):
            yield Variant(AS_A_LIST, query.swapping(kind, *(Kind((name,)) for name in kind.names)))
    if Outcome("knocked_out") in query.filters and query.on(Team, "team opponent") and not query.party:
        # Where no one opponent did it, the group did.
        beaten = (replace(each, part="subject") for each in query.on(Team, "team opponent"))
        yield Variant(AS_A_LIST, OPERATIONS["standing"].adding(*filter(is_tournament, query.filters), *beaten))
    if query.on(Words):
        yield _without_description(query, wants_one=wants_one)
    elif wants_one:
        yield from _nearest(query)


def likelier(query: Query, result: Result, intent: str, parts: Parts) -> Query | None:
    """It takes the plain Query's place if it finds anything."""
    if intent == "games" and len(result.games) == 1 and not (query.rank or parts.has("asks")):
        return query.but(show="highlights")  # "the game where he scored 50"
    if intent == "moment" and query.show == "highlights" and query.rows == "events" and not query.seconds:
        return query.but(show="clips")  # a moment with no word for what it was
    if query.rank and query.rows == "players" and len(result.chosen) > MOST_TIED and not (query.players or query.teams):
        return query.but(rows="teams")  # "who scored the fewest?"
    if (
        query.show == "clips"
        and not parts.plural
        and len(asked := query.on(Kind)) == 1
        and kinds.only_tells_how(*asked)
    ):
        return query.swapping(asked[0], kinds.kind_of((*asked[0].names, kinds.SCORED)))  # "his header" went in
    return None


def _without_description(query: Query, *, wants_one: bool) -> Variant:
    words, rest = " ".join(each.text for each in query.on(Words)), query.without(Words)
    doubts = (Doubt("not_in_commentary", words),)
    if query.show in ("amount", "whether") or query.rank or not (rest.without(Kind).filters or wants_one):
        return Variant(NOT_COUNTED, rest, doubts)
    if wants_one and not query.pick and query.rows != "games":
        rest = rest.but(pick=Pick("fit", words=words))
    return Variant(DESCRIBED, rest, doubts)


def _nearest(query: Query) -> Iterator[Variant]:
    """People remember a moment loosely: the minute, the foot, or who else was in it."""
    doubts = (Doubt("nearest"),)
    for each in query.filters:
        if not isinstance(each, Kind | Team | Player) and not is_tournament(each):
            yield Variant(LOOSELY, query.swapping(each), doubts)
        elif isinstance(each, Team | Player) and each.part != "playing" and query.on(Kind):
            yield Variant(LOOSELY / 2, query.swapping(each, replace(each, part="playing")), doubts)
    for kind in query.on(Kind):
        for name in (name for name in kind.names if len(kind.names) > 1 or kinds.is_detail(name)):
            rest = Kind(tuple(other for other in kind.names if other != name) or (kinds.SCORED,))
            yield Variant(LOOSELY * (1 if kinds.is_detail(name) else SAME_WORDS), query.swapping(kind, rest), doubts)
