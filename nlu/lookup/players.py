"""Finding the library's players by the names that fans type."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice, pairwise, takewhile

import jellyfish
from rapidfuzz import process
from rapidfuzz.distance import OSA

from annotation.names import same_person
from indexer.filters import Player
from indexer.people import Person
from nlu.lookup.tokens import Phrase, phrase
from nlu.parse import Sense

SUFFIXES = frozenset({"jr", "junior", "sr", "ii", "iii", "iv"})
SHORTEST_START = 4  # letters that may stand for a longer name
SHORTEST_NAME = 3  # "de" and "al" name nobody on their own
# How many slips a word of a given length may hold. In short names one letter makes another person: Salah and Saleh.
SLIPS_BY_LENGTH = ((10, 2), (6, 1))
MOST_SLIPS_IF_IT_SOUNDS_ALIKE = 4

_words_of_name = cache(phrase)  # all are filed again whenever a game brings a new name


class Players:
    def __init__(self, people: Sequence[Person]) -> None:
        self._bearers: dict[str, set[Person]] = defaultdict(set)  # of each word of a name
        self._families: dict[str, set[Person]] = defaultdict(set)  # of each surname
        self._place = {person: place for place, person in enumerate(people)}
        for person in people:
            for name in person.spellings.values():
                self._file(person, _words_of_name(name))
        self._words, self._surnames = list(self._bearers), sorted(self._families)

    def _file(self, person: Person, words: Phrase) -> None:
        run_together = ["".join(pair) for pair in pairwise(words)]  # Di Maria as dimaria
        for word in (*words, *run_together):
            self._bearers[word].add(person)
        if bare := [word for word in words if word not in SUFFIXES]:
            for word in (bare[-1], "".join(bare[-2:])):
                self._families[word].add(person)

    def is_name(self, word: str) -> bool:
        return word in self._bearers and len(word) >= SHORTEST_NAME

    def is_surname(self, word: str) -> bool:
        return word in self._families

    def bearing(self, words: Sequence[str]) -> set[Person]:
        """Those whose name has all these words, in any order. A lone word is a surname if anyone has it as one."""
        if len(words) == 1 and words[0] in self._families:
            return self._families[words[0]]
        return set.intersection(*(self._bearers.get(word, set()) for word in words)) if words else set()

    def called(self, name: str) -> set[Person]:
        """Those who could bear this whole name. A lone Ronaldo is not Cristiano, unless first names were left out."""
        words = phrase(name)
        namesakes = _union(self._bearers.get(word, ()) for word in words)
        exact = {each for each in namesakes if phrase(each.name) == words}
        full = {each for each in namesakes if " " in each.name and same_person(name, each.name)}
        surname = [word for word in words if word not in SUFFIXES][-1:]
        return exact or (full if len(words) > 1 else set()) or {each for each in self.bearing(surname) if each.abridged}

    def resembling(self, words: Sequence[str]) -> set[Person]:
        """Those whom a misspelt or shortened name must mean. Nobody, rather than the nearest."""
        if len(words) == 1:
            alike = self._alike(words[0])
            return _union(self._families.get(word, ()) for word in alike) or _union(self._bearers[w] for w in alike)
        # With a second word to confirm it, even a short word may hold a slip.
        choices = [_union(self._bearers[each] for each in self._alike(word, confirmed=True)) for word in words]
        return set.intersection(*choices) or self.called(" ".join(words))

    def _alike(self, word: str, *, confirmed: bool = False) -> list[str]:
        near = process.extract(
            word, self._words, scorer=OSA.distance, score_cutoff=MOST_SLIPS_IF_IT_SOUNDS_ALIKE, limit=20
        )
        fitting = [
            (slips, name)
            for name, slips, _ in near
            if _is_slip(word, name, slips, confirmed=confirmed) or _sounds_alike(word, name, slips)
        ]
        return [name for slips, name in fitting if confirmed or slips == fitting[0][0]]

    def starting_with(self, word: str) -> set[Person]:
        """Lewan for Lewandowski."""
        if len(word) < SHORTEST_START:
            return set()
        longer = takewhile(
            lambda name: name.startswith(word), islice(self._surnames, bisect_left(self._surnames, word), None)
        )
        return _union(self._families[name] for name in longer)

    def sense(self, people: Iterable[Person], *, guessed: bool = False) -> Sense:
        keys = tuple(person.key for person in sorted(people, key=self._place.__getitem__))
        return Sense("player", filters=(Player(keys),), guessed=guessed)


def _is_slip(typed: str, name: str, slips: int, *, confirmed: bool) -> bool:
    """Another first letter makes another name, as in Hernández and Fernández, but Embappé is Mbappé."""
    longest = max(len(typed), len(name))
    allowed = next((slips for length, slips in SLIPS_BY_LENGTH if longest >= length and len(typed) > 4), int(confirmed))
    return slips <= allowed and (confirmed or name[0] == typed[0] or name in (typed[1:], name[0] + typed))


def _sounds_alike(typed: str, name: str, slips: int) -> bool:
    """Metaphone drops the vowels, and alone would hear Haaland as Holland."""
    if len(typed) < 4:
        return False
    swapped_letters = slips == 1 and sorted(typed) == sorted(name) and typed[0] == name[0]
    same_sound = _vowels(typed) == _vowels(name) and jellyfish.metaphone(typed) == jellyfish.metaphone(name)
    return swapped_letters or same_sound


def _vowels(word: str) -> str:
    return re.sub("[^aeiou]", "", re.sub(r"(.)\1", r"\1", word.replace("y", "i")))


def _union(groups: Iterable[Iterable[Person]]) -> set[Person]:
    return {person for group in groups for person in group}
