"""A recording is watched in pieces. Each stands alone, so they can run side by side, and a finished one can be kept."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from annotation.model import Span
from annotation.sports import Sport
from annotation.video.decoding.frames import Audience, read_samples
from annotation.video.decoding.probe import VideoInfo
from annotation.video.loudness import STEP, LoudnessMeter
from annotation.video.scoreboard import ScoreboardWatcher, Sighting
from annotation.video.shots.watcher import SeenShot, ShotWatcher

# In seconds:
SHORTEST_PIECE, LONGEST_PIECE = 20.0, 600.0
OVERLAP = 3.0  # watched on either side of a piece, since a transition is judged by what surrounds it


class Piece(NamedTuple):
    file: VideoInfo
    file_start: float  # in the recording, as is the span
    span: Span


class Notes(Struct, frozen=True):
    """All that was seen and heard in one piece."""

    sightings: list[Sighting]
    shots: list[SeenShot]
    power: dict[int, float]

    def later_by(self, seconds: float) -> "Notes":
        return Notes(
            [replace(sighting, time=sighting.time + seconds) for sighting in self.sightings],
            [replace(shot, span=Span(shot.span.start + seconds, shot.span.end + seconds)) for shot in self.shots],
            {level + round(seconds / STEP): power for level, power in self.power.items()},
        )


def pieces_of(files: Sequence[VideoInfo]) -> Iterator[Piece]:
    """An even number of each file, so that two cores finish together. The cores do not change the result."""
    start = 0.0
    for file in files:
        count = 2 * math.ceil(file.duration / LONGEST_PIECE / 2) if file.duration >= 2 * SHORTEST_PIECE else 1
        ends = np.linspace(start, start + file.duration, count + 1).tolist()
        yield from (Piece(file, start, Span(*span)) for span in pairwise(ends))
        start += file.duration


def watch(piece: Piece, sport: Sport, step: float, reached: Callable[[float], None]) -> Notes:
    """One pass of the decoder feeds every detector. `step` is the time between two looks at the scoreboard."""
    span = piece.span
    meter, board, shots = LoudnessMeter(span), ScoreboardWatcher(sport), ShotWatcher(sport)
    wider = Span(span.start - OVERLAP, span.end + OVERLAP)
    audience = Audience(step, meter.hear, board.look_ahead)
    with closing(read_samples(piece.file, piece.file_start, wider, audience)) as samples:
        for picture, luma, after_skip in samples:
            if luma is not None:
                board.see(picture.time, luma)
            shots.see(picture, after_skip)
            reached(picture.time)
    sightings = [sighting for sighting in board.finish() if span.start <= sighting.time < span.end]
    return Notes(sightings, shots.finish(span), meter.power())
