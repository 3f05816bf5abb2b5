"""Cards and changes that commentary tells twice, and yellow cards that become red."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from annotation.model import TEAMMATES, GameTime
from annotation.reconcile.draft import Draft, Participant
from annotation.sports import Sport

SAME_STOPPAGE = 60  # seconds between a second yellow card and its red
MOST_SENT_OFF = 10


def told_once(drafts: list[Draft], sport: Sport, within: float) -> list[Draft]:
    """A player is booked, sent off or brought on once. A second booking is the red card that it leads to."""
    told: dict[tuple[str, Participant], list[Draft]] = defaultdict(list)
    for draft in drafts:
        if draft.player and sport.event_type(draft.type).once_a_player:
            told[draft.type, draft.player].append(draft)
    beside: dict[tuple[str, GameTime], list[Draft]] = defaultdict(list)
    for draft in chain(*told.values()):
        beside[draft.type, draft.time].append(draft)
    upgrades = [draft for draft in drafts if "upgraded" in draft.claim.cues]
    reds = [tellings[0] for (event_type, _), tellings in told.items() if event_type == "red_card"][:MOST_SENT_OFF]
    gone = {
        draft
        for draft in drafts
        if _is_retold(draft, reds if draft.type == "red_card" else beside.get((draft.type, draft.time), ()), within)
    }
    gone.update(_repeats([draft for draft in drafts if draft.type == "penalty_awarded" and draft.certainty < 1], 0))
    for (event_type, player), tellings in told.items():
        red = told.get(("red_card", player), [None])[0] if event_type == "yellow_card" else None
        if red and _is_part_of(red, tellings, upgrades, within):
            red.tags += ["second_yellow"] * (len(tellings) > 1)
            gone.add(tellings.pop())
        gone.update(_repeats(tellings, math.inf if event_type == "red_card" else within))
    return [draft for draft in drafts if draft not in gone]


def _is_retold(card: Draft, others: Iterable[Draft], within: float) -> bool:
    """A headline and its text tell one card. The text may name nobody, or seem to be about someone else."""
    for other in (each for each in others if card.certainty < 1 and each.seconds_from(card) <= within):
        if other.player and other.player is not card.player and other.claim.text != card.claim.text:
            is_surer = card.type == "red_card" and other.time == card.time and other.certainty > card.certainty
            if card.people.keys().isdisjoint(TEAMMATES) or (is_surer and card.mentions(other.player)):
                return True
    return False


def _is_part_of(red: Draft, yellows: list[Draft], upgrades: list[Draft], within: float) -> bool:
    """Whether the last yellow card is the one that brought the red, or was changed into it."""
    apart = red.seconds_from(yellows[-1])
    if len(yellows) > 1:
        return apart <= SAME_STOPPAGE
    reviewed = "reviewed" in red.claim.cues or any(upgrade.seconds_from(red) <= within for upgrade in upgrades)
    return apart <= within and reviewed and "second_yellow" not in red.tags


def _repeats(tellings: list[Draft], within: float) -> Iterator[Draft]:
    first = None
    for telling in tellings:
        if first and telling.seconds_from(first) <= within:
            first.absorb(telling)
            yield telling
        else:
            first = telling
