"""An event gets its id once. A later telling of the game is matched to the stored events, which gives the changes."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from annotation.model import HIGHLIGHT, ROLES, Change, Event, Game
from annotation.names import fold, slug, surname, team_key
from annotation.reconcile.matching import respelled, twins
from annotation.sports import sport_named

STRETCH = 300  # seconds of a period that an id names: sources differ by a little


def with_ids(game: Game, taken: Iterable[str] = ()) -> Game:
    """Name each event that has no id by what, who and roughly when."""
    used, bearers = {*taken, *(event.id for event in game.events)}, Counter[str]()

    def free_id(name: str) -> str:
        while True:
            bearers[name] += 1
            if (numbered := f"{name}-{bearers[name]}" if bearers[name] > 1 else name) not in used:
                used.add(numbered)
                return numbered

    events = (event if event.id else replace(event, id=free_id(_name(event, game))) for event in game.events)
    return replace(game, events=tuple(events))


def with_ids_of(stored: Game, feed: Sequence[Change], game: Game) -> Game:
    """An event keeps its id, and so does one that comes back. The id of a withdrawn event goes to no other."""
    known = respelled([*stored.events, *withdrawn(feed)], stored.teams, game.teams)
    pairs = twins(game.events, known, game.teams, game.rules)
    pairs |= _shown_by_spotted(game.events, known[: len(stored.events)], pairs)
    events = (replace(event, id=known[pairs[at]].id if at in pairs else "") for at, event in enumerate(game.events))
    return with_ids(replace(game, id=stored.id, events=tuple(events)), taken=(event.id for event in known))


def _shown_by_spotted(events: Sequence[Event], known: Sequence[Event], pairs: Mapping[int, int]) -> dict[int, int]:
    """What was spotted without text becomes the event most worth seeing that its clip shows."""
    found: dict[int, int] = {}
    spotted = (at for at, old in enumerate(known) if not old.text and at not in pairs.values())
    for at in sorted(spotted, key=lambda at: known[at].type == HIGHLIGHT):
        old = known[at]
        shown = [
            (event.priority, -event.drama, place)
            for place, event in enumerate(events)
            if old.clip and event.moment is not None and old.clip.start <= event.moment <= old.clip.end
            if (old.type == HIGHLIGHT or 0 < old.points == event.points) and place not in pairs and place not in found
        ]
        found |= {min(shown)[2]: at} if shown else {}
    return found


def withdrawn(feed: Sequence[Change]) -> list[Event]:
    return [each.event for each in feed if each.change == "withdrawn"]


def extended(feed: Sequence[Change], before: Game, after: Game) -> tuple[Change, ...]:
    """The feed with what has changed between two versions of a game. It holds only the last change of each event."""
    latest = {each.event.id: each for each in feed}
    for number, (change, event) in enumerate(_differences(before, after), start=last_number(feed) + 1):
        latest[event.id] = Change(number, change, event)
    return tuple(sorted(latest.values(), key=lambda each: each.number))


def last_number(feed: Sequence[Change]) -> int:
    return feed[-1].number if feed else 0


def since(feed: Sequence[Change], number: int) -> tuple[Change, ...]:
    return tuple(each for each in feed if each.number > number)


def _differences(before: Game, after: Game) -> Iterator[tuple[Literal["added", "revised", "withdrawn"], Event]]:
    old, new = ({event.id: event for event in game.events} for game in (before, after))
    yield from (("withdrawn", event) for event in before.events if event.id not in new)
    for event in after.events:
        if event.id not in old:
            yield "added", event
        elif _substance(event) != _substance(old[event.id]):
            yield "revised", event


def _substance(event: Event) -> Hashable:
    """What a follower would want put right. Other words, or another clip, are no news."""
    when, who = (event.period, event.minute, event.clock), tuple(getattr(event, role) for role in ROLES)
    return event.type, frozenset(event.tags), when, who, event.team, event.points and event.score


def _name(event: Event, game: Game) -> str:
    kind = sport_named(game.sport).event_type(event.type)
    what = "_".join(fold(event.type).split()) or "label"
    who = slug(surname(event.player) if event.player and not kind.named_by_team else team_key(event.team or ""))
    if kind.once_a_player and event.player:
        return f"{what}-{who}"
    period, elapsed = game.rules.time_of(event)
    return f"{what}-{who}-{period}.{int(abs(elapsed) // STRETCH)}"
