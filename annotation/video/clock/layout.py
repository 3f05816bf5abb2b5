"""Telling which words around a clock are the period, the scores and the teams."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from annotation.video.clock.notation import Notation
from annotation.video.clock.ocr import Line, Word
from annotation.video.clock.picture import Box

# In heights of the clock's digits:
BOARD_REACH = 45  # from the clock to the farthest score
PERIOD_REACH = 8
SMALLEST_SCORE = 0.7
# In heights of a score's digits:
NAME_REACH = 9
OUT_OF_LINE = 0.35  # by which two words of one row may differ in height or level
STACKED_REACH = 2.5  # between scores that stand one above the other


class Layout(NamedTuple):
    clock: Box
    added_time: Box | None = None  # a second counter, beside a clock that freezes in stoppage time
    period: Box | None = None
    scores: tuple[Box, ...] = ()  # none or two, in reading order
    teams: tuple[Box, ...] = ()

    @property
    def boxes(self) -> list[Box]:
        return [box for box in (self.clock, self.period, *self.scores, *self.teams) if box]


def lay_out(clock: Box, added_time: Box | None, lines: Sequence[Line], notation: Notation) -> Layout:
    period = period_beside(clock, lines, notation)
    taken = [box for box in (clock, added_time, period) if box]

    def free(word: Word) -> bool:
        near = word.box.distance(clock) < BOARD_REACH * clock.height
        return near and word.box.height > SMALLEST_SCORE * clock.height and not any(b.holds(word.box) for b in taken)

    numbers = sorted(word.box for line in lines for word in line.find(notation.score) if free(word))
    names = [word.box for line in lines for word in line.find(notation.team) if free(word)]
    pairs = [_in_reading_order(*pair) for pair in combinations(numbers, 2) if _are_twins(*pair)]
    scores = max(pairs, key=lambda pair: _likeness_to_scores(pair, names, numbers, clock), default=None)
    if scores is None:
        return Layout(clock, added_time, period)
    return Layout(clock, added_time, period, scores, _teams_of(scores, names))


def period_beside(clock: Box, lines: Sequence[Line], notation: Notation) -> Box | None:
    labels = (word.box for line in lines for word in line.find(notation.period) if not clock.holds(word.box))
    return min(
        (box for box in labels if box.distance(clock) < PERIOD_REACH * clock.height), key=clock.distance, default=None
    )


def _in_one_row(one: Box, other: Box) -> bool:
    return abs(one.centre[1] - other.centre[1]) < OUT_OF_LINE * max(one.height, other.height)


def _in_reading_order(left: Box, right: Box) -> tuple[Box, Box]:
    return (left, right) if _in_one_row(left, right) or left.top < right.top else (right, left)


def _are_twins(one: Box, other: Box) -> bool:
    """Of one size, and side by side or one above the other."""
    if abs(one.height - other.height) > OUT_OF_LINE * one.height or one.holds(other) or other.holds(one):
        return False
    in_one_column = one.left < other.right and other.left < one.right
    return _in_one_row(one, other) or (in_one_column and one.distance(other) < STACKED_REACH * one.height)


def _teams_of(scores: tuple[Box, Box], names: Sequence[Box]) -> tuple[Box, ...]:
    """The two names that are nearest to the scores, one to each."""

    def beside(score: Box) -> list[Box]:
        near = (name for name in names if name.distance(score) < NAME_REACH * score.height)
        return [name for name in near if abs(name.centre[1] - score.centre[1]) < 0.7 * score.height]

    pairs = (
        (a, b)
        for a in beside(scores[0])
        for b in beside(scores[1])
        if a != b and _in_reading_order(*sorted((a, b))) == (a, b)
    )
    return min(pairs, key=lambda pair: sum(map(Box.distance, pair, scores)), default=())


def _likeness_to_scores(pair: tuple[Box, Box], names: Sequence[Box], numbers: Sequence[Box], clock: Box) -> float:
    """Scores are the largest numbers and have names beside them; rankings, fouls and the shot clock are smaller."""
    size = min(box.height for box in pair) / clock.height
    mismatch = abs(pair[0].height - pair[1].height) / clock.height
    named = bool(_teams_of(pair, names))
    between = sum(Box.around(pair).holds(number) for number in numbers if number not in pair)
    spread = (pair[0].distance(pair[1]) + Box.around(pair).distance(clock) / 2) / clock.height
    return 4 * size - 2 * mismatch + 2 * named - 0.3 * between - 0.02 * spread
