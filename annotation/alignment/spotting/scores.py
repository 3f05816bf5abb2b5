"""The goals and baskets that a scoreboard tells of."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from annotation.alignment.evidence import Belief, belief_of
from annotation.alignment.footage import Footage
from annotation.alignment.grid import STEP, Flags
from annotation.alignment.presence import LONGEST_PASSAGE
from annotation.alignment.scoreboard import score_odds
from annotation.alignment.stoppages import Phase, Stoppages
from annotation.model import NO_PERIOD, Event, Score, ScoreReading, Span

MOST_UNSEEN = 3  # goals between two sightings; a greater leap is a misreading, or another game
LONGEST_POSSESSION = 26  # game seconds; two sightings further apart may have several baskets between them
LEAST_RUN_UP = 1.0  # game seconds before a basket; while the clock stands, only free throws score
LEAST_CELEBRATION = 3  # seconds
SHOWN_ODDS = 3  # the cuts' odds on a goal, at which it is as likely in an edited recording as left out of it


class SpottedScore(NamedTuple):
    event: Event  # with its score in the scoreboard's order, and no team
    side: int
    change: Span  # from the last sighting of the old score to the first of the new one
    belief: Belief | None


class ScoreSpotter:
    def __init__(self, footage: Footage) -> None:
        self._footage, self._timing, self._timeline = footage, footage.timing, footage.timeline
        self._cutting = footage.cutting
        self._stoppages = Stoppages(footage.timeline, footage.shot_list) if footage.rules.clock_stops else None

    def scores(self, readings: Sequence[ScoreReading]) -> Iterator[SpottedScore]:
        """A rise that several series of plays could give is left out."""
        for old, new in pairwise(readings):
            change, plays = Span(old.end, new.start), self._plays(old, new)
            sides, score = {side for side, _ in plays}, old.score
            for side, points in plays:
                score = _after(score, side, points)
                event = Event(
                    id="",
                    type=self._timing.score_types[points],
                    period=NO_PERIOD,
                    points=points,
                    score=score if len(sides) == 1 or score == new.score else None,
                )
                yield SpottedScore(event, side, change, self._belief(event, change) if len(plays) == 1 else None)

    def _plays(self, old: ScoreReading, new: ScoreReading) -> list[tuple[int, int]]:
        """The side and the points of each."""
        rises = [(side, new.score[side] - old.score[side]) for side in (0, 1) if new.score[side] > old.score[side]]
        singles = [(side, 1) for side, points in rises for _ in range(points)]
        if len(singles) == 1 or self._timing.score_types.keys() == {1}:
            return singles if len(singles) <= MOST_UNSEEN else []
        if len(rises) > 1 or rises[0][1] not in self._timing.score_types:
            return []
        before, after = (self._timeline.time_at(time) for time in (old.end, new.start))
        if not (before and after and before.period == after.period):
            return rises if new.start - old.end <= LONGEST_POSSESSION else []
        if after.elapsed - before.elapsed > LONGEST_POSSESSION:
            return []
        played = self._timeline.running[self._within_reach(Span(old.end, new.start))].sum() * STEP
        return rises if played >= LEAST_RUN_UP else singles

    def _within_reach(self, change: Span) -> Flags:
        least, most = self._timing.score_delay
        times = self._timeline.times
        near: Flags = (
            (times >= change.start - most - STEP) & (times <= change.end - least + STEP) & ~self._footage.is_aside
        )
        return near

    def _belief(self, event: Event, change: Span) -> Belief | None:
        passage = self._timeline.unedited_around(change.start - STEP)
        is_edited = passage.end < min(change.end + STEP, self._footage.scan.duration)
        # An editor who keeps a short passage, after which the score has changed, kept it for that score.
        # But none cuts from a goal before its celebration, during which the old score leaves the screen.
        is_kept_for_it = passage.seconds <= LONGEST_PASSAGE and (
            self._footage.rules.clock_stops or change.seconds >= LEAST_CELEBRATION
        )
        within = self._within_reach(change) & (self._timeline.times >= passage.start)
        within &= self._timeline.times < passage.end if is_edited else True
        cells, kind = np.flatnonzero(within), self._timing.kind_of(event)
        if not len(cells):
            return None
        times = self._timeline.times[cells]
        odds = score_odds(times, change, self._timing.score_delay) * np.exp(kind.roar * self._footage.roars[cells])
        cutting = self._cutting[kind.pattern][cells] if kind.pattern in self._cutting else np.ones(len(cells))
        if self._stoppages:
            phase = Phase(kind.clock, kind.restarts_play)
            odds *= self._stoppages.in_phase(phase, cells) * self._stoppages.odds(phase, cells)
        recorded = cutting.max() / (cutting.max() + SHOWN_ODDS) if is_edited and not is_kept_for_it else 1
        return belief_of(times, odds * cutting, float(recorded))


def _after(score: Score, side: int, points: int) -> Score:
    return score[0] + points * (side == 0), score[1] + points * (side == 1)
