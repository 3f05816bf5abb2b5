"""A game as Whoosh stores it.

A game is one document, and an event is a position in it: a term's posting holds the numbers of the events that have
it. That is a hundred times fewer postings than a document for each event, which keeps broad questions quick.
"""

import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
import numpy as np
from whoosh import fields, formats

from annotation.model import NO_PERIOD, ROLES, Event, Game, Role, Rules
from annotation.names import fold
from annotation.reconcile.credit import credited_side
from annotation.sports import sport_named
from indexer import terms

NOBODY = -1
STOPPAGE = 0.5  # 45+2 is minute 45.5: after the 45th minute, and before the 46th
NOTABLE = 2  # the worth of a step of priority, and so the least that priority 2 has
ROW = np.dtype(
    [
        ("period", "i1"),
        ("minute", "f4"),
        ("elapsed", "f4"),  # seconds since the period began
        ("left", "f4"),  # seconds until it is due to end; negative in stoppage time
        ("remaining", "f4"),  # and until the game is; infinite in a shoot-out
        ("side", "i1"),  # who it counts for: 0 home, 1 away
        ("points", "i1"),
        ("lower", "i2"),  # the score after it
        ("higher", "i2"),
        ("worth", "f4"),  # for highlights; each step of priority outweighs any drama
        ("distance", "f4"),  # metres; NaN if unknown
        ("recorded", "?"),
        *((role, "i4") for role in ROLES),  # places in IndexedGame.people
    ]
)


class Member(NamedTuple):
    name: str
    team: str | None
    id: str | None  # the provider's


class IndexedGame(msgspec.Struct, frozen=True):
    """What is kept in memory of every game."""

    game: Game  # without events and line-ups
    people: tuple[Member, ...]  # who started, or took part in an event
    starters: int  # how many of the people, who come first
    rows: bytes
    deficits: tuple[int, int]  # the most that each side was behind
    labels: tuple[str, ...]  # the user's own types of event
    arrived: int


class EventNumbers(fields.FieldType):
    """A field whose value is already a mapping from terms to the events that have them."""

    def __init__(self) -> None:
        super().__init__(formats.Positions(), analyzer=None)

    def index(self, value: Mapping[str, Sequence[int]], **_: object) -> Iterator[tuple[bytes, int, float, bytes]]:
        for term, numbers in value.items():
            yield term.encode(), 1, 1.0, array("I", numbers).tobytes()


SCHEMA = fields.Schema(
    id=fields.ID(), terms=EventNumbers(), stamp=fields.COLUMN(), entry=fields.COLUMN(), events=fields.COLUMN()
)


def seal(value: object) -> bytes:
    """Whoosh does not check its columns, and a damaged one must not pass for an answer."""
    packed = msgspec.msgpack.encode(value)
    return zlib.crc32(packed).to_bytes(4, "big") + packed


def unseal(sealed: bytes) -> memoryview:
    packed = memoryview(sealed)[4:]
    if zlib.crc32(packed).to_bytes(4, "big") != sealed[:4]:
        raise ValueError("a column of the index is damaged")
    return packed


def document(game: Game, arrived: int, stamp: str) -> dict[str, object]:
    listed = [(Member(p.name, team, p.id), p.starter) for team, squad in (game.lineups or {}).items() for p in squad]
    starters = [member for member, starter in listed if starter]
    known = {(member.name, member.team): member for member, _ in listed}
    casts = [_cast(game, event, known) for event in game.events]
    people = tuple(dict.fromkeys([*starters, *(member for cast in casts for member in cast.values())]))
    substitutes = _substitutes(game, set(starters), people)
    places = {member: place for place, member in enumerate(people)}
    spellings = {member: terms.spelling(*member) for member in people}
    name_words = {word for name in (*game.teams, *(member.name for member in people)) for word in fold(name).split()}

    numbers: dict[str, list[int]] = defaultdict(list)
    rows, last_period = [], _last_period(game)
    for number, (event, cast) in enumerate(zip(game.events, casts, strict=True)):
        words = {terms.word(word) for word in fold(event.text).split() if word.isalpha() and word not in name_words}
        parts = (terms.part(role, spellings[member]) for role, member in cast.items())
        for term in (*traits_of(game, event, by_substitute=cast.get("player") in substitutes), *parts, *words):
            numbers[term].append(number)
        counted = (places[cast[role]] if role in cast else NOBODY for role in ROLES)
        rows.append((*_timing(game.rules, event, last_period), *_weight(game, event), *counted))

    leads = [0, *(event.score[0] - event.score[1] for event in game.events if event.score)]
    summary = msgspec.structs.replace(game, events=(), lineups=None)
    labels = tuple({event.type: None for event in game.events if event.type not in sport_named(game.sport).events})
    table, deficits = np.array(rows, ROW).tobytes(), (-min(leads), max(leads))
    entry = IndexedGame(summary, people, len(set(starters)), table, deficits, labels, arrived)
    return {
        "id": game.id,
        "terms": numbers,
        "stamp": seal((game.id, stamp)),
        "entry": seal(entry),
        "events": seal(game.events),
    }


def _cast(game: Game, event: Event, known: Mapping[tuple[str, str | None], Member]) -> dict[Role, Member]:
    named = ((role, (name, game.team_of(event, role))) for role in ROLES if (name := getattr(event, role)))
    return {role: known.get(who) or Member(*who, None) for role, who in named}


def _substitutes(game: Game, starters: set[Member], people: Sequence[Member]) -> set[Member]:
    if starters:
        return set(people) - starters
    # Where players come and go, the first substitution that names one tells whether he started.
    changes = [(event.player, event.replaced, event.team) for event in game.events if event.replaced]
    came_on = {(name, team): name == on for on, off, team in reversed(changes) for name in (on, off) if name}
    return {member for member in people if came_on.get((member.name, member.team))}


def traits_of(game: Game, event: Event, *, by_substitute: bool = False) -> set[str]:
    decides = event.period == game.rules.shootout_period and event is _last_kick(game)
    tags = (
        *event.tags,
        *[terms.ASSISTED] * bool(event.assist),
        *[terms.SUBSTITUTE] * by_substitute,
        *[terms.WINNER] * decides,
    )
    kinds = [event.type] if event.type in sport_named(game.sport).events else map(terms.label, fold(event.type).split())
    names = *kinds, *(f"#{tag}" for tag in tags)
    return {terms.period(game.sport, _period_as_asked(game, event)), *(terms.trait(game.sport, name) for name in names)}


def _last_kick(game: Game) -> Event | None:
    return next((event for event in reversed(game.events) if event.type == "shootout_kick" and game.finished), None)


def _period_as_asked(game: Game, event: Event) -> int:
    """Questions count in the sport's usual periods: to them, the first half is the first two quarters."""
    rules, parts = game.rules, sport_named(game.sport).rules.periods // game.rules.periods
    if parts <= 1 or not NO_PERIOD < event.period <= rules.periods:
        return event.period
    part = int(parts * rules.time_of(event).elapsed / rules.period_seconds)
    return (event.period - 1) * parts + min(max(part, 0), parts - 1) + 1


def _last_period(game: Game) -> int:
    timed = (event.period for event in game.events if event.period != game.rules.shootout_period)
    return max((game.rules.periods, *timed))


def _timing(rules: Rules, event: Event, last_period: int) -> tuple[int, float, float, float, float]:
    if event.period == NO_PERIOD:
        return NO_PERIOD, np.nan, np.nan, np.nan, np.inf
    elapsed = rules.time_of(event).elapsed
    length = rules.length(event.period)
    if event.minute is not None:
        whole, _, added = event.minute.partition("+")
        minute = int(whole) + (STOPPAGE if added else 0)
    else:
        minute = (rules.played_before(event.period) + elapsed) // 60 + 1
    later = rules.played_before(last_period + 1) - rules.played_before(event.period + 1)
    remaining = np.inf if event.period == rules.shootout_period else later + length - elapsed
    return event.period, minute, elapsed, length - elapsed, remaining


def _weight(game: Game, event: Event) -> tuple[int, int, int, int, float, float, bool]:
    side = credited_side(event.team, event.tags, game.teams)
    return (
        NOBODY if side is None else side,
        event.points,
        min(event.score or [NOBODY]),
        max(event.score or [NOBODY]),
        NOTABLE * (3 - event.priority) + event.drama,
        np.nan if event.distance is None else event.distance,
        event.clip is not None,
    )
