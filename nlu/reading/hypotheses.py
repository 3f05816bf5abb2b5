"""All that a clause could mean, before any of it is tried on the library."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import prod

from indexer.catalog import Catalog
from indexer.evaluate import Result
from indexer.filters import Clips, Player, Team
from indexer.query import Query
from nlu.parse import NAMES, UNLABELLED, Clause
from nlu.reading.coherence import (
    FAR_FETCHED,
    SENSELESS,
    UNLIKELY,
    objections,
    objections_to_editing,
    objections_to_small_talk,
)
from nlu.reading.context import Context
from nlu.reading.doubts import Doubt
from nlu.reading.editing import OF_SAVED_REELS, OF_THE_LAST_REEL, after_a_reel, in_style
from nlu.reading.follow_up import FollowUp
from nlu.reading.parts import Parts, content_words, parts_of
from nlu.reading.program import CHANGES, OPERATIONS, program
from nlu.reading.settle import Choice
from nlu.reading.uses import Use, ways_to_use

# Odds against the model's own, set by trial on turns that are not among its examples.
FEWEST_ODDS = 0.03  # of a reading worth trying, against the best
LEANS_WITHOUT_SCOPE = 4  # a message that says neither whose nor where is likelier to follow on
POINTS_BACK = 0.7  # that a message with "that game" follows on
SURELY_A_COURTESY = 0.25  # below this, it is more honest not to have understood
SURELY_CHATTER, SURELY_NO_NAME = 0.45, 0.8

QUESTIONS = (*OPERATIONS, *CHANGES)
COURTESIES = ("thanks", "greet", "goodbye", "keep")
NEED_NO_FILTER = ("games", "teams", "standing")
VAGUE = "vague"  # in place of an intent, for a question that is about nothing


@dataclass(frozen=True)
class Reading:
    odds: float
    intent: str
    parts: Parts = field(default_factory=Parts)
    query: Query | None = None  # None for small talk, and for a name that the library does not hold
    follows: bool = False
    doubts: tuple[Doubt, ...] = ()
    # These come from trying it.
    choice: Choice | None = None
    result: Result | None = None
    rival: Query | None = None  # the next likeliest

    def times(self, odds: float) -> "Reading":
        return replace(self, odds=self.odds * odds)

    def doubting(self, *doubts: Doubt) -> "Reading":
        return replace(self, doubts=(*self.doubts, *doubts))


def hypotheses(clause: Clause, last: Context | None, catalog: Catalog) -> Iterator[Reading]:
    clause = after_a_reel(clause) if last and last.query.is_a_reel else clause
    least = FEWEST_ODDS * max(clause.intents.values())
    for odds, uses in ways_to_use(clause.spans):
        parts = parts_of(uses, catalog)
        for intent in (name for name, share in clause.intents.items() if share >= least):
            reading = Reading(odds * clause.intents[intent], intent, parts)
            if intent in QUESTIONS:
                reading = reading.times(prod(objections(intent, uses, parts))).doubting(
                    *parts.doubts, *_passed_over(uses)
                )
                yield from _questions(reading, 1 if intent in CHANGES else clause.follows, last, catalog)
            elif intent in (*OF_THE_LAST_REEL, *OF_SAVED_REELS):
                styled = replace(reading, parts=replace(parts, editing=in_style(parts.editing, intent)))
                unused = (*parts.doubts, *_passed_over(uses)) if intent in ("drop", "move") else ()
                yield styled.times(prod(objections_to_editing(intent, uses, parts))).doubting(*unused)
            else:
                is_a_guess = intent in COURTESIES and clause.intents[intent] < SURELY_A_COURTESY
                reading = reading.times(prod(objections_to_small_talk(intent, uses)))
                yield replace(reading, intent="out_of_scope") if is_a_guess else reading


def _passed_over(uses: Sequence[Use]) -> Iterator[Doubt]:
    """Words that the model would have used, or that no example has. With no name in the message, any might be one."""
    has_a_name = any(use.entity in NAMES for use in uses)
    surely_chatter = SURELY_CHATTER if has_a_name else SURELY_NO_NAME
    for span in (use.span for use in uses if not use.entity and content_words(use.span.text)):
        if span.label != UNLABELLED or (span.unfamiliar and span.odds[UNLABELLED] < surely_chatter):
            yield Doubt("unused", span.text)


def _questions(reading: Reading, follows: float, last: Context | None, catalog: Catalog) -> Iterator[Reading]:
    if reading.parts.absent:
        yield replace(reading, follows=follows > 0.5)
        return
    has_scope = reading.parts.has_scope
    follows = max(follows, POINTS_BACK) if last and reading.parts.has("that_game") else follows
    if last and (has_scope or not last.lacks_subject):
        follows = follows if has_scope else 1 - (1 - follows) / (LEANS_WITHOUT_SCOPE * follows + 1 - follows)
        yield from _following(reading.times(follows), last, catalog)
        yield _alone(reading.times(max(1 - follows, SENSELESS)), catalog, has_context=True)
    elif follows > 0.5 and not has_scope and (last or reading.parts.has("he", "they", "that_game")):
        # After a name that the library lacks, "only the penalties" must not mean everyone's.
        yield Reading(reading.odds * UNLIKELY, VAGUE)
    else:
        yield _alone(reading.times(UNLIKELY if reading.intent in CHANGES else 1), catalog, has_context=False)


def _following(reading: Reading, last: Context, catalog: Catalog) -> Iterator[Reading]:
    follow_up = FollowUp(reading.intent, reading.parts, last, catalog)
    joined = list(follow_up.queries())
    if reading.intent in ("refine", "add") and reading.parts.is_empty:
        reading = replace(reading, intent="show") if reading.parts.editing.restyles else reading.times(SENSELESS)
    best = max(odds for odds, _ in joined)
    for odds, query in joined:
        is_of_nobody = (
            reading.parts.has("he", "they") and not query.has(Team | Player | Clips) and query.rows != "games"
        )
        doubts = *follow_up.doubts, *[Doubt("nobody_in_mind")] * is_of_nobody
        yield replace(reading, query=query, follows=True).times(odds / best).doubting(*doubts)


def _alone(reading: Reading, catalog: Catalog, *, has_context: bool) -> Reading:
    parts = reading.parts
    query = program(OPERATIONS.get(reading.intent, OPERATIONS["events"]), tuple(parts.filters), parts)
    is_of_the_only_game = reading.intent == "highlights" and len(catalog.games) == 1
    if not (parts.filters or query.rank or reading.intent in NEED_NO_FILTER or is_of_the_only_game):
        return Reading(reading.odds * (SENSELESS if has_context else FAR_FETCHED), VAGUE)
    return replace(reading, query=query).doubting(*[Doubt("no_game_to_step_from")] * bool(parts.step))
