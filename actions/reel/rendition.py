"""The one format that every clip and card is encoded to, so that a reel is made by copying streams."""

import math

WIDTH, HEIGHT = 960, 540
FRAME_RATE = 25
SAMPLE_RATE = 48_000
SAMPLES_PER_PACKET = 1024  # fixed by AAC

# Bits. The rates are those at which five minutes always fit one Telegram upload.
PICTURE_RATE = 1_100_000
SOUND_RATE = 80_000
PICTURE_BUFFER = 1_500_000
OPENING_BURST = 600_000  # what a piece may spend over its rate, mostly on its first picture

# Each frame shows what the source showed this long after the frame's own time. That falls between the pictures of a
# 25 or 50 Hz source, so a cut whose time was rounded still lands on the right side.
SAMPLING_DELAY = 0.01


def frame_at(seconds: float) -> int:
    """The first frame that shows the source at or after this time."""
    return math.ceil((seconds - SAMPLING_DELAY) * FRAME_RATE)


def packet_at(frame: int) -> int:
    """The sound packet that starts nearest to this frame."""
    return round(frame * SAMPLE_RATE / FRAME_RATE / SAMPLES_PER_PACKET)
