"""Refit a sport's ball network: python -m annotation.video.ball.fit SPORT LABELS.csv VIDEO...

It learns from balls that are drawn into the footage, and from a few real balls and lookalikes.
"""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
import torch
import typer
from torch import Tensor, nn
from torch.nn import functional

from annotation.model import Span
from annotation.sports import sport_named
from annotation.video.ball.drawing import Ball, Point, with_ball
from annotation.video.ball.glances import Glance, glances, network_input
from annotation.video.ball.tracking import STRIDE, moving_pixels, network_of
from annotation.video.decoding.probe import probe
from annotation.video.fitting import Example, batched, convolution, export, fit

SIDE, BATCH, STEPS = 48, 64, 3500
SECONDS_OF_EACH = 25
MISLABELLED = 0.03  # of the patches hold the real ball, which nothing has marked
DRAWN, LABELLED = 0.25, 0.25  # of the patches
AT_A_PLAYER = 0.8  # of the rest


class Lesson(NamedTuple):
    glance: Glance
    moving: list[Point]


class Label(NamedTuple):
    glance: Glance
    place: Point
    is_ball: bool


class Spotter(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            convolution(5, 16, 2, (4, 4)),
            convolution(16, 32, 2, (4, 4)),
            convolution(32, 32),
            convolution(32, 32, padding=2, dilation=2),
            convolution(32, 32, kernel=(1, 1), padding=0),
            nn.Conv2d(32, 1, 1),
        )

    def forward(self, pictures: Tensor) -> Tensor:
        return self.layers(pictures / 64 - 1) - 4

    def loss(self, pictures: Tensor, truth: Tensor) -> Tensor:
        is_ball, counts = truth[:, :1], truth[:, 1:]
        costs = functional.binary_cross_entropy_with_logits(self(pictures.float()), is_ball, counts, reduction="none")
        false = (costs * (1 - is_ball)).sum((1, 2, 3)).sort().values[: round(BATCH * (1 - MISLABELLED))]
        return ((costs * is_ball).sum() + false.sum()) / BATCH


def refit(sport: str, labels: Path, videos: list[Path]) -> None:
    """Fit the network to this footage, and put it in the old one's place."""
    ball, path, rng = sport_named(sport).table("ball.yml", Ball), network_of(sport), Random(sport)
    torch.manual_seed(0)
    clips = [[Lesson(each, _moving(each, rng)) for each in glances(probe(v), Span(0, SECONDS_OF_EACH))] for v in videos]
    labelled = [*_labels(labels, {video.name: clip for video, clip in zip(videos, clips, strict=True)})]
    spotter = Spotter().to(memory_format=torch.channels_last)
    fit(spotter, spotter.loss, batched(_examples(clips, labelled, ball, rng), BATCH, rng), STEPS, 6e-3)
    export(spotter, [torch.zeros(1, 5, SIDE, SIDE)], [[2, 3]], path)


def _labels(path: Path, clips: dict[str, list[Lesson]]) -> Iterator[Label]:
    for row in (each for each in csv.DictReader(path.read_text().splitlines()) if each["clip"] in clips):
        glance = min((each.glance for each in clips[row["clip"]]), key=lambda each: abs(each.time - float(row["time"])))
        yield Label(glance, (float(row["x"]), float(row["y"])), row["is_ball"] == "1")


def _moving(glance: Glance, rng: Random) -> list[Point]:
    ys, xs = np.nonzero(moving_pixels(glance))
    return [(float(xs[each]), float(ys[each])) for each in rng.choices(range(len(xs)), k=min(len(xs), 60))]


def _examples(clips: Sequence[Sequence[Lesson]], labels: Sequence[Label], ball: Ball, rng: Random) -> Iterator[Example]:
    while True:
        if labels and rng.random() < LABELLED:
            label = rng.choice(labels)
            yield _example(label.glance, label.place, rng, is_ball=label.is_ball)
            continue
        (glance, moving), is_drawn = rng.choice(rng.choice(clips)), rng.random() < DRAWN / (1 - LABELLED)
        height, width = glance.picture.shape[:2]
        is_at_a_player = moving and rng.random() < (ball.at_a_player if is_drawn else AT_A_PLAYER)
        around = rng.choice(moving) if is_at_a_player else (rng.uniform(0, width), rng.uniform(0, height))
        yield _example(glance, around, rng, ball if is_drawn else None)


def _example(
    glance: Glance, around: Point, rng: Random, drawn: Ball | None = None, *, is_ball: bool = False
) -> Example:
    zoom, mirror = rng.uniform(0.8, 1.25), rng.choice([-1, 1])
    scale = np.array([zoom * mirror, zoom])
    shift = SIDE / 2 + np.array([rng.uniform(-6, 6), rng.uniform(-6, 6)]) - scale * around
    view = np.column_stack([np.diag(scale), shift + (scale - 1) / 2])
    pictures = [cv2.warpAffine(each, view, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE) for each in glance[1:]]
    centre = (rng.uniform(14, SIDE - 14), rng.uniform(14, SIDE - 14)) if drawn else (-SIDE, -SIDE)
    centre = tuple(scale * around + shift) if is_ball else centre
    pictures = with_ball(pictures, centre, drawn, rng) if drawn else pictures
    light = np.diag([rng.gauss(1, 0.07) for _ in range(3)]) * rng.uniform(0.8, 1.15)
    before, after = rng.sample([cv2.transform(each, light) for each in pictures[1:]], 2)
    y, x = STRIDE * (np.indices((SIDE // STRIDE,) * 2) + 0.5)
    gap = np.hypot(x - centre[0], y - centre[1])
    truth = np.stack([gap < 3, (gap < 3) | (gap > 8)]).astype(np.float32)
    return network_input(cv2.transform(pictures[0], light), before, after), truth


if __name__ == "__main__":
    typer.run(refit)
