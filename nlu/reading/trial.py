"""Trying readings on the library, the likeliest first, until the rest cannot matter."""

import heapq
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import count

from indexer.catalog import Catalog
from indexer.evaluate import Result, evaluate, having_of
from indexer.filters import EventFilter, Kind, Outcome, Player, Team, Words
from indexer.measures import OF_EVENTS
from indexer.query import Pick, Query
from nlu.reading import variants
from nlu.reading.context import Context
from nlu.reading.doubts import Doubt
from nlu.reading.editing import OF_THE_LAST_REEL
from nlu.reading.hypotheses import FEWEST_ODDS, Reading
from nlu.reading.program import WHAT
from nlu.reading.settle import settle

MOST_TRIED = 20  # Queries for one clause
# How far each finding speaks against a reading. Set by trial on turns that are not among the model's examples.
SAYS_NO, COUNTS_ZERO, FINDS_NOTHING, CHANGES_NOTHING, FINDS_NO_GAME = 0.85, 0.5, 0.2, 0.15, 0.1
CANNOT_BE_MEANT = 0.03
SMALL_TALK = ("thanks", "greet", "goodbye", "help", "out_of_scope", "keep")


class Trial:
    def __init__(self, last: Context | None, catalog: Catalog, *, spoilers: bool) -> None:
        self._last, self._catalog, self._spoilers = last, catalog, spoilers
        self._settled = cache(lambda query: settle(query, last, catalog, spoilers=spoilers))
        self._result = cache(lambda query: evaluate(catalog, query))
        self._waiting: list[tuple[float, int, Reading]] = []
        self._arrivals = count()

    def run(self, readings: Iterable[Reading]) -> Iterator[Reading]:
        self._add(readings)
        best = 0.0
        while self._waiting and -self._waiting[0][0] >= FEWEST_ODDS * best:
            reading = heapq.heappop(self._waiting)[2]
            if reading.query and best and self._settled.cache_info().currsize >= MOST_TRIED:
                continue
            if tried := self._tried(reading, reading.query) if reading.query else reading:
                best = max(best, tried.odds)
                yield tried

    def _add(self, readings: Iterable[Reading]) -> None:
        for reading in readings:
            heapq.heappush(self._waiting, (-reading.odds, next(self._arrivals), reading))

    def _add_variants(self, reading: Reading, found: Iterable[variants.Variant]) -> None:
        self._add(replace(reading, query=query).times(odds).doubting(*doubts) for odds, query, doubts in found)

    def _tried(self, reading: Reading, asked: Query) -> Reading | None:
        """None where it has been put back as several."""
        query, choice, doubts, rival = self._settled(asked)
        reading = replace(reading, query=query, choice=choice, rival=rival).doubting(*doubts)
        if choice:  # an answer to a question of ours is meant to settle it
            return reading.times(CHANGES_NOTHING if reading.follows and self._last and self._last.asked_back else 1)
        if not self._spoilers:  # what happened must not sway the reading, or the reading would tell of it
            return reading.times(1 if len(self._result(query.beforehand).scope) else CANNOT_BE_MEANT)
        result = self._result(query)
        if in_one_sport := variants.in_each_sport(query, self._catalog, result, self._last):
            self._add_variants(reading, in_one_sport)
            return None
        reading = replace(reading, result=result)
        if not finds_something(reading):
            self._add_variants(reading, variants.when_nothing_is_found(query, wants_one=_wants_one(reading, query)))
            return reading.times(_odds_of_nothing(reading, query, result))
        ranks_one_game = query.rank and query.rows == "games" and not query.each and len(result.scope) == 1
        if self._changes_nothing(reading, query) or (ranks_one_game and reading.follows):
            reading = reading.times(CHANGES_NOTHING)
        if likelier := variants.likelier(query, result, reading.intent, reading.parts):
            better = replace(reading, query=likelier, result=self._result(likelier))
            reading = better if finds_something(better) else reading
        return self._described(reading)

    def _changes_nothing(self, reading: Reading, query: Query) -> bool:
        last = self._last
        if not (last and reading.follows and reading.intent in ("refine", "add")) or last.asked_back:
            return False
        before = Reading(1, "", query=last.query, result=self._result(last.query))
        return query.show != "highlights" and outcome(before) == outcome(reading)

    def _described(self, reading: Reading) -> Reading:
        """A description means one event, and the reply says so where others fit it as well."""
        query, result = reading.query, reading.result
        assert query and result
        wants_one = reading.intent == "moment" and not reading.parts.plural
        is_one = query.pick or len(result.events) == 1 or having_of(self._catalog, query, result.scope)
        if not wants_one or is_one or query.show not in ("clips", "account") or query.rows != "events":
            return reading
        one = query.but(pick=Pick("fit"))
        doubts = reading.doubts or (Doubt("likeliest"),)
        return replace(reading, query=one, result=self._result(one), doubts=doubts, rival=query)


def finds_something(reading: Reading) -> bool:
    query, result = reading.query, reading.result
    if query is None or result is None:
        return True
    if query.rows != "events":
        return bool(len(result.chosen))
    if result.table and result.table.measure not in OF_EVENTS:
        return bool(result.table.values[result.chosen].any())
    return bool(len(result.events if query.has(EventFilter) or query.is_a_reel else result.games))


def outcome(reading: Reading) -> Hashable:
    """Equal for readings that would tell the user the same."""
    query, result = reading.query, reading.result
    if reading.intent in ("follow", "unfollow"):
        return (
            reading.intent,
            *reading.parts.absent,
            *(each for each in reading.parts.filters if isinstance(each, Player | Team | Kind)),
        )
    if reading.intent in OF_THE_LAST_REEL:
        return reading.intent, reading.parts.editing, *reading.parts.filters, *reading.parts.places
    if reading.choice:
        return "choice"
    if reading.parts.absent or reading.intent == "untold" or not finds_something(reading):
        return "nothing"
    if query is None or result is None:
        return query or ("small talk" if reading.intent in SMALL_TALK else reading.intent)
    if query.show in ("clips", "amount", "whether", "account") or (query.has(WHAT) and query.show == "rows"):
        return query.reduce, result.events.tobytes()
    return "games" if query.show in ("rows", "score", "opponent") else query.show, result.games.tobytes()


def _wants_one(reading: Reading, query: Query) -> bool:
    is_described = query.has(Words) or (query.show == "clips" and bool(query.on(Player, "player other")))
    return reading.intent == "moment" or (is_described and reading.parts.definite and not reading.parts.plural)


def _odds_of_nothing(reading: Reading, query: Query, result: Result) -> float:
    # Whoever describes a moment has seen it, and whoever follows on does not mean to leave the library.
    if _wants_one(reading, query) or (reading.follows and not len(result.scope) and query.show != "whether"):
        return CANNOT_BE_MEANT
    if query.show == "whether" or (query.show == "amount" and len(result.scope)):
        return FINDS_NOTHING if query.has(Words) else SAYS_NO if query.show == "whether" else COUNTS_ZERO
    return FINDS_NOTHING if len(result.scope) or isinstance(result.emptied_by, Outcome) else FINDS_NO_GAME
