"""Whether an intent and a set of labels go together. The models choose each by itself, and cannot see that."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from indexer import kinds
from indexer.filters import Kind, Team, TimeFilter, is_subject
from nlu.lookup.tokens import phrase
from nlu.lookup.vocabulary import is_everyday, is_stop_word
from nlu.parse import NAMES, Sense
from nlu.reading.editing import ENTITIES, NO_EDITING, STYLES
from nlu.reading.parts import Parts
from nlu.reading.program import OPERATIONS
from nlu.reading.uses import Use

# Odds against the model's own, set by trial on turns that are not among its examples.
SENSELESS, FAR_FETCHED, UNLIKELY, DOUBTFUL = 0.03, 0.12, 0.3, 0.55
SURELY_A_NAME = 0.75
MAY_NAME_ANYONE = ("untold", "foreign", "keep", "follow", "unfollow", "following", "catch_up")


def objections(intent: str, uses: Sequence[Use], parts: Parts) -> Iterator[float]:
    """Each lowers a reading's odds, and none rules it out."""
    yield from (DOUBTFUL for _ in parts.doubts)
    yield from _to_what_is_passed_over(intent, uses, parts)
    yield from _to_the_names(uses, parts)
    yield from _to_the_intent(intent, parts)
    yield from (FAR_FETCHED for use in uses if use.entity in ("name", "place"))


def objections_to_editing(intent: str, uses: Sequence[Use], parts: Parts) -> Iterator[float]:
    editing, points_to_a_clip = parts.editing, bool(parts.filters or parts.places)
    style = STYLES.get(intent, NO_EDITING)
    yield UNLIKELY if style.shape and editing.shape != style.shape else 1
    yield SENSELESS if style.replays is not None and editing.replays is None else 1
    yield DOUBTFUL if style.replays is not None and editing.replays != style.replays else 1
    yield SENSELESS if (intent == "move") != (editing.place is not None) else 1
    yield DOUBTFUL if intent in ("rename", "open", "delete") and not editing.name else 1
    unexplained = (use for use in uses if use.entity and use.entity not in ENTITIES and not use.sense)
    yield from (FAR_FETCHED for _ in unexplained if intent in ("rename", "save"))
    yield FAR_FETCHED if intent not in ("rename", "save", "open", "delete") and editing.name else 1
    yield FAR_FETCHED if points_to_a_clip != (intent in ("drop", "move")) or parts.seconds or parts.absent else 1
    # Passing over a number would leave in a clip that was to go.
    numbers = (use for use in uses if not use.entity and use.span.text.isdecimal())
    yield from (UNLIKELY for _ in numbers if intent in ("drop", "move"))


def objections_to_small_talk(intent: str, uses: Sequence[Use]) -> Iterator[float]:
    if intent == "follow" and not any(use.entity in NAMES for use in uses):
        yield FAR_FETCHED
    if intent == "follow" and any(use.entity == "game" or use.role == "against" for use in uses):
        yield FAR_FETCHED  # "every goal against Poland" has been scored already
    if intent == "unfollow" and any(not use.entity and _may_be_a_name(use) for use in uses):
        yield FAR_FETCHED  # with no name, it would drop whoever is followed
    for use in (each for each in uses if each.sense or each.entity in ENTITIES):
        if intent not in MAY_NAME_ANYONE:
            yield FAR_FETCHED
        elif use.entity in ENTITIES or (intent not in ("keep", "follow", "unfollow") and use.entity == "event"):
            yield UNLIKELY
    words = [word for use in uses if not use.sense for word in phrase(use.span.text) if word.isalpha()]
    if intent == "foreign" and (2 * sum(map(is_everyday, words)) > len(words) or not words):
        yield FAR_FETCHED  # slang is still English


def _to_what_is_passed_over(intent: str, uses: Sequence[Use], parts: Parts) -> Iterator[float]:
    is_of_events = intent in OPERATIONS and OPERATIONS[intent].show in ("clips", "amount", "whether", "account")
    needed = {"event"} if is_of_events and not parts.query.on(Kind) else set()
    needed |= {"outcome"} if intent in ("games", "teams", "record", "whether") and not parts.query.on(Kind) else set()
    for use in (each for each in uses if not each.entity):
        if any(sense.entity in needed and not sense.bare for sense in use.span.senses):
            yield FAR_FETCHED if intent == "whether" else UNLIKELY  # a yes to half the question is a wrong yes


def _to_the_names(uses: Sequence[Use], parts: Parts) -> Iterator[float]:
    for first, second in pairwise(use for use in uses if not _stands_between_teams(use)):
        if first.entity == second.entity == "team" and not first.role and second.role in ("against", "game"):
            yield UNLIKELY  # "Spain v Italy" is a game, and not only Spain's part in it
    for first, joiner, second in zip(uses, uses[1:], uses[2:], strict=False):
        if first.entity == second.entity in NAMES and "and" in joiner.span.cues and first.role != second.role:
            yield UNLIKELY  # names that are listed together have one role
    has_its_pair = len(parts.query.on(Team)) > 1 and any(use.entity == "team" and not use.sense for use in uses)
    if has_its_pair or (parts.has_scope and any(_is_a_stray_name(*pair) for pair in pairwise(uses))):
        yield FAR_FETCHED  # one unknown word must not kill a question that has its subject or its game


def _to_the_intent(intent: str, parts: Parts) -> Iterator[float]:
    query = parts.query
    if intent == "highlights" and any(all(map(kinds.is_result, kind.names)) for kind in query.on(Kind)):
        yield SENSELESS  # "I missed the game"
    if intent == "whether" and query.teams and query.on(Kind) == [Kind(("winners",))]:
        yield SENSELESS  # "did they win it?" is about no goal
    if intent == "whether" and query.party and not _has_a_predicate(parts):
        yield FAR_FETCHED  # or any "did he ...?" would get the yes of "did he play?"
    if intent == "opponent" and any(each.roles[0] == "assist" for each in kinds.meanings_in(query)):
        yield FAR_FETCHED  # whom he set up is no opponent
    if intent == "teams" and query.teams and len(query.filters) == 1:
        yield SENSELESS  # it would answer with the team that it names


def _may_be_a_name(use: Use) -> bool:
    return any(sense.entity in NAMES for sense in use.span.senses) and not is_stop_word(use.span.text.lower())


def _stands_between_teams(use: Use) -> bool:
    """As "v" and "2-1" do."""
    is_a_score = any(each.slot == "score" for sense in use.span.senses for each in sense.filters)
    return is_a_score or (not use.entity and Sense("cue", "against") in use.span.senses)


def _is_a_stray_name(before: Use, use: Use) -> bool:
    """Unknown, not surely a name, and neither listed with another nor set against it."""
    is_unknown = use.entity in NAMES and use.sense is None and max(use.span.odds.values()) < SURELY_A_NAME
    return is_unknown and before.span.cues.isdisjoint({"and", "against", "by"})


def _has_a_predicate(parts: Parts) -> bool:
    others = [each for each in parts.filters if not is_subject(each) and not isinstance(each, TimeFilter)]
    return parts.has("play", "start") or bool(others or parts.bounds or parts.pick) or parts.fewest is not None
