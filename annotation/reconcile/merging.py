"""Several sources' tellings of one game as one list: the fullest, with what the others add to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from annotation.model import Pair, Reading, Rules
from annotation.reconcile.draft import Draft
from annotation.reconcile.matching import twins
from annotation.reconcile.retellings import SUSPECT
from annotation.reconcile.standing import reach
from annotation.sports import Sport


class Telling(NamedTuple):
    reading: Reading
    drafts: list[Draft]


class Merged(NamedTuple):
    drafts: list[Draft]
    disputed: list[tuple[Draft, str]]  # scores that another source gives to another player, with that name
    stale: set[Draft]  # scores that only an outdated version tells


def merged(current: Sequence[Telling], outdated: Sequence[Telling], teams: Pair, sport: Sport, rules: Rules) -> Merged:
    """The tellings come with the latest word first."""
    fullest = max(current, key=lambda telling: (reach(telling.reading), len(telling.drafts)))
    result = Merged(fullest.drafts, [], set())
    is_later = True
    for telling in (*current, *outdated):
        if telling is fullest:
            is_later = False
            continue
        ours, theirs = result.drafts, telling.drafts
        pairs = twins([each.event() for each in theirs], [each.event() for each in ours], teams, rules)
        lone = [draft for at, draft in enumerate(theirs) if at not in pairs]
        added = list(_lone_scores(lone))
        if any(telling is each for each in outdated):
            result.stale.update(added)
        else:
            for at, twin in pairs.items():
                result.disputed.extend(_confirm(ours[twin], theirs[at], is_later))
            added += _news(lone, ours, sport, goes_as_far=reach(telling.reading) == reach(fullest.reading))
        ours[:] = sorted([*ours, *added], key=_by_minute)
    return result


def _confirm(ours: Draft, theirs: Draft, is_later: bool) -> Iterator[tuple[Draft, str]]:
    """Where they name different scorers, the surer source is followed, or else the later."""
    if ours.player and theirs.player and ours.player is not theirs.player:
        if ours.points:
            overruled = (theirs.claim.certainty, is_later) > (ours.claim.certainty, False)
            yield ours, (ours if overruled else theirs).people["player"].name
            if overruled:
                ours.people, ours.team, ours.tags = theirs.people, theirs.team, theirs.tags
    else:
        # Tags from two sources could contradict each other, as saved and blocked do.
        tags, stated = list(ours.tags or theirs.tags), ours.stated_score
        ours.absorb(theirs)
        ours.tags, ours.stated_score = tags, stated
    ours.certainty = 1 - (1 - ours.certainty) * (1 - theirs.certainty)


def _lone_scores(drafts: Sequence[Draft]) -> Iterator[Draft]:
    """The fullest source may have missed them, or taken them back. The score will tell which."""
    for draft in drafts:
        if draft.points:
            draft.certainty, draft.stated_score = SUSPECT * draft.certainty, None
            yield draft


def _news(lone: Sequence[Draft], ours: Sequence[Draft], sport: Sport, *, goes_as_far: bool) -> Iterator[Draft]:
    """Those that cannot be our own events at other times: of a type that we lack, or a player's only one."""
    types, had = {draft.type for draft in ours}, {(draft.type, draft.player) for draft in ours}
    for draft in lone:
        is_only = sport.event_type(draft.type).once_a_player and draft.player and (draft.type, draft.player) not in had
        if goes_as_far and not draft.points and (is_only or draft.type not in types):
            draft.stated_score = None
            yield draft


def _by_minute(draft: Draft) -> tuple[int, float]:
    """Within a minute, a source's own order is better than times that only some of its lines have."""
    return draft.time.period, draft.time.elapsed // 60 if draft.claim.minute else draft.time.elapsed
