"""What became of a game's events, in words for the user."""

from enum import Enum

from msgspec import Struct

from annotation.model import UNNAMED, Game
from annotation.questions import Question, Wanted


class Reason(str, Enum):
    """Why an event has no clip."""

    OUTSIDE = "outside the recording"
    NO_CLOCK = "no game clock to place them by"
    NO_TIME = "no time in the webcast"
    UNSURE = "too unsure of the moment"
    SHOOTOUT = "shoot-out kicks that the pictures do not tell apart"
    WHICH_PERIOD = "unknown which period the recording shows"
    NOT_SHOWN = "not shown in the recording"
    OTHER_GAME = "the recording may be of another game"


NO_CLOCK = "No game clock was found in the recording."
GIVE_STARTS = Question(Wanted.PERIOD_STARTS, "The events can still be placed from the start of each period.")
STARTS_DO_NOT_HELP = "This sport's clock stops with play, so its events cannot be placed without it."
WHICH_PERIOD = Question(Wanted.PERIOD_STARTS, "The scoreboard does not say which period this is.")
WHICH_TEAMS = Question(Wanted.TEAMS, "It is not known which team is which.")
SAME_GAME = Question(Wanted.SAME_GAME, "The events can be placed all the same.")
TAGS_BY_RECORDING = "With no game clock on screen, the notes' times are taken as times in the recording."
OTHER_SCOREBOARD = "The scoreboard contradicts the webcast, so the two may be different games. No clips were attached."
NO_FIT = (
    "The recording does not show the webcast's events at their times, so the two may be different games, "
    "or a period's start may be wrong. No clips were attached."
)


class Report(Struct, frozen=True):
    found: int
    placed: int
    unplaced: dict[str, int] = {}  # by reason, the commonest first
    warnings: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    fit: float = 0  # the log of the odds that the text is of this recording

    @property
    def is_other_game(self) -> bool:
        return Reason.OTHER_GAME.value in self.unplaced

    def lines(self) -> list[str]:
        found = f"{self.found} event{'' if self.found == 1 else 's'} found"
        return [
            f"{found}, {self.placed} placed in the recording, {self.found - self.placed} not placed.",
            *(f"  {count} not placed: {reason}" for reason, count in self.unplaced.items()),
            *self.warnings,
        ]


def spotted_report(game: Game, warnings: tuple[str, ...] = ()) -> Report:
    """Of a game that has no text."""
    placed = sum(event.clip is not None for event in game.events)
    unplaced = {Reason.NOT_SHOWN.value: len(game.events) - placed} if placed < len(game.events) else {}
    is_unsided = game.teams == UNNAMED or any(event.points and not (event.team or event.text) for event in game.events)
    return Report(len(game.events), placed, unplaced, warnings, (WHICH_TEAMS,) if is_unsided else ())
