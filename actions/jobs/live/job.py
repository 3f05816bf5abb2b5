"""Following one game: wait for news from either side, store the game as it then stands, and report what is sure."""

import hashlib
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout
from msgspec import Struct
from msgspec.structs import replace

from actions.jobs.arrival import Arrival
from actions.jobs.live.edge import Edge
from actions.jobs.live.ending import Ending
from actions.jobs.live.feed import USUAL_POLL, Feed, Version
from actions.jobs.live.finding import Finder
from actions.jobs.live.recording import GrowingRecording
from actions.jobs.live.reporting import LiveChange, Reporter
from actions.jobs.live.storing import HandedOverError, LiveStore
from actions.jobs.lookup.polite import fetch_from_provider
from actions.jobs.naming import clues_of, named_game
from actions.jobs.recordings import file_stamp
from annotation.errors import BadInputError, MatchreelError
from annotation.model import Game, GivenFacts, Recording, Scan
from annotation.reconcile.reconciling import NOTHING_GIVEN, reconcile
from annotation.webcast import tidied
from annotation.webcast.loading import is_address
from indexer.library import Library, UnknownGameError

# In seconds:
TICK = 0.1
ROUTINE, IDLE_ROUTINE = 10, 60  # between updates with no reason to expect news; and with no new footage either
EXPECTANT = 0.5
MOST_BUSY = 0.1  # of the time, on routine updates


class LiveOptions(Struct, frozen=True, kw_only=True):
    given: GivenFacts = NOTHING_GIVEN
    game_id: str | None = None
    same_game: bool = False
    poll: float = USUAL_POLL
    # For a file in a watched folder, which may be no game: after the final whistle it is scanned on, until it has
    # not grown for so many seconds.
    settle: float | None = None


class LiveJob:
    def __init__(
        self, library: Library, webcast: str | None, video: Path, options: LiveOptions, tell: Callable[[str], None]
    ) -> None:
        if webcast and not (is_address(webcast) or file_stamp(Path(webcast)) is not None):
            raise BadInputError(webcast, "there is no such file")
        self._library, self._webcast, self._tell = library, webcast, tell
        self._options = replace(options, given=tidied(options.given))
        self._recording, self._store = GrowingRecording(video), LiveStore(library, options.game_id)
        self._finder = Finder(library, self._recording.path, self._options.given, tell)
        self._feed: Feed | None = None
        self._reporter: Reporter | None = None
        self._ending = Ending()
        self._is_identified = webcast is not None
        self._scan: Scan | None = None
        self._seen: tuple[object, ...] = ()  # the feed's version and the score on screen, at the last update
        self._updated_at, self._reached, self._cost, self._trouble = 0.0, 0.0, 0.0, ""
        self.game: Game | None = None

    def run(self, stop: Event) -> Iterator[LiveChange]:
        """Until the game is over or `stop` is set. What is stored by then lets another run carry on."""
        path = self._recording.path
        try:
            with FileLock(self._library.cache / f"following-{hashlib.sha1(bytes(path)).hexdigest()}.lock", timeout=0):
                if self._webcast:
                    self._feed = Feed(self._webcast, self._options.given, self._options.poll, self._tell)
                yield from self._follow(stop)
        except Timeout:
            raise BadInputError(path, "it is already being followed") from None
        except HandedOverError:
            self._tell(f"{path.name} has been taken over by a later file.")
        finally:
            self._recording.close()
            if self._feed:
                self._feed.close()

    def _follow(self, stop: Event) -> Iterator[LiveChange]:
        while not stop.wait(0 if self._reporter and self._reporter.has_work else TICK):
            self._recording.look()
            self._find_out()
            if self._is_due():
                yield from self._update(self._recording.so_far())
            elif self._is_done():
                break
            yield from self._next_clip()
        is_complete = not stop.is_set() and self._recording.idle >= (self._options.settle or Ending.QUIET)
        is_final = not stop.is_set() or self._ending.has_come or bool(self.game and self.game.finished)
        yield from self._update(self._recording.whole() if is_complete else self._recording.so_far(), is_final=is_final)
        while self._reporter and self._reporter.has_work and not stop.is_set():
            yield from self._next_clip()

    def _find_out(self) -> None:
        """The sport, which the scan needs; and with no webcast, the game and its feed."""
        recording, options = self._recording, self._options
        if recording.live_scan is None and recording.has_begun():
            told = self._version.reading.sport if self._version else options.given.sport
            waits = self._feed and not self._feed.has_been_tried
            if sport := told or (not waits and self._finder.sport(only_games=options.settle is not None)):
                recording.watch_as(sport)
        if self._feed is None and (found := self._finder.news(self._scan, self._store.game_id)):
            self._is_identified, self._seen = True, ()
            self._store.game_id = self._store.game_id or found.game_id
            if found.reading.kind == "webcast":
                self._feed = Feed(found.reading.source, options.given, options.poll, self._tell, fetch_from_provider)

    @property
    def _version(self) -> Version | None:
        return self._feed.latest if self._feed else None

    def _signs(self) -> tuple[object, ...]:
        watch = self._recording.live_scan
        score = watch and watch.latest_score()
        return self._version and self._version.reading.digest, score or (self._seen and self._seen[1])

    def _is_due(self) -> bool:
        watch, since = self._recording.live_scan, time.monotonic() - self._updated_at
        has_more = watch is not None and watch.reached > self._reached
        if self._signs() != self._seen or (has_more and self._scan is None):
            return since >= self._cost
        if self._reporter and self._reporter.is_expecting:
            return since >= max(EXPECTANT if has_more else ROUTINE / 5, 2 * self._cost)
        return since >= max(ROUTINE if has_more else IDLE_ROUTINE, self._cost / MOST_BUSY) or (
            has_more and self._recording.idle > Ending.QUIET and since >= self._cost
        )

    def _is_done(self) -> bool:
        recording, settle = self._recording, self._options.settle
        if self._feed and not self._feed.has_been_tried:
            return False
        is_over = self._ending.is_given_up(recording.idle)
        if settle is None:
            return self._ending.has_come or (is_over and recording.is_all_scanned)
        is_over |= self._ending.has_come or not (self.game and self._scan and self._scan.clock)
        return is_over and recording.idle >= settle and recording.is_all_scanned

    def _update(self, footage: tuple[Recording, Scan] | None, *, is_final: bool = False) -> list[LiveChange]:
        began, watch = time.monotonic(), self._recording.live_scan
        self._seen, self._reached = self._signs(), watch.reached if watch else 0
        self._scan, changes = footage and footage[1], []
        try:
            if arrival := self._arrival(is_live=not (is_final or self._ending.has_come)):
                self.game, scan = self._store.put(arrival, footage)
                edge = Edge(self.game, scan) if scan else None
                self._ending.note(self.game, edge)
                self._reporter = self._reporter or Reporter(self._library, self.game, 2 * min(self._options.poll, 10))
                changes = self._reporter.take(self.game, edge, is_final=is_final)
                self._store.index()
                self._trouble = ""
        except UnknownGameError:
            raise BadInputError(str(self._store.game_id), "the library has no such game, or has it no longer") from None
        except (MatchreelError, OSError) as error:
            if is_final:
                raise
            self._note(error)
        self._updated_at = time.monotonic()
        self._cost = self._updated_at - began
        return changes

    def _arrival(self, *, is_live: bool) -> Arrival | None:
        options, path, stamp = self._options, self._recording.path, None
        if version := self._version:
            reading, game, stamp = version.reading, reconcile([version.reading], options.given), version.stamp
        elif self._scan and self._scan.clock and self._is_identified:
            reading, game = named_game(clues_of(path, options.given).title, path, self._scan, options.given)
        else:
            return None
        facts = {"file_stamp": stamp, "same_game": options.same_game, "is_live": is_live}
        return replace(Arrival(reading=reading, game=game, given=options.given), **facts)

    def _next_clip(self) -> Iterator[LiveChange]:
        if self._reporter and self._reporter.has_work and (change := self._reporter.next_clip(self._note)):
            yield change

    def _note(self, error: Exception) -> None:
        trouble = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
        if trouble != self._trouble:
            self._tell(f"{trouble}. The game is still being followed, and this is tried again.")
        self._trouble = trouble
