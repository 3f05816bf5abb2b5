"""The notes of an unfinished scan, kept in the user's cache so that the next one goes on from them."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from annotation.model import Span
from annotation.sports import Sport
from annotation.video.pieces import Notes

KEPT_DAYS = 30


class Notebook:
    """Of whatever `subject` names, as one installation saw it."""

    def __init__(self, *subject: object) -> None:
        self._folder = user_cache_path("matchreel") / "unfinished-scans"
        self._subject = *subject, Path(__file__).stat().st_mtime_ns

    def read(self, span: Span) -> Notes | None:
        try:
            return msgspec.msgpack.decode(self._path(span).read_bytes(), type=Notes)
        except (OSError, msgspec.DecodeError):  # never watched, or cut off as it was written
            return None

    def write(self, span: Span, notes: Notes) -> None:
        """Without room for them the scan goes on, and only cannot be resumed."""
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path(span).write_bytes(msgspec.msgpack.encode(notes))

    def forget(self, *spans: Span) -> None:
        """And the notes of any scan that was given up long ago."""
        with suppress(OSError):
            stale = [path for path in self._folder.iterdir() if time.time() - path.stat().st_mtime > KEPT_DAYS * 86400]
            for path in (*stale, *map(self._path, spans)):
                path.unlink(missing_ok=True)

    def _path(self, span: Span) -> Path:
        return self._folder / hashlib.sha256(ascii((self._subject, span)).encode()).hexdigest()


def notebook_of(file: Path, sport: Sport) -> Notebook:
    """Of this version of it."""
    status = file.stat()
    return Notebook(file.resolve(), status.st_size, status.st_mtime_ns, sport.name)
