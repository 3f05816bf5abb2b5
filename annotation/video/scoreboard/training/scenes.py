"""Drawn scoreboards over real footage, as both the finder and the reader learn from them."""

from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import NamedTuple

import av
import cv2

from annotation.video.scoreboard.drawn.designs import design
from annotation.video.scoreboard.drawn.game import SECONDS, MadeUpGame
from annotation.video.scoreboard.drawn.painting import paint
from annotation.video.scoreboard.drawn.parts import Written, written
from annotation.video.scoreboard.drawn.style import Fonts
from annotation.video.scoreboard.picture import Box, Picture, crop

CLOCK_HEIGHT = 16  # pixels
FREE_OF_GRAPHICS = 0.24, 0.72  # the top and bottom of the band of a real frame that has no scoreboard of its own
BACKDROP_GAP = 2.5  # seconds
SMALLEST_LEGIBLE = 4.2  # pixels
ATTENTION = {"clock": 5, "score": 4, "team": 4, "period": 2, "counter": 2, "added": 2, "other": 0.6}  # to each role


class Scene(NamedTuple):
    picture: Picture
    texts: list[Written]


def backdrops(videos: Iterable[Path]) -> list[Picture]:
    pictures = []
    for video in videos:
        with av.open(video) as file:
            due = 0.0
            for frame in file.decode(video=0):
                if frame.time >= due:
                    due += BACKDROP_GAP
                    gray = frame.to_ndarray(width=960, height=540, format="gray")
                    pictures.append(gray[slice(*(round(share * len(gray)) for share in FREE_OF_GRAPHICS))].copy())
    return pictures


def scene(rng: Random, fonts: Fonts, behind: list[Picture]) -> Scene:
    placed = design(rng, MadeUpGame(rng, basketball=rng.random() < 0.6), fonts)
    frame = placed[0].box.grown(3, 2)
    placed = [each._replace(box=each.box.moved(-frame.left, -frame.top).scaled(CLOCK_HEIGHT)) for each in placed]
    size = round(frame.width * CLOCK_HEIGHT), round(frame.height * CLOCK_HEIGHT)
    backdrop = cv2.resize(rng.choice(behind), None, fx=(zoom := rng.uniform(1, 1.8)), fy=zoom)
    backdrop = cv2.copyMakeBorder(backdrop, 0, size[1], 0, size[0], cv2.BORDER_REFLECT)
    x, y = rng.randrange(backdrop.shape[1] - size[0]), rng.randrange(backdrop.shape[0] - size[1])
    picture, time = crop(backdrop, Box(x, y, x + size[0], y + size[1])), rng.uniform(0, SECONDS)
    in_view = [each for each in placed if not each.box.distance(Box(0, 0, *size))]
    paint(picture, in_view, time, fonts, rng.getrandbits(32))
    return Scene(picture, list(written(in_view, time)))


def any_scale(rng: Random) -> float:
    """Of a recording against a scene. Half are so small that their clock is 5 to 10 pixels high."""
    return rng.choice([rng.uniform(5, 10), rng.uniform(7, CLOCK_HEIGHT)]) / CLOCK_HEIGHT
