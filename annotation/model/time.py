"""The two kinds of time: in the game, and in the recording."""

from typing import NamedTuple

NO_PERIOD = 0


class GameTime(NamedTuple):
    """47:09 occurs in both halves, so a time always carries its period."""

    period: int
    elapsed: float  # seconds since the period began, whichever way its clock runs


class Span(NamedTuple):
    """Seconds from the start of the recording. A recording in several files is one timeline."""

    start: float
    end: float

    @property
    def seconds(self) -> float:
        return self.end - self.start


def minutes_and_seconds(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
