"""What outlives the process: each user's conversation, and the requests that buttons point to."""

import hashlib
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from actions.answer.answer import Request
from actions.answer.first_buttons import request_from
from annotation.errors import BadInputError
from nlu.reading.context import Context

UNDO_DEPTH = 10
CONVERSATION_SECONDS = 3600  # after this long a message is a new question; the choice of spoilers stays
MOST_ROWS = 200_000  # of users, and of buttons; the longest unused go first
TIDY_EVERY = 1000  # writes
SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS conversations (key TEXT PRIMARY KEY, value BLOB);
    CREATE TABLE IF NOT EXISTS requests (key TEXT PRIMARY KEY, value BLOB);
    -- These two are only read: see first_buttons.py.
    CREATE TABLE IF NOT EXISTS users (key TEXT PRIMARY KEY, value BLOB);
    CREATE TABLE IF NOT EXISTS queries (key TEXT PRIMARY KEY, value BLOB);
"""


class Conversation(msgspec.Struct, frozen=True, omit_defaults=True):
    history: tuple[Context, ...] = ()  # newest last
    offered: tuple[str, ...] = ()  # the tokens of the last reply's suggestions
    choosing: bool = False  # the last reply asked back, and `offered` are the choices
    more: Request | None = None
    spoilers: bool = True
    spoke_at: float = 0

    @property
    def last(self) -> Context | None:
        return self.history[-1] if self.history else None

    def afresh(self) -> "Conversation":
        return Conversation(spoilers=self.spoilers)

    @property
    def has_expired(self) -> bool:
        return time.time() - self.spoke_at >= CONVERSATION_SECONDS


class Memory:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "conversations.sqlite"
        self._writes = 0
        with self._naming_the_file():
            self._database = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            self._database.executescript(SCHEMA)

    def conversation(self, user: str) -> Conversation:
        if stored := self._get("conversations", user):
            return msgspec.json.decode(stored, type=Conversation)
        older = msgspec.json.decode(self._get("users", user) or b"{}")
        history = tuple(Context(request_from(each["query"]).query) for each in older.get("history", ()))
        return Conversation(history, spoilers=older.get("spoilers", True), spoke_at=older.get("spoke_at", 0))

    def keep(self, user: str, conversation: Conversation) -> None:
        self._put("conversations", [(user, msgspec.json.encode(conversation))])

    def tokens_for(self, requests: list[Request]) -> list[str]:
        encoded = [msgspec.json.encode(request) for request in requests]
        tokens = [hashlib.blake2b(each, digest_size=12).hexdigest() for each in encoded]
        self._put("requests", list(zip(tokens, encoded, strict=True)))
        return tokens

    def request(self, token: str) -> Request | None:
        if stored := self._get("requests", token):
            return msgspec.json.decode(stored, type=Request)
        older = self._get("queries", token)
        return request_from(msgspec.json.decode(older)) if older else None

    def _get(self, table: str, key: str) -> bytes | None:
        with self._naming_the_file():
            row = self._database.execute(f"SELECT value FROM {table} WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def _put(self, table: str, rows: list[tuple[str, bytes]]) -> None:
        # A replaced row gets a new rowid, so the lowest belong to the longest unused.
        with self._naming_the_file():
            self._database.executemany(f"REPLACE INTO {table} VALUES (?, ?)", rows)
            self._writes += 1
            for name in ("conversations", "requests") if self._writes % TIDY_EVERY == 1 else ():
                newest_dropped = f"SELECT rowid FROM {name} ORDER BY rowid DESC LIMIT 1 OFFSET ?"
                self._database.execute(f"DELETE FROM {name} WHERE rowid <= ({newest_dropped})", (MOST_ROWS,))

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise BadInputError(self._path, f"{error}; is the disk full, or the library read-only?") from error
        except sqlite3.DatabaseError as error:
            raise BadInputError(self._path, f"{error}; it holds only conversations, and may be deleted") from error
