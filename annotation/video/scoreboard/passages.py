"""Grouping sightings into passages, through each of which one clock goes on without a jump."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.runs import ClockReading, can_follow, split_into_runs
from annotation.video.scoreboard.sighting import Sighting
from annotation.video.scoreboard.stoppage import with_stoppage_time

LONGEST_GAP = 11  # seconds without a reading, inside a passage
SCORES_AT_AN_END = 5  # readings that vote on the score at either end of a passage
TEN_MINUTES = 600
Value = TypeVar("Value")


class Passage(NamedTuple):
    readings: tuple[ClockReading, ...]
    ticks: bool
    period: int | None  # as most of its frames label it
    teams: tuple[str, str] | None
    added_time: bool  # most of its frames announce stoppage time
    first_score: tuple[int, int] | None
    last_score: tuple[int, int] | None

    @property
    def seconds_seen(self) -> float:
        return sum(min(later.time - earlier.time, LONGEST_GAP) for earlier, later in pairwise(self.readings))


def find_passages(sightings: Sequence[Sighting], notation: Notation) -> list[Passage]:
    """Readings that no neighbour bears out are left out."""
    readings = [ClockReading(sighting.time, sighting.clock) for sighting in sightings if sighting.clock]
    readings = [each for series in _but_for_tens(readings, notation) for each in _with_usual_tens(series)]
    runs = [run for run in split_into_runs(readings, notation.direction) if len(run.readings) > 1]
    if not notation.rules.clock_stops:
        runs = list(with_stoppage_time(runs, notation))
    ticking = {reading.time for run in runs if run.ticks for reading in run.readings}
    seen = {sighting.time: sighting for sighting in sightings}
    passages = []
    for group in _unbroken([reading for run in runs for reading in run.readings], notation):
        own = [seen[reading.time] for reading in group]
        scores = [sighting.score for sighting in own if sighting.score]
        labels = commonest(s.period for s in own), commonest(s.teams for s in own)
        ticks = any(reading.time in ticking for reading in group)
        ends = commonest(scores[:SCORES_AT_AN_END]), commonest(scores[-SCORES_AT_AN_END:])
        added_time = sum(sighting.added_time for sighting in own) > len(own) / 2
        passages.append(Passage(tuple(group), ticks, *labels, added_time, *ends))
    return passages


def commonest(values: Iterable[Value | None]) -> Value | None:
    counts = Counter(value for value in values if value is not None)
    return max(counts, key=counts.__getitem__, default=None)


def _but_for_tens(readings: Sequence[ClockReading], notation: Notation) -> Iterator[list[tuple[ClockReading, int]]]:
    """Series that are one clock once ten minutes are added to some readings, or taken off. A first 1 is easily lost."""
    series: list[tuple[ClockReading, int]] = []
    for reading in readings:
        last = _plus_tens(*series[-1]) if series else reading
        tens = round((last.shown.seconds - reading.shown.seconds) / TEN_MINUTES)
        if abs(tens) > 1 or not _goes_on(last, _plus_tens(reading, tens), notation):
            yield series
            series, tens = [], 0
        series.append((reading, tens))
    yield series


def _with_usual_tens(series: Sequence[tuple[ClockReading, int]]) -> list[ClockReading]:
    usual = commonest(tens for _, tens in series) or 0
    return [_plus_tens(reading, tens - usual) for reading, tens in series]


def _plus_tens(reading: ClockReading, tens: int) -> ClockReading:
    return reading._replace(shown=reading.shown._replace(seconds=reading.shown.seconds + tens * TEN_MINUTES))


def _unbroken(readings: Sequence[ClockReading], notation: Notation) -> Iterator[list[ClockReading]]:
    """Also breaks at the end of a period's regular time, since the next period may start there."""
    group: list[ClockReading] = []
    for reading in readings:
        if group and not _goes_on(group[-1], reading, notation):
            yield group
            group = []
        group.append(reading)
    if group:
        yield group


def _goes_on(earlier: ClockReading, later: ClockReading, notation: Notation) -> bool:
    if any(earlier.shown.seconds < end <= later.shown.seconds for end in notation.regular_ends):
        return False
    return later.time - earlier.time <= LONGEST_GAP and can_follow(earlier, later, notation.direction)
