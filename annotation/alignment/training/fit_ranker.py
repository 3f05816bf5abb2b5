"""Fits the ranking of highlights, on those that are found in labelled games."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from sklearn.linear_model import LogisticRegression

from annotation.alignment.director import Director
from annotation.alignment.footage import Footage
from annotation.alignment.grid import Floats
from annotation.alignment.spotting.highlights import unrated_highlights
from annotation.alignment.spotting.ranking import Ranker, traits_of
from annotation.alignment.training.damage import damage
from annotation.alignment.training.labels import LabelledPeriod
from annotation.model import Scan
from annotation.sports import Sport

DAMAGE_SHARES = (0, 0.04, 0.1)  # each period is seen once with each
INVERSE_PENALTY = 0.2
DECIMALS = 3


def fit_ranker(periods: Sequence[LabelledPeriod], sport: Sport, director: Director) -> Ranker:
    traits, *outcomes = zip(*_samples(periods, sport, director), strict=True)
    fits = [LogisticRegression(C=INVERSE_PENALTY, max_iter=2000).fit(traits, each) for each in outcomes]
    weights = [fit.coef_[0].round(DECIMALS).tolist() for fit in fits]
    return Ranker(weights, np.round([fit.intercept_[0] for fit in fits], DECIMALS).tolist())


def _samples(
    periods: Sequence[LabelledPeriod], sport: Sport, director: Director
) -> Iterator[tuple[Floats, bool, bool]]:
    """A highlight's traits, whether it shows a goal, and whether it shows anything of worth."""
    random = Random(0)
    for period in periods:
        for share in DAMAGE_SHARES:
            scan = Scan(sport.name, period.duration, (), tuple(damage(period.shots, share, random)))
            footage = Footage(scan, sport.rules, {}, director)
            for event, _ in unrated_highlights(footage):
                start, end = event.clip or (0, 0)
                shown = [
                    footage.timing.patterns[each.pattern].worth for each in period.examples if start < each.moment < end
                ]
                yield traits_of(event.moment or 0, footage.shot_list, footage.cutting), 1 in shown, any(shown)
