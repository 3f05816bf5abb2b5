"""A question as a small program: filter the events, group them into rows, measure each row, rank, and show."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

from msgspec import Struct, structs

from annotation.model import Game, Span
from annotation.names import team_key
from indexer.filters import Condition, Field, Filter, Fixture, Player, Team, is_known_beforehand, is_subject

Sort = TypeVar("Sort", bound=Condition)

Rows = Literal["events", "games", "players", "teams"]
Party = Literal["player", "team"]
Each = Literal["game", "period"]
Reduce = Literal["total", "average", "share", "streak"]
Show = Literal[
    "clips",
    "highlights",
    "amount",
    "whether",
    "account",  # events in words
    "rows",
    "figures",
    "record",
    # These tell one thing about each game.
    "score",
    "opponent",
    "venue",
    "referee",
    "attendance",
    "lineup",
]
Shape = Literal["wide", "square", "vertical"]
DEFAULT_SECONDS = 300.0


class Pick(Struct, frozen=True, omit_defaults=True):
    """Some of the events, by their place in an order: the second, the last three, the fastest."""

    by: Literal["time", "minute", "worth", "distance", "fit"] = "time"
    first: int = 0  # negative counts from the end
    count: int = 1
    words: str = ""  # the description that `fit` weighs the commentary against


class Rank(Struct, frozen=True, omit_defaults=True):
    """Rows by their measure."""

    fewest: bool = False
    first: int = 0
    count: int | None = None  # None takes all that tie with the first


class Having(Struct, frozen=True, omit_defaults=True):
    """Keeps what a party did only where its measure is within bounds: three goals by one player in one game."""

    least: float = 0
    most: float | None = None
    party: Party | None = None  # None is both sides together
    each: Each | None = None


class ChosenClip(Struct, frozen=True, omit_defaults=True):
    key: str  # its event's
    form: int | None = None  # one of the lengths that a clip comes in; None is the whole
    span: Span | None = None  # of the recording, where it was trimmed for this reel


class Edit(Struct, frozen=True, omit_defaults=True):
    """What was asked of the reel itself."""

    shape: Shape = "wide"
    replays: bool | None = None  # None keeps them where there is time
    title: str | None = None
    clips: tuple[ChosenClip, ...] | None = None  # once they are no longer left to the question


class Query(Struct, frozen=True, omit_defaults=True):
    show: Show = "clips"
    filters: tuple[Filter, ...] = ()
    having: Having | None = None
    pick: Pick | None = None
    rows: Rows = "events"
    each: Each | None = None  # a row for each game or period of a party, not one for them all
    measure: str | None = None  # one of indexer.measures; None is whatever the kind of event implies
    reduce: Reduce = "total"
    rank: Rank | None = None
    seconds: float | None = None  # the length of highlights
    edit: Edit = Edit()

    def on(self, sort: type[Sort], slot: str | None = None) -> list[Sort]:
        """The filters of a sort, leaving out those that rule something out."""
        return [e for e in self.filters if isinstance(e, sort) and not e.negated and slot in (None, e.slot)]

    @property
    def players(self) -> list[Player]:
        return [each for each in self.on(Player) if is_subject(each)]

    @property
    def teams(self) -> list[Team]:
        return [each for each in self.on(Team) if is_subject(each)]

    @property
    def party(self) -> Party | None:
        """Whom a row's measure belongs to."""
        if self.rows in ("players", "teams"):
            return "player" if self.rows == "players" else "team"
        return "player" if self.players else "team" if self.teams else None

    @property
    def is_a_reel(self) -> bool:
        return self.show in ("clips", "highlights")

    @property
    def is_a_comparison(self) -> bool:
        return len(self.players or self.teams) > 1

    @property
    def beforehand(self) -> "Query":
        """Its games, as far as they were known before they were played."""
        return Query("highlights", tuple(filter(is_known_beforehand, self.filters)))

    @property
    def however_it_went(self) -> "Query":
        return self.dropping(lambda each: each.slot in ("Outcome", "score"))

    def has(self, sort: Any) -> bool:
        return any(isinstance(each, sort) for each in self.filters)

    def without(self, sort: Any) -> "Query":
        return self.dropping(lambda each: isinstance(each, sort))

    def dropping(self, unwanted: Callable[[Filter], bool]) -> "Query":
        return self.but(filters=tuple(each for each in self.filters if not unwanted(each)))

    def adding(self, *filters: Filter) -> "Query":
        return self.but(filters=tuple(dict.fromkeys((*self.filters, *filters))))

    def swapping(self, old: Filter, *new: Filter) -> "Query":
        swapped = (kept for each in self.filters for kept in (new if each == old else (each,)))
        return self.but(filters=tuple(dict.fromkeys(swapped)))

    def but(self, **changes: Any) -> "Query":
        return structs.replace(self, **changes)


def team_filter(name: str) -> Team:
    return Team((team_key(name),))


def edition_of(game: Game) -> list[Fixture]:
    fields: dict[Field, str | None] = {"competition": game.competition, "season": game.season}
    return [Fixture(field, (value,)) for field, value in fields.items() if value]


def keys_of(filters: Sequence[Team | Player]) -> set[str]:
    return {key for each in filters for key in each.keys}


def stretch(first: int, count: int) -> slice:
    """Where a negative `first` counts from the end."""
    return slice(first, (first + count if first >= 0 else min(first + count, 0)) or None)
