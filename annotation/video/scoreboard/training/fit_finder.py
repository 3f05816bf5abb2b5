"""The finder: which pixels are in the core of a line of text, and how far each is from its top and bottom."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from annotation.video.fitting import Example, batched, convolution, export, fit
from annotation.video.scoreboard.drawn.painting import spoil
from annotation.video.scoreboard.finder import CORE_INSET, STEP
from annotation.video.scoreboard.picture import Box, crop
from annotation.video.scoreboard.training.scenes import ATTENTION, CLOCK_HEIGHT, SMALLEST_LEGIBLE, Scene, any_scale

SIZE, BATCH, STEPS = (160, 64), 16, 18_000
CLOCK_HEIGHTS = 7.5, 24  # pixels, as the finder sees them
NARROWEST_CORE = 0.45  # of its line's height


class Finder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(convolution(1, 16, STEP, (4, 4)), convolution(16, 16))
        self.middle = nn.Sequential(convolution(16, 32, 2), convolution(32, 32))
        self.coarse = nn.Sequential(
            convolution(32, 64, 2), convolution(64, 64), convolution(64, 32, padding=2, dilation=2)
        )
        self.middle_again = nn.Sequential(convolution(32, 32), convolution(32, 16, kernel=(1, 1), padding=0))
        self.fine_again = nn.Sequential(convolution(16, 16), nn.Conv2d(16, 3, 1))

    def scores(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        fine = self.fine((pictures - 128) / 64)
        middle = self.middle(fine)
        middle = self.middle_again(middle + functional.interpolate(self.coarse(middle), scale_factor=2))
        scores = self.fine_again(fine + functional.interpolate(middle, scale_factor=2))
        return scores[:, :1], 6 * scores[:, 1:].exp()

    def forward(self, pictures: Tensor) -> Tensor:
        core, reaches = self.scores(pictures)
        return torch.cat([core.sigmoid(), reaches], 1)

    def loss(self, pictures: Tensor, truth: Tensor) -> Tensor:
        core, reaches = self.scores(pictures.float())
        true_core, true_reaches, weights = truth[:, :1], truth[:, 1:3], truth[:, 3:]
        missed = functional.binary_cross_entropy_with_logits(core, true_core, weights, reduction="sum")
        off = (reaches - true_reaches).abs() / true_reaches.sum(1, keepdim=True).clamp(1) * true_core * weights
        return (missed + 2 * off.sum()) / ((true_core * weights).sum() + 1)


def fit_finder(scenes: Sequence[Scene], rng: Random, path: Path) -> None:
    finder = Finder().to(memory_format=torch.channels_last)
    fit(finder, finder.loss, batched(_examples(scenes, rng), BATCH, rng), STEPS, 6e-3)
    export(finder, [torch.zeros(1, 1, *SIZE)], [[2, 3]], path)


def _examples(scenes: Sequence[Scene], rng: Random) -> Iterator[Example]:
    while True:
        scene, scale = rng.choice(scenes), any_scale(rng)
        small = spoil(scene.picture, scale, rng)
        for text in rng.choices(scene.texts, [ATTENTION[each.part.role] for each in scene.texts], k=2):
            zoom = math.exp(rng.uniform(*map(math.log, CLOCK_HEIGHTS))) / CLOCK_HEIGHT
            width, height = (side / zoom for side in SIZE)
            left, top = (
                text.box.centre[0] - rng.uniform(0, 1) * width,
                text.box.centre[1] - rng.uniform(0.15, 0.85) * height,
            )
            picture = crop(small, Box(left, top, left + width, top + height).scaled(scale), zoom / scale)
            lines = [each.box.moved(-left, -top).scaled(zoom) for each in scene.texts]
            yield picture[None], _truth(lines, max(SMALLEST_LEGIBLE * zoom / scale, 5))


def _truth(lines: Sequence[Box], least_height: float) -> NDArray[np.float32]:
    """The cores, their reaches up and down, and each pixel's weight. A lone digit counts as much as a word."""
    truth = np.zeros((4, SIZE[1] // STEP, SIZE[0] // STEP), np.float32)
    truth[3] = 1
    y, x = STEP * (np.indices(truth.shape[1:]) + 0.5)
    for line in (line for line in lines if not line.distance(Box(0, 0, *SIZE))):
        across, down = np.abs(x - line.centre[0]), np.abs(y - line.centre[1])
        half = max(line.width / 2 - CORE_INSET * line.height, NARROWEST_CORE / 2 * line.height)
        legible = line.height >= least_height
        truth[3, (across < half + STEP / 2) & (down < (0.33 if legible else 0.6) * line.height)] = 0
        if legible:
            core = (across <= half) & (down <= max(0.22 * line.height, STEP / 2))
            weight = np.clip(250 / (line.width * line.height), 0.7, 3)
            truth[:, core] = np.broadcast_arrays(1, y[core] - line.top, line.bottom - y[core], weight)
    return truth
