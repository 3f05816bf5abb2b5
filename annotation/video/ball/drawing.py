"""Balls drawn into real footage, for the network to learn from."""

import math
from collections.abc import Sequence
from random import Random

import cv2
import numpy as np
from msgspec import Struct

from annotation.video.decoding.pictures import Image

Point = tuple[float, float]
SPEEDS = 1.5, 40  # pixels from one glance to the next
SHUTTER = 0.03, 0.3  # of that time
HIDDEN_SHARE = 0.3  # of balls are partly behind a hand or a foot


class Ball(Struct, frozen=True):
    """A sport's ball.yml."""

    radius: tuple[float, float]
    colours: tuple[tuple[int, int, int], ...]
    markings: float
    at_a_player: float


def with_ball(pictures: Sequence[Image], centre: Point, ball: Ball, rng: Random) -> list[Image]:
    """A picture, the one before and the one after, with one ball moving through them."""
    radius = _between(ball.radius[0], ball.radius[1] * rng.choice([1, 1, 1, 1, 1, 2]), rng)
    colour = np.array(rng.choice(ball.colours)[::-1]) * rng.uniform(0.75, 1.1) * [rng.gauss(1, 0.06) for _ in range(3)]
    speed, heading = _between(*SPEEDS, rng), rng.uniform(0, math.tau)
    drawn = []
    for picture, step in zip(pictures, (0, -1, 1), strict=True):
        turned = heading + step * rng.gauss(0, 0.4)
        velocity = speed * np.array([math.cos(turned), math.sin(turned)])
        streak = velocity * rng.uniform(*SHUTTER)
        drawn.append(_painted(picture, centre + step * velocity, streak, radius, colour, ball.markings, rng))
    return drawn


def _between(least: float, most: float, rng: Random) -> float:
    return math.exp(rng.uniform(math.log(least), math.log(most)))


def _painted(
    picture: Image, centre: Image, streak: Image, radius: float, colour: Image, markings: float, rng: Random
) -> Image:
    y, x = (np.indices(picture.shape[:2], np.float32) + 0.5 - centre[::-1, None, None]).astype(np.float32)
    places = np.linspace(-0.5, 0.5, 1 + int(np.hypot(*streak) / 1.5) * 2)[:, None, None] * (np.hypot(*streak) > 1.5)
    cover = np.clip(radius + 0.5 - np.hypot(x - places * streak[0], y - places * streak[1]), 0, 1).mean(axis=0)
    if not cover.any():
        return picture
    cover *= rng.uniform(0.7, 1)
    if rng.random() < HIDDEN_SHARE:
        side = rng.uniform(0, math.tau)
        cover *= np.clip(rng.uniform(0.1, 0.8) * radius - x * math.cos(side) - y * math.sin(side), 0, 1)
    lit = 1 - rng.uniform(0.05, 0.4) * np.clip((y + rng.uniform(-0.4, 0.4) * x) / radius + 0.3, -0.7, 1.3)
    waves = [np.sin((rng.gauss(0, 3) * x + rng.gauss(0, 3) * y) / radius + rng.uniform(0, 6)) for _ in range(2)]
    surface = lit * (1 - rng.uniform(0, markings) * np.clip(waves[0] * waves[1], 0, 1))
    change = (cover[..., None] * (surface[..., None] * colour - picture)).astype(np.float32)
    # Video keeps less of colour than of brightness.
    brightness = cv2.cvtColor(change, cv2.COLOR_BGR2GRAY)[..., None]
    softness = rng.uniform(0.3, 0.9)
    tint = cv2.GaussianBlur(change - brightness, (0, 0), softness + rng.uniform(0.3, 2))
    painted: Image = picture + tint + cv2.GaussianBlur(brightness, (0, 0), softness)[..., None]
    return painted.clip(0, 255).astype(np.uint8)
