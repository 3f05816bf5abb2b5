"""Drawing people. A figure is laid out in hundredths of its height, from between its feet, with y up."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageOps

from bot.demo.paint import NAVY, WHITE, Sticker, shade, write
from bot.demo.script import Colour, Spot

Pose = Literal["stand", "run", "cheer", "dive", "card"]

STRIDES = 8  # drawings in one cycle of a run
HALF_WIDTH, ABOVE, BELOW = 62, 122, 5  # the drawing's reach around the feet
SKINS: tuple[Colour, ...] = ((236, 190, 158), (198, 140, 100), (128, 84, 56), (224, 170, 130))
HAIRS: tuple[Colour, ...] = ((70, 44, 26), (26, 22, 22), (20, 18, 18), (176, 128, 60))
CARD: Colour = (255, 222, 0)
DETAILED_FROM = 90  # pixels; a smaller figure has no face or number


class Look(NamedTuple):
    shirt: Colour
    shorts: Colour
    number: int


class Sketch:
    """A pen that works in the figure's own units."""

    def __init__(self, height: int) -> None:
        self.unit = height / 100
        size = round(2 * HALF_WIDTH * self.unit), round((ABOVE + BELOW) * self.unit)
        self.image = Image.new("RGBA", size)
        self.pen = ImageDraw.Draw(self.image)

    def pixel(self, spot: Spot) -> Spot:
        return (HALF_WIDTH + spot[0]) * self.unit, (ABOVE - spot[1]) * self.unit

    def oval(self, x: float, y: float, across: float, up: float, colour: tuple[int, ...]) -> None:
        self.pen.ellipse([self.pixel((x - across, y + up)), self.pixel((x + across, y - up))], colour)

    def limb(self, start: Spot, end: Spot, width: float, colour: Colour) -> None:
        self.pen.line([self.pixel(start), self.pixel(end)], colour, round(width * self.unit))
        for x, y in (start, end):
            self.oval(x, y, width / 2, width / 2, colour)

    def shape(self, corners: list[Spot], colour: Colour) -> None:
        self.pen.polygon([self.pixel(corner) for corner in corners], colour)


@lru_cache(maxsize=512)
def figure(look: Look, pose: Pose, stride: int, leftwards: bool, height: int) -> Sticker:
    sketch = Sketch(2 * height)
    swing = math.sin(2 * math.pi * stride / STRIDES) if pose in ("run", "cheer") else 0
    for side in (-1, 1):
        _leg(sketch, look, side, swing * side)
    _torso(sketch, look)
    for side in (-1, 1):
        raised = pose in ("cheer", "dive") or (pose == "card" and side == 1)
        _arm(sketch, look, side, swing, raised=raised)
    if pose == "card":
        sketch.shape([(17, 108), (25, 108), (25, 120), (17, 120)], CARD)
    _head(sketch, look)
    if height >= DETAILED_FROM:
        _details(sketch, look, shouting=pose == "cheer")
    image = sketch.image
    if pose == "dive":
        image = image.rotate(-65, center=sketch.pixel((0, 50)))
    if leftwards:
        image = ImageOps.mirror(image)
    return Sticker(image)


def _skin(look: Look) -> Colour:
    return SKINS[look.number % len(SKINS)]


def _leg(sketch: Sketch, look: Look, side: int, swing: float) -> None:
    hip, knee = (5 * side, 48), (5.5 * side + 9 * swing, 28 + 3 * abs(swing))
    foot = (6 * side + 15 * swing - 4 * abs(swing), 3 + 12 * max(-swing, 0))
    sketch.limb(hip, knee, 8, _skin(look))
    sketch.limb(knee, foot, 6.5, look.shirt)
    sketch.limb(foot, (foot[0] + 4, foot[1] - 1), 5, NAVY)
    sketch.limb(hip, ((hip[0] + knee[0]) / 2, 40), 11, look.shorts)


def _torso(sketch: Sketch, look: Look) -> None:
    sketch.shape([(-12, 81), (-4, 84), (4, 84), (12, 81), (10, 50), (-10, 50)], look.shirt)
    sketch.shape([(8, 82), (12, 81), (10, 50), (5.5, 50)], shade(look.shirt, 0.86))


def _arm(sketch: Sketch, look: Look, side: int, swing: float, *, raised: bool) -> None:
    shoulder = (11.5 * side, 78.5)
    if raised:
        elbow, hand = (21.0 * side, 91 + swing), ((21 + 2 * swing) * side, 106 + swing)
    else:
        elbow, hand = (16 * side - 3 * swing, 65), (15 * side + 5 * swing, 53 + 7 * abs(swing))
    sketch.limb(shoulder, elbow, 5.6, _skin(look))
    sketch.limb(elbow, hand, 4.8, _skin(look))
    sketch.oval(*hand, 3, 3.2, _skin(look))
    sketch.limb(shoulder, ((shoulder[0] + elbow[0]) / 2, (shoulder[1] + elbow[1]) / 2), 7.4, look.shirt)


def _head(sketch: Sketch, look: Look) -> None:
    hair = HAIRS[look.number % len(HAIRS)]
    sketch.oval(0, 83, 4.6, 3, look.shorts)
    sketch.limb((0, 84), (0, 88), 5.8, shade(_skin(look), 0.86))
    sketch.oval(0, 94.6, 6.9, 6.4, hair)
    sketch.oval(0, 91.6, 7.2, 1.6, shade(_skin(look), 0.92))
    sketch.oval(0, 91.8, 6.1, 7.2, _skin(look))
    sketch.oval(-0.6, 98, 5.6, 2.4, hair)


def _details(sketch: Sketch, look: Look, *, shouting: bool) -> None:
    for side in (-1, 1):
        sketch.oval(2.5 * side, 92.5, 1.2, 0.8, WHITE)
        sketch.oval(2.5 * side, 92.5, 0.6, 0.7, NAVY)
        sketch.limb((1.5 * side, 94.4), (3.6 * side, 94.4), 0.55, HAIRS[1])
    sketch.oval(0, 90.2, 0.9, 0.6, shade(_skin(look), 0.82))
    sketch.oval(0, 87.6, 2, 1.4 if shouting else 0.35, (110, 36, 40))
    if shouting:
        sketch.oval(0, 88.4, 1.4, 0.45, WHITE)
    if look.number:
        ink = NAVY if min(look.shirt) > 200 else WHITE
        write(sketch.pen, sketch.pixel((0, 71)), str(look.number), 12 * sketch.unit, ink)
