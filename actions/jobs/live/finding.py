"""Which game a growing recording is, and where its feed is, when no webcast came with it."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from msgspec.structs import replace

from actions.jobs.arrival import Arrival, PassedOverError
from actions.jobs.lone import Identifier
from actions.jobs.naming import clues_of
from annotation.model import Game, GivenFacts, Reading, Scan
from annotation.questions import UnansweredError
from indexer.library import Library, Register

LOOK_EVERY = 60  # seconds; the look-up's own cache keeps most of these from being sent


class Finder:
    """It asks in a thread, since a provider may be slow and a goal must not wait."""

    def __init__(self, library: Library, video: Path, given: GivenFacts, tell: Callable[[str], None]) -> None:
        self._video, self._given, self._register, self._tell = video, given, Register(library), tell
        self._thread = ThreadPoolExecutor(1)
        self._asking: Future[Arrival] | None = None
        self._asked_at = self._looked_at = -float(LOOK_EVERY)

    def sport(self, *, only_games: bool) -> str | None:
        """None while the pictures do not show it yet, as in a pregame show. Raises if the name rules it out."""
        if time.monotonic() - self._looked_at < LOOK_EVERY / 6:
            return None
        self._looked_at = time.monotonic()
        identifier = Identifier(self._register, self._given, self._tell)
        try:
            return identifier.before_scanning([self._video], None, only_games=only_games).clues.sport
        except (PassedOverError, UnansweredError):
            title = clues_of(self._video).title
            if title.other_sport or title.not_a_game:
                raise
        return None

    def news(self, scan: Scan | None, game_id: str | None) -> Arrival | None:
        """The game with its text, or by its name alone. None while there is no new answer."""
        if self._asking and self._asking.done():
            asking, self._asking = self._asking, None
            return asking.result()
        if scan and scan.clock and not self._asking and time.monotonic() - self._asked_at >= LOOK_EVERY:
            self._asked_at, self._asking = time.monotonic(), self._thread.submit(self._ask, scan, game_id)
        return None

    def _ask(self, scan: Scan, game_id: str | None) -> Arrival:
        def arrival_of(reading: Reading, game: Game) -> Arrival:
            return Arrival(reading=reading, game=game, given=self._given)

        identifier = Identifier(self._register, replace(self._given, sport=scan.sport), self._tell)
        lone = identifier.before_scanning([self._video], game_id, only_games=False)
        return identifier.after_scanning(lone, scan, arrival_of).arrival
