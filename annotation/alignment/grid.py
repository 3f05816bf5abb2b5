"""Evidence is weighed in half-second cells of the recording."""

from collections.abc import Iterable, Sequence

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


def window_means(values: Floats, windows: Iterable[tuple[float, float]], edits: Sequence[float] = ()) -> list[Floats]:
    """For each window of seconds after a cell, the mean there. Past an edit or an end, values are taken as average."""
    cells, average = np.arange(len(values)), values.mean()
    bounds = np.clip([0, *map(cells_in, edits), len(values)], 0, len(values))
    piece = np.searchsorted(bounds, cells, side="right")
    floor, ceiling = bounds[piece - 1], bounds[piece]
    totals = np.concatenate(([0], np.cumsum(values - average)))

    def total(seconds: float) -> Floats:
        return np.take(totals, np.minimum(np.maximum(cells + cells_in(seconds), floor), ceiling))

    return [average + (total(end) - total(start)) / cells_in(end - start) for start, end in windows]
