"""The Whoosh index on disk: a cache of the library that keeps itself in step, and rebuilds itself when damaged."""

import shutil
import sys
import time
import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from threading import Lock, Thread
from typing import TypeVar

import msgspec
from filelock import FileLock
from whoosh.filedb.filestore import FileStorage
from whoosh.index import FileIndex

from annotation.errors import MatchreelError
from indexer.catalog import Catalog, DamagedIndexError, column, reading
from indexer.document import SCHEMA, document
from indexer.library import Library

LAYOUT = 4  # raise it when documents or terms change, and the index is built anew
WRITER_MEGABYTES = 96
PATIENCE_SECONDS = 3  # that a question waits for changed games to be indexed, unless a game is on
LOOK_SECONDS = 0.25
TURN_SECONDS = 0.0001  # that a reply waits, each time it lets go of the interpreter, while a catalogue is opened
Result = TypeVar("Result")


class Index:
    def __init__(self, library: Library, prepare: Callable[[Catalog], object] = lambda _: None) -> None:
        """`prepare` is given each new catalogue before any question is."""
        self.library, self._prepare = library, prepare
        self.damaged: list[MatchreelError] = []  # games that the last refresh could not read
        self._folder = library.cache / f"index-{LAYOUT}"
        # With mmap, Whoosh copies each file that it opens into memory.
        self._storage = FileStorage(str(self._folder), supports_mmap=False)
        self._lock = FileLock(library.cache / "index.lock")
        self._catalog: Catalog | None = None
        self._version: str | None = None
        self._opener = ThreadPoolExecutor(1)
        self._opening: Future[Catalog] | None = None
        self._turn = Lock()

    def refresh(self) -> None:
        """Index the games that have changed, and drop those that are gone."""
        self._locked(self._update)

    def catalog(self) -> Catalog:
        """The library as it is now or, while a whole batch of games or a live one is being indexed, as it last was."""
        with self._turn:
            self._take_opened()
            if self._begin_opening() and self._opening and not self.library.is_in_use_live():
                wait([self._opening], PATIENCE_SECONDS)
            if self._catalog is None and self._opening:
                wait([self._opening])
            self._take_opened()
            assert self._catalog is not None
            return self._catalog

    def keep_up_with_live_games(self) -> None:
        """Questions do not wait for those, so something else must look."""

        def look(index: "weakref.ref[Index]") -> None:
            while (own := index()) is not None:
                with suppress(Exception):  # the next question meets it again
                    if own.library.is_in_use_live():
                        own.catalog()
                del own
                time.sleep(LOOK_SECONDS)

        sys.setswitchinterval(TURN_SECONDS)
        Thread(target=look, args=(weakref.ref(self),), daemon=True).start()

    def _begin_opening(self) -> bool:
        version = self.library.version()
        is_due = self._opening is None and (self._catalog is None or version != self._version)
        if is_due:
            self._version, self._opening = version, self._opener.submit(self._open)
        return is_due

    def _take_opened(self) -> None:
        if self._opening and self._opening.done():
            opening, self._opening = self._opening, None
            if opening.exception():
                self._version = None  # so that the next question tries again
            self._catalog = opening.result()

    def discard(self) -> None:
        """For damage that shows only when a question reads it."""
        with self._lock:
            shutil.rmtree(self._folder, ignore_errors=True)
        self._catalog = None

    def _locked(self, step: Callable[[], Result]) -> Result:
        with self._lock:
            try:
                return step()
            except DamagedIndexError:
                shutil.rmtree(self._folder, ignore_errors=True)
                return step()

    def _open(self) -> Catalog:
        def read() -> Catalog:
            self._update()
            with reading():
                return Catalog(self._storage.open_index().reader(), self._catalog)

        catalog = self._locked(read)
        with suppress(MatchreelError):  # a question is the one to be told
            self._prepare(catalog)
        return catalog

    def _update(self) -> None:
        if not self._folder.exists():
            for other_layout in self.library.cache.glob("index-*"):
                shutil.rmtree(other_layout, ignore_errors=True)
            self._folder.mkdir(parents=True)
            self._storage.create_index(SCHEMA)
        with reading():
            index = self._storage.open_index()
            with index.reader() as reader:
                indexed = {number: msgspec.msgpack.decode(stamp) for number, stamp in column(reader, "stamp")}
        stamps = self.library.stamps()
        stale = {number for number, (game_id, stamp) in indexed.items() if stamps.get(game_id) != stamp}
        fresh = stamps.keys() - {game_id for number, (game_id, _) in indexed.items() if number not in stale}
        self.damaged = []
        if not (stale or fresh):
            return
        try:
            self._write(index, stale, {game_id: stamps[game_id] for game_id in sorted(fresh)})
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self._folder)) from error
        finally:
            # What a failed or killed writer leaves here can be as large as the index.
            shutil.rmtree(self._folder / "MAIN.tmp", ignore_errors=True)

    def _write(self, index: FileIndex, stale: set[int], fresh: dict[str, str]) -> None:
        # Committing merges segments, and so reads old ones.
        with reading(), index.writer(limitmb=WRITER_MEGABYTES) as writer:
            writer.codec.length_stats = False  # no field has lengths, and Whoosh would seek their file at each posting
            for number in stale:
                writer.delete_document(number)
            for game_id, stamp in fresh.items():
                try:
                    stored = self.library.without_scan(game_id)
                    writer.add_document(**document(stored.corrected(), stored.arrived, stamp))
                except MatchreelError as error:
                    self.damaged.append(error)
