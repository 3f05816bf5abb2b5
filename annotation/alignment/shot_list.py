"""A scan's shots, tidied so that every time in the recording lies in exactly one."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

import numpy as np
from msgspec.structs import replace

from annotation.alignment.grid import Flags, Floats, Integers
from annotation.model import Shot

LONGEST_LOGO = 2.5  # seconds


class ShotList:
    def __init__(self, shots: Iterable[Shot], duration: float) -> None:
        by_start = {shot.start: shot for shot in shots if shot.start < min(shot.end, duration)}
        found = [by_start[start] for start in sorted(by_start)] or [Shot(0, duration, "far", replay=False)]
        found = _with_logos_joined(found)
        self.duration = duration
        self.starts = [0.0, *(shot.start for shot in found[1:])]
        self.shots = [
            replace(shot, start=start, end=end)
            for shot, start, end in zip(found, self.starts, [*self.starts[1:], duration], strict=True)
        ]

    def at(self, time: float) -> Shot:
        return self.shots[self._number_at(time)]

    def between(self, start: float, end: float) -> list[Shot]:
        return self.shots[self._number_at(start) : self._number_at(end) + 1]

    def numbers_at(self, times: Floats) -> Integers:
        return np.searchsorted(self.starts, times, side="right") - 1

    def asides_at(self, times: Floats) -> Flags:
        return np.take([shot.aside for shot in self.shots], self.numbers_at(times))

    def _number_at(self, time: float) -> int:
        return max(bisect_right(self.starts, time) - 1, 0)


def _with_logos_joined(shots: Sequence[Shot]) -> list[Shot]:
    """The logo that opens a replay may be a shot of its own, and is no replay without the next one."""
    joined: list[Shot] = []
    for shot in shots:
        after_logo = joined and joined[-1].replay and joined[-1].end - joined[-1].start <= LONGEST_LOGO
        start = joined.pop().start if after_logo and shot.replay else shot.start
        joined.append(replace(shot, start=start))
    return joined
