"""The course of the score, without its misreadings."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from annotation.model.scan import ScoreReading
from annotation.video.clock.sighting import Sighting

FALL_COST = 12  # sightings that a score must have had to be believed although it was then taken back
BIGGEST_STEP = 4  # points; a bigger rise between sightings is a misreading or an edit
LEAP_COST = 1.5


def fit_scores(sightings: Sequence[Sighting]) -> list[ScoreReading]:
    """Keep the readings that best make a rising series."""
    scored = [(sighting.time, sighting.score) for sighting in sightings if sighting.score]
    groups = [(score, [time for time, _ in group]) for score, group in groupby(scored, key=lambda pair: pair[1])]
    if not groups:
        return []
    values = np.array([score for score, _ in groups])
    totals, previous = np.zeros(len(groups)), np.full(len(groups), -1)
    for index, (_, times) in enumerate(groups):
        rises = values[index] - values[:index]
        gains = totals[:index] - FALL_COST * (rises < 0).any(axis=1) - LEAP_COST * (rises > BIGGEST_STEP).any(axis=1)
        totals[index] = len(times)
        if index and gains.max() > 0:
            previous[index] = gains.argmax()
            totals[index] += gains.max()
    chain = [int(totals.argmax())]
    while previous[chain[-1]] >= 0:
        chain.append(previous[chain[-1]])
    readings = []
    for score, same in groupby((groups[index] for index in reversed(chain)), key=lambda group: group[0]):
        times = [time for _, times in same for time in times]
        if len(times) > 1:
            readings.append(ScoreReading(round(times[0], 2), round(times[-1], 2), score))
    return readings
