"""Choosing a clause's best reading, and judging whether to own up to a doubt."""

import math
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace

from indexer.catalog import Catalog
from nlu.parse import Clause
from nlu.reading.context import Context
from nlu.reading.doubts import Doubt
from nlu.reading.hypotheses import VAGUE, Reading, hypotheses
from nlu.reading.trial import Trial, finds_something, outcome

# The log-odds that a reading is wrong: a logistic regression, fitted to 2,100 model-written turns that are not among
# the model's examples. The constant is set so that about one right answer in eight carries a doubt.
RISKS = {
    "constant": -3.05,
    "share": -2.2,
    "odds": -1.7,
    "words": 1.5,
    "weakest label": -2.2,
    "follows": 0.6,
    "builds on a doubt": 2.7,
}


def best_reading(clause: Clause, last: Context | None, catalog: Catalog, *, spoilers: bool) -> Reading:
    """Readings that come to the same answer add up."""
    alike: dict[Hashable, list[Reading]] = defaultdict(list)
    for reading in Trial(last, catalog, spoilers=spoilers).run(hypotheses(clause, last, catalog)):
        alike[outcome(reading)].append(reading)
    merged = (replace(max(each, key=_odds), odds=sum(map(_odds, each))) for each in alike.values())
    best, *others = sorted(merged, key=_odds, reverse=True)
    if best.choice or best.intent == VAGUE or _risk(clause, best, last, sum(map(_odds, others))) < 0:
        return best
    rival = next((each.query for each in others if each.query and not each.choice and finds_something(each)), None)
    # Another doubt already tells the user to check.
    return replace(best, rival=best.rival or rival, doubts=best.doubts or (Doubt("close_call"),))


def _odds(reading: Reading) -> float:
    return reading.odds


def _risk(clause: Clause, best: Reading, last: Context | None, odds_of_others: float) -> float:
    signs = {
        "constant": 1,
        "share": math.log((best.odds + 1e-9) / (best.odds + odds_of_others + 1e-9)),
        "odds": math.log(min(best.odds, 1) + 0.01),
        "words": math.log(len(clause.spans) + 1),
        "weakest label": min((span.odds[span.label] for span in clause.spans), default=1),
        "builds on a doubt": bool(best.follows and last and last.doubted),
        "follows": best.follows,
    }
    return sum(RISKS[name] * value for name, value in signs.items())
