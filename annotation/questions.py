"""What a job needs to know from its user. Each front end has its own way to take the answer."""

from collections.abc import Iterator
from enum import Enum
from os import PathLike

from msgspec import Struct

from annotation.errors import BadInputError
from annotation.model import Game


class Wanted(Enum):
    TEAMS = "teams"
    DATE = "date"
    GAME = "game"  # which stored game a webcast is of
    SAME_GAME = "same_game"  # whether a webcast is of a recording that it does not seem to fit
    SPORT = "sport"
    PERIOD_STARTS = "period_starts"
    OVERWRITE = "overwrite"


class Question(Struct, frozen=True):
    wanted: Wanted
    reason: str
    choices: tuple[str, ...] = ()


class UnansweredError(BadInputError):
    """A file that cannot be used until a question is answered."""

    def __init__(self, source: str | PathLike[str], question: Question) -> None:
        super().__init__(source, question.reason)
        self.question = question
        self.args = source, question  # from which another process rebuilds it


def questions_on(game: Game) -> Iterator[Question]:
    if game.unclear_date:
        yield Question(Wanted.DATE, f"The date {game.unclear_date} reads two ways, so it is left unknown.")
