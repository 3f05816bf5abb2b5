"""The course of the score, without its misreadings."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from annotation.model.scan import ScoreReading
from annotation.reconcile.chain import best_chain
from annotation.video.scoreboard.sighting import Sighting

# In sightings that a score needs to be believed:
LEAP_COST = 1.5  # after a rise that one play cannot give
FALL_COST = 12  # for each point that was then taken back, as a disallowed goal is
GREATEST_COST = 100  # also of a rise that cannot have happened

AT_ONCE = 15  # seconds, by both the recording and the game's clock
MOST_PLAYS_AT_ONCE = 2


def fit_scores(sightings: Sequence[Sighting], biggest_score: int) -> list[ScoreReading]:
    """Keep the readings that best make a rising series."""
    scored = (sighting for sighting in sightings if sighting.score)
    groups = [(score, list(group)) for score, group in groupby(scored, key=lambda each: each.score or (0, 0))]
    scores = np.array([score for score, _ in groups])
    firsts, lasts = (np.array([_when(group[end]) for _, group in groups]) for end in (0, -1))

    def costs(index: int) -> NDArray[np.float64]:
        rises = scores[index] - scores[:index]
        at_once = ~(np.abs(firsts[index] - lasts[:index]) > AT_ONCE).any(axis=1, keepdims=True)
        impossible = at_once & (rises > MOST_PLAYS_AT_ONCE * biggest_score)
        each_team = FALL_COST * np.maximum(-rises, 0) + LEAP_COST * (rises > biggest_score) + GREATEST_COST * impossible
        return np.asarray(each_team.sum(axis=1)).clip(max=GREATEST_COST)

    steps = ((0, costs(index)) for index in range(len(groups)))
    kept = (groups[index] for index in best_chain([len(group) for _, group in groups], steps))
    readings = []
    for score, same in groupby(kept, key=lambda group: group[0]):
        times = [each.time for _, group in same for each in group]
        if len(times) > 1:
            readings.append(ScoreReading(round(times[0], 2), round(times[-1], 2), score))
    return readings


def _when(sighting: Sighting) -> tuple[float, float]:
    return sighting.time, sighting.clock.seconds if sighting.clock else np.nan
