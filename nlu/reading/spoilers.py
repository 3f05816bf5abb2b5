"""Whether a message asks to hide results, or to show them again."""

from collections.abc import Sequence

from nlu.lookup.tokens import phrase
from nlu.lookup.vocabulary import negating_words
from nlu.parse import Clause, likeliest

# Hiding by mistake costs one more message, and showing by mistake cannot be undone.
ODDS_TO_HIDE, ODDS_TO_BE_SURE = 0.3, 0.6


def spoilers_wanted(clauses: Sequence[Clause]) -> bool | None:
    spans = [span for clause in clauses if likeliest(clause.intents) != "foreign" for span in clause.spans]
    hide, reveal = (max((span.odds.get(label, 0) for span in spans), default=0) for label in ("hide", "reveal"))
    if reveal >= ODDS_TO_BE_SURE and reveal > hide:
        return True
    words = [word for span in spans for word in phrase(span.text)]
    has_a_sign = any(word in negating_words() or word.startswith(("spoil", "hid")) for word in words)
    return False if hide >= (ODDS_TO_HIDE if has_a_sign else ODDS_TO_BE_SURE) else None
