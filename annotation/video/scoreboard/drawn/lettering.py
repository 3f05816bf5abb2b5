"""Drawing text in any font, stretched, spaced and slanted as broadcasters do. Lengths are in digit heights."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from annotation.video.scoreboard.picture import Box, Picture

DRAWN_HEIGHT = 32  # pixels
MARGIN = 0.5  # around a glyph, for accents, tails and overhangs
SMALL_LETTERS = 0.65


class Glyph(NamedTuple):
    mask: Picture
    advance: float
    ink: tuple[float, float]  # its left and right


class Typeface(NamedTuple):
    font: Path | None = None  # None for Pillow's own
    stretch: float = 1
    tracking: float = 0
    slant: float = 0
    lower_case: Literal["plain", "small", "raised"] = "plain"
    glow: int = 0  # drawn pixels by which the strokes are thickened
    even_digits: bool = False  # a 1 takes as much room as a 0

    def spans(self, text: str) -> list[tuple[float, float]]:
        """The left and right of each character's ink, from the first one's left."""
        spans, pen = [], 0.0
        for character in text:
            glyph = _glyph(self.font, character, self.lower_case)
            even = self.even_digits and character.isdigit()
            advance = _glyph(self.font, "0", self.lower_case).advance if even else glyph.advance
            left, right = (pen + (edge + (advance - glyph.advance) / 2) * self.stretch for edge in glyph.ink)
            spans.append((left, right))
            pen += advance * self.stretch + self.tracking
        return [(left - spans[0][0], right - spans[0][0]) for left, right in spans]

    def width(self, text: str) -> float:
        return self.spans(text)[-1][1] if text else 0

    def draw(self, text: str, box: Box) -> tuple[Picture, int, int]:
        """Its mask when it starts at the box's left and is as high, and where that mask's corner goes."""
        line = np.zeros((2 * DRAWN_HEIGHT, round((self.width(text) / self.stretch + 4) * DRAWN_HEIGHT)), np.uint8)
        for character, (left, _) in zip(text, self.spans(text), strict=True):
            glyph = _glyph(self.font, character, self.lower_case)
            column = max(round((1 + left / self.stretch - glyph.ink[0] - MARGIN) * DRAWN_HEIGHT), 0)
            place = line[:, column : column + glyph.mask.shape[1]]
            np.maximum(place, glyph.mask[:, : place.shape[1]], out=place)
        scale = box.height / DRAWN_HEIGHT
        x, y = box.left - (self.stretch + self.slant) * box.height, box.top - MARGIN * box.height
        x_start = x - int(x) + 2 * self.slant * box.height
        to_place = np.array([[scale * self.stretch, -scale * self.slant, x_start], [0, scale, y - int(y)]])
        size = round((self.width(text) + 2 * self.stretch + 1) * box.height), round(2 * box.height) + 1
        soft = cv2.GaussianBlur(cv2.dilate(line, np.ones((self.glow + 1,) * 2)), (0, 0), 0.3 / scale)
        return cv2.warpAffine(soft, to_place, size), int(x), int(y)


@cache
def _font(path: Path | None, scale: float) -> ImageFont.FreeTypeFont:
    def sized(size: float) -> ImageFont.FreeTypeFont:
        font = ImageFont.truetype(path, size) if path else ImageFont.load_default(size)
        assert isinstance(font, ImageFont.FreeTypeFont)
        return font

    _, top, _, _ = sized(100).getbbox("7", anchor="ls")
    return sized(100 * scale * DRAWN_HEIGHT / (-top or 75))


@cache
def _glyph(path: Path | None, character: str, lower_case: str) -> Glyph:
    small = character.islower() and lower_case != "plain"
    font, shown = (_font(path, SMALL_LETTERS), character.upper()) if small else (_font(path, 1), character)
    baseline = MARGIN + (SMALL_LETTERS if small and lower_case == "raised" else 1)
    advance = font.getlength(shown) / DRAWN_HEIGHT
    image = Image.new("L", (round((advance + 2 * MARGIN) * DRAWN_HEIGHT), 2 * DRAWN_HEIGHT))
    ImageDraw.Draw(image).text((MARGIN * DRAWN_HEIGHT, baseline * DRAWN_HEIGHT), shown, 255, font, "ls")
    left, _, right, _ = image.getbbox() or (MARGIN * DRAWN_HEIGHT, 0, image.width - MARGIN * DRAWN_HEIGHT, 0)
    return Glyph(np.asarray(image), advance, (left / DRAWN_HEIGHT - MARGIN, right / DRAWN_HEIGHT - MARGIN))
