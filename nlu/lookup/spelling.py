"""Mending slips in the vocabulary's words and in teams' names."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST_MENDED = 4
LONG_WORD = 8  # may hold two slips


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(words)
        self._by_letters = {_undoubled(word): word for word in self._words}

    def meant(self, word: str) -> str | None:
        """A slip keeps its first letter."""
        if len(word) < SHORTEST_MENDED:
            return None
        slips = 2 if len(word) >= LONG_WORD else 1
        for stem in dict.fromkeys((word, word.removesuffix("s"))):
            if same := self._by_letters.get(_undoubled(stem)):
                return same
            for near, _, _ in process.extract(stem, self._words, scorer=OSA.distance, score_cutoff=slips):
                too_little_left = len(near) < len(stem) <= SHORTEST_MENDED or len(stem) < SHORTEST_MENDED
                if near[0] == word[0] and not too_little_left:
                    return near
        return None


def _undoubled(word: str) -> str:
    """Morroco and Morocco are the same, and so are "goal" and "gooooal"."""
    return re.sub(r"(.)\1+", r"\1", word)
