"""Small pictures with soft edges, and laying them on a frame."""

from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.demo.camera import Picture
from bot.demo.script import Colour

WHITE: Colour = (255, 255, 255)
NAVY: Colour = (14, 22, 48)
AMBER: Colour = (255, 184, 28)


class Sticker:
    """Made from a drawing of twice its size, which smooths its edges."""

    def __init__(self, drawing: Image.Image) -> None:
        self.width = drawing.width / 2
        box = drawing.getbbox() or (0, 0, 2, 2)
        self._left, self._top = box[0] / 2, box[1] / 2
        pixels = cv2.resize(np.asarray(drawing.crop(box)), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        self._colours = cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB)
        self._cover = pixels[..., 3].astype(np.float32) / 255
        self._clear = 1 - self._cover

    def stick(self, frame: Picture, left: float, top: float) -> None:
        x, y = round(left + self._left), round(top + self._top)
        height, width = self._cover.shape
        under = frame[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        if under.size:
            part = np.s_[max(-y, 0) : max(-y, 0) + under.shape[0], max(-x, 0) : max(-x, 0) + under.shape[1]]
            under[:] = cv2.blendLinear(self._colours[part], under, self._cover[part], self._clear[part])


def shade(colour: Colour, light: float) -> Colour:
    red, green, blue = (min(255, round(channel * light)) for channel in colour)
    return red, green, blue


def write(pen: ImageDraw.ImageDraw, centre: tuple[float, float], text: str, size: float, colour: Colour) -> None:
    """The outline makes Pillow's own font bold."""
    pen.text(centre, text, colour, _font(max(round(size), 1)), anchor="mm", stroke_width=size / 48, stroke_fill=colour)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
