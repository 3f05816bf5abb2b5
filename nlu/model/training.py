"""Fitting the three models to the labelled examples. All are conditional random fields; two have a single step."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pycrfsuite

from annotation.names import all_teams
from indexer.document import Member
from indexer.fixtures import Fixtures
from indexer.people import Person
from nlu.lookup.lexicon import Lexicon
from nlu.lookup.sentence import Sentence
from nlu.lookup.tokens import Token, phrase, tokenise
from nlu.lookup.vocabulary import is_everyday
from nlu.model.features import clause_features, word_features
from nlu.model.parser import FOLLOWS, INTENTS, LABELS, MODELS, SMALL_TALK, STANDS_ALONE
from nlu.model.pieces import pieces
from nlu.parse import UNLABELLED

# A real library lacks some of the names that users type, and has players whose names are everyday words.
UNHEARD_OF_SHARE, DECOY_SHARE = 0.15, 0.08
FEWEST_USES = 2
LABELLED_IN_PART = ("foreign", "untold")  # only their names are, so they would teach that "win" is chatter
SEVERAL = "several"  # the intent of an example with two requests, which teaches only where to split


class Example(NamedTuple):
    text: str
    intent: str
    follows: bool
    labelled: Sequence[tuple[int, int, str]]  # start, end, label

    def labels(self, tokens: Iterable[Token]) -> list[str]:
        spans = self.labelled
        return [next((s[2] for s in spans if s[0] < each.end and each.start < s[1]), UNLABELLED) for each in tokens]


def train(examples: Sequence[Example], settings: Mapping[str, Any], folder: Path) -> None:
    uses = Counter(word for example in examples if example.intent != "foreign" for word in _unlabelled(example))
    small_talk = {word for word, count in uses.items() if count >= FEWEST_USES}
    lexicon = lexicon_of(examples, small_talk)
    trainers = {name: pycrfsuite.Trainer("l2sgd", settings[name], verbose=False) for name in MODELS}
    for example in examples:
        sentence = Sentence(example.text, lexicon, small_talk)
        line, labels = pieces(sentence), example.labels(sentence.tokens)
        if labels and example.intent not in LABELLED_IN_PART:
            trainers[LABELS].append(word_features(sentence, line), labels)
        if example.intent != SEVERAL:
            features = [clause_features(sentence, line)]
            trainers[INTENTS].append(features, [example.intent])
            trainers[FOLLOWS].append(features, [FOLLOWS if example.follows else STANDS_ALONE])
    for name, trainer in trainers.items():
        trainer.train(str(folder / name))
        # Rasa packs a model at gzip's slowest, which on these files takes half as long as fitting them.
        (folder / name).write_bytes(zlib.compress((folder / name).read_bytes(), level=1))
    (folder / SMALL_TALK).write_text("\n".join(sorted(small_talk)), "utf-8")


def lexicon_of(examples: Iterable[Example], small_talk: Iterable[str]) -> Lexicon:
    """A stand-in for a library, whose players are those of the examples."""
    written = (
        each.text[start:end] for each in examples for start, end, label in each.labelled if label.startswith("player")
    )
    names = {" ".join(phrase(name)) for name in written}
    known = {name for name in names if name and name not in small_talk and _lot(name[:4]) >= UNHEARD_OF_SHARE}
    decoys = {word for word in small_talk if is_everyday(word) and _lot(word) < DECOY_SHARE}
    people = [Person.of(Member(name, None, None), "", abridged=False) for name in sorted(known | decoys)]
    teams = [team.name for team in all_teams() if _lot(team.name) >= UNHEARD_OF_SHARE]
    return Lexicon(people, teams, Fixtures([], []), {})


def _unlabelled(example: Example) -> Iterator[str]:
    tokens = tokenise(example.text)
    return (token.word for token, label in zip(tokens, example.labels(tokens), strict=True) if label == UNLABELLED)


def _lot(word: str) -> float:
    """From 0 to 1, and the same in every run."""
    return zlib.crc32(word.encode()) / 2**32
