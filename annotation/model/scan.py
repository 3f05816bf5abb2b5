"""What a recording shows, found without its webcast. Times are seconds from its start."""

from typing import Literal, NamedTuple

from msgspec import Struct, field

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


class Glimpse(NamedTuple):
    """A tiny picture, by which a recording is known again."""

    time: float
    pixels: bytes
