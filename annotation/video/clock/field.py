"""Reading one piece of text on a scoreboard, frame after frame: OCR teaches, and templates do the bulk."""

import re
from collections.abc import Callable
from typing import NamedTuple

from annotation.video.clock.ocr import Word, read_line
from annotation.video.clock.picture import Box, Frame, Picture
from annotation.video.clock.templates import TEXT_HEIGHT, Templates, ink_in

REACH = 1.5  # text heights by which the text may grow to either side, as from 9 to 100
LEAST_CONFIDENCE = 0.35
MATCHES_BETWEEN_CHECKS = 40  # then OCR reads it anyway, in case a template was learned wrong


class Seen(NamedTuple):
    time: float
    text: str


def read_word(picture: Picture, box: Box, pattern: re.Pattern[str]) -> Word | None:
    """The text of this pattern that stands where the box is, even if it has grown or shrunk."""
    for reach in (REACH, 0.15):  # a neighbour cut in half can spoil the wider look
        words = read_line(picture, box.grown(reach * box.height, 0)).find(pattern)
        here = [word for word in words if word.box.holds(box) or box.holds(word.box)]
        if here and here[0].confidence >= LEAST_CONFIDENCE:
            return here[0]
    return None


def unchanged(earlier: Seen, later: Seen) -> bool:
    return earlier.text == later.text


class Field:
    """Templates are learned from, and believed in, only text that `follows` the text before it."""

    def __init__(self, box: Box, pattern: re.Pattern[str], follows: Callable[[Seen, Seen], bool] = unchanged) -> None:
        self._box, self._pattern, self._follows = box, pattern, follows
        self._templates = Templates()
        self._last: Seen | None = None
        self._unchecked = 0

    def read(self, frame: Frame, shift: tuple[int, int]) -> str | None:
        box = self._box.moved(*shift)
        window = box.grown(REACH * box.height, 0)
        ink = ink_in(frame.picture, window, box)
        matched = self._templates.match(ink)
        if matched and self._unchecked < MATCHES_BETWEEN_CHECKS and self._is_expected(Seen(frame.time, matched)):
            self._last, self._unchecked = Seen(frame.time, matched), self._unchecked + 1
            return matched
        if (word := read_word(frame.picture, box, self._pattern)) is None:
            return None
        seen = Seen(frame.time, word.text)
        if self._is_expected(seen):
            if matched and len(matched) == len(word.text) and matched != word.text:
                self._templates.forget()
            self._templates.learn(ink, word.text, [(x - window.left) * TEXT_HEIGHT / box.height for x in word.centres])
        self._last, self._unchecked = seen, 0
        return word.text

    def _is_expected(self, seen: Seen) -> bool:
        return bool(self._last and self._pattern.fullmatch(seen.text) and self._follows(self._last, seen))
