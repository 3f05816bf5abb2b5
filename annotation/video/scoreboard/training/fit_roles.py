"""The roles: each word hears from every other, three times over. It learns from designs' words, with no picture."""

import math
import string
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from annotation.sports import sport_named
from annotation.video.fitting import Example, export, fit, stacked
from annotation.video.scoreboard.behaviour import Track, follow
from annotation.video.scoreboard.drawn.designs import design
from annotation.video.scoreboard.drawn.game import MadeUpGame
from annotation.video.scoreboard.drawn.parts import Placed, Shape, Text, written
from annotation.video.scoreboard.drawn.style import Fonts
from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.picture import Box
from annotation.video.scoreboard.reader import FOREIGN, Character, plain
from annotation.video.scoreboard.roles import ROLES, relations, traits
from annotation.video.scoreboard.words import Role, TextLine, Word

DESIGNS, BATCH, STEPS = 45_000, 32, 11_000
FEATURES, MESSAGES, ROUNDS = 64, 32, 3
FRAMES = 8
MISTAKEN = {"logo": 0.2, "marks": 0.08}  # the odds that such a shape is read as a word


class Round(nn.Module):
    def __init__(self, relation_count: int) -> None:
        super().__init__()
        self.relation, self.ends = nn.Linear(relation_count, MESSAGES), nn.Linear(FEATURES, 2 * MESSAGES)
        self.message = nn.Linear(MESSAGES, MESSAGES)
        self.update = nn.Sequential(
            nn.Linear(FEATURES + 2 * MESSAGES, 2 * FEATURES), nn.ReLU(), nn.Linear(2 * FEATURES, FEATURES)
        )
        self.norm = nn.LayerNorm(FEATURES)

    def forward(self, words: Tensor, between: Tensor) -> Tensor:
        hearer, speaker = self.ends(words).chunk(2, -1)
        messages = self.message((self.relation(between) + hearer[:, :, None] + speaker[:, None]).relu()).relu()
        heard = torch.cat([words, messages.max(2).values, messages.sum(2) / 8], -1)
        return self.norm(words + self.update(heard))


class Roles(nn.Module):
    def __init__(self, trait_count: int, relation_count: int) -> None:
        super().__init__()
        self.words = nn.Sequential(nn.Linear(trait_count, FEATURES), nn.ReLU(), nn.Linear(FEATURES, FEATURES))
        self.rounds = nn.ModuleList(Round(relation_count) for _ in range(ROUNDS))
        self.odds = nn.Linear(FEATURES, len(ROLES))

    def scores(self, word_traits: Tensor, between: Tensor) -> Tensor:
        words = self.words(word_traits)
        for each in self.rounds:
            words = each(words, between)
        return self.odds(words)

    def forward(self, word_traits: Tensor, between: Tensor) -> Tensor:
        return self.scores(word_traits, between).softmax(-1)

    def loss(self, word_traits: Tensor, between: Tensor, roles: Tensor) -> Tensor:
        scores = self.scores(word_traits, between.float())
        return functional.cross_entropy(scores.flatten(0, 1), roles.flatten(), reduction="sum") / len(roles)


def fit_roles(fonts: Fonts, rng: Random, path: Path) -> None:
    notations = [Notation(sport_named(name)) for name in ("soccer", "basketball", "basketball")]
    examples = [example for _ in range(DESIGNS) if (example := _example(rng.choice(notations), fonts, rng))]
    inputs = [torch.from_numpy(each[None]).float() for each in examples[0][:2]]
    roles = Roles(*(each.shape[-1] for each in inputs))
    fit(roles, roles.loss, _batches_of_one_size(examples, rng), STEPS, 4e-3)
    export(roles, inputs, [[1], [1, 2]], path)


def _batches_of_one_size(examples: Sequence[Example], rng: Random) -> Iterator[list[Tensor]]:
    by_size: dict[int, list[Example]] = {}
    for example in examples:
        by_size.setdefault(len(example[0]), []).append(example)
    while True:
        yield stacked(rng.choices(by_size[len(rng.choice(examples)[0])], k=BATCH))


def _example(notation: Notation, fonts: Fonts, rng: Random) -> Example | None:
    placed = design(rng, MadeUpGame(rng, notation.rules.clock_stops), fonts, with_board=rng.random() < 0.94)
    times = (np.arange(FRAMES) * rng.choice([0.5, 0.5, 1, 2])).tolist()
    blur = rng.choice([0, rng.uniform(0.5, 0.9)])  # the height under which texts are lost or garbled
    labelled: list[tuple[Track, Role]] = []
    for each in placed:
        if isinstance(text := each.part, Text) and text.height > 0.6 * blur and rng.random() > 0.03:
            garbled = rng.random() < (0.6 if text.height < blur else 0.04)
            for track in follow(times, _as_read(each, times, garbled, rng), notation):
                labelled.append((track, text.role if track.word.may_be(text.role) else "other"))
        elif isinstance(shape := each.part, Shape) and rng.random() < MISTAKEN.get(shape.kind, 0):
            labelled.append((_mistaken_for_a_word(each.box, rng), "other"))
    labelled += ((track, "other") for track in _clutter(placed, rng))
    tracks, roles = [track for track, _ in labelled], [ROLES.index(role) for _, role in labelled]
    return (traits(tracks, notation), relations(tracks).astype(np.float16), np.array(roles)) if tracks else None


def _as_read(text: Placed, times: Sequence[float], garbled: bool, rng: Random) -> list[TextLine]:
    """With its height found roughly, and now and then a digit misread."""
    assert isinstance(text.part, Text)
    height = text.box.height * math.exp(rng.gauss(0, 0.06))
    top = text.box.centre[1] - height / 2 + rng.gauss(0, 0.05) * height
    confidence = (
        rng.uniform(0.3, 0.95)
        if garbled or not text.part.script(0).isascii() or rng.random() < 0.15
        else rng.uniform(0.93, 1)
    )
    slips = {
        letter: rng.choice(string.ascii_uppercase)
        for letter in string.ascii_uppercase
        if garbled and rng.random() < 0.4
    }
    lines: dict[str, TextLine] = {}
    for time in times:
        if (shown := text.part.script(time)) not in lines:
            (*_, box, spans), spaced = next(written([text], time)), f" {shown}"
            characters = [
                Character(slips.get(plain(character), plain(character)), sum(span) / 2, confidence, before == " ")
                for character, span, before in zip(shown, spans, spaced, strict=False)
                if character != " "
            ]
            lines[shown] = TextLine.of(characters, box._replace(top=top, bottom=top + height))
    read = [lines[text.part.script(time)] for time in times]
    if rng.random() < 0.06:
        line = read[slip := rng.randrange(len(read))]
        read[slip] = line._replace(text=line.text.translate(str.maketrans("0135689", "8786868")))
    return read


def _clutter(placed: Sequence[Placed], rng: Random) -> Iterator[Track]:
    """Adverts, shirts and the crowd stand as still as a graphic while the camera does."""
    for _ in range(rng.randint(3, 18) if placed and rng.random() < 0.3 else 0):
        x, y, height = (
            rng.uniform(-25, 60),
            rng.choice([rng.uniform(-7, 9), rng.uniform(-40, 40)]),
            rng.uniform(0.7, 2.5),
        )
        if (box := Box(x, y, x + height * rng.uniform(0.7, 4), y + height)).distance(placed[0].box) > 0.2:
            yield _mistaken_for_a_word(box, rng)


def _mistaken_for_a_word(shape: Box, rng: Random) -> Track:
    height = max(shape.height * rng.uniform(0.3, 0.9), 0.4)
    box = shape.grown(-shape.width * rng.uniform(0, 0.3), (height - shape.height) / 2)
    letters = "".join(
        rng.choices(string.ascii_uppercase + FOREIGN, k=rng.randint(1, 2 + int(1.5 * box.width / height)))
    )
    word = Word(letters, "name", box, rng.choice([1, rng.uniform(0.3, 1), rng.uniform(0.3, 0.8)]), "", "")
    digits = rng.choice([0, 0, 1, 1, 3, 5, 6, 7, 8, 9, 76, rng.randint(10, 199)])
    return Track(word._replace(text=str(digits), kind="number"), digits) if rng.random() < 0.35 else Track(word)
