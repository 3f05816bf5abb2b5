"""The sports. Each is a folder of data beside this file; `sport.yml` describes its time and its events."""

from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from annotation.errors import MatchreelError
from annotation.model import Event, Role, Rules

FOLDER = Path(__file__).parent
Table = TypeVar("Table")
OWN_LABEL_SECONDS = 15


class EventType(msgspec.Struct, frozen=True):
    one: str
    many: str
    usual_seconds: float  # of a clip; stands in where there is no recording
    points: int = 0
    once_a_player: bool = False
    named_by_team: bool = False  # only some sources give its player, so its id does not


class Part(msgspec.Struct, frozen=True):
    """How a claim adds to a happening that another claim tells."""

    of: frozenset[str]  # types
    role: Role  # what this claim's player is in that happening
    within: float  # seconds
    tags: frozenset[str] = frozenset()
    remains: Literal["never", "if_alone", "always"] = "if_alone"  # an event of its own


class Counted(msgspec.Struct, frozen=True):
    types: frozenset[str]
    tag: str | None = None
    unless: frozenset[str] = frozenset()  # tags

    def fits(self, event: Event) -> bool:
        return event.type in self.types and self.tag in (None, *event.tags) and self.unless.isdisjoint(event.tags)


class Total(msgspec.Struct, frozen=True):
    """A column of a box score."""

    of: tuple[Counted, ...]
    role: Role = "player"
    in_points: bool = False
    exact: bool = False  # a provider's plays always add up to it, so a difference is a doubt


class Keeper(msgspec.Struct, frozen=True):
    position: str
    faces: frozenset[str]  # event types, and tags


class Variant(msgspec.Struct, frozen=True):
    """Another way to divide the game, and the competitions that do so."""

    periods: int
    period_seconds: int
    competitions: tuple[str, ...] = ()  # words of their names


class Sport(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    rules: Rules  # the usual ones
    variants: tuple[Variant, ...] = ()
    period_names: tuple[str, ...]
    events: dict[str, EventType]
    tags: dict[str, str]  # each with the words that a reply uses for it
    parts: dict[str, Part]
    totals: dict[str, Total]
    away_first: bool  # in a score, where the source does not show the order
    retold_within: float | None = None  # seconds in which a score or a card may be told again, or taken back
    losers_most: int | None = None  # points; a game in which both sides have more is of another sport
    keeper: Keeper | None = None

    def event_type(self, name: str) -> EventType:
        """One that the sport lacks is a label of the user's own."""
        return self.events.get(name) or EventType(name, name, OWN_LABEL_SECONDS)

    def points_for(self, event_type: str) -> int:
        """A part, such as an assist, is no type of event, and scores nothing."""
        return self.events[event_type].points if event_type in self.events else 0

    def table(self, file: str, shape: type[Table]) -> Table:
        """Load one of this sport's other YAML files."""
        return msgspec.yaml.decode((FOLDER / self.name / file).read_bytes(), type=shape)


@cache
def all_sports() -> dict[str, Sport]:
    sports = (msgspec.yaml.decode(path.read_bytes(), type=Sport) for path in sorted(FOLDER.glob("*/sport.yml")))
    return {sport.name: sport for sport in sports}


def sport_named(name: str) -> Sport:
    if name not in all_sports():
        raise MatchreelError(f"{name!r} is not a known sport: choose {' or '.join(all_sports())}")
    return all_sports()[name]
