"""What outlives the process: each user's conversation, whom they follow, and the requests that buttons point to."""

import hashlib
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from actions.answer.answer import Request
from actions.answer.first_buttons import request_from
from actions.answer.followers import Follower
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
    CREATE TABLE IF NOT EXISTS followers (key TEXT PRIMARY KEY, value BLOB);
    CREATE TABLE IF NOT EXISTS announced (key TEXT, game TEXT, PRIMARY KEY (key, game));
    CREATE TABLE IF NOT EXISTS alerts (key TEXT, game TEXT, alert TEXT, value BLOB, PRIMARY KEY (key, game, alert));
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


class SentAlert(msgspec.Struct, frozen=True):
    caption: str
    withdrawn: bool = False
    message: int | None = None  # None if it is not known to have arrived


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

    def follower(self, user: str) -> Follower:
        return msgspec.json.decode(self._get("followers", user) or b"{}", type=Follower)

    def keep_follower(self, user: str, follower: Follower) -> None:
        self._put("followers", [(user, msgspec.json.encode(follower))])

    def followers(self, start: str) -> dict[str, Follower]:
        rows = self._execute("SELECT key, value FROM followers WHERE instr(key, ?) = 1", start)
        return {user: msgspec.json.decode(value, type=Follower) for user, value in rows}

    def was_announced(self, user: str, game_id: str) -> bool:
        return bool(self._execute("SELECT 1 FROM announced WHERE key = ? AND game = ?", user, game_id))

    def note_announced(self, user: str, game_id: str) -> None:
        self._execute("REPLACE INTO announced VALUES (?, ?)", user, game_id)

    def alerts(self, chat: str, game_id: str) -> dict[str, SentAlert]:
        rows = self._execute("SELECT alert, value FROM alerts WHERE key = ? AND game = ?", chat, game_id)
        return {alert: msgspec.json.decode(value, type=SentAlert) for alert, value in rows}

    def note_alert(self, chat: str, game_id: str, alert: str, sent: SentAlert) -> None:
        self._execute(
            "REPLACE INTO alerts VALUES (?, ?, ?, ?)", chat, game_id, alert, msgspec.json.encode(sent).decode()
        )

    def rename(self, old: str, new: str) -> None:
        """All users whose names start so."""
        for table in ("conversations", "followers", "announced", "alerts"):
            update = f"UPDATE OR IGNORE {table} SET key = ?2 || substr(key, length(?1) + 1) WHERE instr(key, ?1) = 1"
            self._execute(update, old, new)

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
        rows = self._execute(f"SELECT value FROM {table} WHERE key = ?", key)
        return rows[0][0] if rows else None

    def _execute(self, statement: str, *values: str) -> list[Any]:
        with self._naming_the_file():
            return self._database.execute(statement, values).fetchall()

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
            raise BadInputError(
                self._path, f"{error}; it holds only conversations and who follows whom, and may be deleted"
            ) from error
