"""A coarse curve of how loud the recording is."""

import math
from contextlib import suppress

import av
import numpy as np

from annotation.model import Loudness
from annotation.video.container import Packet, seconds

STEP = 1.0  # seconds between levels
SILENCE = -90.0  # decibels; also stands for a file without sound among files with it
HEARD_SHARE = 0.5  # of each step, around its level's time; the rest is not worth decoding


class LoudnessMeter:
    def __init__(self, duration: float) -> None:
        self._power = np.zeros(math.floor(duration / STEP) + 1)
        self._frames = np.zeros_like(self._power)

    def hear(self, packet: Packet) -> None:
        position = seconds(packet.pts, packet) / STEP
        level = round(position)
        if abs(position - level) > HEARD_SHARE / 2 or not 0 <= level < len(self._power):
            return
        with suppress(av.FFmpegError):
            for frame in packet.decode():
                self._power[level] += _power(frame)
                self._frames[level] += 1

    def curve(self) -> Loudness | None:
        if not self._frames.any():
            return None
        power = np.maximum(self._power / np.maximum(self._frames, 1), 10 ** (SILENCE / 10))
        return Loudness(STEP, tuple(np.round(10 * np.log10(power), 1).tolist()))


def _power(frame: av.AudioFrame) -> float:
    """Mean square of the samples, where full scale is 1."""
    samples = frame.to_ndarray()
    full_scale = 1 if samples.dtype.kind == "f" else 2 ** (8 * samples.itemsize - 1)
    power = float(samples.var(dtype=np.float32)) / full_scale**2
    return power if math.isfinite(power) else 0.0
