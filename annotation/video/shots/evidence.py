"""What is known of a shot when deciding whether it is live."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from annotation.model import Span


class Evidence(NamedTuple):
    span: Span
    wipe: float  # how sure it is that a logo's wipe leads into it, from 0 to 1
    venue: float  # and that it shows the venue, not a caption, a studio or an advert
    board: float  # the share of it that has the live scoreboard
    running: float  # and in which the game clock ran, seen or not
    slowness: float = 0  # from -1 to 1, where it moves half as fast as live shots of its view
    after_fade: bool = False  # through black, as around adverts

    @property
    def in_venue(self) -> bool:
        return self.venue > 0.5

    @property
    def has_board(self) -> bool:
        return self.board > 0.5


def seconds_of(shots: Sequence[Evidence], run: range) -> float:
    return shots[run.stop - 1].span.end - shots[run.start].span.start


def runs_of(flags: Sequence[bool], first: int = 0) -> Iterator[range]:
    for flag, numbered in groupby(enumerate(flags, first), key=lambda pair: pair[1]):
        if flag:
            numbers = [number for number, _ in numbered]
            yield range(numbers[0], numbers[-1] + 1)
