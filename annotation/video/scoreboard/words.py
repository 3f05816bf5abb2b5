"""Cutting a line of characters into times, numbers and names."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from annotation.video.scoreboard.picture import Box
from annotation.video.scoreboard.reader import FOREIGN, Character

Kind = Literal["time", "bare time", "number", "period", "label", "name"]  # what a word looks like
Role = Literal["other", "clock", "counter", "added", "period", "score", "team"]  # and what it is on its scoreboard
WRITTEN_AS: dict[Role, tuple[Kind, ...]] = {
    "clock": ("time", "bare time"),
    "counter": ("time", "bare time"),  # of stoppage time, beside a clock that has frozen
    "added": ("time", "number"),  # the minutes of stoppage time that were announced
    "period": ("period",),
    "score": ("number",),
    "team": ("name", "label"),
}

HALF_CHARACTER = 0.35  # in text heights
WORD_GAP = 1.5  # text heights between two characters' centres, beyond which they are never of one word
SAME_PITCH, SAME_PITCH_OF_MINUTES = 1.2, 1.45  # times that between other digits of the line
# A nought and an O are the same shape in many fonts, and only their neighbours tell them apart.
NOUGHTS_AMONG_DIGITS = re.compile(r"(?<![A-Z])O+(?![A-Z])|(?<=[\d:])I(?![A-Z])|(?<![A-Z])I(?=[\d:])")
NOUGHTS_AMONG_LETTERS = re.compile(r"(?<=[A-Z]{2})0(?!\d)|(?<![\d:.])0(?=[A-Z])")


class Word(NamedTuple):
    text: str
    kind: Kind
    box: Box
    confidence: float  # of the least sure character
    before: str  # the characters on either side of it, spaces apart
    after: str

    def may_be(self, role: Role) -> bool:
        return self.kind in WRITTEN_AS.get(role, ()) and FOREIGN not in self.text


class TextLine(NamedTuple):
    text: str  # with a space before each word but the first
    box: Box
    characters: tuple[Character, ...]  # one for each of the text's

    @classmethod
    def of(cls, characters: Sequence[Character], box: Box) -> "TextLine":
        spaced = list(characters[:1])
        for each, apart in zip(characters[1:], _gaps(characters, box.height), strict=True):
            spaced += [each._replace(text=" "), each] if apart else [each]
        text = NOUGHTS_AMONG_LETTERS.sub("O", "".join(each.text for each in spaced))
        text = NOUGHTS_AMONG_DIGITS.sub(lambda found: found[0].replace("O", "0").replace("I", "1"), text)
        return cls(text, box, tuple(spaced))

    def find(self, kind: Kind, pattern: re.Pattern[str]) -> Iterator[Word]:
        half = HALF_CHARACTER * self.box.height
        for match in pattern.finditer(self.text):
            own = self.characters[match.start() : match.end()]
            box = self.box._replace(left=own[0].centre - half, right=own[-1].centre + half)
            before, after = self.text[: match.start()].rstrip()[-1:], self.text[match.end() :].lstrip()[:1]
            yield Word(match[0], kind, box, min(each.confidence for each in own), before, after)


def _gaps(characters: Sequence[Character], height: float) -> Iterator[bool]:
    """Whether each character but the first starts a word. Among evenly spaced digits, a 1 only seems to end one."""
    steps = [(one, other, other.centre - one.centre) for one, other in pairwise(characters)]
    digits = [(one.text + other.text).isdigit() and step <= WORD_GAP * height for one, other, step in steps]
    pitch = max(
        (step for (_, other, step), both in zip(steps, digits, strict=True) if both and not other.starts_word),
        default=0,
    )
    for index, (_, other, step) in enumerate(steps):
        are_minutes = [each.text for each in characters[index + 2 : index + 3]] == [":"]
        even = digits[index] and step <= (SAME_PITCH_OF_MINUTES if are_minutes else SAME_PITCH) * pitch
        yield not even and (other.starts_word or step > WORD_GAP * height)
