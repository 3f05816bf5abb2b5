"""Keeping a live game in the library, after whatever earlier files it was recorded to."""

import time
from pathlib import Path

from msgspec.structs import replace

from actions.jobs.arrival import NEW_GAME, Arrival, Scanned
from actions.jobs.filing import file_game
from actions.jobs.parts import LONGEST_BREAK
from actions.jobs.recognising import recognise
from annotation.errors import BadInputError
from annotation.model import Game, Recording, Scan
from annotation.video.likeness import glimpses_of
from indexer.index import Index
from indexer.library import Library, Register, StoredGame

LEFT_OFF = 20  # seconds for which an earlier file has not grown, when a later one takes over


class HandedOverError(Exception):
    """The recorder has gone on in another file, which is followed in this one's place."""


class LiveStore:
    def __init__(self, library: Library, game_id: str | None) -> None:
        self.game_id = game_id
        self._library, self._register, self._index = library, Register(library), Index(library)
        self._has_stored_footage = False

    def put(self, arrival: Arrival, footage: tuple[Recording, Scan] | None) -> tuple[Game, Scan | None]:
        """Gives the game, and the scan of all its files."""
        self._register.refresh()
        arrival = replace(arrival, game_id=self.game_id or arrival.game_id, is_followed=True)
        old, scan = recognise(self._register, arrival).stored, None
        if footage:
            recording, scan = footage
            if earlier := self._earlier(old, recording):
                assert old and old.scan
                scan = old.scan.followed_by(scan, sum(each.duration for each in earlier))
            recordings = *earlier, recording
            glimpses = glimpses_of(recordings) if recording.fingerprint else ()
            arrival = replace(arrival, recordings=recordings, scanned=Scanned(scan, glimpses, recordings))
        game = file_game(self._register, replace(arrival, game_id=old.game.id if old else NEW_GAME)).game
        self.game_id, self._has_stored_footage = game.id, footage is not None
        return game, scan

    def index(self) -> None:
        self._index.refresh()

    def _earlier(self, old: StoredGame | None, ours: Recording) -> tuple[Recording, ...]:
        if old is None or not old.game.recordings:
            return ()
        *before, last = old.game.recordings
        if last.path == ours.path:
            return tuple(before)
        if self._has_stored_footage or any(each.path == ours.path for each in before):
            raise HandedOverError
        idle = time.time() - Path(last.path).stat().st_mtime if Path(last.path).exists() else None
        if idle is None:
            return ()
        if not last.lineage or idle > LONGEST_BREAK or idle < LEFT_OFF:
            raise BadInputError(ours.path, f"{old.game.id} has another recording, so this one is not stored")
        return *before, last
