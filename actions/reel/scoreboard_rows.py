"""The rows of the picture that a recording's own scoreboard takes."""

from pathlib import Path
from typing import NamedTuple

from annotation.video.decoding.container import decoded
from annotation.video.decoding.pictures import Shrinker
from annotation.video.decoding.probe import VideoInfo, probe
from annotation.video.decoding.seeking import reading_from
from annotation.video.scoreboard.finder import find_lines
from annotation.video.scoreboard.picture import Box

SAMPLES, FEWEST_SHOWINGS = 9, 3
EDGE = 0.26  # of the height, at the top and at the bottom
STEADY = 0.005  # of the height
FEWEST_LINES = 2  # one alone is a broadcaster's logo
PANEL = 0.7  # of a line's height, around the text


class Rows(NamedTuple):
    top: float  # from 0 to 1
    bottom: float

    @property
    def is_at_top(self) -> bool:
        return self.top < 0.5


def scoreboard_rows(path: Path) -> Rows | None:
    """Where the most text stands in the same place throughout the recording."""
    info = probe(path)
    pictures = [_lines_at(info, info.duration * (number + 0.5) / SAMPLES) for number in range(SAMPLES)]

    def showings(line: Box) -> int:
        return sum(any(_is_in_place(line, other) for other in picture) for picture in pictures)

    standing = [line for picture in pictures for line in picture if showings(line) >= FEWEST_SHOWINGS]
    lines = max(([line for line in standing if (line.top < 0.5) == is_top] for is_top in (True, False)), key=len)
    if len(lines) < FEWEST_LINES * FEWEST_SHOWINGS:
        return None
    whole, margin = Box.around(lines), PANEL * max(line.height for line in lines)
    return Rows(round(max(whole.top - margin, 0), 3), round(min(whole.bottom + margin, 1), 3))


def _lines_at(info: VideoInfo, time: float) -> list[Box]:
    """In heights of the picture."""
    with reading_from(info, time) as (video, _, packets):
        for _, frame in decoded(video, (packet for packet in packets if packet.stream_index == video.index)):
            picture = Shrinker(info.rotation).luma(frame)
            height, width = picture.shape
            edges = (Box(0, top * height, width, (top + EDGE) * height) for top in (0, 1 - EDGE))
            return [line.scaled(1 / height) for edge in edges for line in find_lines(picture, edge)]
    return []


def _is_in_place(line: Box, other: Box) -> bool:
    return line.meets(other) and max(abs(line.top - other.top), abs(line.bottom - other.bottom)) < STEADY
