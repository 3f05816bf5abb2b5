"""A coarse curve of how loud the recording is."""

import math
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from statistics import fmean
from typing import cast

import av
import cv2
import numpy as np

from annotation.model import Loudness, Span
from annotation.video.decoding.container import Packet

STEP = 1.0  # seconds between levels
SILENCE = -90.0  # decibels; also stands for a file without sound among files with it
HEARD_SHARE = 0.12  # of each step, around its level's time; the rest is not worth decoding


class LoudnessMeter:
    def __init__(self, span: Span) -> None:
        self._span, self._tick = span, 0.0
        self._powers: dict[int, list[float]] = defaultdict(list)
        self._converters: dict[tuple[str, str, int], av.AudioResampler] = {}

    def hear(self, packet: Packet) -> None:
        self._tick = tick = self._tick or float(packet.time_base) / STEP
        length = (packet.duration or 0) * tick
        level = round(middle := (packet.pts or 0) * tick + length / 2)
        if abs(middle - level) > max(HEARD_SHARE, length) / 2:
            return
        with suppress(av.FFmpegError):
            for frame in cast("av.Packet[av.AudioStream]", packet).decode():
                for floats in self._as_floats(frame):
                    samples = floats.to_ndarray()
                    # Damaged sound decodes to anything, NaN included.
                    self._powers[level].append(min(1.0, cv2.norm(samples, cv2.NORM_L2SQR) / samples.size))

    def power(self) -> dict[int, float]:
        """By the number of the level."""
        start, end = self._span
        heard = self._powers.copy().items()  # another thread may be listening on
        return {level: fmean(powers) for level, powers in heard if powers and start <= level * STEP <= end}

    def _as_floats(self, frame: av.AudioFrame) -> list[av.AudioFrame]:
        """In one plane: PyAV crashes on frames with eight. Broadcasts change their channels at advert breaks."""
        kind = frame.format.name, frame.layout.name, frame.sample_rate
        if kind not in self._converters:
            self._converters[kind] = av.AudioResampler("flt")
        return self._converters[kind].resample(frame)


def loudness_curve(power: Mapping[int, float], duration: float) -> Loudness | None:
    if not power:
        return None
    powers = np.maximum([power.get(level, 0) for level in range(math.floor(duration / STEP) + 1)], 10 ** (SILENCE / 10))
    return Loudness(STEP, tuple(np.round(10 * np.log10(powers), 1).tolist()))
