"""Repairs that need the whole sentence: asides are dropped, and words with two meanings get one."""

from collections.abc import Sequence

from nlu.grammar.senses import asides, numbers, order, words
from nlu.grammar.sentence import Sentence
from nlu.mention import Mention

RULES = (
    words.did_not_score,
    words.score,
    words.winner,
    words.won,
    words.opener,
    words.two_in_one,
    words.their_group,
    numbers.bare_ordinal,
    numbers.three,
    numbers.scoreline_among_teams,
    numbers.quantity,
    order.between_dates,
    order.before_or_after,
    asides.aside,
    words.unknown_subject,
)


def understood(mentions: Sequence[Mention]) -> Sentence:
    sentence = Sentence(list(asides.without_chatter(asides.without_preamble(mentions))))
    return Sentence([sense for mention in sentence.mentions for sense in _senses(sentence, mention)])


def _senses(sentence: Sentence, mention: Mention) -> Sequence[Mention]:
    return next((sense for rule in RULES if (sense := rule(sentence, mention)) is not None), [mention])
