"""Asking providers no more than is needed: answers are kept, and a host that fails is left alone for a while."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import httpx
import msgspec

from annotation.errors import MatchreelError
from annotation.webcast.content import UnreadableError
from annotation.webcast.downloading import BusyError, RefusedError
from annotation.webcast.fetching import fetch

VARIABLE = "MATCHREEL_LOOKUP"
NOT_THERE = (400, 404)  # ESPN answers the first for a league or a day that it does not have
# In seconds:
FIRST_PAUSE, LONGEST_PAUSE = 60, 6 * 3600  # it doubles with each failure
LONGEST_KEPT = 30 * 86400


class UnreachableError(MatchreelError):
    """The provider may answer later."""


class _Pause(msgspec.Struct):
    seconds: float
    until: float


class _Mirror(httpx.HTTPTransport):
    """Asks `mirror/host/path` in place of `https://host/path`."""

    def __init__(self, mirror: str) -> None:
        super().__init__()
        self._mirror = mirror.rstrip("/")

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.url = httpx.URL(f"{self._mirror}/{request.url.host}{request.url.raw_path.decode()}")
        request.headers["Host"] = request.url.netloc.decode()
        return super().handle_request(request)


def is_switched_off() -> bool:
    """A value that is neither `on` nor an address never sends anything."""
    return not (os.environ.get(VARIABLE, "on").strip().lower() in ("", "on") or _mirror())


def _mirror() -> str | None:
    value = os.environ.get(VARIABLE, "")
    return value if value.startswith(("http://", "https://")) else None


def fetch_from_provider(address: str) -> tuple[str, str | None]:
    return fetch(address, _Mirror(mirror) if (mirror := _mirror()) else None)


class PoliteClient:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def texts(self, address: str, keep: float, announce: Callable[[], None]) -> tuple[str, str | None]:
        """As `fetch`, or from an answer that is at most `keep` seconds old. What is not there is empty."""
        kept = self._folder / f"{hashlib.sha1(f'{_mirror()}{address}'.encode()).hexdigest()}.answer"
        with suppress(OSError, msgspec.DecodeError):
            if time.time() - kept.stat().st_mtime < keep:
                return msgspec.msgpack.decode(kept.read_bytes(), type=tuple[str, str | None])
        texts = self._fetch(address, announce)
        self._write(kept, texts)
        return texts

    def _fetch(self, address: str, announce: Callable[[], None]) -> tuple[str, str | None]:
        host = httpx.URL(address).host
        noted, pause = self._folder / f"{host}.pause", _Pause(FIRST_PAUSE / 2, 0)
        with suppress(OSError, msgspec.DecodeError):
            pause = msgspec.msgpack.decode(noted.read_bytes(), type=_Pause)
        if time.time() < pause.until:
            raise UnreachableError(f"{host} failed a short while ago")
        announce()
        try:
            texts = fetch_from_provider(address)
        except UnreadableError as error:
            if isinstance(error, RefusedError) and error.status in NOT_THERE:
                return "", None
            seconds = min(2 * pause.seconds, LONGEST_PAUSE)
            asked = min(error.seconds or 0, LONGEST_KEPT) if isinstance(error, BusyError) else 0
            self._write(noted, _Pause(seconds, time.time() + max(seconds, asked)))
            cause = f"it answered {error.status}" if isinstance(error, RefusedError) else error
            raise UnreachableError(f"{host}: {cause}") from error
        noted.unlink(missing_ok=True)
        return texts

    def _write(self, path: Path, value: object) -> None:
        with suppress(OSError):  # on a full disk, it is only asked again
            self._folder.mkdir(parents=True, exist_ok=True)
            for old in self._folder.iterdir():
                if time.time() - old.stat().st_mtime > LONGEST_KEPT:
                    old.unlink()
            path.write_bytes(msgspec.msgpack.encode(value))
