"""The crowd, which gets louder just after something happens."""

import numpy as np

from annotation.alignment.grid import Floats, window_means
from annotation.alignment.timeline import Timeline
from annotation.model import Loudness

BEFORE, AFTER = (-8, -1), (0.5, 4)  # seconds around a moment
MURMUR, FULL_ROAR = 2, 8  # decibels of rise
SILENCE = -60  # decibels; sound that returns after a silent gap is no roar
SILENT_SHARE = 0.05


def roars(loudness: Loudness | None, timeline: Timeline) -> Floats:
    """For each cell, from 0 to 1: how much of a roar follows it."""
    if loudness is None or not loudness.levels:
        return np.zeros(len(timeline.times))
    levels = np.interp(timeline.times, np.arange(len(loudness.levels)) * loudness.step, loudness.levels)
    before, after = window_means(levels, (BEFORE, AFTER), timeline.edits)
    [silent] = window_means((levels <= SILENCE).astype(np.float64), (BEFORE,), timeline.edits)
    return np.where(silent < SILENT_SHARE, np.clip((after - before - MURMUR) / (FULL_ROAR - MURMUR), 0, 1), 0)
