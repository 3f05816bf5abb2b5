"""The reader: for every second column of a line, which character has its middle there."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from annotation.video.fitting import Example, batched, convolution, export, fit
from annotation.video.scoreboard.drawn.painting import spoil
from annotation.video.scoreboard.drawn.parts import Written
from annotation.video.scoreboard.picture import Box
from annotation.video.scoreboard.reader import ALPHABET, BLANK, MARGIN, STEP, TEXT_HEIGHT, WORD_START, line_in, plain
from annotation.video.scoreboard.training.scenes import ATTENTION, SMALLEST_LEGIBLE, Scene, any_scale

WIDTH, BATCH, STEPS = 96, 48, 26_000
UNJUDGED = -100


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.columns = nn.Sequential(
            convolution(1, 24, STEP, (4, 4)),
            convolution(24, 32),
            convolution(32, 48, (2, 1)),
            convolution(48, 64, (2, 1)),
            convolution(64, 112, padding=(0, 1)),
        )
        self.context = nn.ModuleList(
            convolution(112, 112, kernel=(1, 3), padding=(0, reach), dilation=reach) for reach in (2, 4)
        )
        self.odds = nn.Conv2d(112, WORD_START + 1, 1)

    def scores(self, lines: Tensor) -> Tensor:
        features = self.columns((lines - 128) / 64)
        for layer in self.context:
            features = features + layer(features)
        return self.odds(features)[:, :, 0]

    def forward(self, lines: Tensor) -> Tensor:
        scores = self.scores(lines)
        return torch.cat([scores[:, :WORD_START].softmax(1), scores[:, WORD_START:].sigmoid()], 1)

    def loss(self, lines: Tensor, characters: Tensor, starts: Tensor) -> Tensor:
        scores, inked = self.scores(lines.float()), characters > BLANK
        wrong = functional.cross_entropy(scores[:, :WORD_START], characters, ignore_index=UNJUDGED, reduction="sum")
        spacing = functional.binary_cross_entropy_with_logits(
            scores[:, WORD_START][inked], starts[inked], reduction="sum"
        )
        return (wrong + spacing / 2) / inked.sum()


def fit_reader(scenes: Sequence[Scene], rng: Random, path: Path) -> None:
    reader = Reader().to(memory_format=torch.channels_last)
    fit(reader, reader.loss, batched(_examples(scenes, rng), BATCH, rng), STEPS, 6e-3)
    export(reader, [torch.zeros(1, 1, TEXT_HEIGHT + 2 * MARGIN, WIDTH)], [[3]], path)


def _examples(scenes: Sequence[Scene], rng: Random) -> Iterator[Example]:
    while True:
        (picture, texts), scale = rng.choice(scenes), any_scale(rng)
        small = spoil(picture, scale, rng)
        legible = [each for each in texts if each.box.height * scale >= SMALLEST_LEGIBLE]
        for text in rng.choices(legible, [ATTENTION[each.part.role] for each in legible], k=6) if legible else ():
            height = text.box.height * math.exp(rng.gauss(0, 0.07))
            top = text.box.centre[1] - height / 2 + rng.gauss(0, 0.06) * height
            width = WIDTH / TEXT_HEIGHT * height * rng.uniform(0.85, 1.2)
            left = rng.uniform(text.box.left, text.box.right) - width * rng.uniform(0.25, 0.75)
            box = Box(left, top, left + width, top + height)
            line = cv2.resize(line_in(small, box.scaled(scale)), (WIDTH, TEXT_HEIGHT + 2 * MARGIN))
            yield (255 - line if rng.random() < 0.15 else line)[None], *_labels(texts, box, scale)


def _labels(texts: Sequence[Written], line: Box, scale: float) -> Example:
    steps = WIDTH // STEP
    characters, starts = np.full(steps, BLANK), np.zeros(steps, np.float32)
    middles = line.left + (np.arange(steps) + 0.5) * (step := line.width / steps)
    for _, text, box, spans in texts:
        size, offset = abs(math.log(box.height / line.height)), abs(box.centre[1] - line.centre[1]) / line.height
        if size > 0.38 or offset > 0.5 or line.distance(box):
            continue
        clear = size < 0.24 and offset < 0.25 and box.height * scale >= SMALLEST_LEGIBLE
        shown = [(index, span) for index, span in enumerate(spans) if text[index] != " "]
        for index, (left, right) in shown:
            away = np.abs(middles - (left + right) / 2)
            if not clear or left < line.left or right > line.right:
                characters[away < (right - left) / 2 + step] = UNJUDGED
                continue
            unsure = (away < max(0.36 * (right - left), 0.8 * step)) & (characters == BLANK)
            characters[unsure] = UNJUDGED
            gap = np.abs(middles - (spans[index - 1][1] + left) / 2).argmin()
            if index and characters[gap] == UNJUDGED:  # or two narrow characters would run together
                characters[gap] = BLANK
            core = away <= max(0.2 * (right - left), step / 2)
            characters[core] = 1 + ALPHABET.index(plain(text[index]))
            starts[core] = index == 0 or text[index - 1] == " "
    return characters, starts
