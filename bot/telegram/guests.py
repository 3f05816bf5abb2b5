"""Who may use a private bot. The list is read anew for each message, so a change counts at once."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock

from annotation.errors import BadInputError, MatchreelError
from indexer.library import Library
from indexer.library.files import write_atomically
from indexer.location import command_line


def _new_secret() -> str:
    return secrets.token_urlsafe(18)  # in the alphabet, and within the 64 characters, of a /start link


class GuestList(msgspec.Struct):
    secret: str = msgspec.field(default_factory=_new_secret)
    bot: str | None = None  # its username, known once it has run
    names: dict[int, str] = {}  # by Telegram's user id

    @property
    def link(self) -> str | None:
        return f"https://t.me/{self.bot}?start={self.secret}" if self.bot else None


class Guests:
    def __init__(self, library: Library) -> None:
        self._path: Path = library.state / "telegram" / "guests.json"
        self._path.parent.mkdir(mode=0o700, exist_ok=True)
        self.command = command_line(library.folder, "guests")

    def read(self) -> GuestList:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=GuestList)
        except FileNotFoundError:
            return GuestList()
        except msgspec.DecodeError as error:
            raise BadInputError(self._path, "is damaged: delete it, and invite your guests again") from error

    def name_bot(self, username: str) -> None:
        with self._editing() as guests:
            guests.bot = username

    def allow(self, user: int) -> None:
        with self._editing() as guests:
            guests.names.setdefault(user, "")

    def redeem(self, secret: str, user: int, name: str) -> bool:
        """Let a user in if they bring the invitation's secret."""
        if not secrets.compare_digest(secret.encode(errors="replace"), self.read().secret.encode()):
            return False
        with self._editing() as guests:
            guests.names[user] = name
        return True

    def revoke(self, user: int) -> None:
        """The link is replaced too, or they could come back by it."""
        with self._editing() as guests:
            if guests.names.pop(user, None) is None:
                raise MatchreelError(f"{user} is not a guest: `{self.command}` lists their ids")
            guests.secret = _new_secret()

    def replace_link(self) -> None:
        with self._editing() as guests:
            guests.secret = _new_secret()

    @contextmanager
    def _editing(self) -> Iterator[GuestList]:
        with FileLock(self._path.with_suffix(".lock")):
            guests = self.read()
            yield guests
            write_atomically(self._path, msgspec.json.encode(guests))
