"""Which events of two tellings of a game are the same happening."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from annotation.model import NO_PERIOD, Event, Pair, Rules
from annotation.names import same_person, same_team
from annotation.reconcile.credit import credited_side

# Seconds by which two sources may differ on one happening.
STOPPING_CLOCK_SLACK = 12
RUNNING_CLOCK_SLACK = 180
NEIGHBOURS = 30  # on either side, that are weighed as an event's twin


def in_order_of(teams: Pair, others: Pair) -> Pair:
    """The others in the order of the teams that they are. Sources disagree on spelling, and on who is at home."""
    swapped = others[1], others[0]
    return max(
        others, swapped, key=lambda order: sum((a == b) + same_team(a, b) for a, b in zip(teams, order, strict=True))
    )


def our_names(their_teams: Pair, teams: Pair) -> dict[str | None, str]:
    """For each of their teams, ours."""
    return dict(zip(in_order_of(teams, their_teams), teams, strict=True))


def respelled(events: Sequence[Event], their_teams: Pair, teams: Pair) -> list[Event]:
    names = our_names(their_teams, teams)
    return [replace(event, team=names.get(event.team)) for event in events]


def twins(ours: Sequence[Event], theirs: Sequence[Event], teams: Pair, rules: Rules) -> dict[int, int]:
    """For each of our events that has a twin, its position among theirs. The closest pairs are made first."""
    unchanged: dict[Hashable, deque[int]] = defaultdict(deque)
    for at, event in enumerate(theirs):
        unchanged[_as_told(event)].append(at)
    pairs = {at: same.popleft() for at, event in enumerate(ours) if (same := unchanged.get(_as_told(event)))}
    taken = set(pairs.values())
    left = {at: event for at, event in enumerate(ours) if at not in pairs}
    free = {at: event for at, event in enumerate(theirs) if at not in taken}
    for _, our, their in sorted(_candidates(left, free, teams, rules)):
        if our not in pairs and their not in taken:
            pairs[our] = their
            taken.add(their)
    return pairs


def same_player(one: Event, other: Event) -> bool | None:
    """None where either names nobody."""
    return same_person(one.player, other.player) if one.player and other.player else None


def _as_told(event: Event) -> Hashable:
    when = event.moment if event.period == NO_PERIOD else (event.period, event.minute, event.clock)
    return event.type, when, event.player, event.team, event.text


def _family(event: Event) -> str:
    """A basket may be corrected from a layup to a dunk, or from two points to three."""
    return "basket" if event.points > 1 else event.type


def _position(event: Event, rules: Rules) -> float:
    """Seconds into the game. Stoppage time overlaps the next period, as sources that do not mark it have it."""
    return rules.played_before(event.period) + rules.time_of(event).elapsed


def _candidates(
    ours: Mapping[int, Event], theirs: Mapping[int, Event], teams: Pair, rules: Rules
) -> Iterator[tuple[tuple[float, ...], int, int]]:
    families: dict[str, list[tuple[float, int]]] = defaultdict(list)
    for position, at in sorted((_position(event, rules), at) for at, event in theirs.items()):
        families[_family(theirs[at])].append((position, at))
    for our, event in ours.items():
        family = families[_family(event)]
        middle = bisect_left(family, (_position(event, rules), 0))
        for _, their in family[max(middle - NEIGHBOURS, 0) : middle + NEIGHBOURS]:
            if (distance := _distance(event, theirs[their], teams, rules)) is not None:
                yield distance, our, their


def _distance(one: Event, other: Event, teams: Pair, rules: Rules) -> tuple[float, ...] | None:
    """None if they cannot be the same happening."""
    apart = _seconds_apart(one, other, rules)
    sides = {credited_side(event.team, event.tags, teams) for event in (one, other)} - {None}
    if apart > (STOPPING_CLOCK_SLACK if rules.clock_stops else RUNNING_CLOCK_SLACK) or len(sides) > 1:
        return None
    same = same_player(one, other)
    at_once = one.minute == other.minute if one.minute else apart <= 1
    if same is False and not (one.points and at_once):  # a score may be given to another player afterwards
        return None
    return same is False, not at_once, same is None, apart, one.text != other.text, one.score != other.score


def _seconds_apart(one: Event, other: Event, rules: Rules) -> float:
    if one.period != other.period and (rules.clock_stops or rules.shootout_period in (one.period, other.period)):
        return float("inf")
    minutes = {one.minute, other.minute}
    last_minute = str(rules.played_before(one.period + 1) // 60)
    if last_minute in minutes and any((minute or "").startswith(f"{last_minute}+") for minute in minutes):
        return min(abs(_position(one, rules) - _position(other, rules)), RUNNING_CLOCK_SLACK)  # "90" for 90+6
    return abs(_position(one, rules) - _position(other, rules))
