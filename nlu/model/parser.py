"""Parsing a message with the trained models."""

import zlib
from collections.abc import Sequence
from pathlib import Path

import pycrfsuite

from nlu.lookup.lexicon import Lexicon
from nlu.lookup.sentence import Sentence
from nlu.lookup.tokens import tokenise
from nlu.model.features import clause_features, word_features
from nlu.model.pieces import Piece, pieces
from nlu.model.priors import apply_priors
from nlu.model.spans import Spans
from nlu.parse import NAMES, Clause, Odds, Span, entity_of, shares

LABELS, INTENTS, FOLLOWS = MODELS = "labels", "intents", "follows"
SMALL_TALK = "small-talk"  # a file beside theirs
STANDS_ALONE = "stands alone"
LONGEST_MESSAGE = 150  # words
MOST_CLAUSES = 3
# The rest were set by trial on turns that are not among the examples.
HUMILITY = {LABELS: 0.8, INTENTS: 0.7, FOLLOWS: 0.8}  # the power that odds are raised to: the models are too sure
ODDS_TO_SPLIT = 0.4


class Parser:
    def __init__(self, folder: Path) -> None:
        self._small_talk = frozenset((folder / SMALL_TALK).read_text("utf-8").split("\n"))
        self._taggers = {name: pycrfsuite.Tagger() for name in MODELS}
        self._weights = {name: zlib.decompress((folder / name).read_bytes()) for name in MODELS}
        for name, tagger in self._taggers.items():
            tagger.open_inmemory(self._weights[name])  # which it does not copy

    def parse(self, text: str, lexicon: Lexicon) -> list[Clause]:
        if len(tokenise(text)) > LONGEST_MESSAGE:
            return [Clause({"too_long": 1.0}, 0)]
        sentence = Sentence(text, lexicon, self._small_talk)
        line = pieces(sentence)
        odds = self._odds(LABELS, word_features(sentence, line))
        apply_priors(sentence, line, odds)
        return _sharing_names([self._clause(sentence, part, odds) for part in _split(line, odds)])

    def _clause(self, sentence: Sentence, line: Sequence[Piece], odds: Sequence[Odds]) -> Clause:
        features = [clause_features(sentence, line)]
        (intents,), (follows,) = self._odds(INTENTS, features), self._odds(FOLLOWS, features)
        places = range(line[0].run.start, line[-1].run.end) if line else range(0)
        return Clause(intents, follows.get(FOLLOWS, 0), tuple(Spans(sentence, places, odds)))

    def _odds(self, model: str, steps: list[list[str]]) -> list[Odds]:
        tagger, power = self._taggers[model], HUMILITY[model]
        tagger.set(steps)
        labels = tagger.labels()
        return [shares({each: tagger.marginal(each, step) ** power for each in labels}) for step in range(len(steps))]


def _split(line: Sequence[Piece], odds: Sequence[Odds]) -> list[list[Piece]]:
    parts: list[list[Piece]] = [[]]
    for piece in line:
        if odds[piece.run.start].get("split", 0) < ODDS_TO_SPLIT or len(parts) == MOST_CLAUSES:
            parts[-1].append(piece)
        elif parts[-1]:
            parts.append([])
    return [*filter(None, parts)] or [[]]


def _sharing_names(clauses: list[Clause]) -> list[Clause]:
    """In "how many points, and how many blocks did Gobert have", the first part is about him too."""

    def names_in(clause: Clause) -> list[Span]:
        return [span for span in clause.spans if entity_of(span.label) in (*NAMES, "game")]

    first, *later = clauses
    if later and first.follows > 0.5 > later[0].follows and not names_in(first):
        first = Clause(first.intents, later[0].follows, (*first.spans, *names_in(later[0])))
    return [first, *later]
