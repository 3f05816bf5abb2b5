"""Evidence is weighed in half-second cells of the recording."""

import numpy as np
from numpy.typing import NDArray

STEP = 0.5  # seconds in a cell

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]


def cell_times(duration: float) -> Floats:
    """The middle of each cell."""
    return (np.arange(max(int(duration / STEP), 1), dtype=np.float64) + 0.5) * STEP


def cells_in(seconds: float) -> int:
    return round(seconds / STEP)


def window_means(values: Floats, start: float, end: float) -> Floats:
    """For each cell, the mean from `start` to `end` seconds after it. The first and last values go on for ever."""
    first, last = cells_in(start), cells_in(end)
    margin = max(abs(first), abs(last))
    totals = np.concatenate(([0], np.cumsum(np.pad(values, margin, mode="edge"))))
    means: Floats = (totals[margin + last :][: len(values)] - totals[margin + first :][: len(values)]) / (last - first)
    return means
