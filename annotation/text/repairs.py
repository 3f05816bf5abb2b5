"""What commentary tells twice or takes back: goals repeated or overturned, cards repeated or upgraded."""

from collections.abc import Iterator, Sequence

from annotation.text.draft import Draft, Person
from annotation.text.grammar.tables import Keeper
from annotation.text.roster import Roster

AFTERTHOUGHT = 120  # seconds in which more words about a goal, with no new shout or score, are about the same one
SURE_SIGNS = frozenset({"shout", "plus_1"})


def drop_retold_goals(drafts: list[Draft], within: float, final_total: int | None) -> list[Draft]:
    goals = [draft for draft in drafts if draft.rule.points]
    kept: list[Draft] = []
    for at, goal in enumerate(goals):
        standing = _goals_standing(goals[at + 1 :], final_total)
        uncounted = standing is not None and standing <= len(kept)  # later scores have no room for both
        if kept and _retells(goal, kept[-1], within) and (uncounted or standing is None):
            surer, other = sorted((kept[-1], goal), key=lambda telling: "shout" not in telling.terms)
            if other.player is surer.player or not surer.player:
                surer.absorb(other)
            kept[-1] = surer
            continue
        if kept and uncounted and _total(goal) and _total(goal) == _total(kept[-1]):
            kept.pop()  # the score was set back without a word
        kept.append(goal)
    gone = set(goals) - set(kept)
    return [draft for draft in drafts if draft not in gone]


def drop_overturned_goals(drafts: list[Draft], within: float, final_total: int | None) -> list[Draft]:
    """Many feeds delete a goal when they overturn it, so the one before a decision goes only if later scores agree."""
    kept = list(drafts)
    for decision in (draft for draft in drafts if "overturned" in draft.tags):
        at = kept.index(decision)
        goals = [draft for draft in kept[:at] if draft.rule.points]
        if not goals or not _may_be_same(goals[-1], decision) or decision.seconds_from(goals[-1]) > within:
            continue
        standing = _goals_standing(kept[at:], final_total)
        if standing is None or standing < max(_total(goals[-1]) or 0, len(goals)):
            decision.people = goals[-1].people | decision.people
            decision.team = decision.team or goals[-1].team
            kept.remove(goals[-1])
    return kept


def drop_unsure_goals(drafts: list[Draft], final_total: int | None) -> list[Draft]:
    """Prose also recalls goals and imagines them. One with no shout stays only if the next score has room for it."""
    gone: set[Draft] = set()
    unsure: list[Draft] = []
    counted = 0
    for draft in [*drafts, None]:
        if draft and draft.rule.points:
            counted += 1
            unsure += [draft] * draft.terms.isdisjoint(SURE_SIGNS)
        total = final_total if draft is None else _total(draft) if draft.rule.points else None
        if total is not None:
            surplus = sorted(unsure, key=_conviction)[: max(counted - total, 0)]
            gone.update(surplus)
            unsure, counted = [], max(counted - len(surplus), total)
    return [draft for draft in drafts if draft not in gone]


def _conviction(goal: Draft) -> tuple[bool, bool, int]:
    return goal.player is not None, "attempt" in goal.terms, len(goal.tags)


def drop_retold_once_only(drafts: list[Draft], types: frozenset[str], within: float) -> list[Draft]:
    """A player is booked, sent off or brought on once. A second booking is the red card that it leads to."""
    told: dict[tuple[str, Person], list[Draft]] = {}
    gone: set[Draft] = set()
    for draft in drafts:
        if draft.type in types and draft.player:
            earlier = told.setdefault((draft.type, draft.player), [])
            if earlier and draft.seconds_from(earlier[-1]) <= within and not _booked_again(draft, drafts):
                earlier[-1].absorb(draft)
                gone.add(draft)
            else:
                earlier.append(draft)
    for (event_type, player), (red, *_) in told.items():
        if event_type == "red_card":
            gone.update(_part_of_red(red, told.get(("yellow_card", player), []), drafts, within))
    return [draft for draft in drafts if draft not in gone]


def name_keepers(drafts: Sequence[Draft], roster: Roster, keeper: Keeper) -> None:
    """Commentary seldom names who was in goal; the line-ups and the changes do."""
    in_goal: dict[str, Person | None] = dict(roster.starters_at(keeper.position))
    for draft in drafts:
        if not draft.team:
            continue
        own = in_goal.get(draft.team)
        if own and (own is draft.people.get("replaced") or (own is draft.player and draft.type == "red_card")):
            in_goal[draft.team] = None if own is draft.player else draft.player
        if not keeper.faces.isdisjoint([draft.type, *draft.tags]):
            defenders = draft.team if "own_goal" in draft.tags else roster.rival(draft.team)
            if person := in_goal.get(defenders):
                draft.people.setdefault("goalkeeper", person)


def _total(draft: Draft) -> int | None:
    return sum(draft.stated_score) if draft.stated_score else None


def _may_be_same(one: Draft, other: Draft) -> bool:
    return not (one.player and other.player) or one.player is other.player


def _retells(goal: Draft, last: Draft, within: float) -> bool:
    apart = goal.seconds_from(last)
    if None not in (_total(goal), _total(last)):
        return _total(goal) == _total(last) and apart <= within and (_may_be_same(goal, last) or apart <= AFTERTHOUGHT)
    if "plus_1" in goal.terms or not _may_be_same(goal, last):
        return False
    if "var" in goal.terms:
        return apart <= within
    return apart <= (0 if "shout" in goal.terms and goal.player and last.player else AFTERTHOUGHT)


def _goals_standing(rest: Sequence[Draft], final_total: int | None) -> int | None:
    """How many goals stood at the start of `rest`, by the next score that is told."""
    scored = 0
    for draft in rest:
        scored += draft.rule.points
        if (total := _total(draft)) is not None:
            return total - scored
    return None if final_total is None else final_total - scored


def _booked_again(card: Draft, drafts: Sequence[Draft]) -> bool:
    reds = (draft for draft in drafts if draft.type == "red_card" and draft.player is card.player)
    return card.type == "yellow_card" and any(red.seconds_from(card) <= 60 for red in reds)


def _part_of_red(red: Draft, yellows: list[Draft], drafts: Sequence[Draft], within: float) -> Iterator[Draft]:
    if not yellows or red.seconds_from(yellows[-1]) > within:
        return
    if len(yellows) > 1:
        red.tags.append("second_yellow")
        yield yellows[-1]
    elif "second_yellow" not in red.tags:
        reviews = (draft for draft in drafts if draft.type == "var" and draft.seconds_from(red) <= within)
        if not red.terms.isdisjoint({"upgraded", "var"}) or any("upgraded" in review.terms for review in reviews):
            yield yellows[-1]
