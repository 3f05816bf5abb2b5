"""A few facts of every stored game, so that listing or adding games need not open each file. It is a cache."""

import datetime
from collections import defaultdict
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from annotation.errors import MatchreelError
from annotation.model import Game
from indexer.library.files import write_atomically
from indexer.library.folder import Library, UnknownGameError
from indexer.library.stored import StoredGame

FILE = "register.msgpack"


class Heading(Struct, frozen=True):
    stamp: str
    game: Game  # without events, line-ups and statistics
    clips: int
    given: dict[str, str]
    webcasts: dict[str, str]

    @property
    def day(self) -> int | None:
        return self.game.date.toordinal() if self.game.date else None

    @classmethod
    def of(cls, stored: StoredGame, stamp: str) -> "Heading":
        game = stored.corrected()
        clips = sum(event.clip is not None for event in game.events)
        bare = replace(game, events=(), lineups=None, statistics=None)
        return cls(stamp, bare, clips, stored.given, stored.webcasts)


class Register:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.headings: dict[str, Heading] = {}
        self.unreadable: dict[str, MatchreelError] = {}
        self._by_day: dict[int | None, set[str]] = defaultdict(set)
        self._by_webcast: dict[tuple[str, str], str] = {}
        self._version: str | None = None
        with suppress(OSError, ValueError):
            for heading in msgspec.msgpack.decode((library.folder / "cache" / FILE).read_bytes(), type=list[Heading]):
                self._enter(heading)
        self._unsaved = False
        self.refresh()

    def refresh(self) -> None:
        """Catch up with what other processes have written."""
        version = self.library.version()
        if version == self._version:
            return
        stamps = self.library.stamps()
        for game_id in [key for key, heading in self.headings.items() if stamps.get(key) != heading.stamp]:
            self._strike(game_id)
        self.unreadable = {}
        for game_id in sorted(stamps.keys() - self.headings.keys()):
            try:
                self._enter(Heading.of(self.library.stored(game_id), stamps[game_id]))
            except UnknownGameError:
                continue  # removed since it was listed
            except MatchreelError as error:
                self.unreadable[game_id] = error
        self._version = version

    def put(self, stored: StoredGame) -> None:
        with self.library.writing():
            self.refresh()
            self._enter(Heading.of(stored, self.library.put(stored)))
            self.unreadable.pop(stored.game.id, None)
            self._version = self.library.version()

    def around(self, date: datetime.date | None, days: int) -> list[Heading]:
        """The games that may have been played within so many days of a date. An unknown date may be any."""
        if date is None:
            return list(self.headings.values())
        near = (*range(date.toordinal() - days, date.toordinal() + days + 1), None)
        return [self.headings[game_id] for day in near for game_id in sorted(self._by_day[day])]

    def read_from(self, path: str, fingerprint: str) -> Heading | None:
        """The game that this very file has already been read into."""
        return self.headings.get(self._by_webcast.get((path, fingerprint), ""))

    def save(self) -> None:
        if self._unsaved:
            with suppress(OSError), self.library.writing():  # a read-only library does without
                write_atomically(self.library.cache / FILE, msgspec.msgpack.encode(list(self.headings.values())))
                self._unsaved = False

    def _enter(self, heading: Heading) -> None:
        game_id = heading.game.id
        if game_id in self.headings:
            self._strike(game_id)
        self.headings[game_id] = heading
        self._by_day[heading.day].add(game_id)
        self._by_webcast.update(dict.fromkeys(heading.webcasts.items(), game_id))
        self._unsaved = True

    def _strike(self, game_id: str) -> None:
        heading = self.headings.pop(game_id)
        self._by_day[heading.day].discard(game_id)
        for webcast in heading.webcasts.items():
            self._by_webcast.pop(webcast, None)
        self._unsaved = True
