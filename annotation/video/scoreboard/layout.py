"""From the odds of each word's role to the places that are worth reading."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from annotation.video.scoreboard.behaviour import Track
from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.picture import Box
from annotation.video.scoreboard.roles import role_odds
from annotation.video.scoreboard.words import Role

LEAST_ODDS = 0.5
LEAST_ODDS_IF_TICKING = 0.2  # that a time is the clock
LEAST_ODDS_BESIDE_NAME = 0.1  # that a word is part of it
SPACE = 1.2  # text heights between two words of a name, at most
OUT_OF_LINE = 0.5  # text heights by which two words of one row may differ in level
LINE_BREAK = 1.5  # counts as a gap of so many text heights between two words of a name
ONE_OF_EACH: tuple[Role, ...] = "counter", "added", "period"

Place = tuple[Box, ...]  # a name may have two rows


class Part(NamedTuple):
    places: tuple[Place, ...]  # one, or one for each team in reading order
    odds: float

    @property
    def boxes(self) -> list[Box]:
        return [box for place in self.places for box in place]

    def moved(self, right: float, down: float) -> "Part":
        return self._replace(places=tuple(tuple(box.moved(right, down) for box in place) for place in self.places))

    def levelled_with(self, earlier: "Part", weight: float) -> "Part":
        """Each survey finds a text's top and bottom only roughly, and their mean reads best."""
        if list(map(len, self.places)) != list(map(len, earlier.places)):
            return self
        tops_and_bottoms = np.average([self.boxes, earlier.boxes], 0, (self.odds, weight))[:, 1::2].tolist()
        level = dict(zip(self.boxes, tops_and_bottoms, strict=True))
        places = (
            tuple(box._replace(top=level[box][0], bottom=level[box][1]) for box in place) for place in self.places
        )
        return self._replace(places=tuple(places))


class Layout(NamedTuple):
    parts: dict[Role, Part]  # the clock is always among them
    ticks: int  # 1 if the clock was seen to count up, -1 down

    @property
    def clock(self) -> Box:
        return self.parts["clock"].boxes[0]


def lay_out(tracks: Sequence[Track], notation: Notation) -> Layout | None:
    odds = {
        role: own * np.array([track.word.may_be(role) for track in tracks])
        for role, own in role_odds(tracks, notation).items()
    }
    if notation.regular_ends.isdisjoint(track.value for track in tracks):  # a counter needs a frozen clock beside it
        odds["clock"], odds["counter"] = odds["clock"] + odds["counter"], 0 * odds["counter"]
    boxes = [track.word.box for track in tracks]

    def likeliest(role: Role) -> Part:
        return Part(((boxes[odds[role].argmax()],),), float(odds[role].max()))

    track, clock = tracks[odds["clock"].argmax()], likeliest("clock")
    found = {role: likeliest(role) for role in ONE_OF_EACH}
    found |= {"score": _scores(boxes, odds["score"]), "team": _teams(boxes, odds["team"])}
    parts = {role: part for role, part in found.items() if part.odds >= LEAST_ODDS}
    parts["clock"] = clock
    if clock.odds < (LEAST_ODDS_IF_TICKING if track.ticks else LEAST_ODDS):
        return None
    if track.ticks == notation.direction:
        return Layout(parts, track.ticks)
    if track.ticks:  # college soccer's clock counts down, and so does the time to kick-off
        return Layout(parts, track.ticks) if "score" in parts and track.ticks < 0 else None
    stopped = notation.rules.clock_stops and not {"score", "period"}.isdisjoint(parts)
    frozen = track.value in notation.regular_ends and "counter" in parts
    return Layout(parts, 0) if stopped or frozen else None


def lone_score(tracks: Sequence[Track], notation: Notation) -> Box | None:
    odds = role_odds(tracks, notation)["score"]
    return tracks[int(odds.argmax())].word.box if odds.max() >= LEAST_ODDS else None


def _scores(boxes: Sequence[Box], odds: NDArray[np.float32]) -> Part:
    """A third number that may as well be a score makes both doubtful."""
    first, second, third = np.argsort(-(odds := np.pad(odds, (0, 2))), kind="stable")[:3]
    if not odds[second]:
        return Part((), 0)
    return Part(_in_reading_order((boxes[first],), (boxes[second],)), float(odds[second] - odds[third]))


def _teams(boxes: Sequence[Box], odds: NDArray[np.float32]) -> Part:
    """The nearest words are joined until two names are left."""
    names = [[box] for box, own in zip(boxes, odds, strict=True) if own >= LEAST_ODDS]
    while len(names) > 2:
        one, other = min(combinations(names, 2), key=lambda pair: min(_gap(*words) for words in product(*pair)))
        names.remove(other)
        one += other
    if len(names) < 2:
        return Part((), 0)
    for name in names:
        name += [
            box
            for box, own in zip(boxes, odds, strict=True)
            if LEAST_ODDS_BESIDE_NAME <= own < LEAST_ODDS and min(_gap(word, box) for word in name) < SPACE
        ]
    sureness = min(max(odds[boxes.index(word)] for word in name) for name in names)
    return Part(_in_reading_order(*(tuple(_rows(name)) for name in names)), float(sureness))


def _in_one_row(one: Box, other: Box) -> bool:
    return abs(one.centre[1] - other.centre[1]) < OUT_OF_LINE * max(one.height, other.height)


def _gap(one: Box, other: Box) -> float:
    return one.distance(other) / one.height + LINE_BREAK * (not _in_one_row(one, other))


def _rows(words: list[Box]) -> Iterator[Box]:
    while words:
        highest = min(words, key=lambda word: word.top)
        yield Box.around(word for word in words if _in_one_row(word, highest))
        words = [word for word in words if not _in_one_row(word, highest)]


def _in_reading_order(one: Place, other: Place) -> tuple[Place, ...]:
    first, second = Box.around(one), Box.around(other)
    stacked = first.bottom <= second.top or second.bottom <= first.top
    return (one, other) if (first.top < second.top if stacked else first.left < second.left) else (other, one)
