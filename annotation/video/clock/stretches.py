"""Turning the chosen readings into stretches, and filling the gaps in which the clock's course is certain."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from annotation.model.scan import ClockStretch
from annotation.model.time import Span
from annotation.video.clock.notation import Notation
from annotation.video.clock.periods import Placed
from annotation.video.clock.runs import SLACK, Run, split_into_runs

SHORT_GAP = 6  # seconds, over which the clock is taken to go evenly whatever it did
LONGEST_GUESS = 8  # seconds for which a hidden clock is taken to have run, up to a stop or from one
LONGEST_MISREADING = 2  # seconds at the end of a stretch, if the scoreboard is on screen


def fit_stretches(placed: Sequence[Placed], on_screen: Sequence[Span], notation: Notation) -> list[ClockStretch]:
    stretches: list[ClockStretch] = []
    for period, passages in groupby(placed, key=lambda passage: passage.period):
        runs = split_into_runs([reading for passage in passages for reading in passage.readings], notation.direction)
        pieces = [_stretch(run, period, notation) for run in runs if len(run.readings) > 1]
        joined = pieces[:1]
        for piece in pieces[1:]:
            joined[-1:] = _join(joined[-1], piece, notation.direction)
        stretches += joined
    return [_rounded(stretch) for stretch in _widened(stretches, on_screen)]


def _stretch(run: Run, period: int | None, notation: Notation) -> ClockStretch:
    # A clock that counts up shows 0:00 for the whole first second.
    lag = 0 if notation.sport.counts_down else 0.5
    return ClockStretch(run.start, run.end, period, max(run.at(run.start) + lag, 0), max(run.at(run.end) + lag, 0))


def _join(before: ClockStretch, after: ClockStretch, direction: int) -> Iterator[ClockStretch]:
    """The two stretches, with what is known of the gap between them."""
    gap, progress = after.start - before.end, direction * (after.clock_from - before.clock_to)
    if not -SLACK <= progress <= gap + SLACK:
        yield from (before, after)
        return
    run_time = min(max(progress, 0), gap)
    if _runs(before) and not _runs(after) and progress <= LONGEST_GUESS:
        stop = before.end + run_time
        yield from (replace(before, end=stop, clock_to=after.clock_from), replace(after, start=stop))
    elif _runs(after) and not _runs(before) and progress <= LONGEST_GUESS:
        restart = after.start - run_time
        yield from (replace(before, end=restart), replace(after, start=restart, clock_from=before.clock_to))
    elif gap <= SHORT_GAP or progress <= SLACK or progress >= gap - SLACK:
        yield from (
            before,
            ClockStretch(before.end, after.start, before.period, before.clock_to, after.clock_from),
            after,
        )
    else:
        yield from (before, after)


def _widened(stretches: Sequence[ClockStretch], on_screen: Sequence[Span]) -> Iterator[ClockStretch]:
    """Over the first and last frames of the scoreboard's stay on screen, where they were misread."""
    arrivals, departures = [span.start for span in on_screen], [span.end for span in on_screen]
    for index, stretch in enumerate(stretches):
        start = arrivals[max(bisect_right(arrivals, stretch.start) - 1, 0)]
        end = departures[min(bisect_left(departures, stretch.end), len(departures) - 1)]
        if stretch.start - start > LONGEST_MISREADING or (index and start <= stretches[index - 1].end):
            start = stretch.start
        if end - stretch.end > LONGEST_MISREADING or (index + 1 < len(stretches) and end >= stretches[index + 1].start):
            end = stretch.end
        rate = np.sign(stretch.clock_to - stretch.clock_from)
        clock_from, clock_to = (
            stretch.clock_from + rate * (start - stretch.start),
            stretch.clock_to + rate * (end - stretch.end),
        )
        yield ClockStretch(start, end, stretch.period, max(float(clock_from), 0), max(float(clock_to), 0))


def _runs(stretch: ClockStretch) -> bool:
    return stretch.clock_from != stretch.clock_to


def _rounded(stretch: ClockStretch) -> ClockStretch:
    start, end, clock_from, clock_to = (
        round(v, 2) for v in (stretch.start, stretch.end, stretch.clock_from, stretch.clock_to)
    )
    return ClockStretch(start, end, stretch.period, clock_from, clock_to)
