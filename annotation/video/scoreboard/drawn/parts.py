"""What a design is made of, and where each part comes to lie. Lengths are in heights of the clock's digits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from annotation.video.scoreboard.drawn.lettering import Typeface
from annotation.video.scoreboard.picture import Box
from annotation.video.scoreboard.words import Role

Script: TypeAlias = Callable[[float], str]  # what is written at each time


@dataclass(frozen=True, eq=False)
class Text:
    script: Script
    face: Typeface
    height: float
    role: Role = "other"
    contrast: float = 1  # as a share of the most that its paper allows
    spare: float = 0  # width, for a text that may grow
    align: float = 0.5  # from 0, at the left, to 1

    @cached_property
    def width(self) -> float:
        return (self.face.width(self.script(0)) + self.spare) * self.height


@dataclass(frozen=True, eq=False)
class Shape:
    kind: Literal["space", "logo", "chip", "marks"]
    width: float
    height: float
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Group:
    parts: Sequence["Part"]
    upright: bool = False
    gap: float = 0
    padding: tuple[float, float] = 0, 0
    align: float = 0.5  # of the parts, across the group
    paper: int | None = None  # a group with paper is a tile, and fills its place

    @cached_property
    def width(self) -> float:
        return self._extent([part.width for part in self.parts], not self.upright) + 2 * self.padding[0]

    @cached_property
    def height(self) -> float:
        return self._extent([part.height for part in self.parts], self.upright) + 2 * self.padding[1]

    def _extent(self, sizes: list[float], in_line: bool) -> float:
        return sum(sizes) + self.gap * max(len(sizes) - 1, 0) if in_line else max(sizes, default=0)


Part: TypeAlias = Text | Shape | Group


class Placed(NamedTuple):
    part: Part
    box: Box
    paper: int | None  # under it


class Written(NamedTuple):
    """A text at one time."""

    part: Text
    text: str
    box: Box
    spans: list[tuple[float, float]]  # the left and right of each character


def place(part: Part, left: float, top: float, paper: int | None = None) -> Iterator[Placed]:
    """From the back to the front."""
    yield Placed(part, Box(left, top, left + part.width, top + part.height), paper)
    if not isinstance(part, Group):
        return
    x, y = left + part.padding[0], top + part.padding[1]
    inside = Box(x, y, left + part.width - part.padding[0], top + part.height - part.padding[1])
    for each in part.parts:
        if part.upright:
            corner = x + part.align * (inside.width - each.width), y
            room, y = inside._replace(top=y, bottom=y + each.height), y + each.height + part.gap
        else:
            corner = x, y + part.align * (inside.height - each.height)
            room, x = inside._replace(left=x, right=x + each.width), x + each.width + part.gap
        own, *within = place(each, *corner, paper if part.paper is None else part.paper)
        yield own._replace(box=room) if isinstance(each, Group) else own
        yield from within


def written(design: Sequence[Placed], time: float) -> Iterator[Written]:
    for part, box, _ in design:
        if isinstance(part, Text) and (text := part.script(time)):
            spans = part.face.spans(text)
            left = box.left + part.align * (box.width - spans[-1][1] * box.height)
            spans = [(left + start * box.height, left + end * box.height) for start, end in spans]
            yield Written(part, text, box._replace(left=left, right=spans[-1][1]), spans)
