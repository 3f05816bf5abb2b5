"""The crowd, which gets louder just after something happens."""

import numpy as np

from annotation.alignment.grid import Floats, window_means
from annotation.model import Loudness

BEFORE, AFTER = (-8, -1), (0.5, 4)  # seconds around a moment
MURMUR, FULL_ROAR = 2, 8  # decibels of rise
SILENCE = -60  # decibels; sound that returns after a silent gap is no roar


def roars(loudness: Loudness | None, times: Floats) -> Floats:
    """For each cell, from 0 to 1: how much of a roar follows it."""
    if loudness is None or not loudness.levels:
        return np.zeros(len(times))
    levels = np.interp(times, np.arange(len(loudness.levels)) * loudness.step, loudness.levels)
    rise = window_means(levels, *AFTER) - window_means(levels, *BEFORE)
    heard = window_means((levels <= SILENCE).astype(np.float64), *BEFORE) == 0
    roar: Floats = np.clip((rise - MURMUR) / (FULL_ROAR - MURMUR), 0, 1) * heard
    return roar
