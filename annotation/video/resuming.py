"""The notes of an unfinished scan, kept in the user's cache so that the next one goes on from them."""

import hashlib
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from annotation.sports import Sport
from annotation.video.pieces import Notes, Piece

KEPT_DAYS = 30


def _folder() -> Path:
    return user_cache_path("matchreel") / "unfinished-scans"


def saved_notes(piece: Piece, sport: Sport) -> Notes | None:
    try:
        return msgspec.msgpack.decode(_path(piece, sport).read_bytes(), type=Notes)
    except (OSError, msgspec.DecodeError):  # never watched, or cut off as it was written
        return None


def save_notes(piece: Piece, sport: Sport, notes: Notes) -> None:
    """Without room for them the scan goes on, and only cannot be resumed."""
    with suppress(OSError):
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        _path(piece, sport).write_bytes(msgspec.msgpack.encode(notes))


def forget_notes(pieces: Iterable[Piece], sport: Sport) -> None:
    """And those of any scan that was given up long ago."""
    with suppress(OSError):
        stale = [path for path in _folder().iterdir() if time.time() - path.stat().st_mtime > KEPT_DAYS * 86400]
        for path in (*stale, *(_path(piece, sport) for piece in pieces)):
            path.unlink(missing_ok=True)


def _path(piece: Piece, sport: Sport) -> Path:
    """Notes are of one version of a file, and were taken by one installation."""
    file, code = piece.file.path.stat(), Path(__file__).stat()
    identity = piece.file.path.resolve(), file.st_size, file.st_mtime_ns, code.st_mtime_ns, piece.span, sport.name
    return _folder() / hashlib.sha256(ascii(identity).encode()).hexdigest()
