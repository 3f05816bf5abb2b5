"""Appearances grouped into rows, each with one value."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from indexer import kinds
from indexer.catalog import Numbers
from indexer.document import NOBODY
from indexer.filters import Kind
from indexer.fixtures import Mask
from indexer.measures import COUNTS, OF_EVENTS, Measuring, Values
from indexer.query import Each, Reduce

AVERAGED = ("possession",)  # a sum of these would mean nothing


class Row(NamedTuple):
    party: int  # a person's or a team's number
    game: int  # its last, where it has several
    side: int
    period: int
    value: float
    out_of: float  # attempts for a share; the total for an average
    games: int


@dataclass(frozen=True)
class Table:
    """Rows as columns, with what each rests on."""

    measuring: Measuring
    measure: str
    each: Each | None
    row_of: Numbers  # for each appearance
    eventful: Mask  # the appearances that add to their rows
    values: Values
    out_of: Values
    games: Numbers
    order: Numbers  # the rows that are left, best first

    def rows(self, numbers: Numbers) -> list[Row]:
        of, last = self.measuring.appearances, np.searchsorted(self.row_of, numbers, "right") - 1
        columns = [each[last] for each in (of.party, of.game, of.side, of.period)]
        columns += [each[numbers] for each in (self.values, self.out_of, self.games)]
        return [Row(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]

    def behind(self, numbers: Numbers) -> tuple[Numbers, Numbers]:
        """The games and the events that these rows rest on."""
        theirs = np.isin(self.row_of, numbers) & self.measuring.appearances.counts
        events, places = self.measuring.credits
        games = self.measuring.appearances.game[theirs & self.eventful if (theirs & self.eventful).any() else theirs]
        return np.unique(games), np.unique(events[theirs[places]])


def grouped(measuring: Measuring, measure: str, each: Each | None, reduce: Reduce) -> Table:
    among = measuring.appearances
    row_of = np.arange(len(among)) if each else np.unique(among.party, return_inverse=True)[1]
    values, attempts = _values(measuring, measure, reduce)
    known = among.counts & ~np.isnan(values)
    values = np.where(known, values, 0)
    totals, games = np.bincount(row_of, values).astype(np.float64), np.bincount(row_of, known).astype(np.intp)
    reduced, out_of = totals, totals
    with np.errstate(invalid="ignore", divide="ignore"):
        if reduce == "share" and measure not in AVERAGED:
            out_of = np.bincount(row_of, attempts).astype(np.float64)
            reduced = totals / out_of
        elif reduce == "average" or measure in AVERAGED:
            reduced = totals / games
        elif reduce == "streak":
            reduced, longest = _streaks(row_of, values > 0)
            values = values * longest
    # A count has its zeros. One game that did not go as asked, or a figure that is not known, has no row.
    has_zeros = not each and measure in COUNTS
    order = np.flatnonzero(np.isfinite(reduced) & ((games > 0) | has_zeros))
    order = order[np.lexsort((-out_of[order], -reduced[order]))]
    return Table(measuring, measure, each, row_of, values > 0, reduced, out_of, games, order)


def _values(measuring: Measuring, measure: str, reduce: Reduce) -> tuple[Values, Values]:
    """Each appearance's measure and, for a share, what that is out of."""
    query, among = measuring.query, measuring.appearances
    if reduce == "share" and measure in OF_EVENTS and (meanings := kinds.meanings_in(query)):
        sports = measuring.catalog.sports_of(among.game)
        sport = next((each.sport for each in meanings if each.sport in sports), meanings[0].sport)
        made, attempted = kinds.made_and_attempted(query.on(Kind)[0], sport)
        return measuring.of_kind(made, "events"), measuring.of_kind(attempted, "events")
    return measuring.values(measure), np.ones(len(among))


def _streaks(row_of: Numbers, good: Mask) -> tuple[Values, Mask]:
    """Each row's longest run of good appearances, and which appearances are in such a run."""
    run_of = np.cumsum(~good | (np.diff(row_of, prepend=NOBODY) != 0))
    lengths = np.bincount(run_of, good)[run_of] * good
    longest = np.zeros(row_of.max(initial=NOBODY) + 1)
    np.maximum.at(longest, row_of, lengths)
    return longest, lengths == longest[row_of]
