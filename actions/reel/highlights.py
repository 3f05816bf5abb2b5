"""Choosing the events, and the length of each clip, that fill the time asked for."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache

from msgspec import Struct

from actions.reel.pick import GLIMPSE_SECONDS, Form, Pick, importance, is_recorded
from actions.reel.rendition import CHAT
from actions.reel.scenes import NO_CARDS, Cards, ReelPart, join_scenes
from annotation.sports import sport_named
from indexer.hit import Hit

SECONDS_PER_EVENT = 7.5  # at least, on average: five minutes hold no more than 40 events
ONE_FILE_SECONDS = 300
ROUNDING = CHAT.seconds(2)  # what a clip may gain when it is cut to whole frames


class Taste(Struct, frozen=True):
    """A sport's highlights.yml."""

    essential: frozenset[str]
    filler: frozenset[str] = frozenset()
    alerts: tuple[str, ...] = ()
    period_reel: float | None = None


class Tier(IntEnum):
    """The last three are the priorities."""

    ESSENTIAL = -1
    SHOOTOUT = 0  # the kicks that decided one: the last, and those that failed
    HIGH = 1
    MIDDLE = 2
    LOW = 3


# How an editor spends the time. At each step, as many of a tier's events as fit are brought up to a form.
STEPS = (
    (Tier.ESSENTIAL, Form.GLIMPSE),
    (Tier.SHOOTOUT, Form.GLIMPSE),
    (Tier.ESSENTIAL, Form.ACTION),
    (Tier.SHOOTOUT, Form.ACTION),
    (Tier.ESSENTIAL, Form.REPLAYED),
    (Tier.HIGH, Form.ACTION),
    (Tier.ESSENTIAL, Form.WHOLE),
    (Tier.SHOOTOUT, Form.WHOLE),
    (Tier.HIGH, Form.REPLAYED),
    (Tier.MIDDLE, Form.ACTION),
    (Tier.HIGH, Form.WHOLE),
    (Tier.MIDDLE, Form.WHOLE),
    (Tier.HIGH, Form.GLIMPSE),
    (Tier.MIDDLE, Form.GLIMPSE),
    (Tier.LOW, Form.ACTION),
    (Tier.LOW, Form.WHOLE),
    (Tier.LOW, Form.GLIMPSE),
)


def choose_highlights(
    hits: Sequence[Hit], seconds: float, cards: Cards = NO_CARDS, replays: bool | None = None
) -> list[Pick]:
    """The picks come in the order of the hits, and with their cards last no longer than `seconds`.

    Recorded events fill the time. Essential ones that are not recorded are added, so that a reply can list them.
    """
    tiers = _tiers(hits)
    most = math.ceil(seconds / SECONDS_PER_EVENT)
    recorded = [index for index, hit in enumerate(hits) if is_recorded(hit)]
    unrecorded = [
        index for index, hit in enumerate(hits) if not is_recorded(hit) and not (recorded and tiers[index] >= Tier.HIGH)
    ]
    listed = _Edit(hits, seconds, most, cards, replays).fill(unrecorded, tiers)
    shown = _Edit(hits, seconds, max(1, most - len(listed)), cards, replays).fill(recorded, tiers)
    return [pick for _, pick in sorted((listed | shown).items())]


class _Edit:
    """The picks so far, by their place among the hits."""

    def __init__(self, hits: Sequence[Hit], seconds: float, most: int, cards: Cards, replays: bool | None) -> None:
        self.hits, self.most, self.cards, self.replays = hits, most, cards, replays
        of_each_file = cards.opening + cards.closing
        self.seconds = seconds - of_each_file * (math.ceil(seconds / ONE_FILE_SECONDS) - 1)
        self.picks: dict[int, Pick] = {}
        self.lengths: dict[int, float] = {}  # each with its card
        self.left = self.seconds - of_each_file

    def fill(self, candidates: Iterable[int], tiers: Sequence[Tier]) -> dict[int, Pick]:
        ranked = defaultdict(list)
        for index in sorted(candidates, key=lambda index: importance(self.hits[index])):
            ranked[tiers[index]].append(index)
        # A shoot-out is told from its end: the last kick matters most.
        ranked[Tier.SHOOTOUT].sort(reverse=True)
        for tier, form in STEPS:
            if [index for index in ranked[tier] if self._offer(index, form, tier)]:
                self._count_overlaps_once()
        if not self.picks:
            # The time is too short for any clip, and one that overruns beats none.
            best = [index for tier in Tier for index in ranked[tier]][:1]
            return {index: Pick.of(self.hits[index], Form.GLIMPSE) for index in best}
        return self.picks

    def _offer(self, index: int, form: Form, tier: Tier) -> bool:
        hit, is_new = self.hits[index], index not in self.picks
        if is_new and (len(self.picks) >= self.most or self.left <= self.cards.event):
            return False
        pick = Pick.of(hit, form, self.replays)
        length = self.cards.event + (pick.seconds if pick.spans else _usual_seconds(hit, form, tier))
        extra = length - self.lengths.get(index, 0)
        if not 0 < extra <= self.left - ROUNDING or (is_new and tier > Tier.HIGH and self._shows(hit)):
            return False
        self.picks[index], self.lengths[index] = pick, length
        self.left -= extra + ROUNDING
        return True

    def _shows(self, hit: Hit) -> bool:
        """As a goal's clip shows the corner before it."""
        moment = hit.event.moment
        spans = (span for pick in self.picks.values() if pick.hit.game.id == hit.game.id for span in pick.spans)
        return moment is not None and any(span.start <= moment <= span.end for span in spans)

    def _count_overlaps_once(self) -> None:
        if scenes := join_scenes(self.picks.values(), cards=self.cards):
            self.left = self.seconds - ReelPart(tuple(scenes)).seconds


def _usual_seconds(hit: Hit, form: Form, tier: Tier) -> float:
    """Stands in for a clip that is not recorded. Only what must not be dropped is shortened."""
    usual = sport_named(hit.game.sport).event_type(hit.event.type).usual_seconds
    if tier >= Tier.HIGH:
        return usual
    glimpse = min(usual, GLIMPSE_SECONDS)
    return glimpse + (usual - glimpse) * form / Form.WHOLE


def _tiers(hits: Sequence[Hit]) -> list[Tier]:
    kicks = [index for index, hit in enumerate(hits) if _is_kick(hit)]
    last_kicks = {hits[index].game.id: index for index in kicks}.values()
    deciding = {*last_kicks, *(index for index in kicks if "scored" not in hits[index].event.tags)}
    return [Tier.SHOOTOUT if index in deciding else _tier(hit) for index, hit in enumerate(hits)]


def _tier(hit: Hit) -> Tier:
    if _is_kick(hit):
        return Tier.MIDDLE  # one that went in and decided nothing is worth less than a near miss
    return Tier.ESSENTIAL if hit.event.type in taste_of(hit.game.sport).essential else Tier(hit.event.priority)


def _is_kick(hit: Hit) -> bool:
    return hit.event.type == "shootout_kick"


def without_filler(hits: Sequence[Hit]) -> list[Hit]:
    """A shorter reel is better than one with rebounds in it."""
    return [hit for hit in hits if hit.event.priority == 1 or hit.event.type not in taste_of(hit.game.sport).filler]


@cache
def taste_of(sport: str) -> Taste:
    return sport_named(sport).table("highlights.yml", Taste)
