"""Reading one line of text. Logos, marks and neighbours of another size are passed over."""

import string
import unicodedata
from typing import NamedTuple

import numpy as np

from annotation.video.scoreboard import networks
from annotation.video.scoreboard.picture import Box, Picture, crop

FOREIGN = "?"  # a character of another script
ALPHABET = string.digits + string.ascii_uppercase + ":.-+()'/&º" + FOREIGN
NARROW = "1IL"
CLOSEST_TWINS = 0.4  # text heights between two of any other character
# In the network's pixels:
TEXT_HEIGHT, MARGIN, STEP = 16, 4, 2
# Its rows of odds for each step: no character, each of the alphabet, and that a word starts.
BLANK, WORD_START = 0, 1 + len(ALPHABET)


class Character(NamedTuple):
    text: str
    centre: float
    confidence: float
    starts_word: bool


def plain(character: str) -> str:
    """As it is read: in capitals, and without its accent."""
    capital = character if character in ALPHABET else unicodedata.normalize("NFD", character.upper())[0]
    return capital if capital in ALPHABET else FOREIGN


def line_in(picture: Picture, box: Box) -> Picture:
    """As the network sees it."""
    return crop(picture, box.grown(0, box.height * MARGIN / TEXT_HEIGHT), TEXT_HEIGHT / box.height)


def read_characters(line: Picture, box: Box) -> list[Character]:
    """`line` was cut from `box`."""
    odds = networks.run("reader", line[None])
    ends = np.flatnonzero(np.diff(odds[BLANK] < 0.5, prepend=False, append=False)).tolist()
    characters = []
    for first, last in zip(ends[::2], ends[1::2], strict=True):
        run = odds[:, first:last]
        votes = run[1:WORD_START].sum(axis=1)
        best = int(votes.argmax())
        centre = box.left + (first + last) / 2 * STEP * box.height / TEXT_HEIGHT
        confidence = float(votes[best] / votes.sum() * (1 - run[BLANK].min()))
        characters.append(Character(ALPHABET[best], centre, confidence, bool(run[WORD_START].mean() > 0.5)))
    return _without_echoes(characters, box.height)


def _without_echoes(characters: list[Character], height: float) -> list[Character]:
    """A very wide character may be seen twice."""
    kept = characters[:1]
    for each in characters[1:]:
        if (
            each.text == kept[-1].text
            and each.text not in NARROW
            and each.centre - kept[-1].centre < CLOSEST_TWINS * height
        ):
            kept[-1] = kept[-1]._replace(confidence=min(each.confidence, kept[-1].confidence))
        else:
            kept.append(each)
    return kept
