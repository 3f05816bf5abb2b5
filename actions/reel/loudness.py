"""Evening out loudness. A recording gets one gain, so that a roar is still louder than the murmur before it."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import cast

import av
import ffmpeg
import numpy as np

from actions.reel.encoder import run
from actions.reel.rendition import SAMPLE_RATE
from annotation.video.decoding.container import seconds
from annotation.video.decoding.probe import probe
from annotation.video.decoding.seeking import Streams, sampling

TARGET_LOUDNESS = -19.0  # LUFS; highlights run louder than the whole game that is measured
SILENCE = -70.0  # what EBU R 128 reports when it hears nothing
MOST_GAIN = 30.0  # decibels; more would only raise hiss
PEAK = 0.79  # of full scale: 2 dB of room for the encoder
SAMPLES, SAMPLE_SECONDS = 12, 2


def measure_gain(path: Path) -> float:
    """Decibels that bring the recording to the target, judged from samples spread over it."""
    info = probe(path)
    if not info.has_sound:
        return 0
    count = min(SAMPLES, math.ceil(info.duration / SAMPLE_SECONDS))
    heard = b"".join(sound for time, streams in sampling(info, count) for sound in _sound_around(time, streams))
    if not heard:
        return 0
    heard = np.nan_to_num(np.frombuffer(heard, np.float32)).clip(-1, 1).tobytes()  # damaged sound decodes to anything
    meter = ffmpeg.input("pipe:", format="f32le", ar=SAMPLE_RATE, ac=2).filter("ebur128", metadata=1)
    readings = meter.filter("ametadata", mode="print", key="lavfi.r128.I", file="-").output("-", format="null")
    loudness = float(run(readings, count * SAMPLE_SECONDS, heard).rpartition(b"=")[2] or SILENCE)
    return min(TARGET_LOUDNESS - loudness, MOST_GAIN) if loudness > SILENCE else 0


def _sound_around(time: float, streams: Streams) -> Iterator[bytes]:
    """Up to any damage or change of channels, which says nothing of the rest."""
    stereo, end = av.AudioResampler("flt", "stereo", SAMPLE_RATE), time + SAMPLE_SECONDS / 2
    with suppress(av.FFmpegError, ValueError):
        for packet in takewhile(lambda packet: seconds(packet.dts, packet) < end, streams.packets):
            if packet.stream.type == "audio" and seconds(packet.dts, packet) >= end - SAMPLE_SECONDS:
                for frame in cast("av.Packet[av.AudioStream]", packet).decode():
                    yield from (each.to_ndarray().tobytes() for each in stereo.resample(frame))


def levelled(sound: ffmpeg.Stream, gain: float) -> ffmpeg.Stream:
    return sound.filter("volume", f"{gain:.1f}dB").filter("alimiter", limit=PEAK, level=0, latency=1)
