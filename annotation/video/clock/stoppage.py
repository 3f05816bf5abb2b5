"""Stoppage time that the main clock does not show: it freezes, or gives way to a count from zero."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from annotation.video.clock.notation import Notation, Shown
from annotation.video.clock.runs import SLACK, Reading, Run

LONGEST_HIDDEN = 120  # seconds for which the clock may be off screen, and still be in the same stoppage time


def with_stoppage_time(runs: Sequence[Run], notation: Notation) -> Iterator[Run]:
    """The runs of a clock that never stops in play. Where it waits, as before kick-off, it is left out."""
    last: Run | None = None
    for run in runs:
        if last and run.start - last.end < LONGEST_HIDDEN and _is_stoppage(run, last, notation):
            yield (last := _carried_through(last, run))
        elif run.rate:
            yield (last := run)


def _is_stoppage(run: Run, last: Run, notation: Notation) -> bool:
    overruns = {end: last.at(run.start) - end for end in notation.regular_ends}
    if run.rate:
        counts_the_overrun = any(abs(overrun - run.at(run.start)) <= SLACK for overrun in overruns.values())
        return counts_the_overrun and run.at(run.end) <= notation.longest_stoppage
    return run.offset in overruns and -SLACK <= overruns[run.offset] <= notation.longest_stoppage


def _carried_through(last: Run, run: Run) -> Run:
    steps = pairwise([last.end, *(reading.time for reading in run.readings)])
    times = (time for _, time in takewhile(lambda step: step[1] - step[0] < LONGEST_HIDDEN, steps))
    return last._replace(readings=tuple(Reading(time, Shown(last.at(time), 1)) for time in times))
