"""One state of the index, open for questions: its games, its people, and a row of numbers for each event."""

import datetime
import errno
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, lru_cache, partial, reduce
from itertools import groupby
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from whoosh.reading import IndexReader

from annotation.model import ROLES, Event, Game
from indexer.document import NOBODY, ROW, IndexedGame, Member, unseal
from indexer.filters import Fixture, Player, Team
from indexer.fixtures import Fixtures, Mask
from indexer.hit import Hit
from indexer.people import People

Numbers = NDArray[np.intp]
Columns = tuple[Numbers, Numbers, Numbers]  # a party, one of its games, and its side there
CACHED_TERMS = 2048
FEW_GAMES = 300  # below this, marking each game's events is quicker than looking up each event's game
OUT_OF_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES}

_decode_entry = msgspec.msgpack.Decoder(IndexedGame).decode
_decode_list = msgspec.msgpack.Decoder(list[msgspec.Raw]).decode
_decode_event = msgspec.msgpack.Decoder(Event).decode


class DamagedIndexError(Exception):
    """The index cannot be read. It is only a cache, so the cure is to build it again."""


@contextmanager
def reading() -> Iterator[None]:
    """Whoosh unpickles its files, and so meets damage with errors of every kind."""
    try:
        yield
    except Exception as error:
        if isinstance(error, OSError) and error.errno in OUT_OF_ROOM:
            raise
        raise DamagedIndexError from error


def column(reader: IndexReader, name: str) -> Iterator[tuple[int, memoryview]]:
    """Each live document's number, with its value."""
    for segment, first in reader.leaf_readers():
        if segment.doc_count():
            values = segment.column_reader(name, translate=False)
            yield from ((first + number, unseal(values[number])) for number in segment.all_doc_ids())


class Catalog:
    """Games are numbered by date, and events on from one game to the next: ascending numbers are game order."""

    def __init__(self, reader: IndexReader, earlier: "Catalog | None" = None) -> None:
        """What has not changed is taken from the earlier state, since a game that is on changes every few seconds."""
        self._reader = reader
        with reading():
            stamped = list(_entries(reader, earlier._entries if earlier else {}))
            self._entries: dict[bytes, IndexedGame] = {stamp: entry for stamp, entry, _ in stamped}
            entries = sorted(((entry, number) for _, entry, number in stamped), key=_by_day)
            self._event_columns = [
                (first, segment.column_reader("events", translate=False))
                for segment, first in reader.leaf_readers()
                if segment.doc_count()
            ]
        self.games: list[Game] = [entry.game for entry, _ in entries]
        self.fixtures = Fixtures(self.games, [entry.deficits for entry, _ in entries])
        self._casts: list[tuple[str, tuple[Member, ...], str]] = [
            (entry.game.sport, entry.people, entry.game.away) for entry, _ in entries
        ]
        same = earlier if earlier and earlier._casts == self._casts else None
        self.people: People = same.people if same else People([(sport, people) for sport, people, _ in self._casts])
        self.teams = self.fixtures.team_names
        self.labels = {label for entry, _ in entries for label in entry.labels}
        self.only_spotted = np.flatnonzero([not game.play_by_play for game in self.games])
        self.arrivals = np.array([entry.arrived for entry, _ in entries], np.int64)
        self.player_games: Columns = same.player_games if same else self._player_games([entry for entry, _ in entries])
        self._maybe_live = [number for number, game in enumerate(self.games) if game.live_at]

        self.sizes = np.array([len(entry.rows) // ROW.itemsize for entry, _ in entries], np.intp)
        self._starters = [entry.starters for entry, _ in entries]
        self._documents = [number for _, number in entries]
        self._first_event = np.cumsum(self.sizes) - self.sizes
        self._first_event_of_document = dict(zip(self._documents, self._first_event.tolist(), strict=True))
        self.game_of: Numbers = np.repeat(np.arange(len(entries)), self.sizes)
        self.rows = self._columns(np.frombuffer(b"".join(entry.rows for entry, _ in entries), ROW))
        self.having = lru_cache(CACHED_TERMS)(self._having)

    def _player_games(self, entries: list[IndexedGame]) -> Columns:
        """Each person's games, with the side that they were on."""
        played = {
            (person, game): member.team == entry.game.away
            for game, (entry, cast) in enumerate(zip(entries, self.people.casts, strict=True))
            for member, person in zip(entry.people, cast, strict=True)
        }
        return _sorted_columns(np.array([(*key, side) for key, side in played.items()], np.intp).reshape(-1, 3))

    @property
    def live(self) -> list[int]:
        """The games that are on."""
        return [number for number in self._maybe_live if self.games[number].is_live]

    @cached_property
    def team_games(self) -> Columns:
        game, side = np.indices(self.fixtures.teams.shape).reshape(2, -1)
        return _sorted_columns(np.column_stack([self.fixtures.teams[game, side], game, side]))

    @cached_property
    def keepers(self) -> Numbers:
        return np.asarray(np.unique(self.rows["goalkeeper"]))

    def started(self, people: Iterable[str]) -> Mask:
        """For each game, whether any of these people started it."""
        wanted = set(self.people.numbers(people))
        casts = zip(self.people.casts, self._starters, strict=True)
        return np.array([not wanted.isdisjoint(cast[:count]) for cast, count in casts], bool)

    def sides_of(self, people: Iterable[str]) -> Mask:
        """For each game, whether any of these people played for its home side, and for its away side."""
        person, game, side = self.player_games
        mask = np.zeros(self.fixtures.teams.shape, bool)
        for number in self.people.numbers(people):
            own = slice(*np.searchsorted(person, [number, number + 1]))
            mask[game[own], side[own]] = True
        return mask

    def sports_of(self, games: Numbers) -> list[str]:
        """The commonest first."""
        counts = {
            sport: self.fixtures.filed_under("sport", [sport])[games].sum() for sport in self.fixtures.values("sport")
        }
        return sorted(filter(counts.get, counts), key=lambda sport: -counts[sport])

    def _columns(self, table: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The rows, field by field, with each game's own numbers for its people turned into the library's."""
        rows = {name: table[name].copy() for name in ROW.names or ()}
        counts = np.array([len(cast) for cast in self.people.casts], np.intp)
        everyone = np.array([*(person for cast in self.people.casts for person in cast), NOBODY], np.int32)
        first = (np.cumsum(counts) - counts)[self.game_of]
        for role in ROLES:
            rows[role] = everyone[np.where(rows[role] == NOBODY, NOBODY, first + rows[role])]
        return rows

    def _having(self, term: str) -> Numbers:
        """The events filed under a term."""
        firsts, places = [], []
        with reading():
            if ("terms", term) in self._reader:
                postings = self._reader.postings("terms", term)
                while postings.is_active():
                    firsts.append(self._first_event_of_document[postings.id()])
                    places.append(postings.value())
                    postings.next()
        within = np.frombuffer(b"".join(places), np.uint32)
        counts = [len(numbers) // within.itemsize for numbers in places]
        return np.repeat(np.array(firsts, np.intp), counts) + within

    def having_any(self, wanted: Iterable[str]) -> Mask:
        """Terms joined by + must all be there."""
        mask = np.zeros(len(self.game_of), bool)
        for joined in wanted:
            mask[reduce(partial(np.intersect1d, assume_unique=True), map(self.having, joined.split("+")))] = True
        return mask

    def events_in(self, games: Mask) -> Mask:
        if np.count_nonzero(games) > FEW_GAMES:
            return games.take(self.game_of)
        mask = np.zeros(len(self.game_of), bool)
        for first, size in zip(self._first_event[games].tolist(), self.sizes[games].tolist(), strict=True):
            mask[first : first + size] = True
        return mask

    def has_clips(self, game: int) -> bool:
        return bool(self.rows["recorded"][self._first_event[game] :][: self.sizes[game]].any())

    def games_of(self, events: Numbers) -> Numbers:
        return np.asarray(np.unique(self.game_of[events]))

    def game_filter(self, *numbers: int) -> Fixture:
        return Fixture("id", tuple(self.games[number].id for number in numbers))

    def numbers_of(self, games: Fixture) -> Numbers:
        return np.flatnonzero(self.fixtures.filed_under(games.field, games.values))

    def player_filter(self, number: int) -> Player:
        return Player((self.people.all[number].key,))

    def team_filter(self, number: int) -> Team:
        return Team((list(self.teams)[number],))

    def hits(self, events: Numbers) -> tuple[Hit, ...]:
        found: list[Hit] = []
        with reading():
            for game, numbers in groupby(events.tolist(), lambda number: int(self.game_of[number])):
                packed, first = self._packed_events(game), self._first_event[game]
                found += (Hit(self.games[game], _decode_event(packed[number - first])) for number in numbers)
        return tuple(found)

    def _packed_events(self, game: int) -> list[msgspec.Raw]:
        document = self._documents[game]
        first, values = next(segment for segment in reversed(self._event_columns) if segment[0] <= document)
        return _decode_list(unseal(values[document - first]))


def _entries(reader: IndexReader, known: Mapping[bytes, IndexedGame]) -> Iterator[tuple[bytes, IndexedGame, int]]:
    """Each with its stamp and its document's number."""
    for segment, first in (leaf for leaf in reader.leaf_readers() if leaf[0].doc_count()):
        stamps, entries = (segment.column_reader(name, translate=False) for name in ("stamp", "entry"))
        for number in segment.all_doc_ids():
            stamp = bytes(stamps[number])
            yield stamp, known.get(stamp) or _decode_entry(unseal(entries[number])), first + number


def _sorted_columns(rows: Numbers) -> Columns:
    party, game, side = rows[np.lexsort((rows[:, 1], rows[:, 0]))].T
    return party.copy(), game.copy(), side.copy()


def _by_day(numbered: tuple[IndexedGame, int]) -> tuple[datetime.date, str]:
    game = numbered[0].game
    return game.date or datetime.date.max, game.id
