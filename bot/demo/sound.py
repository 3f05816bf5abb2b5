"""The crowd: a murmur that swells as an attack builds, and roars at its end."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bot.demo.director import Passage

SAMPLE_RATE = 16_000
MURMUR, GASP, ROAR = 0.03, 0.09, 0.22  # of full scale
VOICE_HERTZ = 500


def crowd(passages: Sequence[Passage]) -> NDArray[np.float32]:
    times, levels = [], []
    for passage in passages:
        peak = ROAR if passage.move.cheered else GASP
        times += [passage.moment + offset for offset in (-4, -0.2, 0.4, 2.5)] + [passage.span.end]
        levels += [MURMUR, 1.6 * MURMUR, peak, 0.8 * peak, MURMUR]
    clock = np.arange(round(passages[-1].span.end * SAMPLE_RATE)) / SAMPLE_RATE
    return np.asarray(np.resize(_voices(seconds=16), clock.size) * np.interp(clock, times, levels), np.float32)


def _voices(seconds: int) -> NDArray[np.float64]:
    """Noise shaped like many voices. Being made from its spectrum, it loops without a click."""
    hertz = np.fft.rfftfreq(seconds * SAMPLE_RATE, 1 / SAMPLE_RATE)
    phases = np.random.default_rng(0).uniform(0, 2 * np.pi, hertz.size)
    noise = np.fft.irfft(hertz / (1 + (hertz / VOICE_HERTZ) ** 2.5) * np.exp(1j * phases))
    return np.asarray(noise / noise.std())
