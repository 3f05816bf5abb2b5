"""Turning each new state of a live game into news: once for each event, and again only to put it right."""

import time
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from actions.bulletins import Bulletin, BulletinBoard, Bulletins
from actions.jobs.live.edge import SETTLED, Edge, action_of
from actions.reel.studio import Studio
from annotation.drama import MEANINGS
from annotation.model import HIGHLIGHT, ROLES, ClipPart, Event, Game
from indexer.library import Library

FRESH = 120  # seconds of the recording; what is older waits behind what is not


class LiveChange(Struct, frozen=True):
    change: Literal["clip", "revised", "withdrawn"]
    event: Event
    game: str
    video: str | None = None


class Reporter:
    """Each change is on disk before it is told, so nothing is told twice."""

    def __init__(self, library: Library, game: Game, patience: float) -> None:
        """`patience` is for how many seconds an event must be gone: a server may give a stale version in between."""
        self._board, self._studio, self._patience = BulletinBoard(library), Studio(library), patience
        self._posted = self._board.of(game.id) or Bulletins(game)
        self._gone_since: dict[str, float] = {}
        self._game = game
        self._waiting: list[Event] = []  # for their clips to be encoded
        self.is_expecting = False  # more footage or more time may bring news

    @property
    def has_work(self) -> bool:
        return bool(self._waiting)

    def take(self, game: Game, edge: Edge | None, *, is_final: bool) -> list[LiveChange]:
        """What is to be put right. Clips are left to `next_clip`."""
        old, now = self._posted, time.time_ns()
        events = _under_their_first_ids(game.events, old.items)
        items = {each.event.id: self._revised(each, events.get(each.event.id), is_final=is_final) for each in old.items}
        changes = [*_corrections(old.items, items, game.id)]

        def is_sure(event: Event) -> bool:
            return bool(event.clip) and event.type != HIGHLIGHT and (is_final or bool(edge and edge.is_sure_of(event)))

        sure = [event for event in events.values() if is_sure(event)]
        for event in (each for each in sure if not _is_great(each) and each.id not in items):
            items[event.id] = _bulletin(event)
        with_video = {key for key, each in items.items() if each.has_video}
        waiting = [event for event in sure if _is_great(event) and event.id not in with_video]
        periods = game.rules.periods_until(edge.reached.period) if edge and edge.reached else []
        over = {period: now for period in periods if edge and _is_over(period, edge)}
        self._post(Bulletins(replace(game, events=()), tuple(items.values()), over | old.periods_over))

        end = game.recorded_seconds
        self._game, self._waiting = game, sorted(waiting, key=lambda event: end - (event.moment or 0) > FRESH)
        unsure = (
            each for each in events.values() if _is_great(each) and each.id not in with_video and not is_sure(each)
        )
        self.is_expecting = bool(self._gone_since) or any(each.moment and end - each.moment < FRESH for each in unsure)
        return changes

    def next_clip(self, tell: Callable[[Exception], None]) -> LiveChange | None:
        """One that cannot be made is tried again after the next update."""
        event = self._waiting.pop(0)
        items = {each.event.id: each for each in self._posted.items}
        bulletin = replace(items.get(event.id) or _bulletin(event), has_video=True)
        try:
            video: Path = self._studio.clip(self._game, bulletin.action).path
            self._post(replace(self._posted, items=tuple((items | {event.id: bulletin}).values())))
        except Exception as error:
            tell(error)
            return None
        return LiveChange("clip", _as_sent(bulletin), self._game.id, str(video))

    def _revised(self, old: Bulletin, event: Event | None, *, is_final: bool) -> Bulletin:
        key = old.event.id
        may_return, now = event is None and not (old.withdrawn or is_final), time.monotonic()
        if may_return and now - self._gone_since.setdefault(key, now) < self._patience:
            return old
        self._gone_since.pop(key, None)
        return replace(old, event=event or old.event, withdrawn=event is None)

    def _post(self, bulletins: Bulletins) -> None:
        self._board.post(bulletins)
        self._posted = bulletins


def _is_great(event: Event) -> bool:
    return bool(event.points) or (event.priority == 1 and event.type != HIGHLIGHT)


def _is_over(period: int, edge: Edge) -> bool:
    """And its last play has been told."""
    assert edge.reached
    return edge.reached.period > period or (edge.has_passed(period) and edge.without_clock > 3 * SETTLED)


def _bulletin(event: Event) -> Bulletin:
    action = action_of(event)
    assert action
    return Bulletin(event, action, time.time_ns())


def _as_sent(bulletin: Bulletin) -> Event:
    return replace(bulletin.event, clip=bulletin.action, parts=(ClipPart("action", bulletin.action),))


def _under_their_first_ids(events: tuple[Event, ...], items: tuple[Bulletin, ...]) -> dict[str, Event]:
    """A feed may delete a score and enter it anew, too unlike the old one to keep its id."""
    known, ids = {each.event.id for each in items}, {event.id for event in events}
    lost = [each for each in items if each.event.points and each.event.id not in ids]
    found = {}
    for event in events:
        if event.points and event.id not in known and (same := next((b for b in lost if _tells_of(b, event)), None)):
            lost.remove(same)
            event = replace(event, id=same.event.id)
        found[event.id] = event
    return found


def _tells_of(bulletin: Bulletin, event: Event) -> bool:
    if event.moment is None:
        return not bulletin.withdrawn and event.score is not None and event.score == bulletin.event.score
    return bulletin.action.start <= event.moment <= bulletin.action.end


def _corrections(old: tuple[Bulletin, ...], items: dict[str, Bulletin], game_id: str) -> Iterator[LiveChange]:
    for before in (each for each in old if each.has_video):
        now = items[before.event.id]
        if now.withdrawn != before.withdrawn or _substance(now.event) != _substance(before.event):
            yield LiveChange("withdrawn" if now.withdrawn else "revised", _as_sent(now), game_id)


def _substance(event: Event) -> Hashable:
    """A time that only the screen gave may move by a second with each update, and is no news."""
    people, tags = tuple(getattr(event, role) for role in ROLES), frozenset(event.tags).difference(MEANINGS)
    when = (event.minute, event.clock) if event.text else None
    return event.type, tags, event.text, people, event.team, event.points, event.score, when
