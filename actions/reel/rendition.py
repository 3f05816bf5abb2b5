"""The format that all of a reel's pieces are encoded to, so that it can be made by copying streams."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from indexer.query import Shape

SAMPLE_RATE = 48_000
SAMPLES_PER_PACKET = 1024  # fixed by AAC

# Each frame shows what the source showed this much of a frame after the frame's own time. That falls between the
# pictures of a source at the same or twice the rate, so a cut whose time was rounded still lands on the right side.
SAMPLING_DELAY = 0.25


@dataclass(frozen=True)
class RateCap:
    """In bits. A piece never takes more than `burst`, plus `rate` for each second."""

    rate: int
    burst: int
    buffer: int


@dataclass(frozen=True)
class Rendition:
    width: int
    height: int
    rate: Fraction  # frames a second
    quality: int  # x264's CRF: lower is better
    sound_rate: int  # bits a second
    cap: RateCap | None = None
    is_cropped: bool = False  # a wider picture is cropped to the play, and gets no bars

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def in_shape(self, shape: Shape) -> "Rendition":
        """In the sizes that social networks take."""
        if shape == "wide":
            return self
        short = next((side for side in (1080, 720) if min(self.size) >= side), 540 if shape == "vertical" else 720)
        return replace(self, width=short, height=short * 16 // 9 if shape == "vertical" else short, is_cropped=True)

    def frame_at(self, seconds: float) -> int:
        """The first frame that shows the source at or after this time."""
        return math.ceil(seconds * self.rate.numerator / self.rate.denominator - SAMPLING_DELAY)

    def seconds(self, frames: float) -> float:
        return frames * self.rate.denominator / self.rate.numerator

    def packet_at(self, frame: int) -> int:
        """The sound packet that starts nearest to this frame."""
        return round(self.seconds(frame) * SAMPLE_RATE / SAMPLES_PER_PACKET)


FILE_LIMIT = 50_000_000  # bytes that a Telegram bot may upload

# What every game shares. Its rates are those at which five minutes always fit one Telegram upload.
CHAT_CAP = RateCap(rate=1_050_000, burst=500_000, buffer=1_500_000)
CHAT = Rendition(960, 540, Fraction(25), quality=21, sound_rate=80_000, cap=CHAT_CAP)
