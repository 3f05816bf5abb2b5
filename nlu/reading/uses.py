"""The ways to use a clause's spans, likeliest first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

from indexer.kinds import CONCEDED
from indexer.terms import LABEL
from nlu.parse import NAMES, UNLABELLED, Sense, Span

NEEDS_NO_SENSE = ("most", "fewest", "hide", "reveal", "split", "name", "place", "replays")
FEWEST_ODDS = 0.04  # of another use, against the likeliest
MOST_DOUBTFUL = 5  # spans whose other uses are tried
SAME_ROLE = {("player", "against"): "other", ("player", "game"): "playing", ("team", "other"): "against"}


class Use(NamedTuple):
    span: Span
    entity: str = ""  # empty where the span is passed over
    role: str = ""
    sense: Sense | None = None  # None where no table has the words


def ways_to_use(spans: Sequence[Span]) -> Iterator[tuple[float, list[Use]]]:
    """The likeliest use of each span, and then with one or two of them changed. Odds are against the first."""
    choices = [_choices(span) for span in spans]
    likeliest = [each[0][1] for each in choices]
    others = [(odds / each[0][0], place, use) for place, each in enumerate(choices) for odds, use in each[1:]]
    others = sorted((each for each in others if each[0] >= FEWEST_ODDS), key=lambda each: -each[0])[:MOST_DOUBTFUL]
    for count in range(3):
        for changes in combinations(others, count):
            changed = {place: use for _, place, use in changes}
            if len(changed) == count:
                yield prod(odds for odds, _, _ in changes), [changed.get(n, use) for n, use in enumerate(likeliest)]


def _choices(span: Span) -> list[tuple[float, Use]]:
    """Labels that come to the same thing add up."""
    totals: dict[tuple[str, str, Sense | None], float] = defaultdict(float)
    for label, odds in span.odds.items():
        totals[_meaning(span, label)] += odds
    for sense in (each for each in span.senses if each.entity in ("event", "outcome") and not each.bare):
        totals[sense.entity, "", sense] = max(totals[sense.entity, "", sense], FEWEST_ODDS)  # "win it" may be either
    if own := next((sense for sense in span.senses if sense.name.startswith(LABEL)), None):
        # The user's own "tackle" is as likely as the sport's, and the library will tell.
        totals["event", "", own] = max(odds for (entity, _, _), odds in totals.items() if entity)
    # A familiar term may be chatter ("I missed the game"), and so may a name that nobody has.
    if (not span.unfamiliar and any(sense.entity == "event" for sense in span.senses)) or not span.senses:
        totals["", "", None] = max(totals["", "", None], FEWEST_ODDS if span.senses else 2 * FEWEST_ODDS)
    return sorted(((odds, Use(span, *meaning)) for meaning, odds in totals.items()), key=lambda each: -each[0])


def _meaning(span: Span, label: str) -> tuple[str, str, Sense | None]:
    entity, _, role = label.partition(".")
    if label == UNLABELLED:
        return "", "", None
    if entity == "conceded":
        return "event", "", Sense("event", CONCEDED)
    own = next((sense for sense in span.senses if sense.entity == entity), None)
    if own or entity in NEEDS_NO_SENSE:
        return entity, role, own
    # The tables know better what a phrase is, and the model whether it is used.
    others = [sense for sense in span.senses if sense.entity != "cue" and not sense.bare]
    if entity not in NAMES and not span.unfamiliar:
        others = [sense for sense in others if sense.entity not in NAMES]
    if others and not (entity == "detail" and others[0].entity == "player" and not others[0].filters):
        return others[0].entity, SAME_ROLE.get((others[0].entity, role), role), others[0]
    return "detail" if entity == "event" and role != "drop" else entity, role, None
