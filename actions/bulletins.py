"""What has been made known of each game that is on. Whatever follows the game writes it, and the front ends read it."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from annotation.model import Event, Game, Span
from indexer.library import Library
from indexer.library.files import write_atomically

KEPT_SECONDS = 86400
FRESH_SECONDS = 1800  # older news is left to the highlights


class Bulletin(Struct, frozen=True, omit_defaults=True):
    event: Event  # as it now stands, under the id that it was first made known by
    action: Span  # the footage that goes with it, which never changes
    at: int  # nanoseconds since 1970
    has_video: bool = False  # that is ready; a lesser event's is made when someone wants it
    withdrawn: bool = False


class Bulletins(Struct, frozen=True, omit_defaults=True):
    game: Game  # without its events
    items: tuple[Bulletin, ...] = ()
    periods_over: dict[int, int] = {}  # each with when that was seen


class BulletinBoard:
    def __init__(self, library: Library) -> None:
        self._library, self._folder = library, library.live
        self._read: dict[Path, tuple[int, Bulletins]] = {}

    def of(self, game_id: str) -> Bulletins | None:
        with suppress(FileNotFoundError, msgspec.DecodeError):
            return msgspec.json.decode((self._folder / f"{game_id}.json").read_bytes(), type=Bulletins)
        return None

    def fresh(self) -> list[Bulletins]:
        """Only what has changed is read, and the rest is the same object as before."""
        old, self._read = self._read, {}
        for path, written in self._files():
            if time.time() - written / 1e9 < FRESH_SECONDS:
                is_known = path in old and old[path][0] == written
                if bulletins := old[path][1] if is_known else self.of(path.stem):
                    self._read[path] = written, bulletins
        return [bulletins for _, bulletins in self._read.values()]

    def post(self, bulletins: Bulletins) -> None:
        with self._library.writing():
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._folder / f"{bulletins.game.id}.json", msgspec.json.encode(bulletins))
            for path, written in self._files():
                if time.time() - written / 1e9 > KEPT_SECONDS:
                    path.unlink()

    def _files(self) -> Iterator[tuple[Path, int]]:
        for path in sorted(self._folder.glob("*.json")):
            with suppress(FileNotFoundError):
                yield path, path.stat().st_mtime_ns
