"""Each sport's timing.yml: how its events sit in a broadcast."""

from functools import cache
from typing import Literal

from msgspec import Struct

from annotation.alignment.grid import STEP
from annotation.model import Event
from annotation.sports import sport_named

ClockState = Literal["runs", "stops", "stands"]


class Kind(Struct, frozen=True, kw_only=True):
    """Events that are found and cut alike. Lengths are in seconds."""

    types: frozenset[str] = frozenset()  # none means any
    tag: str | None = None
    pattern: str  # the fitted models that describe it

    clock: ClockState = "runs"  # what the game clock does at the moment
    restarts_play: bool = False  # taken in the far view, and the last one of a stoppage ends it
    keeps_apart: float = 0  # from a neighbour that also does
    rank: int = 1  # events of a lower rank are placed first, and later ones make room for them
    may_follow_stamp: float = 0  # some webcasts stamp when it is awarded, not when it is taken
    lag_factor: float = 1  # its stamp may lag this many times as long as the others, since it takes longer to tell
    roar: float = 0  # how surely the crowd marks it: the log of the odds that a full roar gives

    build_up: float
    follow_through: float = 3
    reaction: float = 3  # kept where no replay follows
    looks_back: bool = False  # it rules on an earlier incident, so whatever is replayed next is its own
    widest_doubt: float = 30  # the most that an unsure moment adds
    usual: float  # further replays are kept while the clip stays this short
    longest: float  # and the first one while it stays this short


class Pattern(Struct, frozen=True):
    """What a model is fitted to."""

    labels: frozenset[str]  # of actions, in labelled games
    replayed: bool = False  # directors replay it for its own sake
    owns: tuple[float, float] = (-3, 3)  # it owns the replays of what happened from then to then, around its moment
    an_hour: float = 0  # how often it happens, if it is looked for in a recording that has no text
    worth: float = 0  # of seeing it then, against a goal

    @property
    def a_cell(self) -> float:
        return self.an_hour * STEP / 3600


class StampHabit(Struct, frozen=True):
    """One way in which webcasts stamp. Lengths are in seconds."""

    share: float  # of webcasts
    lag: float  # how late such webcasts are on average
    lag_spread: float  # between one webcast and another
    spread: float  # between the stamps of one webcast
    strays: float  # the share of stamps that are far out


class Timing(Struct, frozen=True):
    kinds: tuple[Kind, ...]  # the first that fits; the last fits all
    patterns: dict[str, Pattern]
    stamp_habits: tuple[StampHabit, ...]
    score_delay: tuple[float, float]  # the least and the most seconds until a score shows on the scoreboard
    score_types: dict[int, str] = {}  # what a rise of so many points on the scoreboard was
    borrows_from: str | None = None  # the sport whose models serve until this one has its own

    def kind_of(self, event: Event) -> Kind:
        return next(
            kind
            for kind in self.kinds
            if (not kind.types or event.type in kind.types) and (kind.tag is None or kind.tag in event.tags)
        )


@cache
def timing_of(sport: str) -> Timing:
    return sport_named(sport).table("timing.yml", Timing)
