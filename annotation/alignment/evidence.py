"""All that says when one event happened, leaving its neighbours aside."""

from typing import NamedTuple

import numpy as np

from annotation.alignment import tags
from annotation.alignment.crowd import roars
from annotation.alignment.director import director_of
from annotation.alignment.footage import Footage
from annotation.alignment.grid import STEP, Flags, Floats, Integers
from annotation.alignment.scoreboard import Scoreboard, score_odds
from annotation.alignment.stoppages import OUT_OF_PLACE, STOP_MISREAD, Stoppages, phases_of
from annotation.alignment.timeline import Timeline
from annotation.alignment.timing import timing_of
from annotation.model import Event, Game, Scan
from annotation.sports import Sport

# A director who ignores an event does not put it outside the recording, so its odds there count for at least this.
LEAST_RECORDED_ODDS = 0.4
NEGLIGIBLE = 1e-4  # of the likeliest cell's chance
MOST_CELLS = 800


class Belief(NamedTuple):
    """When an event happened, if it is in the recording."""

    times: Floats
    chances: Floats  # they add up to 1
    recorded: float  # the chance that it is


class _Clues(NamedTuple):
    """What the recording says of the cells within reach of an event's tag."""

    cells: Integers
    errors: Integers  # what the tag's error would be, as a position in tags.ERRORS
    possible: Floats
    odds: Floats
    in_recording: Flags  # for each of tags.ERRORS
    in_game: Flags


class Evidence:
    """The evidence for a game's events, on one reading of the clock."""

    def __init__(self, game: Game, sport: Sport, scan: Scan, footage: Footage, timeline: Timeline) -> None:
        self.timeline = timeline
        self.scoreboard = Scoreboard(scan.scores, game, sport, timeline)
        self._game, self._sport, self._timing = game, sport, timing_of(sport.name)
        self._kinds = [self._timing.kind_of(event) for event in game.events]
        self._tags = [sport.time_of(event) for event in game.events]
        self._phases = list(phases_of(self._kinds, self._tags))
        director = director_of(sport.name)
        self._cutting = director.odds(footage, timeline.edits) if director else {}
        self._roars = roars(scan.loudness, timeline)
        self._stoppages = Stoppages(timeline, footage) if sport.counts_down else None
        timed = (
            i for i, event in enumerate(game.events) if has_time(event, sport) and event.period in timeline.periods
        )
        self._clues = {position: clues for position in timed if len((clues := self._gather(position)).cells)}
        self._errors, self.log_odds = self._weigh_tags()
        if self._stoppages:
            stops = (self._tags[i] for i in self._clues if self._phases[i].clock != "runs")
            self.log_odds += self._stoppages.log_odds(stops)

    def beliefs(self) -> dict[int, Belief]:
        """By the position of each event whose tag is near any time in the recording."""
        return {position: self._believe(position, clues) for position, clues in self._clues.items()}

    def _gather(self, position: int) -> _Clues:
        kind, (period, tag) = self._kinds[position], self._tags[position]
        cells = self.timeline.cells_between(period, tag - tags.REACH, tag + tags.REACH)
        errors = np.round((tag - self.timeline.elapsed[cells] + tags.REACH) / STEP).astype(np.int64)
        possible, odds = np.ones(len(cells)), np.exp(kind.roar * self._roars[cells])
        if self._stoppages:
            possible = self._stoppages.possible(self._phases[position], tag, cells)
            odds *= self._stoppages.odds(self._phases[position], cells)
        if kind.pattern in self._cutting:
            odds *= self._cutting[kind.pattern][cells]
        if change := self.scoreboard.changed_during(position):
            odds *= score_odds(self.timeline.times[cells], change, self._timing.score_delay)
        seen = np.bincount(errors, possible > OUT_OF_PLACE, len(tags.ERRORS)).astype(np.float64)
        # Cells skip some errors where a clock runs fast, and hit only one where it stands.
        slack = STOP_MISREAD if self._phases[position].clock == "stands" else STEP
        in_recording = tags.blurred(seen, slack, slack) > 0
        truth = tag - tags.ERRORS
        in_game = truth <= self._sport.period(period).seconds if self._sport.counts_down else truth >= 0
        return _Clues(cells, errors, possible, odds, in_recording, in_game | in_recording)

    def _weigh_tags(self) -> tuple[dict[int, Floats], float]:
        """Each period's errors, and the log of the odds that the tags are of this recording and not just any times."""
        odds: dict[int, list[Floats]] = {period: [] for period in self.timeline.periods}
        for position, clues in self._clues.items():
            if self._phases[position].clock == "stands" or self._kinds[position].may_follow_tag:
                continue
            totals, counts = (np.bincount(clues.errors, clues.possible * v, len(tags.ERRORS)) for v in (clues.odds, 1))
            by_error = np.divide(totals, counts, out=np.ones(len(counts)), where=counts > 0)
            odds[self._tags[position].period].append(1 + tags.blurred(by_error - 1, 0, self._tag_seconds(position)))
        errors, log_odds = tags.TagModel(self._timing.tag_habits).fit(odds)
        by_chance = sum(np.log(row.mean()) for rows in odds.values() for row in rows)
        return errors, log_odds - by_chance

    def _tag_seconds(self, position: int) -> float:
        """A tag stands for the whole second or minute that it names."""
        return 60 if self._game.events[position].clock is None else 1

    def _believe(self, position: int, clues: _Clues) -> Belief:
        errors = self._errors_of(position)
        by_tag = errors[clues.errors] * clues.possible + np.finfo(np.float64).tiny
        chances = by_tag * clues.odds
        inside = errors[clues.in_recording].sum() * max(chances.sum() / by_tag.sum(), LEAST_RECORDED_ODDS)
        outside = errors[clues.in_game & ~clues.in_recording].sum()
        likely = np.sort(np.argsort(chances)[-MOST_CELLS:])
        likely = likely[chances[likely] >= NEGLIGIBLE * chances.max()]
        recorded = inside / (inside + outside) if inside else 0.0
        return Belief(self.timeline.times[clues.cells[likely]], chances[likely] / chances[likely].sum(), recorded)

    def _errors_of(self, position: int) -> Floats:
        if self._phases[position].clock != "runs":
            return tags.stopped_clock_errors()
        kind, errors = self._kinds[position], self._errors[self._tags[position].period]
        errors = (errors + tags.stretched(errors, kind.lag_factor)) / 2
        errors = (errors + tags.blurred(errors, kind.may_follow_tag, 0)) / 2
        return tags.blurred(errors, self._tag_seconds(position), 0)


def has_time(event: Event, sport: Sport) -> bool:
    """The kicks of a shoot-out are tagged, if at all, with the minute in which play ended."""
    return event.period != sport.shootout_period and (event.clock is not None or event.minute is not None)
