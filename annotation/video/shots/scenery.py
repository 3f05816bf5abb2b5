"""The colours of the venue. Replays share them with live play; logos, captions, studios and adverts do not."""

import math
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from annotation.model import Span
from annotation.video.decoding.pictures import COLOUR_BINS, Colours, Picture

Palette = bytes  # a picture's colours, packed to be kept

SAMPLE_GAP = 0.6  # seconds
MOST_LIVE_SHOTS = 500  # that are kept to compare with, spread over the recording
LIKENESS = 0.62, 0.8  # to the likest live shot: that of most graphics is below, and that of most replays above
CLEAR_OF_WIPES = 0.5  # seconds at either end of a shot


def palette_of(colours: Colours) -> Palette:
    return colours.astype(np.float16).tobytes()


def colours_of(palette: Palette) -> Colours:
    return np.frombuffer(palette, np.float16).astype(np.float32)


class Palettes:
    def __init__(self) -> None:
        self._times: list[float] = []
        self._palettes: list[Palette] = []

    def see(self, picture: Picture) -> None:
        if not self._times or picture.time - self._times[-1] >= SAMPLE_GAP:
            self._times.append(picture.time)
            self._palettes.append(palette_of(picture.colours))

    def of(self, shot: Span) -> Palette:
        """The mean of its pictures' colours. A shot too short to hold one takes the next."""
        first = min(bisect_left(self._times, shot.start + min(CLEAR_OF_WIPES, shot.seconds / 4)), len(self._times) - 1)
        own = self._palettes[first : max(bisect_left(self._times, shot.end - CLEAR_OF_WIPES), first + 1)]
        shares = sum((colours_of(each) ** 2 for each in own), np.zeros(math.prod(COLOUR_BINS), np.float32))
        return palette_of(np.sqrt(shares / max(len(own), 1)))


class Venue:
    def __init__(self, live_shots: Sequence[Palette]) -> None:
        self._live = np.array([colours_of(each) for each in live_shots[:: len(live_shots) // MOST_LIVE_SHOTS + 1]])

    def odds(self, palette: Palette) -> float:
        """That it is of the venue, from 0 to 1."""
        return float(np.interp((self._live @ colours_of(palette)).max(), LIKENESS, (0, 1)))
