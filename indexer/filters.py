"""The conditions that a question puts on games and events. They hold no wording; buttons store them as JSON."""

from typing import Literal

from msgspec import Struct

from annotation.model import Role

Field = Literal[
    "sport", "competition", "season", "year", "stage", "group", "venue", "weekday", "recorded", "score", "id"
]
TOURNAMENT: tuple[Field, ...] = ("sport", "competition", "season", "year")
VENUE_OUTCOMES = ("at_home", "away")


class Condition(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    negated: bool = False

    @property
    def slot(self) -> str:
        """Filters of one slot are alternatives, and a follow-up swaps one for another."""
        return type(self).__name__


class Fixture(Condition, frozen=True):
    """A game that has one of these values. A score has the lower number first: 1-2."""

    field: Field
    values: tuple[str, ...]
    name: str = ""  # in tournaments.yml, where the values come from there
    one: bool = False  # the user means one game: "the final"

    @property
    def slot(self) -> str:
        return self.field


class Dates(Condition, frozen=True):
    first: str  # YYYY-MM-DD; a bare MM-DD is that day of any year
    last: str


class Outcome(Condition, frozen=True):
    """How the game went for the question's subject or, with none, for either side."""

    name: str


class NthGame(Condition, frozen=True):
    first: int  # from 0; negative counts from the end
    count: int = 1


class Team(Condition, frozen=True):
    keys: tuple[str, ...]  # several, until it is settled which of them is meant
    part: Literal["subject", "opponent", "playing"] = "subject"

    @property
    def slot(self) -> str:
        return f"team {self.part}"


class Player(Condition, frozen=True):
    """A subject has the role that the kind of event implies: the passer of an assist, the keeper of a save."""

    keys: tuple[str, ...]
    part: Literal["subject", "other", "playing"] | Role = "subject"
    starting: bool = False  # only in the games that he started

    @property
    def slot(self) -> str:
        return f"player {self.part}"


class Kind(Condition, frozen=True):
    """An event that is all of these terms of a sport's questions.yml: goals, headers."""

    names: tuple[str, ...]


class Words(Condition, frozen=True):
    """An event whose commentary has all of these."""

    text: str


class Clips(Condition, frozen=True):
    keys: tuple[str, ...]  # each `game id/event id`


class Period(Condition, frozen=True):
    name: str  # in a sport's questions.yml


class Minutes(Condition, frozen=True):
    first: float
    last: float


class Edge(Condition, frozen=True):
    """The first or the last seconds of the game, or of the period asked for."""

    end: Literal["first", "last"]
    seconds: float


class Stoppage(Condition, frozen=True):
    pass


class Makes(Condition, frozen=True):
    """An event that makes the score this, for either side."""

    lower: int
    higher: int


class Distance(Condition, frozen=True):
    least: float  # metres
    most: float | None = None


GameFilter = Fixture | Dates | Outcome | NthGame
TimeFilter = Period | Minutes | Edge | Stoppage
EventFilter = Kind | Words | Clips | Makes | Distance | TimeFilter
Filter = GameFilter | Team | Player | EventFilter


def is_subject(each: Filter) -> bool:
    return isinstance(each, Team | Player) and each.part == "subject" and not each.negated


def is_tournament(each: Filter) -> bool:
    return isinstance(each, Fixture) and each.field in TOURNAMENT


def is_known_beforehand(each: Filter) -> bool:
    """Whether the games that it picks give nothing away."""
    if isinstance(each, Outcome):
        return each.name in VENUE_OUTCOMES
    return isinstance(each, Fixture | Dates | NthGame | Team) and each.slot != "score"


def chooses_games(each: Filter) -> bool:
    """Whether it picks games out of a tournament."""
    return (
        (isinstance(each, GameFilter) and not is_tournament(each))
        or (isinstance(each, Team) and each.part != "subject")
        or (isinstance(each, Player) and each.part == "playing")
    )
