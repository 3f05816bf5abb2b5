"""A folder of files that are costly to make, shared by threads and processes, and held to a size.

A file's modification time is when it was last used. Whoever uses the cache holds a lease, and nothing used since
the oldest lease began is dropped. So a file in use is safe, and a killed process leaves no claim behind.
"""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

# Raise this when the same recipe would give a different file.
RECIPE_VERSION = 2


def key_of(recipe: object) -> str:
    """A recipe is a plain value whose repr says all that goes into a file."""
    return hashlib.blake2b(repr((RECIPE_VERSION, recipe)).encode(), digest_size=16).hexdigest()


class Cache:
    def __init__(self, folder: Path, limit: float, grace: float = 0) -> None:
        """`limit` is in bytes. A file is kept for `grace` seconds after its last use, lease or none."""
        self.limit, self._grace = limit, grace
        self._files, self._locks, self._leases = (folder / name for name in ("files", "locks", "leases"))
        self._has_grown = False

    @contextmanager
    def lease(self) -> Iterator[None]:
        """Files got inside this block stay at least until it ends."""
        for folder in (self._files, self._locks, self._leases):
            folder.mkdir(parents=True, exist_ok=True)
        lease = FileLock(self._leases / uuid4().hex)
        with self._lock("all"):
            lease.acquire()
        try:
            yield
        finally:
            try:
                self._trim()
            finally:
                lease.release()
                Path(lease.lock_file).unlink(missing_ok=True)

    def find(self, name: str) -> Path | None:
        path = self._files / name
        with self._lock("all"), suppress(FileNotFoundError):
            os.utime(path)
            return path
        return None

    def get(self, name: str, make: Callable[[Path], object]) -> Path:
        """The file, made now if need be. Of several who ask together, one makes it and the others wait.

        A name may have one folder.
        """
        if path := self.find(name):
            return path
        # Names start with hashes, so their first letters spread them over a fixed set of locks.
        with self._lock(name[:2]):
            return self.find(name) or self._make(name, make)

    def _make(self, name: str, make: Callable[[Path], object]) -> Path:
        draft = self._files / f"draft-{uuid4().hex}{Path(name).suffix}"
        try:
            make(draft)
            with draft.open("rb") as file:
                os.fsync(file.fileno())
            self._has_grown = True
            with self._lock("all"):
                (self._files / name).parent.mkdir(exist_ok=True)
                return draft.replace(self._files / name)
        finally:
            draft.unlink(missing_ok=True)

    def _trim(self) -> None:
        if not self._has_grown:
            return
        with self._lock("all"):
            self._has_grown = False
            in_use_since = min([time.time() - self._grace, *self._lease_starts()])
            files = sorted(self._listing())
            excess = sum(size for _, size, _ in files) - self.limit
            for used, size, path in files:
                if excess <= 0 or used >= in_use_since:
                    break
                path.unlink(missing_ok=True)
                if path.parent != self._files and not any(path.parent.iterdir()):
                    path.parent.rmdir()
                excess -= size

    def _listing(self) -> Iterator[tuple[float, int, Path]]:
        for path in (Path(folder, name) for folder, _, names in os.walk(self._files) for name in names):
            with suppress(FileNotFoundError):  # a draft that has just been finished
                status = path.stat()
                yield status.st_mtime, status.st_size, path

    def _lease_starts(self) -> Iterator[float]:
        for path in list(self._leases.iterdir()):
            with suppress(FileNotFoundError):
                began = path.stat().st_mtime
                try:
                    with FileLock(path, timeout=0):
                        path.unlink()  # its holder was killed
                except Timeout:
                    yield began

    def _lock(self, name: str) -> FileLock:
        return FileLock(self._locks / name)
