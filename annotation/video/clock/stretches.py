"""Turning the chosen readings into stretches, and filling the gaps in which the clock's course is certain."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from annotation.model.scan import ClockStretch
from annotation.video.clock.notation import Notation
from annotation.video.clock.periods import Placed
from annotation.video.clock.runs import JITTER, Run, split_into_runs

SHORT_GAP = 6  # seconds, over which the clock is taken to go evenly whatever it did
LONGEST_GUESS = 8  # seconds for which a hidden clock is taken to have run, up to a stop or from one
LONGEST_KICK_OFF = 300  # seconds after the start of a period at which its scoreboard may first appear


def fit_stretches(placed: Sequence[Placed], notation: Notation) -> list[ClockStretch]:
    stretches: list[ClockStretch] = []
    for period, passages in groupby(placed, key=lambda passage: passage.period):
        runs = split_into_runs([reading for passage in passages for reading in passage.readings], notation.direction)
        pieces = [_stretch(run, period, notation) for run in runs if len(run.readings) > 1]
        joined = pieces[:1]
        for piece in pieces[1:]:
            joined[-1:] = _join(joined[-1], piece, notation.direction)
        stretches += joined
    return [_rounded(stretch) for stretch in stretches]


def _stretch(run: Run, period: int | None, notation: Notation) -> ClockStretch:
    # A clock that counts up shows 0:00 for the whole first second.
    lag = 0 if notation.sport.counts_down else 0.5
    return ClockStretch(run.start, run.end, period, max(run.at(run.start) + lag, 0), max(run.at(run.end) + lag, 0))


def _join(before: ClockStretch, after: ClockStretch, direction: int) -> Iterator[ClockStretch]:
    """The two stretches, with what is known of the gap between them."""
    gap, progress = after.start - before.end, direction * (after.clock_from - before.clock_to)
    slack = 1 + JITTER
    if not -slack <= progress <= gap + slack:
        yield from (before, after)
        return
    run_time = min(max(progress, 0), gap)
    if _runs(before) and not _runs(after) and progress <= LONGEST_GUESS:
        stop = before.end + run_time
        yield from (replace(before, end=stop, clock_to=after.clock_from), replace(after, start=stop))
    elif _runs(after) and not _runs(before) and progress <= LONGEST_GUESS:
        restart = after.start - run_time
        yield from (replace(before, end=restart), replace(after, start=restart, clock_from=before.clock_to))
    elif gap <= SHORT_GAP or progress <= slack or progress >= gap - slack:
        yield from (
            before,
            ClockStretch(before.end, after.start, before.period, before.clock_to, after.clock_from),
            after,
        )
    else:
        yield from (before, after)


def _runs(stretch: ClockStretch) -> bool:
    return stretch.clock_from != stretch.clock_to


def _rounded(stretch: ClockStretch) -> ClockStretch:
    start, end, clock_from, clock_to = (
        round(v, 2) for v in (stretch.start, stretch.end, stretch.clock_from, stretch.clock_to)
    )
    return ClockStretch(start, end, stretch.period, clock_from, clock_to)
