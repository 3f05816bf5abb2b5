"""Where events fall against a clock that stops: baskets while it runs, fouls as it stops, free throws as it stands."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from annotation.alignment.grid import STEP, Flags, Floats, Integers
from annotation.alignment.shot_list import ShotList
from annotation.alignment.timeline import Timeline
from annotation.alignment.timing import ClockState, Kind
from annotation.model import GameTime

WHISTLE = 1.5  # seconds around the clock's stopping in which the play that stopped it happened
SETTLING = 3  # seconds into a stoppage before anything is done in it
LINING_UP = 2  # seconds into a shot before a free throw is taken
RESTART_WITHIN = (1, 9)  # seconds from the last free throw to the clock's running
SAME_READING = 0.05  # seconds
STOP_MISREAD = 1.05  # seconds by which a scan may miss the time at which a clock stands

# The odds of an event in each circumstance, against an ordinary time.
AT_WHISTLE_ODDS, NO_WHISTLE_ODDS = 8, 0.2
BEFORE_RESTART_ODDS = 20
OTHER_VIEW_ODDS = 0.1
OTHER_SPELL = 0.01
OUT_OF_PLACE = 1e-4

# The odds that the webcast is of this game, where the clock is seen to stop at a foul's stamp, and where it runs on.
STOP_SEEN_ODDS, NO_STOP_ODDS = 5, 0.2
UNEDITED_STANDING_SHARE = 0.2  # a clock that stands for less of the time has had its stoppages cut out


class Phase(NamedTuple):
    clock: ClockState
    restarts_play: bool = False
    ends_stoppage: bool = False


def phases_of(kinds: Sequence[Kind], stamps: Sequence[GameTime]) -> Iterator[Phase]:
    """Once the ball is dead, all that shares its stamp happens in that stoppage: a team rebound, a technical foul."""
    for _, group in groupby(zip(kinds, stamps, strict=True), key=lambda pair: pair[1]):
        together = [kind for kind, _ in group]
        last_restart = max((i for i, kind in enumerate(together) if kind.restarts_play), default=None)
        dead = False
        for i, kind in enumerate(together):
            yield Phase("stands" if dead else kind.clock, kind.restarts_play, i == last_restart)
            dead = dead or kind.restarts_play


class Stoppages:
    def __init__(self, timeline: Timeline, shot_list: ShotList) -> None:
        self._standing = standing = (timeline.period > 0) & ~timeline.running
        stood, will_stand = _seconds_since(~standing), _seconds_since(~standing[::-1])[::-1]
        whistles = standing & np.roll(timeline.running, 1)
        at_whistle = np.minimum(_seconds_since(whistles), _seconds_since(whistles[::-1])[::-1]) <= WHISTLE
        numbers = shot_list.numbers_at(timeline.times)
        live = ~np.array([shot.replay for shot in shot_list.shots])[numbers]
        far = np.array([shot.view == "far" for shot in shot_list.shots])[numbers]
        lined_up = timeline.times - np.array(shot_list.starts)[numbers] >= LINING_UP

        self._timeline = timeline
        self._in_play = timeline.running | at_whistle
        self._settled = standing & (stood >= SETTLING)
        self._last_stop, self._next_stop = _stops_around(timeline, self._settled)
        self._live = np.where(live, 1, OTHER_VIEW_ODDS**2)
        self._whistle = np.where(at_whistle, AT_WHISTLE_ODDS, NO_WHISTLE_ODDS)
        self._lined_up = np.where(far & lined_up, 1, OTHER_VIEW_ODDS)
        before_restart = (will_stand >= RESTART_WITHIN[0]) & (will_stand <= RESTART_WITHIN[1])
        self._before_restart = np.where(before_restart, BEFORE_RESTART_ODDS, 1)

    def in_phase(self, phase: Phase, cells: Integers) -> Floats:
        """1 where the clock is doing what it does at such an event, and else almost 0."""
        return np.where((self._settled if phase.clock == "stands" else self._in_play)[cells], 1, OUT_OF_PLACE)

    def possible(self, phase: Phase, stamp: float, cells: Integers) -> Floats:
        """As `in_phase`, for an event with this stamp."""
        if phase.clock == "stands":
            return self.in_phase(phase, cells)
        # However late a stamp is, it cannot pass the time at which the clock next stopped.
        same_spell = (self._last_stop[cells] + SAME_READING < stamp) & (stamp <= self._next_stop[cells] + STOP_MISREAD)
        return np.where(self._in_play[cells], np.where(same_spell, 1, OTHER_SPELL), OUT_OF_PLACE)

    def odds(self, phase: Phase, cells: Integers) -> Floats:
        odds: Floats = self._live[cells] * (self._whistle[cells] if phase.clock == "stops" else 1)
        if phase.restarts_play:
            odds *= self._lined_up[cells] * (self._before_restart[cells] if phase.ends_stoppage else 1)
        return odds

    def log_odds(self, stamps: Iterable[GameTime]) -> float:
        """That these stamps, of events that stop the clock, are this recording's and not another game's."""
        timeline, standing = self._timeline, self._standing
        if standing.sum() < UNEDITED_STANDING_SHARE * (timeline.period > 0).sum():
            return 0
        nearby = (timeline.cells_between(period, at - STOP_MISREAD, at + STOP_MISREAD) for period, at in set(stamps))
        return sum(
            math.log(STOP_SEEN_ODDS if standing[cells].any() else NO_STOP_ODDS) for cells in nearby if len(cells)
        )


def _stops_around(timeline: Timeline, stopped: Flags) -> tuple[Floats, Floats]:
    """For each cell, the game time at which the clock last stood in its period, and at which it next will."""
    cells, stops = np.arange(len(stopped)), np.flatnonzero(stopped)
    periods, elapsed = (np.pad(values[stops], 1) for values in (timeline.period, timeline.elapsed))
    last = np.searchsorted(stops, cells)
    return (
        np.where(periods[last] == timeline.period, elapsed[last], -np.inf),
        np.where(periods[last + 1] == timeline.period, elapsed[last + 1], np.inf),
    )


def _seconds_since(flags: Flags) -> Floats:
    cells = np.arange(len(flags), dtype=np.float64)
    seconds: Floats = (cells - np.maximum.accumulate(np.where(flags, cells, -np.inf))) * STEP
    return seconds
