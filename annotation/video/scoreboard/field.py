"""One place on a scoreboard, read frame after frame."""

import cv2

from annotation.video.scoreboard.picture import Box, Picture
from annotation.video.scoreboard.reader import line_in, read_characters
from annotation.video.scoreboard.words import TextLine

NOISE = 40  # grey levels between the pixel that brightened most and the one that darkened most; less is no new text
MOST_REUSES = 12  # of one reading


class Field:
    def __init__(self, box: Box, reach: float) -> None:
        """The text may grow by `reach` of its heights to either side."""
        self._window = box.grown(reach * box.height, 0)
        self._last: tuple[Picture, TextLine] | None = None
        self._reuses = 0

    def read(self, picture: Picture, shift: tuple[int, int] = (0, 0)) -> TextLine:
        """Places in the line are as if the scoreboard had not slid by `shift`."""
        pixels = line_in(picture, self._window.moved(*shift))
        if self._last and self._reuses < MOST_REUSES:
            least, most, _, _ = cv2.minMaxLoc(cv2.subtract(pixels, self._last[0], dtype=cv2.CV_16S))
            if most - least <= NOISE:
                self._reuses += 1
                return self._last[1]
        self._last, self._reuses = (pixels, TextLine.of(read_characters(pixels, self._window), self._window)), 0
        return self._last[1]
