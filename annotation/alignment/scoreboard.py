"""The score on screen: whether it is this game's, and when it changed."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from annotation.alignment.grid import Floats
from annotation.alignment.timeline import Timeline
from annotation.drama import score_changes
from annotation.model import Game, GameTime, Scan, Score, ScoreReading, Span
from annotation.reconcile.chain import best_chain
from annotation.team_labels import order_odds

TEXT_SLACK = 120  # game seconds by which the text's score may be ahead of the screen's, or behind it
EDGE = 0.5  # seconds over which the odds fall away outside the time in which a score must have come
MISREAD_ODDS = 0.002  # of a score at any other time, against one in that time
TYPICAL_DOUBT = 60  # seconds; the odds of a time are how much of this the change rules out
LONGEST_REVIEW = 300  # seconds

# The log of the odds that the text is of this recording. Set by judgement, from how often two games agree by chance.
SHARED_SCORE = 1.5  # for each score but 0-0 that both have at the same time
SHARED_SECOND = 0.0005  # another game would have had a goal in 2,000 of them
RIVAL_SCORE, SURELY_READ = -7.0, 45  # for each score that the text lacks, once it has stood for so many seconds


class _Comparison(NamedTuple):
    log_odds: float
    readings: list[ScoreReading]  # with the home side first


class Scoreboard:
    def __init__(self, scan: Scan, game: Game, timeline: Timeline) -> None:
        self._game, self._timeline = game, timeline
        self._changes = {position: (before, after) for position, before, after in score_changes(game)}
        self._scores = [(0, 0), *(after for _, after in self._changes.values())]
        self._scored_at = [game.rules.time_of(game.events[position]) for position in self._changes]
        self._known_until = self._text_known_until()
        as_shown = standing_scores(scan.scores)
        swapped = [ScoreReading(r.start, r.end, (r.score[1], r.score[0])) for r in as_shown]
        by_names = order_odds(scan.teams, game.teams, game.sport) if scan.teams else (0, 0)
        orders = zip(by_names, (as_shown, swapped), strict=True)
        best = max(
            (_Comparison(odds + self._log_odds(each), each) for odds, each in orders), key=lambda each: each.log_odds
        )
        self.log_odds = best.log_odds  # that the teams and the scores on screen are the text's
        self._readings = [reading for reading in best.readings if reading.score in self._scores]

    def changed_during(self, position: int) -> Span | None:
        """From the last sighting of the score before this event to the first of the score after it."""
        if position not in self._changes:
            return None
        before, after = self._changes[position]
        for old, new in pairwise(self._readings):
            if sum(old.score) <= sum(before) and sum(new.score) >= sum(after):
                return Span(old.end, new.start)
        return None

    def _text_known_until(self) -> GameTime | None:
        """The text's running score ends with its last line, or at a score by nobody knows whom."""
        game = self._game
        unsided = [event for at, event in enumerate(game.events) if event.points and at not in self._changes]
        if unsided:
            period, elapsed = game.rules.time_of(unsided[0])
            return GameTime(period, elapsed - TEXT_SLACK)
        return game.rules.time_of(game.events[-1]) if game.events and not game.finished else None

    def _log_odds(self, readings: Sequence[ScoreReading]) -> float:
        shared, rival = Counter[Score](), Counter[Score]()
        for reading in readings:
            for time, seconds in self._timeline.samples(Span(reading.start, reading.end)):
                if self._known_until is None or time <= self._known_until:
                    (shared if reading.score in self._scores_around(time) else rival)[reading.score] += round(seconds)
        surely_rival = sum(min(seconds / SURELY_READ, 1) for score, seconds in rival.items() if self._is_rival(score))
        in_common = sum(any(score) for score in shared if rival[score] < SURELY_READ)
        return SHARED_SCORE * in_common + SHARED_SECOND * shared.total() + RIVAL_SCORE * surely_rival

    def _is_rival(self, score: Score) -> bool:
        """A text that is known to lack some scores is contradicted only by one beyond its result."""
        final = self._game.score if self._game.finished else None
        return final is None or final == self._scores[-1] or score[0] > final[0] or score[1] > final[1]

    def _scores_around(self, time: GameTime) -> list[Score]:
        first = bisect_left(self._scored_at, GameTime(time.period, time.elapsed - TEXT_SLACK))
        last = bisect_right(self._scored_at, GameTime(time.period, time.elapsed + TEXT_SLACK))
        return self._scores[first : last + 1]


def standing_scores(readings: Sequence[ScoreReading]) -> list[ScoreReading]:
    """Each score once, and rising: without those that were taken back, misread or shown again in a replay."""
    readings = sorted(readings, key=lambda reading: reading.start)
    scores = np.array([reading.score for reading in readings])
    steps = ((0, np.where((scores[:at] <= score).all(axis=1), 0, np.inf)) for at, score in enumerate(scores))
    worths = [reading.end - reading.start + 1 for reading in readings]
    # A late goal may stand on screen for longer than what is left of the game once it is taken back.
    if len(readings) > 2 and readings[-1].score == readings[-3].score:
        worths[-1] += LONGEST_REVIEW
    kept = (readings[at] for at in best_chain(worths, steps))
    runs = (list(run) for _, run in groupby(kept, key=lambda reading: reading.score))
    return [ScoreReading(run[0].start, run[-1].end, run[0].score) for run in runs]


def score_odds(times: Floats, change: Span, delay: tuple[float, float]) -> Floats:
    """The odds that a score came at each of these times, if the screen showed it during `change`."""
    earliest, latest = change.start - delay[1], change.end - delay[0]
    outside = np.maximum(np.maximum(earliest - times, times - latest), 0)
    odds: Floats = (np.exp(-outside / EDGE) + MISREAD_ODDS) * max(TYPICAL_DOUBT / (latest - earliest), 1)
    return odds
