"""Evening out loudness. A recording gets one gain, so that a roar is still louder than the murmur before it."""

import math
from contextlib import ExitStack
from pathlib import Path

import ffmpeg

from actions.reel.encoder import run, to_stereo
from actions.reel.recordings import opened
from annotation.model import Span
from annotation.video.probe import probe

TARGET_LOUDNESS = -19.0  # LUFS; highlights run louder than the whole game that is measured
SILENCE = -70.0  # what EBU R 128 reports when it hears nothing
MOST_GAIN = 30.0  # decibels; more would only raise hiss
PEAK = 0.79  # of full scale: 2 dB of room for the encoder
SAMPLES, SAMPLE_SECONDS = 12, 5


def measure_gain(path: Path) -> float:
    """Decibels that bring the recording to the target, judged from samples spread over it."""
    info = probe(path)
    if not info.has_sound:
        return 0
    count = min(SAMPLES, math.ceil(info.duration / SAMPLE_SECONDS))
    step = info.duration / count
    with ExitStack() as stack:
        spans = (Span(step * number, step * number + min(step, SAMPLE_SECONDS)) for number in range(count))
        sounds = (stack.enter_context(opened(path, span)).sound for span in spans)
        readings = run(
            ffmpeg.concat(*(to_stereo(sound) for sound in sounds if sound is not None), v=0, a=1)
            .filter("ebur128", metadata=1)
            .filter("ametadata", mode="print", key="lavfi.r128.I", file="-")
            .output("-", format="null")
        )
    loudness = float(readings.rpartition(b"=")[2] or SILENCE)
    return min(TARGET_LOUDNESS - loudness, MOST_GAIN) if loudness > SILENCE else 0


def levelled(sound: ffmpeg.Stream, gain: float) -> ffmpeg.Stream:
    return sound.filter("volume", f"{gain:.1f}dB").filter("alimiter", limit=PEAK, level=0, latency=1)
