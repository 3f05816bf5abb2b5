"""Reels that users have saved: each is a list of clips under a name, in a file of its own."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from annotation.errors import MatchreelError
from annotation.names import fold
from indexer.library.files import write_atomically
from indexer.library.folder import Library
from indexer.query import Query

OWNER = "owner"  # of the computer: the user of the terminal, the page and exports
MOST_EACH = 500
LONGEST_NAME = 80


class SavedReel(Struct, frozen=True):
    name: str
    user: str
    query: Query  # whose `edit` lists the clips
    saved_at: float = 0


def name_key(name: str) -> str:
    return fold(name) or name.strip()


def shelf_of(user: str) -> str:
    return OWNER if user == "terminal" or user == "web" or user.startswith(("web:", "export-")) else user


class SavedReels:
    """Each user has their own. The owner also sees everyone's."""

    def __init__(self, library: Library, user: str = OWNER) -> None:
        self._library, self._user, self._folder = library, shelf_of(user), library.folder / "reels"

    def all(self) -> list[SavedReel]:
        """The user's own first, and then the newest."""
        found = []
        for path in self._folder.glob("*.json" if self._user == OWNER else f"{_digest(self._user)}-*.json"):
            with suppress(FileNotFoundError, msgspec.DecodeError):
                found.append(msgspec.json.decode(path.read_bytes(), type=SavedReel))
        return sorted(found, key=lambda reel: (reel.user != self._user, -reel.saved_at))

    def named(self, name: str) -> SavedReel | None:
        return next((reel for reel in self.all() if name_key(reel.name) == name_key(name)), None)

    def has_own(self, name: str) -> bool:
        return self._path(name).exists()

    def save(self, name: str, query: Query) -> None:
        if not 0 < len(name.strip()) <= LONGEST_NAME:
            raise MatchreelError(f"a reel's name has from 1 to {LONGEST_NAME} characters")
        with self._library.writing():
            if not self.has_own(name) and sum(reel.user == self._user for reel in self.all()) >= MOST_EACH:
                raise MatchreelError(f"you have {MOST_EACH} saved reels, so delete one first")
            self._folder.mkdir(exist_ok=True)
            write_atomically(self._path(name), msgspec.json.encode(SavedReel(name, self._user, query, time.time())))

    def delete(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return self._folder / f"{_digest(self._user)}-{_digest(name_key(name))}.json"


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
