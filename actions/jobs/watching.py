"""Which files in the watched folders are complete, and have not been dealt with."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from actions.jobs.pairing import GameFiles, pair_up
from actions.jobs.recordings import file_stamp
from annotation.errors import BadInputError
from annotation.video.decoding.growing import GROWING_SUFFIXES
from indexer.library import Library
from indexer.library.files import write_atomically

# In seconds:
QUIET = 30  # for which a file must not have changed
LONG_FINISHED = 600  # one that has not been touched for so long need not be watched first
FIRST_RETRY, LONGEST_RETRY = 300, 6 * 3600  # the wait doubles
MOST_RETRIES = 60  # which is two weeks


class _Entry(msgspec.Struct, omit_defaults=True):
    stamp: str
    retries: int = 0
    retry_at: float | None = None


class FolderWatch:
    """What has been dealt with is kept in the library, so a restart repeats nothing, and a removed game stays out."""

    def __init__(self, library: Library, folders: Sequence[Path], quiet: float = QUIET) -> None:
        self._library, self._folders, self._quiet = library, [folder.resolve() for folder in folders], quiet
        self._file = library.state / "watched.json"
        self._dealt_with: dict[str, _Entry] = {}
        with suppress(FileNotFoundError, msgspec.DecodeError):  # adding a game again does no harm
            self._dealt_with = msgspec.json.decode(self._file.read_bytes(), type=dict[str, _Entry])
        self._unchanged_since: dict[tuple[str, str], float] = {}
        self._reported: set[str] = set()
        self._taken: dict[str, str] = {}
        self._sizes: dict[Path, int] = {}
        self.growing: list[GameFiles] = []  # at the last look, in a format that can be followed

    def look(self) -> tuple[list[GameFiles], list[BadInputError]]:
        """What is due, and the problems that have not yet been reported."""
        found = [pair_up(folder, self._library.folder) for folder in self._folders]
        problems = [problem for each in found for problem in each.problems if str(problem) not in self._reported]
        self._reported.update(map(str, problems))
        stamped = {(_key(files), stamp): files for each in found for files in each.games if (stamp := _stamp(files))}
        self._note_growth([files for each in found for files in each.games])
        now = time.monotonic()
        self._unchanged_since = {key: self._unchanged_since.get(key, now) for key in stamped}
        due = [files for key, files in stamped.items() if self._is_open(*key) and self._is_complete(key, files)]
        return due, problems

    def take(self, games: Sequence[GameFiles]) -> None:
        """As they were at the last look: one that changes from now on is due again."""
        stamps = dict(self._unchanged_since.keys())
        self._taken |= {key: stamps[key] for key in map(_key, games)}

    def settle(self, games: Sequence[GameFiles], *, retry: bool) -> None:
        for key in map(_key, games):
            old = self._dealt_with.get(key)
            entry = self._dealt_with[key] = _Entry(self._taken.pop(key))
            retries = old.retries if old and old.stamp == entry.stamp else 0
            if retry and retries < MOST_RETRIES:
                entry.retries, entry.retry_at = retries + 1, time.time() + min(FIRST_RETRY * 2**retries, LONGEST_RETRY)
        with suppress(OSError), self._library.writing():  # on a full disk, a restart only repeats some work
            write_atomically(self._file, msgspec.json.encode(self._dealt_with))

    def _note_growth(self, games: Sequence[GameFiles]) -> None:
        last = {files.videos[-1]: files for files in games if files.videos}
        before, self._sizes = self._sizes, {}
        for path in (each for each in last if each.suffix.lower() in GROWING_SUFFIXES):
            with suppress(OSError):
                self._sizes[path] = path.stat().st_size
        self.growing = [last[path] for path, size in self._sizes.items() if size > before.get(path, size)]

    def _is_open(self, key: str, stamp: str) -> bool:
        entry = self._dealt_with.get(key)
        return entry is None or entry.stamp != stamp or (entry.retry_at is not None and entry.retry_at <= time.time())

    def _is_complete(self, key: tuple[str, str], files: GameFiles) -> bool:
        if time.monotonic() - self._unchanged_since[key] >= self._quiet:
            return True
        with suppress(OSError):  # a copy may keep its source's time of writing, but not its time of change
            return all(time.time() - path.stat().st_ctime > LONG_FINISHED for path in _paths(files))
        return False


def _paths(files: GameFiles) -> Iterator[Path]:
    yield from (*([Path(files.webcast)] if files.webcast else ()), *files.videos)


def _key(files: GameFiles) -> str:
    return str(next(_paths(files)).as_uri())


def _stamp(files: GameFiles) -> str | None:
    """None if a file has gone since it was listed."""
    stamps = [file_stamp(path) for path in _paths(files)]
    return None if None in stamps else " ".join(map(str, stamps))
