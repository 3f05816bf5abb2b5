"""A scan's shots, tidied so that every time in the recording lies in exactly one."""

from bisect import bisect_right
from collections.abc import Iterable

import numpy as np

from annotation.alignment.grid import Floats, Integers
from annotation.model import Shot


class Footage:
    def __init__(self, shots: Iterable[Shot], duration: float) -> None:
        by_start = {shot.start: shot for shot in shots if shot.start < min(shot.end, duration)}
        found = [by_start[start] for start in sorted(by_start)] or [Shot(0, duration, "far", replay=False)]
        self.duration = duration
        self.starts = [0.0, *(shot.start for shot in found[1:])]
        self.shots = [
            Shot(start, end, shot.view, shot.replay)
            for shot, start, end in zip(found, self.starts, [*self.starts[1:], duration], strict=True)
        ]

    def at(self, time: float) -> Shot:
        return self.shots[self._number_at(time)]

    def between(self, start: float, end: float) -> list[Shot]:
        return self.shots[self._number_at(start) : self._number_at(end) + 1]

    def numbers_at(self, times: Floats) -> Integers:
        return np.searchsorted(self.starts, times, side="right") - 1

    def _number_at(self, time: float) -> int:
        return max(bisect_right(self.starts, time) - 1, 0)
