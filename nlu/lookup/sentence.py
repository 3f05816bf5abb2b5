"""A message's words, with every sense that the tables give any run of them."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

from nlu.lookup.lexicon import Lexicon
from nlu.lookup.quantities import quantities
from nlu.lookup.tokens import Phrase, Token, singular, tokenise
from nlu.lookup.vocabulary import is_english, is_everyday, vocabulary_words, with_verb_as_listed
from nlu.parse import NAMES, Sense

LONGEST_PHRASE = 6
COUNTED = [("points",), ("pts",), ("goals",), ("games",)]


class Run(NamedTuple):
    start: int
    end: int

    @property
    def places(self) -> range:
        return range(self.start, self.end)


class Sentence:
    def __init__(self, text: str, lexicon: Lexicon, small_talk: Container[str]) -> None:
        """`small_talk` holds the words that the examples leave unlabelled, slang included."""
        self.text, self.lexicon, self.small_talk = text, lexicon, small_talk
        self.tokens = [self._respelled(token) for token in tokenise(text)]
        self.words: Phrase = tuple(token.word for token in self.tokens)
        self.senses: dict[Run, list[Sense]] = defaultdict(list)
        for start, word in enumerate(self.words):
            self._add_phrases(start)
            if Run(start, start + 1) not in self.senses and self.is_unknown(word):
                self._add_misspelt_name(start)
        for start, end, sense in quantities(self.words):
            self.senses[Run(start, end)].append(sense)

    def is_plain(self, word: str) -> bool:
        """Whether it has a meaning besides any name that it spells."""
        return (
            word in self.small_talk
            or not vocabulary_words().isdisjoint((word, *singular((word,))))
            or is_everyday(word)
        )

    def is_unknown(self, word: str) -> bool:
        return word.isalpha() and not (self.is_plain(word) or is_english(word))

    def means(self, run: Run, entity: str) -> bool:
        return any(sense.entity == entity for sense in self.senses.get(run, ()))

    def entities_at(self, place: int) -> list[str]:
        return sorted(
            {each.entity for run, senses in self.senses.items() if run.start <= place < run.end for each in senses}
        )

    def written(self, run: Run) -> str:
        return self.text[self.tokens[run.start].start : self.tokens[run.end - 1].end]

    def _add_phrases(self, start: int) -> None:
        lexicon = self.lexicon
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(self.words)) + 1):
            words = self.words[start:end]
            is_a_count = (
                words[0].isdecimal() and len(words) == 1 and self.words[end : end + 1] in COUNTED
            )  # no three in "3 points"
            senses = [] if is_a_count else lexicon.senses(words) or with_verb_as_listed(words)
            # "Kane will" is not Will Kane.
            ends_well = (
                len(words) == 1 or lexicon.players.is_surname(singular(words)[-1]) or not self.is_plain(words[-1])
            )
            if senses := [
                each for each in senses if each.entity != "player" or ends_well or words[-1] in lexicon.words
            ]:
                self.senses[Run(start, end)] = senses
            if not (senses or is_a_count or lexicon.may_go_on(words[-1]) or words[-1].endswith("ing")):
                break

    def _add_misspelt_name(self, place: int) -> None:
        players, before = self.lexicon.players, self.words[:place][-1:]
        if before and players.is_name(*before) and (people := players.resembling((*before, self.words[place]))):
            self.senses[Run(place - 1, place + 1)].append(players.sense(people))
        elif (sense := self.lexicon.nearest(self.words[place : place + 1])) and not sense.guessed:
            self.senses[Run(place, place + 1)].append(sense)

    def _respelled(self, token: Token) -> Token:
        word, lexicon = token.word, self.lexicon
        is_known = word in self.small_talk or word in vocabulary_words() or word in lexicon.words or is_english(word)
        if is_known or not word.isalpha() or lexicon.senses((word,)):
            return token
        return token._replace(word=lexicon.speller.meant(word) or word)


def without_overlaps(runs: Iterable[Run]) -> list[Run]:
    """The earlier in `runs` wins."""
    kept, taken = [], set[int]()
    for run in runs:
        if taken.isdisjoint(run.places):
            kept.append(run)
            taken.update(run.places)
    return sorted(kept)


def is_name(sense: Sense) -> bool:
    return sense.entity in NAMES
