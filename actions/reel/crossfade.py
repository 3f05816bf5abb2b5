"""Fading the sound across a join, by encoding only the few packets around it."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

import av
import numpy as np
from numpy.typing import NDArray

from actions.reel.rendition import SAMPLE_RATE, SAMPLES_PER_PACKET
from annotation.video.decoding.container import Packet

REACH = 6  # packets on either side of the join: a quarter of a second in all
SETTLING = 2  # more on either side, since each packet overlaps its neighbours
PLAIN_AAC = b"\x11\x90"  # its header for 48 kHz in stereo


def crossfade(leaving: Sequence[Packet], coming: Sequence[Packet], reach: int, bit_rate: int) -> list[Packet]:
    """Each side holds `reach` and SETTLING packets before the join, and as many after it; or none, for silence."""
    samples = 2 * (reach + SETTLING) * SAMPLES_PER_PACKET
    turn = np.interp(np.arange(samples) / SAMPLES_PER_PACKET - SETTLING, (0, 2 * reach - 1), (0, np.pi / 2))
    mixed = _decoded(leaving, samples) * np.cos(turn) + _decoded(coming, samples) * np.sin(turn)
    encoder = av.CodecContext.create("aac", "w")
    assert isinstance(encoder, av.AudioCodecContext)
    encoder.sample_rate, encoder.layout, encoder.format, encoder.bit_rate = SAMPLE_RATE, "stereo", "fltp", bit_rate
    encoder.time_base, encoder.options = Fraction(1, SAMPLE_RATE), {"aac_coder": "fast"}
    frame = av.AudioFrame.from_ndarray(mixed.astype(np.float32), format="fltp", layout="stereo")
    frame.sample_rate, frame.pts = SAMPLE_RATE, 0
    first = SETTLING + 1  # the encoder puts one packet before the sound
    return [*encoder.encode(frame), *encoder.encode(None)][first : first + 2 * reach]


def _decoded(packets: Sequence[Packet], samples: int) -> NDArray[np.float32]:
    sound = np.zeros((2, samples), np.float32)
    decoder = av.CodecContext.create("aac", "r")
    assert isinstance(decoder, av.AudioCodecContext)
    decoder.extradata = PLAIN_AAC
    for number, packet in enumerate(packets):
        with suppress(av.InvalidDataError):
            for frame in decoder.decode(av.Packet(bytes(packet))):
                sound[:, number * SAMPLES_PER_PACKET :][:, : frame.samples] = frame.to_ndarray()
    return sound
