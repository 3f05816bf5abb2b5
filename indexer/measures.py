"""What can be measured of an appearance."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from indexer import kinds
from indexer.appearances import Appearances
from indexer.catalog import Catalog, Numbers
from indexer.filters import EventFilter, Kind
from indexer.query import Query
from indexer.search import search

Values = NDArray[np.float64]  # NaN where the webcast does not tell
OF_EVENTS = ("events", "points")
COUNTS = (*OF_EVENTS, "games")
DOUBLE_FIGURES = 10


@dataclass(frozen=True)
class Measuring:
    catalog: Catalog
    query: Query
    appearances: Appearances
    events: Numbers

    @cached_property
    def credits(self) -> tuple[Numbers, Numbers]:
        return self.appearances.credits(self.catalog, self.query, self.events)

    def values(self, measure: str) -> Values:
        """Any name that is not listed here is one of a game's statistics, such as possession."""
        fixtures, game, side = self.catalog.fixtures, self.appearances.game, self.appearances.side
        if measure in OF_EVENTS:
            events, places = self.credits
            weights = self.catalog.rows["points"][events] if measure == "points" else None
            return np.bincount(places, weights, len(game)).astype(np.float64)
        measures: dict[str, Callable[[], ArrayLike]] = {
            "games": lambda: (
                self.appearances.counts & (self.values("events") > 0 if self.query.has(EventFilter) else True)
            ),
            "doubles": self._doubles,
            "attendance": lambda: fixtures.attendances[game],
            "margin": lambda: np.abs(fixtures.margins[game, 0]),
            "difference": lambda: fixtures.margins[game, side],
            "deficit": lambda: fixtures.deficits_overcome.max(axis=1)[game],
            "table points": lambda: np.where(self.appearances.of == "team", fixtures.table_points[game, side], np.nan),
            "standing": lambda: self.appearances.counts,  # its order is worked out in standings.py
        }
        return np.asarray(measures[measure]() if measure in measures else self._statistic(measure), np.float64)

    def of_kind(self, kind: Kind, measure: str) -> Values:
        query = self.query.without(Kind).adding(kind)
        return Measuring(self.catalog, query, self.appearances, search(self.catalog, query).events).values(measure)

    def _doubles(self) -> Values:
        """In how many of a box score's columns a player reached double figures."""
        columns = [Kind((name,)) for words in kinds.sport_words().values() for name in words.doubles]
        totals = (self.of_kind(kind, kinds.meanings(kind)[0].measure) for kind in columns)
        return np.asarray(sum(total >= DOUBLE_FIGURES for total in totals), np.float64)

    def _statistic(self, name: str) -> Values:
        unknown = np.nan, np.nan
        pairs = np.array([(game.statistics or {}).get(name, unknown) for game in self.catalog.games], np.float64)
        game, of = self.appearances.game, self.appearances.of
        if of == "player":
            return np.full(len(game), np.nan)
        return np.asarray(pairs[game, self.appearances.side] if of else pairs[game].sum(axis=1))
