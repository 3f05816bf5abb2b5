"""Joining labelled words into spans, each with the senses that the tables give it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from nlu.lookup.sentence import Run, Sentence, without_overlaps
from nlu.lookup.tokens import singular
from nlu.lookup.vocabulary import is_stop_word
from nlu.parse import NAMES, UNLABELLED, Odds, Span, entity_of, likeliest

FREE_TEXT = ("detail", "hide", "reveal", "name")  # taken whole, whatever phrases they hold
ALIKE = {"player": NAMES, "team": NAMES, "event": ("event", "conceded")}
FOR_LENGTH = 0.2  # between phrases that the labels favour alike, the longer wins
POSSIBLE = 0.1


class Spans:
    def __init__(self, sentence: Sentence, places: range, odds: Sequence[Odds]) -> None:
        self._sentence, self._places, self._odds = sentence, places, odds

    def __iter__(self) -> Iterator[Span]:
        stretches = [(entity, _run(list(group))) for entity, group in groupby(self._places, self._entity_at)]
        whole = [
            run for entity, run in stretches if entity in FREE_TEXT or (entity in NAMES and self._is_one_name(run))
        ]
        phrases = [run for run in self._sentence.senses if self._fits(run)]
        phrases.sort(key=lambda run: -self._support(run))
        runs = without_overlaps((*whole, *phrases))
        return map(self._span, sorted((*runs, *self._left_over(runs))))

    def _entity_at(self, place: int) -> str:
        return entity_of(likeliest(self._odds[place]))

    def _agreement(self, run: Run, place: int) -> float:
        """The odds that the word is what the phrase would make it, in the phrase's likeliest sense."""
        entities = {sense.entity for sense in self._sentence.senses.get(run, ())}
        odds = self._odds[place].items()
        alike = (ALIKE.get(entity, (entity,)) for entity in entities)
        return max((sum(share for label, share in odds if entity_of(label) in each) for each in alike), default=0)

    def _support(self, run: Run) -> float:
        """Each word speaks for the phrase or for another label. One that is unlabelled says neither."""
        odds = self._odds
        if not any(self._agreement(run, place) > POSSIBLE for place in run.places):
            return FOR_LENGTH * len(run.places) / (2 * len(odds))
        return sum(2 * self._agreement(run, p) + odds[p].get(UNLABELLED, 0) - 1 + FOR_LENGTH for p in run.places)

    def _fits(self, run: Run) -> bool:
        """A phrase must not swallow part of something else, as "the game" would in "the game winner"."""
        if run.start not in self._places or run.end - 1 not in self._places:
            return False
        at_odds = [p for p in run.places if self._agreement(run, p) <= POSSIBLE and self._entity_at(p) != UNLABELLED]
        return not at_odds or len(set(map(self._entity_at, run.places))) == 1

    def _is_one_name(self, run: Run) -> bool:
        """Seth Curry is one person, and not Stephen, but "messi mbappe" are two. Manchester Utd is one team."""
        sentence, lexicon = self._sentence, self._sentence.lexicon
        if len(run.places) == 1 or run in sentence.senses:
            return False
        words = sentence.words[run.start : run.end]
        opening = [each for each in sentence.senses if each.start == run.start]
        if any(sentence.means(each, "team") for each in opening):
            nearest = lexicon.nearest(words)
            return nearest is not None and nearest.entity == "team"
        is_complete = any(lexicon.players.is_surname(e) or e in lexicon.words for e in (words[0], *singular(words[:1])))
        opens_with_a_name = any(
            sentence.means(each, "player") and (is_complete or len(each.places) > 1) for each in opening
        )
        ends_with_a_team = any(sentence.means(each, "team") for each in sentence.senses if each.end == run.end)
        return bool(lexicon.players.resembling(words)) or not (opens_with_a_name or ends_with_a_team)

    def _left_over(self, runs: Sequence[Run]) -> Iterator[Run]:
        """Unlabelled words one by one, and labelled ones together."""
        taken = {place for run in runs for place in run.places}
        for entity, group in groupby(self._places, lambda place: None if place in taken else self._entity_at(place)):
            if entity == UNLABELLED:
                yield from (_run([place]) for place in group)
            elif entity:
                yield _run(list(group))

    def _span(self, run: Run) -> Span:
        sentence = self._sentence
        telling = max(
            run.places, key=lambda place: (self._agreement(run, place), -self._odds[place].get(UNLABELLED, 0))
        )
        odds, words, senses = self._odds[telling], sentence.words[run.start : run.end], sentence.senses.get(run, [])
        if not senses and any(entity_of(label) in (*NAMES, "game") and odds[label] > POSSIBLE for label in odds):
            senses = [*filter(None, [sentence.lexicon.nearest(words)])]
        unfamiliar = any(
            word.isalpha() and word not in sentence.small_talk and not is_stop_word(word) for word in words
        )
        within = (found for each, found in sentence.senses.items() if each.start in run.places)
        cues = frozenset(sense.name for found in within for sense in found if sense.entity == "cue")
        return Span(sentence.written(run), sentence.tokens[run.start].start, odds, tuple(senses), cues, unfamiliar)


def _run(places: Sequence[int]) -> Run:
    return Run(places[0], places[-1] + 1)
