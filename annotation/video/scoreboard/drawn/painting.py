"""Putting a design on a picture, and spoiling that as broadcasting and recording do."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

import cv2
import numpy as np

from annotation.video.scoreboard.drawn.lettering import Typeface
from annotation.video.scoreboard.drawn.parts import Group, Placed, Shape, written
from annotation.video.scoreboard.drawn.style import Fonts
from annotation.video.scoreboard.picture import Box, Picture

ICONS = [*range(0x1F400, 0x1F43F), *range(0x1F330, 0x1F344), *range(0x1F980, 0x1F998), *map(ord, "⚽⚓⚡🏀🏆🔥👑⭐🌍")]
LOGO_PIXELS = 64
WHITE = (255,)


def paint(picture: Picture, design: Sequence[Placed], time: float, fonts: Fonts, seed: int) -> None:
    """The design is in the picture's pixels. The same seed gives the same finish."""
    rng = Random(seed)
    opacity, shading = rng.choice([1, 1, 1, rng.uniform(0.65, 1)]), rng.choice([0, 0, rng.uniform(-30, 30)])
    rounding, shadow = rng.choice([0, 0, rng.uniform(0.1, 0.5)]), rng.random() < 0.2
    papers = {}
    for part, box, paper in design:
        papers[part] = paper
        if isinstance(part, Group) and part.paper is not None:
            mask = _tile(box, rounding)
            shades = part.paper + shading * np.linspace(-1, 1, len(mask), dtype=np.float32)[:, None]
            _blend(picture, mask * opacity, round(box.left), round(box.top), shades.clip(0, 255))
        elif isinstance(part, Shape) and part.kind != "space":
            _shape(picture, part, box, fonts)
    for part, text, box, _ in written(design, time):
        mask, x, y = part.face.draw(text, box)
        paper = papers[part] or 0
        light = paper < rng.randint(110, 170)
        if light and (shadow or papers[part] is None):
            _blend(picture, cv2.dilate(mask, np.ones((2, 2))) * 0.6, x + 1, y + 1, paper // 3)
        _blend(picture, mask, x, y, paper + part.contrast * (255 * light - paper))


def spoil(picture: Picture, scale: float, rng: Random) -> Picture:
    """Shrunk by `scale`, blurred or sharpened, and compressed."""
    if rng.random() < 0.5:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.2, 0.65) / scale)
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.25:
        small = cv2.addWeighted(small, 1 + (gain := rng.random()), cv2.GaussianBlur(small, (0, 0), 1), -gain, 0)
    if rng.random() < 0.3:  # copied once more
        small = _compressed(small[::-1, ::-1], rng.randint(30, 70))[::-1, ::-1]
    levels = 255 * (np.arange(256) / 255) ** rng.uniform(0.7, 1.4) * rng.uniform(0.75, 1) + rng.uniform(0, 16)
    return _compressed(cv2.LUT(small, levels.clip(0, 255).astype(np.uint8)), rng.randint(25, 95))


def _compressed(picture: Picture, quality: int) -> Picture:
    jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))


def _blend(picture: Picture, mask: Picture, x: int, y: int, shade: float | Picture) -> None:
    top, left = max(-y, 0), max(-x, 0)
    under = picture[y + top : max(y + mask.shape[0], 0), x + left : max(x + mask.shape[1], 0)]
    seen = np.s_[top : top + under.shape[0], left : left + under.shape[1]]
    shades = np.broadcast_to(np.asarray(shade, np.float32), mask.shape)[seen]
    under[:] = under + (shades - under) * (mask[seen].astype(np.float32) / 255)


def _tile(box: Box, rounding: float) -> Picture:
    mask = np.full(
        (max(round(box.bottom) - round(box.top), 1), max(round(box.right) - round(box.left), 1)), 255, np.uint8
    )
    radius = int(rounding * min(*mask.shape, 24))
    for corner in (mask, mask[::-1], mask[:, ::-1], mask[::-1, ::-1]):
        corner[:radius, :radius][np.hypot(*(radius - np.indices((radius, radius)))) > radius] = 0
    return mask


def _shape(picture: Picture, shape: Shape, box: Box, fonts: Fonts) -> None:
    rng = Random(shape.seed)
    size = max(round(box.width), 1), max(round(box.height), 1)
    if shape.kind == "logo":
        layers = _logo(rng, fonts)
    else:
        layers = [np.full((LOGO_PIXELS, LOGO_PIXELS), 255, np.uint8)]
        if shape.kind == "marks":  # timeouts, or fouls
            count = rng.randint(3, 7)
            gaps = np.arange(LOGO_PIXELS) * count / LOGO_PIXELS % 1 > 0.6
            (layers[0].T if box.width > box.height else layers[0])[gaps] = 0
    shade = rng.choice([255, 255, rng.randint(0, 255)])
    for layer in layers:
        _blend(picture, cv2.resize(layer, size, interpolation=cv2.INTER_AREA), round(box.left), round(box.top), shade)
        shade = (shade + rng.randint(80, 176)) % 256


def _logo(rng: Random, fonts: Fonts) -> list[Picture]:
    """Masks, from the back: a badge, and an emblem or scribbles on it."""
    badge, emblem, scribbles = np.zeros((3, LOGO_PIXELS, LOGO_PIXELS), np.uint8)
    middle = LOGO_PIXELS // 2

    def points(count: int) -> Picture:
        return np.array([[rng.randint(4, 60), rng.randint(4, 60)] for _ in range(count)])

    if (outline := rng.random()) < 0.35:
        cv2.circle(badge, (middle, middle), middle - 2, WHITE, rng.choice([-1, -1, 4]))
    elif outline < 0.55:
        cv2.fillPoly(badge, [np.array([[6, 2], [58, 2], [58, 40], [middle, 63], [6, 40]])], WHITE)
    elif outline < 0.8:
        cv2.fillPoly(badge, [cv2.convexHull(points(12))], WHITE)
    if fonts.icons and rng.random() < 0.65:
        with suppress(cv2.error):
            icon = Typeface(rng.choice(fonts.icons)).draw(chr(rng.choice(ICONS)), Box(40, 40, 72, 72))[0]
            x, y, width, height = cv2.boundingRect(icon)
            emblem[6:-6, 6:-6] = cv2.resize(icon[y : y + height, x : x + width], (LOGO_PIXELS - 12,) * 2)
    if not emblem.any() or rng.random() < 0.2:
        cv2.polylines(scribbles, [points(rng.randint(5, 10))], True, WHITE, rng.randint(2, 6))
    return [badge, emblem, scribbles] if badge.any() else [emblem, scribbles]
