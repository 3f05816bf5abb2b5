"""Finding the scoreboard in a few neighbouring frames, with nothing known about it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from annotation.video.clock.field import read_word
from annotation.video.clock.layout import BOARD_REACH, Layout, lay_out, period_beside
from annotation.video.clock.notation import Notation
from annotation.video.clock.ocr import Line, find_text, read_line
from annotation.video.clock.overlays import (
    DIGIT_HEIGHTS,
    STILL_INK,
    overlay_regions,
    still_edges,
    still_share,
    ticking_spots,
)
from annotation.video.clock.picture import Box, Frame, fit_to_ink
from annotation.video.clock.runs import Reading, Run, split_into_runs

DETECTION_LINES = 720  # the size at which the detector sees a picture
LARGEST_DETECTION = 1280 * 240  # pixels at a time, which bounds its memory
MOST_SPOTS = 4
MOST_LINES = 60  # a page of statistics is not read to its end
MOST_CANDIDATES = 6
BOARD_ROWS = 5  # clock heights above and below the clock
FEWEST_READINGS = 3


class Candidate(NamedTuple):
    """Text that looks like a time, and how it behaved."""

    box: Box
    runs: list[Run]

    @property
    def ticks(self) -> bool:
        return any(run.ticks for run in self.runs)

    @property
    def stands(self) -> bool:
        return any(len(run.readings) >= FEWEST_READINGS and run.rate == 0 for run in self.runs)

    @property
    def seconds(self) -> float:
        return max(self.runs, key=lambda run: len(run.readings)).readings[-1].shown.seconds


class Survey:
    def __init__(self, frames: Sequence[Frame], notation: Notation) -> None:
        self._frames, self._notation = frames, notation
        pictures = [frame.picture for frame in frames]
        self._picture = pictures[len(pictures) // 2]
        self.edges = still_edges(pictures)
        spots = ticking_spots(pictures, self.edges)[:MOST_SPOTS]
        self._ticking = self._candidates(self._read(spot.grown(spot.height / 2, 0)) for spot in spots)

    @property
    def sees_ticking(self) -> bool:
        """Known without the detector, and so cheaply."""
        return any(candidate.ticks for candidate in self._ticking)

    def layout(self) -> Layout | None:
        lines = [self._read(box) for box in self._still_text()[:MOST_LINES]]
        candidates = self._candidates(lines)
        candidates += [
            spot
            for spot in self._ticking
            if spot.ticks and not any(c.ticks and c.box.holds(spot.box) for c in candidates)
        ]
        if (clock := self._game_clock(candidates, lines)) is None:
            return None
        frozen = next((c for c in candidates if self._is_frozen_beside(c, clock)), None)
        main, added_time = (frozen.box, clock.box) if frozen else (clock.box, None)
        board = main.grown(BOARD_REACH * main.height, BOARD_ROWS * main.height)
        return lay_out(main, added_time, [line for line in lines if board.holds(line.box)], self._notation)

    def _game_clock(self, candidates: Sequence[Candidate], lines: Sequence[Line]) -> Candidate | None:
        if ticking := [candidate for candidate in candidates if candidate.ticks]:
            # A shot clock never shows more than the game clock. Another game's clock is drawn smaller.
            largest = max(candidate.box.height for candidate in ticking)
            return max((c for c in ticking if c.box.height > 0.7 * largest), key=lambda c: c.seconds)
        if not self._notation.sport.counts_down:
            return None
        # Only the period beside it tells a stopped clock from other times.
        labelled = [
            (c, label) for c in candidates if c.stands and (label := period_beside(c.box, lines, self._notation))
        ]
        return max(
            labelled,
            key=lambda pair: (pair[1].distance(pair[0].box) < 4 * pair[0].box.height, pair[0].seconds),
            default=(None,),
        )[0]

    def _is_frozen_beside(self, other: Candidate, counter: Candidate) -> bool:
        near = other.box.distance(counter.box) < BOARD_REACH * counter.box.height
        return near and other.stands and not other.ticks and other.seconds in self._notation.regular_ends

    def _still_text(self) -> list[Box]:
        """Lines of text that stay in place, the steadiest first."""
        side = min(self.edges.shape)
        scale = DETECTION_LINES / side
        bands = (band for region in overlay_regions(self.edges) for band in _bands(region, scale, side))
        boxes = {box for band, own in bands for box in find_text(self._picture, band, scale) if own.holds(box)}
        stillness = {
            box: still_share(self.edges, box)
            for box in boxes
            if DIGIT_HEIGHTS[0] < box.height / side < DIGIT_HEIGHTS[1]
        }
        return sorted((box for box in stillness if stillness[box] > STILL_INK), key=stillness.__getitem__, reverse=True)

    def _read(self, rough: Box) -> Line:
        return read_line(self._picture, fit_to_ink(self._picture, rough))

    def _candidates(self, lines: Iterable[Line]) -> list[Candidate]:
        boxes: list[Box] = []
        for word in (word for line in lines for word in line.find(self._notation.clock)):
            if not any(box.holds(word.box) for box in boxes):
                boxes.append(fit_to_ink(self._picture, word.box))
        return [Candidate(box, runs) for box in boxes[:MOST_CANDIDATES] if (runs := self._follow(box))]

    def _follow(self, box: Box) -> list[Run]:
        words = ((time, read_word(picture, box, self._notation.clock)) for time, picture in self._frames)
        readings = [Reading(time, self._notation.time_in(word.text)) for time, word in words if word]
        return split_into_runs(readings, self._notation.direction)


def _bands(region: Box, scale: float, side: int) -> Iterable[tuple[Box, Box]]:
    """A region in overlapping bands, each with the part of it that no other band answers for."""
    count = int(np.ceil(region.width * region.height * scale**2 / LARGEST_DETECTION))
    overlap = DIGIT_HEIGHTS[1] * side / 2 if count > 1 else 0
    edges = np.linspace(region.top, region.bottom, count + 1).tolist()
    parts = (region._replace(top=top, bottom=bottom) for top, bottom in pairwise(edges))
    return ((part.grown(0, overlap), part) for part in parts)
