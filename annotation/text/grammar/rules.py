"""Applying a sport's rules to a tagged line."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from annotation.names import same_person
from annotation.text.draft import Draft, TimedLine
from annotation.text.grammar.lexicon import PERSON, START, TEAM
from annotation.text.grammar.tables import Field, Rule, Words
from annotation.text.grammar.tagger import Name, Tagged

ACTOR = "actor"  # the role of whoever a line is about
_DISTANCE = re.compile(r"(?<![\w.:])(\d{1,2}(?:\.\d)?)[ -]?([a-z]+|')(?![ -]?(?:box|area|line)|\w)", re.IGNORECASE)


def distance_in(text: str, words: Words) -> float | None:
    """In metres."""
    lengths = (
        float(number) * words.metres[unit.lower()]
        for number, unit in _DISTANCE.findall(text)
        if unit.lower() in words.metres
    )
    return next(lengths, None)


def fitting_rules(terms: Mapping[str, int], words: Words) -> Iterator[Rule]:
    taken: set[str | None] = set()
    for rule in words.rules:
        if rule.group in taken or not rule.unless.isdisjoint(terms):
            continue
        if any(needed <= terms.keys() for needed in _alternatives(rule.when)):
            taken |= {rule.group} - {None}
            yield rule


def draft_of(rule: Rule, line: TimedLine, terms: Mapping[str, int], words: Words) -> Draft:
    tagged, source = line.tagged, line.line
    cue = max(terms[term] for needed in _alternatives(rule.when) for term in needed if term in terms)
    taken = (next((tag for tag in choice if tag in terms), None) for choice in _choices(rule.takes))
    draft = Draft(
        rule=rule,
        line=line,
        terms=frozenset(terms),
        tags=[*rule.tags, *filter(None, taken)],
        names=_names(rule, line, cue),
        mentioned_team=_mentioned_team(tagged, cue),
    )
    if rule.located:
        place = tagged.meaning.place
        draft.place, draft.distance = source.place or place, source.distance or distance_in(source.text, words)
        if draft.place in words.places and (tag := words.places[draft.place].tag) and tag in rule.takes:
            draft.tags.append(tag)
    return draft


@cache
def _alternatives(when: tuple[str, ...]) -> list[frozenset[str]]:
    return [frozenset(alternative.split(" + ")) for alternative in when]


@cache
def _choices(takes: tuple[str, ...]) -> list[list[str]]:
    return [choice.split(" | ") for choice in takes]


def _names(rule: Rule, line: TimedLine, cue: int) -> dict[Field, Name]:
    tagged = line.tagged
    by_role = {role: tagged.people[at] for at, role in sorted(tagged.meaning.roles.items()) if at in tagged.people}
    if actor := _actor(rule, tagged, cue):
        by_role[ACTOR] = actor
    if given := {role: Name(name) for role, name in line.line.people.items()}:
        actor = given.get(ACTOR)
        by_role = {
            role: actor if actor and same_person(actor.text, name.text) else name for role, name in by_role.items()
        }
        by_role |= given
    names: dict[Field, Name] = {}
    for field, roles in rule.people.items():
        name = next((by_role[role] for role in roles if role in by_role), None)
        if name and not any(name is other for other in names.values()):
            names[field] = name
    return names


def _actor(rule: Rule, tagged: Tagged, cue: int) -> Name | None:
    """Of those with no other role: one whose team is given, else anyone; the last before the cue, else the next."""
    free = [at for at in tagged.people if at not in tagged.meaning.roles]
    wanted = {role for roles in rule.people.values() for role in roles}
    spare = [at for at, role in tagged.meaning.roles.items() if role not in wanted]
    candidates = [at for at in free if tagged.people[at].team] or [at for at in spare if tagged.people[at].team] or free
    if not candidates:
        return None
    start, end = _sentence_around(tagged, cue)
    at = min(candidates, key=lambda at: (not start <= at < end, at > cue, abs(at - cue)))
    return tagged.people[at]


def _mentioned_team(tagged: Tagged, cue: int) -> str | None:
    """The one team that the cue's sentence names, else the one that a sentence about nobody in particular does."""
    if len(set(tagged.teams.values())) == 1:
        (team,) = set(tagged.teams.values())
        return team
    start, end = _sentence_around(tagged, cue)
    near = {team for at, team in tagged.teams.items() if start <= at < end}
    return near.pop() if len(near) == 1 else None


def leading_team(tagged: Tagged) -> str | None:
    """The team that a line is filed under: "[GSW] Curry ...", "Arsenal: ...", "Offside, Arsenal. ..."."""
    for at, team in tagged.teams.items():
        before, after = tagged.keys[:at], tagged.keys[at + 1]
        if PERSON in before or TEAM in before:
            break
        if (before[-1] in (START, "[") and after in (":", "]", "-", "<score>") and len(before) <= 2) or (
            before[-1] == "," and after == "." and before.count(START) == 1
        ):
            return None if tagged.keys[at + 2 : at + 3] == (TEAM,) else team
    return None


def _sentence_around(tagged: Tagged, at: int) -> tuple[int, int]:
    starts = [position for position, key in enumerate(tagged.keys) if key == START]
    return max(s for s in starts if s <= at), min((s for s in starts if s > at), default=len(tagged.keys))
