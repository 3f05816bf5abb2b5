"""When each event happened, solved together with its neighbours so that two do not claim one replay."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from annotation.alignment.director import GAP_EDGES, Director
from annotation.alignment.evidence import Belief
from annotation.alignment.grid import Floats
from annotation.alignment.timing import Kind
from annotation.model import Span

SIMULTANEOUS = 1  # seconds within which two events may be told in either order
OUT_OF_ORDER_ODDS = 0.02
TOO_SOON_ODDS = 0.02
WORTH_A_SECOND = 0.006  # the chance of showing the event that a further second of clip must add
PEAK_SECONDS = 3  # chances this near each other are one candidate for the moment


class Moment(NamedTuple):
    time: float
    doubt: Span  # the times that the clip must show, to be fairly sure of showing the event
    belief: Belief

    def chance_within(self, start: float, end: float) -> float:
        times, chances, recorded = self.belief
        return float(recorded * chances[(times >= start) & (times <= end)].sum())


def solve_together(
    beliefs: Mapping[int, Belief], kinds: Sequence[Kind], director: Director | None
) -> dict[int, Belief]:
    """Rank by rank, so that a line about a substitution or a misread shot cannot push a goal from its replay."""
    solved = dict(beliefs)
    for rank in sorted({kinds[i].rank for i in beliefs}):
        chain = [i for i in beliefs if kinds[i].rank <= rank]
        results = _solve_chain([solved[i] for i in chain], [kinds[i] for i in chain], director)
        solved |= {i: belief for i, belief in zip(chain, results, strict=True) if kinds[i].rank == rank}
    return solved


def _solve_chain(beliefs: Sequence[Belief], kinds: Sequence[Kind], director: Director | None) -> list[Belief]:
    """The forward-backward algorithm, over the chain of events in the order told."""
    links = list(zip(pairwise(beliefs), pairwise(kinds), strict=True))
    forward = [belief.chances for belief in beliefs[:1]]
    for (earlier, later), pair in links:
        forward.append(_shares(forward[-1] @ _gap_odds(earlier, later, *pair, director) * later.chances))
    backward = [np.ones(len(belief.times)) for belief in beliefs[-1:]]
    for (earlier, later), pair in reversed(links):
        backward.append(_shares(_gap_odds(earlier, later, *pair, director) @ (later.chances * backward[-1])))
    return [
        belief._replace(chances=_shares(before * after))
        for belief, before, after in zip(beliefs, forward, reversed(backward), strict=True)
    ]


def settle(belief: Belief, kind: Kind) -> Moment:
    """Choose the span that best trades the chance of holding the event against its length, and the moment in it."""
    times, chances, _ = belief
    totals = np.cumsum(chances)
    widths = times[None, :] - times[:, None]
    gains = totals[None, :] - (totals - chances)[:, None] - WORTH_A_SECOND * widths
    allowed = np.where((widths >= 0) & (widths <= kind.widest_doubt), gains, -np.inf)
    first, last = np.unravel_index(allowed.argmax(), allowed.shape)
    inside = slice(first, last + 1)
    nearness = np.maximum(1 - np.abs(widths[inside, inside]) / PEAK_SECONDS, 0)
    time = times[inside][(nearness @ chances[inside]).argmax()]
    return Moment(float(time), Span(float(times[first]), float(times[last])), belief)


def _gap_odds(earlier: Belief, later: Belief, first: Kind, second: Kind, director: Director | None) -> Floats:
    """For each time of one event and each of the next, the odds of that gap between them."""
    gaps = later.times[None, :] - earlier.times[:, None]
    odds = np.where(gaps < -SIMULTANEOUS, OUT_OF_ORDER_ODDS, 1.0)
    odds[np.abs(gaps) < min(first.keeps_apart, second.keeps_apart)] *= TOO_SOON_ODDS
    if director and (fitted := director.gaps.get(first.pattern, {}).get(second.pattern)) and gaps.min() < GAP_EDGES[-1]:
        odds *= np.where(gaps < -SIMULTANEOUS, 1, np.array(fitted)[np.digitize(gaps, GAP_EDGES)])
    return odds


def _shares(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum()
    return shares
