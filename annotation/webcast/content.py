"""What a file holds: claims from a provider's fields, timed lines whose words are still to be read, and facts."""

from msgspec import Struct

from annotation.model import Claim, Facts, Score
from annotation.questions import Wanted

HOME, AWAY = "home", "away"  # as a line's team, where the source knows only its side
STRAIGHT_RED = "straight_red"  # as a marked type: the table may leave a second yellow card to its words
TOO_DEEP = "it is nested more deeply than any webcast"


class UnreadableError(Exception):
    """Why a webcast cannot be used. `read_webcast` adds the name of the file."""

    def __init__(self, cause: str, wanted: Wanted | None = None) -> None:
        super().__init__(cause)
        self.wanted = wanted  # what the user could tell, to make it usable


class TimeStamp(Struct, frozen=True):
    """A time as the source stamps it: the minute, the clock, or both."""

    minute: int | None = None
    added: int = 0  # the 2 of 45+2
    clock: float | None = None

    @property
    def seconds(self) -> float:
        """The clock, or else its reading when the minute began."""
        return max(60 * ((self.minute or 0) + self.added - 1), 0) if self.clock is None else self.clock


class Line(Struct, frozen=True, kw_only=True):
    text: str
    stamp: TimeStamp | None = None
    period: int | None = None
    team: str | None = None
    score: Score | None = None  # after the line, in the source's order
    marks: str = ""  # the provider's labels, such as "2pt dunk fastbreak": read like the text, but never shown
    people: dict[str, str] = {}  # by their roles in words.yml; "actor" is who did it
    stated: Claim | None = None  # what the provider's fields say of it; the words only add details
    is_typed: bool = False  # `stated` is of this row alone, and outranks all that the words say
    is_aside: bool = False  # a blog's post with no minute. Its stamp, if it has one, is an estimate


class Webcast(Struct, frozen=True, kw_only=True):
    lines: list[Line] = []  # in the source's order
    claims: list[Claim] = []  # in game order
    facts: Facts = Facts()
    headings: list[str] = []  # titles, where the teams and the date are usually named
    surroundings: list[str] = []  # all the text around the lines, block by block
    home_score_first: bool | None = None  # in `Line.score`; None where the source does not say
    marked_types: frozenset[str] = frozenset()  # the provider marks each of these, so words alone make none
    key: str = ""  # tells the game from others in its file
    games: list["Webcast"] = []  # of a file that has several, which then holds nothing else

    @property
    def all_lines(self) -> list[Line]:
        return [line for game in self.games or [self] for line in game.lines]
