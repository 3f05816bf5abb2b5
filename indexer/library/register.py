"""A few facts of every stored game, so that listing or adding games need not open each file. It is a cache."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from annotation.errors import MatchreelError
from annotation.model import Game, GivenFacts, Recording
from indexer.library.files import write_atomically
from indexer.library.folder import Library, UnknownGameError
from indexer.library.stored import StoredGame

FILE = "register.msgpack"


class GameSummary(Struct, frozen=True):
    stamp: str
    game: Game  # without events, line-ups and statistics
    clips: int
    given: GivenFacts
    webcasts: dict[str, str]
    has_readings: bool  # one of format 1 has none, and gains from being read again

    @property
    def day(self) -> int | None:
        return self.game.date.toordinal() if self.game.date else None

    @classmethod
    def of(cls, stored: StoredGame, stamp: str) -> "GameSummary":
        game = stored.corrected()
        clips = sum(event.clip is not None for event in game.events)
        bare = replace(game, events=(), lineups=None, statistics=None)
        return cls(stamp, bare, clips, stored.given, stored.webcasts, bool(stored.readings))


class Register:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.summaries: dict[str, GameSummary] = {}
        self.unreadable: dict[str, MatchreelError] = {}
        self._by_day: dict[int | None, set[str]] = defaultdict(set)
        self._by_webcast: dict[tuple[str, str], str] = {}
        self._version: str | None = None
        with suppress(OSError, ValueError):
            for summary in msgspec.msgpack.decode(
                (library.folder / "cache" / FILE).read_bytes(), type=list[GameSummary]
            ):
                self._enter(summary)
        self._unsaved = False
        self.refresh()

    def refresh(self) -> None:
        """Catch up with what other processes have written."""
        version = self.library.version()
        if version == self._version:
            return
        stamps = self.library.stamps()
        for game_id in [key for key, summary in self.summaries.items() if stamps.get(key) != summary.stamp]:
            self._strike(game_id)
        self.unreadable = {}
        for game_id in sorted(stamps.keys() - self.summaries.keys()):
            try:
                self._enter(GameSummary.of(self.library.stored(game_id), stamps[game_id]))
            except UnknownGameError:
                continue  # removed since it was listed
            except MatchreelError as error:
                self.unreadable[game_id] = error
        self._version = version

    def put(self, stored: StoredGame, *, keep_replaced: bool = False) -> None:
        with self.library.writing():
            self.refresh()
            self._enter(GameSummary.of(stored, self.library.put(stored, keep_replaced=keep_replaced)))
            self.unreadable.pop(stored.game.id, None)
            self._version = self.library.version()

    def around(self, date: datetime.date | None, days: int) -> list[GameSummary]:
        """The games that may have been played within so many days of a date. An unknown date may be any."""
        if date is None:
            return list(self.summaries.values())
        near = (*range(date.toordinal() - days, date.toordinal() + days + 1), None)
        return [self.summaries[game_id] for day in near for game_id in sorted(self._by_day[day])]

    def read_from(self, origin: str, stamp: str | None) -> GameSummary | None:
        """The game that this very file has already been read into."""
        return self.summaries.get(self._by_webcast.get((origin, stamp or ""), ""))

    def sharing(self, recordings: Sequence[Recording]) -> list[GameSummary]:
        """The games that have any of these files, wherever they lay then, or had others in their places."""
        marks = {mark for each in recordings for mark in (each.fingerprint, each.path) if mark}
        had = ((summary, each) for summary in self.summaries.values() for each in summary.game.recordings)
        return list({s.game.id: s for s, each in had if not marks.isdisjoint((each.fingerprint, each.path))}.values())

    def save(self) -> None:
        if self._unsaved:
            with suppress(OSError), self.library.writing():  # a read-only library does without
                write_atomically(self.library.cache / FILE, msgspec.msgpack.encode(list(self.summaries.values())))
                self._unsaved = False

    def _enter(self, summary: GameSummary) -> None:
        game_id = summary.game.id
        if game_id in self.summaries:
            self._strike(game_id)
        self.summaries[game_id] = summary
        self._by_day[summary.day].add(game_id)
        self._by_webcast.update(dict.fromkeys(summary.webcasts.items(), game_id))
        self._unsaved = True

    def _strike(self, game_id: str) -> None:
        summary = self.summaries.pop(game_id)
        self._by_day[summary.day].discard(game_id)
        for webcast in summary.webcasts.items():
            self._by_webcast.pop(webcast, None)
        self._unsaved = True
