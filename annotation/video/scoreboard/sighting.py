"""What one frame's scoreboard said. Any part of it may be misread."""

from msgspec import Struct

from annotation.video.scoreboard.notation import Shown


class Sighting(Struct, frozen=True):
    time: float
    visible: bool = True  # False for a frame with no scoreboard
    clock: Shown | None = None  # with the stoppage time of a second counter added
    period: int | None = None
    score: tuple[int, int] | None = None
    teams: tuple[str, str] | None = None
    added_time: bool = False  # stoppage time is announced, as by "+4"
