"""The rows of the picture that a recording's own scoreboard takes."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import cv2

from annotation.video.decoding.container import decoded
from annotation.video.decoding.pictures import Shrinker
from annotation.video.decoding.probe import VideoInfo, probe
from annotation.video.decoding.seeking import Streams, sampling
from annotation.video.scoreboard.finder import find_lines
from annotation.video.scoreboard.picture import Box, Picture

SAMPLES, FEWEST_SHOWINGS = 9, 3
LEAST_SHARE = 0.55  # of the showings of the steadiest line, which may be a logo that stays on in replays
LONGEST_GROUP = 10  # seconds between keyframes
EDGE = 0.26  # of the height, at the top and at the bottom
STEADY = 0.005  # of the height
LEAST_LIKENESS = 0.75  # a correlation, which a clock keeps while its digits change
FEWEST_LINES = 2  # one alone is a broadcaster's logo
PANEL = 0.7  # of a line's height, around the text


class Rows(NamedTuple):
    top: float  # from 0 to 1
    bottom: float

    @property
    def is_at_top(self) -> bool:
        return self.top < 0.5


class _Sample(NamedTuple):
    picture: Picture
    lines: list[Box]


def scoreboard_rows(path: Path) -> Rows | None:
    """Where the most text stands in the same place throughout the recording."""
    info = probe(path)
    samples = [sample for time, streams in sampling(info, SAMPLES) if (sample := _sample_at(info, time, streams))]
    showings = [
        (line.scaled(1 / len(picture)), sum(_shows(other, line, picture) for other in samples))
        for picture, lines in samples
        for line in lines
    ]
    fewest = max([FEWEST_SHOWINGS, *(LEAST_SHARE * count for _, count in showings)])
    standing = [line for line, count in showings if count >= fewest]
    lines = max(([line for line in standing if (line.top < 0.5) == is_top] for is_top in (True, False)), key=len)
    if len(lines) < FEWEST_LINES * FEWEST_SHOWINGS:
        return None
    whole, margin = Box.around(lines), PANEL * max(line.height for line in lines)
    return Rows(round(max(whole.top - margin, 0), 3), round(min(whole.bottom + margin, 1), 3))


def _sample_at(info: VideoInfo, time: float, streams: Streams) -> _Sample | None:
    """The keyframe before it will do, except in a file so short that the samples would share one."""
    video, earliest = streams.video, time if info.duration < SAMPLES * LONGEST_GROUP else -1
    with closing(
        decoded(video, (packet for packet in streams.packets if packet.stream_index == video.index))
    ) as frames:
        frame = next((frame for shown, frame in frames if shown >= earliest), None)
    if frame is None:
        return None
    picture = Shrinker(info.rotation).luma(frame)
    height, width = picture.shape
    edges = (Box(0, top * height, width, (top + EDGE) * height) for top in (0, 1 - EDGE))
    return _Sample(picture, [line for edge in edges for line in find_lines(picture, edge)])


def _shows(sample: _Sample, line: Box, picture: Picture) -> bool:
    """A crowd has so many specks like text that some are in the same place by chance, so the pixels must agree too."""
    slack = STEADY * len(picture)
    near = (other for other in sample.lines if max(abs(line.top - other.top), abs(line.bottom - other.bottom)) < slack)
    if sample.picture.shape != picture.shape or not any(map(line.meets, near)):
        return False
    left, top, right, bottom = map(int, line.grown(line.height / 2, line.height / 2).inside(picture))
    one, other = (each[top:bottom, left:right] for each in (picture, sample.picture))
    return bool(cv2.matchTemplate(one, other, cv2.TM_CCOEFF_NORMED).item() >= LEAST_LIKENESS)
