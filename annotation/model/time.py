"""The two kinds of time: in the game, and in the recording."""

from typing import NamedTuple

from annotation.errors import MatchreelError

NO_PERIOD = 0
SHORTEST_CLIP, LONGEST_CLIP = 1, 200  # seconds; any scene of a reel must fit one file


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


def check_clip(clip: Span, recorded_seconds: float) -> None:
    """One that a person has set."""
    if not 0 <= clip.start < clip.end <= recorded_seconds:
        raise MatchreelError(
            f"a clip must start before it ends, within the recording's {minutes_and_seconds(recorded_seconds)}"
        )
    if not SHORTEST_CLIP <= round(clip.seconds, 3) <= LONGEST_CLIP:
        raise MatchreelError(f"a clip lasts from {SHORTEST_CLIP} to {LONGEST_CLIP} seconds, not {clip.seconds:g}")
