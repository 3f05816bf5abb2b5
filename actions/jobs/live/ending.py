"""When a game that is being followed is over. Either side may be minutes behind the other, or may stall."""

import math

from actions.jobs.live.edge import Edge
from annotation.model import Game

# Seconds of recording after the last period's clock:
AFTER_THE_WHISTLE = 90
AFTER_ANY_SHOOTOUT = 900  # which is also longer than the break before extra time


class Ending:
    QUIET = 10  # seconds for which a file must not have grown, to be complete

    def __init__(self) -> None:
        self.has_come = False  # though the recording goes on
        self._patience = math.inf

    def note(self, game: Game, edge: Edge | None) -> None:
        is_told = game.finished and game.play_by_play
        is_shown = edge is not None and edge.is_played_out
        if is_shown and edge:
            self.has_come |= edge.without_clock >= (
                AFTER_THE_WHISTLE if is_told and not game.shootout else AFTER_ANY_SHOOTOUT
            )
            self._patience = self.QUIET if is_told else 300 if game.play_by_play else 60
        else:
            self._patience = 120 if is_told else 1200 if edge else math.inf

    def is_given_up(self, idle: float) -> bool:
        """Whether a file that has not grown for so many seconds is taken to have ended."""
        return idle >= self._patience
