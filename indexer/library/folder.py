"""The library's folder. Readers take no lock; writers take turns."""

import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock
from msgspec.structs import replace

from annotation.errors import BadInputError
from annotation.model import LIVE_FOR, Game, Recording
from indexer.library.corrections import Correction
from indexer.library.files import write_atomically
from indexer.library.history import History, Version
from indexer.library.stored import (
    FORMAT,
    CorrectedGame,
    DamagedGameError,
    NewerFormatError,
    StoredGame,
    Versioned,
    decode,
    encode,
)

# Ids come back from buttons and addresses, and must not lead out of the folder.
GAME_ID = re.compile(r"\w[\w.-]{0,199}")
SUFFIX = ".json"
Part = TypeVar("Part", bound=CorrectedGame)


class UnknownGameError(BadInputError):
    def __init__(self, source: str, cause: str = "the library has no such game") -> None:
        super().__init__(source, cause)


class Library:
    """Opening a library writes nothing; its folders appear when they are first needed."""

    def __init__(self, folder: Path | str) -> None:
        self.folder = Path(folder).expanduser().resolve()
        self._games = self.folder / "games"
        self._marker = self.folder / "library.json"
        self._last_change = self.folder / "last-change"
        self._lock = FileLock(self.folder / "lock")
        self.history = History(self.folder / "history")
        self._check_format()

    @property
    def cache(self) -> Path:
        """For what can be made again: deleting it loses nothing."""
        return self._subfolder("cache")

    @property
    def state(self) -> Path:
        """For what the bot remembers."""
        return self._subfolder("state")

    @property
    def uploads(self) -> Path:
        """For recordings and webcasts that came through the page. It need not exist."""
        return self.folder / "uploads"

    @property
    def live(self) -> Path:
        """For what is made known of the games that are on. It need not exist."""
        return self.folder / "state" / "live"

    def is_in_use_live(self) -> bool:
        with suppress(FileNotFoundError):
            return time.time() - self.live.stat().st_mtime < LIVE_FOR
        return False

    def stamps(self) -> dict[str, str]:
        """Every game's id, with a value that changes whenever that game does."""
        stamps = {}
        for entry in os.scandir(self._games) if self._games.exists() else ():
            game_id = entry.name.removesuffix(SUFFIX)
            if game_id != entry.name and GAME_ID.fullmatch(game_id):
                with suppress(FileNotFoundError):  # removed since it was listed
                    stamps[game_id] = _stamp(entry.stat())
        return stamps

    def version(self) -> str:
        """A value that changes whenever any game does, at a cost that does not grow with the library."""
        # The folder's time tells of files copied in and of writers that were killed, but it is coarse.
        version = ""
        with suppress(FileNotFoundError):
            version += _stamp(self._games.stat())
            version += self._last_change.read_bytes().hex()
        return version

    def path(self, game_id: str) -> Path:
        if not GAME_ID.fullmatch(game_id):
            raise UnknownGameError(game_id)
        return self._games / f"{game_id}{SUFFIX}"

    def game(self, game_id: str) -> Game:
        """The game as users see it: corrected, and without its hidden events."""
        return self.without_scan(game_id).corrected()

    def without_scan(self, game_id: str) -> CorrectedGame:
        return self._read(game_id, CorrectedGame)

    def stored(self, game_id: str) -> StoredGame:
        return self._read(game_id, StoredGame)

    def versions(self, game_id: str) -> list[Version]:
        """Those that were replaced or removed, the newest first."""
        return self.history.versions(self.path(game_id))

    def stored_as(self, version: Version) -> StoredGame:
        return self._read(version.path.parent.name, StoredGame, version.path)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Keep other writers out, so that what was read still holds when it is written. May be nested."""
        self._games.mkdir(parents=True, exist_ok=True)
        with self._lock:
            if self._check_format() != FORMAT:  # from here on, an older matchreel must leave the library alone
                write_atomically(self._marker, msgspec.json.encode(Versioned(FORMAT)) + b"\n")
            yield

    def put(self, stored: StoredGame, *, keep_replaced: bool = False) -> str:
        """Store a game under its id, in place of any that has it. Return its stamp."""
        path = self.path(stored.game.id)
        content = encode(replace(stored, written_in=str(self.folder) if stored.game.recordings else ""))
        with self.writing():
            if keep_replaced:
                self.history.keep(path)
            write_atomically(path, content)
            self._announce_change()
            return _stamp(path.stat())

    def remove(self, game_id: str) -> None:
        """The game's file goes to the history. Its recordings are the user's, and stay."""
        with suppress(DamagedGameError):
            self._read(game_id, CorrectedGame)  # refuses what is unknown, or from a newer version
        with self.writing():
            if self.path(game_id).exists():
                self.history.take(self.path(game_id))
            self._announce_change()

    def correct(self, game_id: str, event_id: str, correction: Correction) -> None:
        """Replace an event's correction. An empty one undoes it."""
        with self.writing():
            stored = self.stored(game_id)
            if all(event.id != event_id for event in stored.game.events):
                raise BadInputError(event_id, f"{game_id} has no such event")
            correction.check(stored.game)
            corrections = stored.corrections | {event_id: correction}
            self.put(replace(stored, corrections={key: fix for key, fix in corrections.items() if fix != Correction()}))

    def _read(self, game_id: str, shape: type[Part], path: Path | None = None) -> Part:
        path = path or self.path(game_id)
        try:
            part = decode(path, shape)
        except FileNotFoundError:
            raise UnknownGameError(game_id) from None
        except OSError as error:
            raise BadInputError(path, error.strerror or "cannot be read") from error
        recordings = tuple(self._followed(recording, part.written_in) for recording in part.game.recordings)
        # The file's name decides, so that a copy of a file cannot overwrite its original.
        return replace(part, game=replace(part.game, id=game_id, recordings=recordings))

    def _followed(self, recording: Recording, written_in: str) -> Recording:
        """A recording that has moved together with the library is found at the same place relative to it."""
        if written_in in ("", str(self.folder)) or Path(recording.path).exists():
            return recording
        moved = (self.folder / os.path.relpath(recording.path, written_in)).resolve()
        found = moved.is_file() and moved.stat().st_size == recording.size
        return replace(recording, path=str(moved)) if found else recording

    def _announce_change(self) -> None:
        # A full disk must not turn a finished write or removal into an error.
        with suppress(OSError):
            self._last_change.write_text(secrets.token_hex(8))

    def _subfolder(self, name: str) -> Path:
        (self.folder / name).mkdir(parents=True, exist_ok=True)
        return self.folder / name

    def _check_format(self) -> int | None:
        # Each game states its own format too, so a damaged marker need not lock anyone out.
        try:
            stated = msgspec.json.decode(self._marker.read_bytes(), type=Versioned).format
        except (FileNotFoundError, ValueError):
            return None
        if stated > FORMAT:
            raise NewerFormatError(self.folder)
        return stated


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns}-{status.st_size}"
