"""The phrases that mean the same in every library, and the words of everyday English."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import msgspec
from spacy.lang.en.stop_words import STOP_WORDS
from spellchecker import SpellChecker

from annotation.stemming import stem
from indexer.filters import Fixture, Outcome, Period
from indexer.kinds import CONCEDED, SCORED, sport_words
from indexer.query import Pick
from nlu.lookup.tokens import Phrase, phrases, table
from nlu.parse import Sense

# Counts in the spelling dictionary. Names of people and places rank below this, and everyday words above.
EVERYDAY_COUNT = 1500
PLACES = frozenset({"top", "bottom", "side", "back", "through"})  # stop words elsewhere, but not in commentary


class CueWords(msgspec.Struct):
    cues: dict[str, str]
    outcomes: dict[str, str]
    spoilers: dict[str, str]
    shapes: dict[str, str]
    replays: str
    recorded: str
    picks: list[dict[str, Any]]
    operations: str
    superlatives: dict[str, str]
    first_score: str
    margins: str
    defences: str
    each: dict[str, str]
    steps: dict[str, str]
    weekdays: list[str]


@cache
def vocabulary() -> dict[Phrase, tuple[Sense, ...]]:
    known: dict[Phrase, dict[Sense, None]] = defaultdict(dict)
    for listed, sense in (*_sports_terms(), *_cues(table("cues.yml", CueWords))):
        for words in phrases(listed):
            known[words][sense] = None
    return {words: tuple(senses) for words, senses in known.items()}


def with_verb_as_listed(words: Phrase) -> list[Sense]:
    """Of events only: "hitting the post" is "hit the post"."""
    return _by_stem().get((stem(words[0]), *words[1:]), []) if words[0].endswith("ing") else []


@cache
def _by_stem() -> dict[Phrase, list[Sense]]:
    events = {words: [each for each in senses if each.entity == "event"] for words, senses in vocabulary().items()}
    return {(stem(words[0]), *words[1:]): senses for words, senses in events.items() if senses}


@cache
def vocabulary_words() -> frozenset[str]:
    return frozenset(word for words in vocabulary() for word in words)


@cache
def negating_words() -> frozenset[str]:
    return frozenset(words[0] for words, senses in vocabulary().items() if Sense("cue", "not") in senses)


def is_english(word: str) -> bool:
    return word in _dictionary()


def is_stop_word(word: str) -> bool:
    return word in STOP_WORDS - PLACES


def is_everyday(word: str) -> bool:
    return _dictionary().get(word, 0) >= EVERYDAY_COUNT


@cache
def _dictionary() -> Mapping[str, int]:
    return dict(SpellChecker().word_frequency.dictionary)


def _sports_terms() -> Iterator[tuple[str, Sense]]:
    for sport, words in sport_words().items():
        yield words.names, Sense("game", filters=(Fixture("sport", (sport,)),))
        yield from ((term.say, Sense("event", name)) for name, term in (words.events | words.details).items())
        for name, term in words.periods.items():
            yield term.say, Sense("time", filters=(Period(name),))


def _cues(words: CueWords) -> Iterator[tuple[str, Sense]]:
    for name, listed in words.outcomes.items():
        outcome = Outcome(name.removeprefix("not "), negated=name.startswith("not "))
        yield listed, Sense("outcome", filters=(outcome,))
    yield from ((listed, Sense(entity)) for entity, listed in (words.spoilers | words.superlatives).items())
    yield from ((listed, Sense("shape", name)) for name, listed in words.shapes.items())
    yield words.replays, Sense("replays")
    yield words.recorded, Sense("outcome", filters=(Fixture("recorded", ("yes",)),))
    yield from ((pick["say"], Sense("order", pick=msgspec.convert(pick, Pick))) for pick in words.picks)
    yield words.operations, Sense("event", bare=True)
    yield words.first_score, Sense("event", SCORED, pick=Pick())
    for entity in ("most", "fewest"):
        yield words.margins, Sense(entity, "margin", bare=True)
        yield words.defences, Sense(entity, CONCEDED, bare=True)
    yield from ((listed, Sense("each", name, bare=True)) for name, listed in words.each.items())
    yield from ((listed, Sense("game", name)) for name, listed in words.steps.items())
    for number, listed in enumerate(words.weekdays):
        yield listed, Sense("game", filters=(Fixture("weekday", (str(number),)),))
    yield from ((listed, Sense("cue", name)) for name, listed in words.cues.items())
