"""All that says when one event happened, leaving its neighbours aside."""

from typing import NamedTuple

import numpy as np

from annotation.alignment import stamps
from annotation.alignment.crowd import roars
from annotation.alignment.director import director_of
from annotation.alignment.grid import STEP, Flags, Floats, Integers, cells_in
from annotation.alignment.scoreboard import Scoreboard, score_odds
from annotation.alignment.shot_list import ShotList
from annotation.alignment.stoppages import OUT_OF_PLACE, STOP_MISREAD, Stoppages, phases_of
from annotation.alignment.timeline import Timeline
from annotation.alignment.timing import timing_of
from annotation.model import Event, Game, Rules, Scan

# A director who ignores an event does not put it outside the recording, so its odds there count for at least this.
LEAST_RECORDED_ODDS = 0.4
NEGLIGIBLE = 1e-4  # of the likeliest cell's chance
MOST_CELLS = 800
UNLIKE_ANY_DIRECTOR = 0.005  # the share of recordings whose cuts mislead throughout
MOSTLY_RECORDED = 0.7  # of the times near a stamp
SURROUNDINGS_WEIGHT = 0.7  # neighbouring events share theirs
OWED = (15, 40), (0, 4)  # events with as many replays, and logs of odds; 70 whole games' own texts earned 13 or more


class Belief(NamedTuple):
    """When an event happened, if it is in the recording."""

    times: Floats
    chances: Floats  # they add up to 1
    recorded: float  # the chance that it is


def belief_of(times: Floats, odds: Floats, recorded: float) -> Belief:
    likely = np.sort(np.argsort(odds)[-MOST_CELLS:])
    likely = likely[odds[likely] >= NEGLIGIBLE * odds.max()]
    return Belief(times[likely], odds[likely] / odds[likely].sum(), recorded)


class _Clues(NamedTuple):
    """What the recording says of the cells within reach of an event's stamp."""

    cells: Integers
    errors: Integers  # what the stamp's error would be, as a position in stamps.ERRORS
    possible: Floats
    odds: Floats
    in_recording: Flags  # for each of stamps.ERRORS
    in_game: Flags


class Evidence:
    """The evidence for a game's events, on one reading of the clock."""

    def __init__(self, game: Game, scan: Scan, shot_list: ShotList, timeline: Timeline) -> None:
        self.timeline, rules = timeline, game.rules
        self.scoreboard = Scoreboard(scan, game, timeline)
        self._game, self._timing = game, timing_of(game.sport)
        self._kinds = [self._timing.kind_of(event) for event in game.events]
        self._stamps = [rules.time_of(event) for event in game.events]
        self._phases = list(phases_of(self._kinds, self._stamps))
        director = director_of(game.sport)
        self._cutting = director.odds(shot_list, timeline.edits) if director else {}
        self._roars = roars(scan.loudness, timeline)
        self._stoppages = Stoppages(timeline, shot_list) if rules.clock_stops else None
        timed = (
            i for i, event in enumerate(game.events) if has_time(event, rules) and event.period in timeline.periods
        )
        self._clues = {position: clues for position in timed if len((clues := self._gather(position)).cells)}
        self._errors, by_pictures = self._weigh_stamps()
        by_pictures += self._weigh_surroundings() + self._weigh_untold_goals() - self._owed(shot_list)
        if self._stoppages:
            stops = (self._stamps[i] for i in self._clues if self._phases[i].clock != "runs")
            by_pictures += self._stoppages.log_odds(stops)
        # That the text is of this recording, against its being of another game.
        self.log_odds = self.scoreboard.log_odds + float(np.logaddexp(by_pictures, np.log(UNLIKE_ANY_DIRECTOR)))

    def beliefs(self) -> dict[int, Belief]:
        """By the position of each event whose stamp is near any time in the recording."""
        return {position: self._believe(position, clues) for position, clues in self._clues.items()}

    def _gather(self, position: int) -> _Clues:
        kind, (period, stamp) = self._kinds[position], self._stamps[position]
        cells = self.timeline.cells_between(period, stamp - stamps.REACH, stamp + stamps.REACH)
        errors = np.round((stamp - self.timeline.elapsed[cells] + stamps.REACH) / STEP).astype(np.int64)
        possible, odds = np.ones(len(cells)), np.exp(kind.roar * self._roars[cells])
        if self._stoppages:
            possible = self._stoppages.possible(self._phases[position], stamp, cells)
            odds *= self._stoppages.odds(self._phases[position], cells)
        if kind.pattern in self._cutting:
            odds *= self._cutting[kind.pattern][cells]
        if change := self.scoreboard.changed_during(position):
            odds *= score_odds(self.timeline.times[cells], change, self._timing.score_delay)
        seen = np.bincount(errors, possible > OUT_OF_PLACE, len(stamps.ERRORS)).astype(np.float64)
        # Cells skip some errors where a clock runs fast, and hit only one where it stands.
        slack = STOP_MISREAD if self._phases[position].clock == "stands" else STEP
        in_recording = stamps.blurred(seen, slack, slack) > 0
        truth = stamp - stamps.ERRORS
        in_game = truth <= self._game.rules.length(period) if self._game.rules.clock_stops else truth >= 0
        return _Clues(cells, errors, possible, odds, in_recording, in_game | in_recording)

    def _weigh_stamps(self) -> tuple[dict[int, Floats], float]:
        """Each period's errors, and the log of the odds that the stamps are of this recording, not just any times."""
        odds: dict[int, list[Floats]] = {period: [] for period in self.timeline.periods}
        for position, clues in self._clues.items():
            if self._phases[position].clock == "stands" or self._kinds[position].may_follow_stamp:
                continue
            totals, counts = (
                np.bincount(clues.errors, clues.possible * v, len(stamps.ERRORS)) for v in (clues.odds, 1)
            )
            by_error = np.divide(totals, counts, out=np.ones(len(counts)), where=counts > 0)
            odds[self._stamps[position].period].append(
                1 + stamps.blurred(by_error - 1, 0, self._stamp_seconds(position))
            )
        errors, log_odds = stamps.StampModel(self._timing.stamp_habits).fit(odds)
        by_chance = sum(np.log(row.mean()) for rows in odds.values() for row in rows)
        return errors, log_odds - by_chance

    def _weigh_surroundings(self) -> float:
        """The log of the odds that such events happened anywhere near the stamps, against elsewhere in the game."""
        in_play = self.timeline.period > 0
        usual = {pattern: odds[in_play].mean() for pattern, odds in self._cutting.items() if in_play.any()}
        nearby = (
            (self._kinds[position].pattern, clues.cells)
            for position, clues in self._clues.items()
            if clues.in_recording.mean() > MOSTLY_RECORDED and not self._kinds[position].may_follow_stamp
        )
        ratios = [
            self._cutting[pattern][cells].mean() / usual[pattern] for pattern, cells in nearby if pattern in usual
        ]
        return SURROUNDINGS_WEIGHT * float(np.log(ratios).sum())

    def _weigh_untold_goals(self) -> float:
        """Every text tells its goals, so what is cut like a goal with none near it speaks against this one."""
        patterns = {kind.pattern for kind in self._timing.kinds if kind.types & {*self._timing.score_types.values()}}
        log_odds = 0.0
        for pattern in patterns & self._cutting.keys():
            expected = self._cutting[pattern] * self._timing.patterns[pattern].a_cell * (self.timeline.period > 0)
            for position, clues in self._clues.items():
                if self._kinds[position].pattern == pattern:
                    expected[clues.cells] = 0
            log_odds -= np.log1p(np.add.reduceat(expected, np.arange(0, len(expected), cells_in(60)))).sum()
        return log_odds

    def _owed(self, shot_list: ShotList) -> float:
        """A text always explains much of its own broadcast, so explaining next to nothing speaks against it."""
        told = sum(self._kinds[position].pattern in self._cutting for position in self._clues)
        shown = sum(shot.replay for shot in shot_list.shots)
        return float(np.interp(min(told, shown), *OWED))

    def _stamp_seconds(self, position: int) -> float:
        """A stamp stands for the whole second or minute that it names."""
        return 60 if self._game.events[position].clock is None else 1

    def _believe(self, position: int, clues: _Clues) -> Belief:
        errors = self._errors_of(position)
        by_stamp = errors[clues.errors] * clues.possible + np.finfo(np.float64).tiny
        chances = by_stamp * clues.odds
        inside = errors[clues.in_recording].sum() * max(chances.sum() / by_stamp.sum(), LEAST_RECORDED_ODDS)
        outside = errors[clues.in_game & ~clues.in_recording].sum()
        return belief_of(self.timeline.times[clues.cells], chances, inside / (inside + outside) if inside else 0.0)

    def _errors_of(self, position: int) -> Floats:
        if self._phases[position].clock != "runs":
            return stamps.stopped_clock_errors()
        kind, errors = self._kinds[position], self._errors[self._stamps[position].period]
        errors = (errors + stamps.stretched(errors, kind.lag_factor)) / 2
        errors = (errors + stamps.blurred(errors, kind.may_follow_stamp, 0)) / 2
        return stamps.blurred(errors, self._stamp_seconds(position), 0)


def has_time(event: Event, rules: Rules) -> bool:
    """The kicks of a shoot-out are stamped, if at all, with the minute in which play ended."""
    return event.period != rules.shootout_period and (event.clock is not None or event.minute is not None)
