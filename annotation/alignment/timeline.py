"""The game time at every point of the recording, also where the scoreboard was hidden."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from annotation.alignment.accounts import CLOCK_SLACK, ClockRun
from annotation.alignment.grid import STEP, Integers, cell_times, cells_in
from annotation.alignment.shot_list import ShotList
from annotation.model import GameTime, Rules, Span
from annotation.reconcile.periods import LONGEST_STOPPAGE

RUNNING_RATE = 0.3  # game seconds a second, above which the clock counts as running
UNSEEN_RUNNING = 30  # seconds for which a clock that never stops is trusted beyond its readings, within one shot
UNSEEN_STOPPING = 3  # and a clock that may stop
FREEZES_WITHIN = (-60, 5)  # last read this near a period's length, a clock may have been frozen or hidden from then on
SHORTEST_STOP = 1  # seconds; less is the rounding of two readings
SAMPLE_SECONDS = 5

Take = list[ClockRun]  # a piece of one period with nothing edited out


class Timeline:
    def __init__(self, runs: Sequence[ClockRun], shot_list: ShotList, rules: Rules) -> None:
        self.times = cell_times(shot_list.duration)
        self.period = np.zeros(len(self.times), dtype=np.int64)  # 0 where the game time is unknown
        self.elapsed = np.zeros(len(self.times))
        self.running = np.zeros(len(self.times), dtype=np.bool_)
        takes = _widened(_takes(runs, shot_list, rules), shot_list, rules)
        for run in (run for take in takes for run in take if run.start < run.end):
            cells = slice(*np.searchsorted(self.times, (run.start, run.end)))
            self.period[cells] = run.period
            self.elapsed[cells] = run.elapsed_from + _rate(run) * (self.times[cells] - run.start)
            self.running[cells] = _rate(run) > RUNNING_RATE
        self.period[shot_list.asides_at(self.times)] = 0
        self.periods = {run.period for run in runs}
        self.last_read = runs[-1].end if runs else 0
        # What lies between two takes is mostly the first one's replays, so an edit is where a take starts.
        self.edits = sorted(take[0].start for take in takes[1:])
        breaks = (shot.start for before, shot in pairwise(shot_list.shots) if shot.aside != before.aside)
        self._bounds = sorted({0.0, *self.edits, *breaks, shot_list.duration})

    def cells_between(self, period: int, earliest: float, latest: float) -> Integers:
        return np.flatnonzero((self.period == period) & (self.elapsed >= earliest) & (self.elapsed <= latest))

    def samples(self, span: Span) -> Iterator[tuple[GameTime, float]]:
        """Game times through a span, each with the seconds that it stands for."""
        first, last = np.searchsorted(self.times, span)
        for cell in range(first, last, cells_in(SAMPLE_SECONDS)):
            if self.period[cell]:
                time = GameTime(int(self.period[cell]), float(self.elapsed[cell]))
                yield time, min(SAMPLE_SECONDS, (last - cell) * STEP)

    def time_at(self, moment: float) -> GameTime | None:
        cell = min(int(moment / STEP), len(self.times) - 1)
        return GameTime(int(self.period[cell]), float(self.elapsed[cell])) if self.period[cell] else None

    def unedited_around(self, time: float) -> Span:
        """As far as a clip may reach without jumping to another part of the game, or out of it."""
        after = min(bisect_right(self._bounds, time), len(self._bounds) - 1)
        return Span(self._bounds[after - 1], self._bounds[after])


def _rate(run: ClockRun) -> float:
    return (run.elapsed_to - run.elapsed_from) / (run.end - run.start)


def _takes(runs: Sequence[ClockRun], shot_list: ShotList, rules: Rules) -> list[Take]:
    takes = [[run] for run in runs[:1]]
    for before, run in pairwise(runs):
        gap, advance = run.start - before.end, run.elapsed_from - before.elapsed_to
        least = 0 if rules.clock_stops else gap
        if run.period == before.period and least - CLOCK_SLACK <= advance <= gap + CLOCK_SLACK:
            takes[-1] += [*_bridge(before, run, shot_list), run]
        else:
            takes.append([run])
    return takes


def _bridge(before: ClockRun, after: ClockRun, shot_list: ShotList) -> Iterator[ClockRun]:
    """A hidden clock that lost time ran on until the next cut, stood, and ran again just before it came back."""
    gap, advance = after.start - before.end, max(after.elapsed_from - before.elapsed_to, 0)
    if advance >= gap - SHORTEST_STOP:
        yield ClockRun(before.end, after.start, before.period, before.elapsed_to, after.elapsed_from)
        return
    ran_on = min(advance, shot_list.at(before.end).end - before.end) if _rate(before) > RUNNING_RATE else 0
    if _rate(after) <= RUNNING_RATE:
        ran_on = advance
    times = (before.end, before.end + ran_on, after.start - (advance - ran_on), after.start)
    elapsed = (before.elapsed_to, before.elapsed_to + ran_on, before.elapsed_to + ran_on, after.elapsed_from)
    for span, clock in zip(pairwise(times), pairwise(elapsed), strict=True):
        yield ClockRun(*span, before.period, *clock)


def _widened(takes: Sequence[Take], shot_list: ShotList, rules: Rules) -> list[Take]:
    """Carry each take's clock on to the cuts on either side, and through stoppage time."""
    reach = UNSEEN_STOPPING if rules.clock_stops else UNSEEN_RUNNING
    before, after = [0.0, *(take[-1].end for take in takes[:-1])], [*(take[0] for take in takes[1:]), None]
    widened = []
    for take, floor, following in zip(takes, before, after, strict=False):
        first, last = take[0], take[-1]
        start = shot_list.at(first.start).start
        if start < floor:  # no cut was found at the edit
            start = max((floor + first.start) / 2, first.start - CLOCK_SLACK)
        end = min(shot_list.at(last.end).end, last.end + reach)
        if _may_have_frozen(last, following, rules):
            end = last.end + LONGEST_STOPPAGE
        end = min(end, following.start if following else shot_list.duration)
        lead_in = _carried(first, max(start, first.start - reach), first.start)
        widened.append([lead_in, *take, _carried(last, last.end, end)])
    return widened


def _carried(run: ClockRun, start: float, end: float) -> ClockRun:
    """The same clock, going at the same rate, over another span."""
    return ClockRun(
        start, end, run.period, *(run.elapsed_from + _rate(run) * (time - run.start) for time in (start, end))
    )


def _may_have_frozen(last: ClockRun, following: ClockRun | None, rules: Rules) -> bool:
    overrun = last.elapsed_to - rules.length(last.period)
    ends_period = following is None or following.period != last.period
    return not rules.clock_stops and ends_period and FREEZES_WITHIN[0] <= overrun <= FREEZES_WITHIN[1]
