"""The shape of the files in `data`, which say what happens in the cup and how it is filmed."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from annotation.model import View

DATA = Path(__file__).parent / "data"

Colour = tuple[int, int, int]
Spot = tuple[float, float]
Point = tuple[float, float, float]


class Team(Struct, frozen=True):
    code: str
    shirt: Colour
    shorts: Colour
    players: tuple[str, ...]  # in the order of their numbers


class ScriptLine(Struct, frozen=True):
    period: int
    at: str
    text: str
    by: str | None = None
    points: int = 0
    move: str | None = None

    @property
    def clock(self) -> int:
        minutes, seconds = self.at.split(":")
        return 60 * int(minutes) + int(seconds)


class Fixture(Struct, frozen=True):
    name: str
    sport: str
    arena: str
    home: str
    away: str
    facts: dict[str, str]
    lines: tuple[ScriptLine, ...]
    has_webcast: bool = True

    @property
    def teams(self) -> tuple[Team, Team]:
        return cup().teams[self.home], cup().teams[self.away]

    def side_of(self, line: ScriptLine) -> int:
        """0 for the home team, 1 for the away team."""
        return int(line.by in self.teams[1].players)

    def score_after(self, lines: int) -> tuple[int, int]:
        home, away = (sum(line.points for line in self.lines[:lines] if self.side_of(line) == side) for side in (0, 1))
        return home, away


class Cup(Struct, frozen=True):
    teams: dict[str, Team]
    games: tuple[Fixture, ...]
    questions: tuple[str, ...]


class Rig(Struct, frozen=True):
    """A camera's place, and what it follows."""

    view: View
    follows: Literal["ball", "player", "referee"]
    at: Point
    travels: Spot  # the share of its subject's position that it moves by
    metres_across: float
    aim: float  # the height that it points at


class PlannedTake(NamedTuple):
    camera: str
    seconds: float
    replay_from: float | None = None


class Move(Struct, frozen=True):
    event: str
    ball: tuple[tuple[float, float, float, float], ...]
    struck: float
    lead: float  # seconds shown before the moment
    takes: tuple[PlannedTake, ...]
    cheered: bool = True
    held_back: float | None = None  # the other players stay behind this line


class Arc(Struct, frozen=True):
    centre: Point
    radius: float
    degrees: Spot


class Ball(Struct, frozen=True):
    colour: Colour
    radius: float


class Arena(Struct, frozen=True, kw_only=True):
    half_length: float
    half_width: float
    margin: float
    pixels_per_metre: int
    floor: tuple[Colour, Colour]
    surround: Colour
    band_metres: float
    ball: Ball
    player_height: float
    keeper: Spot | None = None
    period_labels: tuple[str, ...]
    tags_minutes: bool  # its webcasts give the minute, not the clock
    markings: tuple[tuple[Spot, ...], ...]
    arcs: tuple[Arc, ...]
    nets: tuple[tuple[Point, Point, Point, Point], ...]
    frames: tuple[tuple[Point, ...], ...]
    attackers: tuple[Spot, ...]
    defenders: tuple[Spot, ...]
    cameras: dict[str, Rig]
    moves: dict[str, Move]


@cache
def cup() -> Cup:
    return msgspec.yaml.decode((DATA / "cup.yml").read_bytes(), type=Cup)


@cache
def arena_named(name: str) -> Arena:
    return msgspec.yaml.decode((DATA / f"{name}.yml").read_bytes(), type=Arena)
