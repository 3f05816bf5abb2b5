"""What a recording shows, found without its webcast. Times are seconds from its start."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

View = Literal["far", "medium", "close-up"]


class ClockStretch(Struct, frozen=True):
    """A stretch of the recording over which the game clock goes evenly, or stands still."""

    start: float
    end: float
    period: int | None  # None if the picture does not tell
    clock_from: float = field(name="from")
    clock_to: float = field(name="to")


class Shot(Struct, frozen=True):
    start: float
    end: float
    view: View
    replay: bool
    aside: bool = False  # no part of the game: a pregame show, an advert, highlights at half-time


class ScoreReading(Struct, frozen=True):
    """A score that stood on screen, from its first sighting to its last."""

    start: float
    end: float
    score: tuple[int, int]  # in the scoreboard's order, which may put the away team first


Spanned = TypeVar("Spanned", ClockStretch, Shot, ScoreReading)


class Loudness(Struct, frozen=True):
    step: float  # seconds between levels; the first is at 0
    levels: tuple[float, ...]  # decibels below full scale


class Scan(Struct, frozen=True):
    sport: str
    duration: float
    clock: tuple[ClockStretch, ...]
    shots: tuple[Shot, ...]
    scores: tuple[ScoreReading, ...] = ()
    loudness: Loudness | None = None
    teams: tuple[str, str] | None = None  # as the scoreboard writes them, in the order of its scores

    def followed_by(self, later: "Scan", at: float) -> "Scan":
        """This recording up to a time, with another file after it."""
        loudness = None
        if (ours := self.loudness) and (theirs := later.loudness):
            loudness = Loudness(ours.step, ours.levels[: round(at / ours.step)] + theirs.levels)
        clock, shots = _joined(self.clock, later.clock, at), _joined(self.shots, later.shots, at)
        scores, teams = _joined(self.scores, later.scores, at), self.teams or later.teams
        return Scan(self.sport, round(at + later.duration, 3), clock, shots, scores, loudness, teams)


def _joined(ours: Sequence[Spanned], theirs: Sequence[Spanned], at: float) -> tuple[Spanned, ...]:
    moved = [replace(each, start=each.start + at, end=each.end + at) for each in theirs]
    return tuple([each for each in ours if each.start < at] + moved)


class Glimpse(NamedTuple):
    """A tiny picture, by which a recording is known again."""

    time: float
    pixels: bytes
