"""Before, after, since and between, with dates and with the stages of a tournament."""

from indexer.query import Facet, Filter
from nlu.grammar.senses.sense import Sense
from nlu.grammar.sentence import Sentence
from nlu.mention import NOTHING, Mention

STAGES = ("group stage", "round of 32", "round of 16", "quarter final", "semi final", "third place", "final")
ORDER_CUES = ("before", "after", "since", "until")


def between_dates(sentence: Sentence, mention: Mention) -> Sense:
    opening = next((each for each in sentence.mentions if each.is_cue("between", "from")), NOTHING)
    first, link, last = (sentence.after(opening, steps) for steps in (1, 2, 3))
    start, end = _days(first), _days(last)
    if not (start and end and link.is_cue("and", "to", "until")) or mention not in (first, link, last):
        return None
    since = end[1][: -len(start[0])] + start[0]  # "from 4 to 6 February 2025" gives the year once
    days = Filter(Facet.DATES, (since, end[1][-len(since) :]), f"{first.filter.label} to {last.filter.label}")
    return [mention.but(filters=(days,))] if mention is first else []


def before_or_after(sentence: Sentence, mention: Mention) -> Sense:
    earlier, following = sentence.before(mention), sentence.after(mention)
    if earlier.is_cue(*ORDER_CUES) and (bounded := _bounded(earlier.name, mention)):
        return [mention.but(filters=(bounded,))]
    if not mention.is_cue(*ORDER_CUES):
        return None
    a_score_then = sentence.has("score", "result") and mention.name == "after"
    if following.kind in ("scope", "event", "team", "player") and not (
        _bounded(mention.name, following) or a_score_then
    ):
        return [mention.but(kind="beyond", text=f"{mention.text} {following.text}")]
    return []


def _bounded(cue: str, scope: Mention) -> Filter | None:
    if days := _days(scope):
        values = _days_around(cue, *days)
    elif scope.facet is Facet.STAGE and (places := [STAGES.index(v) for v in scope.filter.values if v in STAGES]):
        first, last = min(places), max(places) + 1
        values = {"before": STAGES[:first], "until": STAGES[:last], "since": STAGES[first:], "after": STAGES[last:]}[
            cue
        ]
    else:
        return None
    return Filter(Facet.DATES if days else Facet.STAGE, values, f"{cue} {scope.filter.label}")


def _days(scope: Mention) -> tuple[str, ...]:
    if scope.facet is Facet.YEAR:
        return f"{scope.filter.values[0]}-01-01", f"{scope.filter.values[0]}-12-31"
    return scope.filter.values if scope.facet is Facet.DATES else ()


def _days_around(cue: str, first: str, last: str) -> tuple[str, ...]:
    """Days are compared as text, so a month's 0th and 32nd serve as bounds."""
    start, end = "0000-01-01"[-len(first) :], "9999-12-31"[-len(first) :]
    just_before, just_after = f"{first[:-2]}{int(first[-2:]) - 1:02}", f"{last[:-2]}{int(last[-2:]) + 1:02}"
    return {"before": (start, just_before), "until": (start, last), "since": (first, end), "after": (just_after, end)}[
        cue
    ]
