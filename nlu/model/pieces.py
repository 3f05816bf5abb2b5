"""A sentence as it looks on its face: the longest phrase at each place, with names masked."""

from typing import NamedTuple

from nlu.lookup.quantities import shape
from nlu.lookup.sentence import Run, Sentence, is_name, without_overlaps
from nlu.lookup.vocabulary import is_english, is_everyday, vocabulary_words
from nlu.parse import Sense

BESIDE_A_CODE = ("v", "vs")
UNFAMILIAR = ("<unknown>", "<rare>", "<common>")  # words that no example has, by how common they are in English


class Piece(NamedTuple):
    run: Run
    sort: str  # <player>, <event>, a (cue); or else the same as `gist`
    gist: str  # a term's name or a familiar word; for any other word, how rare it is
    sense: Sense | None = None

    @property
    def is_name(self) -> bool:
        return self.sense is not None and is_name(self.sense)


def pieces(sentence: Sentence) -> list[Piece]:
    senses = {run: _evident(sentence, run) for run in sentence.senses}
    phrases = sorted(filter(senses.get, senses), key=lambda run: (run.start - run.end, run.start))
    words = (Run(place, place + 1) for place in range(len(sentence.words)))
    return [
        _of_phrase(run, sense) if (sense := senses.get(run)) else _of_word(sentence, run)
        for run in without_overlaps((*phrases, *words))
    ]


def _evident(sentence: Sentence, run: Run) -> Sense | None:
    """ "Rice" and "can" are only words, until their neighbours say more."""
    senses = [sense for sense in sentence.senses[run] if not sense.bare and sense.entity != "cue"]
    words = sentence.words[run.start : run.end]
    if not all(map(sentence.is_plain, words)) or words in sentence.lexicon.own_aliases:
        return min(senses, key=lambda sense: (sense.entity != "team", not is_name(sense)), default=None)
    is_a_word = words[0] in sentence.small_talk or not all(map(is_name, senses))
    return next((each for each in senses if not (is_name(each) and is_a_word) or _is_marked(sentence, run, each)), None)


def _is_marked(sentence: Sentence, run: Run, name: Sense) -> bool:
    """By capitals or an apostrophe or, for a team, by where it stands: "the US", "cro can"."""
    token = sentence.tokens[run.start]
    is_code = token.written.isupper() and len(token.word) > 1 and not sentence.text.isupper()
    if len(run.places) > 1 or is_code or token.possessive or name.entity != "team":
        return len(run.places) > 1 or is_code or token.possessive
    before, after = sentence.words[: run.start][-1:], sentence.words[run.end :][:1]
    neighbours = (each for each in sentence.senses if each.end == run.start or each.start == run.end)
    teams = (each for each in neighbours if sentence.means(each, "team"))
    is_paired = any(not sentence.is_plain(sentence.words[each.start]) for each in teams)
    return is_paired or before == ("the",) or any(word in BESIDE_A_CODE for word in (*before, *after))


def _of_phrase(run: Run, sense: Sense) -> Piece:
    sort = f"<{sense.entity}>"
    term = "" if is_name(sense) else sense.filters[0].slot if sense.filters else sense.name
    return Piece(run, sort, sort + term, sense)


def _of_word(sentence: Sentence, run: Run) -> Piece:
    word = sentence.words[run.start]
    if word[0].isdigit():
        gist = shape(word)
    elif word in sentence.small_talk or word in vocabulary_words() or not word.isalpha():
        gist = word
    else:
        gist = UNFAMILIAR[is_english(word) + is_everyday(word)]
    cue = next((each.name for each in sentence.senses.get(run, ()) if each.entity == "cue"), None)
    return Piece(run, f"({cue})" if cue else gist, gist)
