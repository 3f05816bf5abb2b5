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
    def __init__(self, image: Image.Image) -> None:
        pixels = np.asarray(image)
        self.width, self.height = image.size
        self._colours = np.ascontiguousarray(pixels[..., :3])
        self._cover = pixels[..., 3].astype(np.float32) / 255
        self._clear = 1 - self._cover

    def stick(self, frame: Picture, left: float, top: float) -> None:
        x, y = round(left), round(top)
        under = frame[max(y, 0) : max(y + self.height, 0), max(x, 0) : max(x + self.width, 0)]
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
