"""Logo wipes: a picture in the middle of a transition that is like neither side, nor the venue."""

from collections.abc import Sequence

import numpy as np

from annotation.video.shots.scenery import Venue, colours_of
from annotation.video.shots.transitions import Cover

NOVELTY = 0.35, 0.6  # colour change from the shots on both sides, from which a picture may be a logo, and clearly is
SEEN_ONCE = 0.8, 0.4  # how sure a clear logo is that does not come back: where none does, and where another often does
OFTEN = 10  # showings
MOST_DIFFERENCE = 0.45  # colour change between two showings of a logo, caught at different moments
LEAST_SHARE_OF_COMMONEST = 0.2  # a broadcast may have several logos, but a rare one is a coincidence


def wipe_odds(covers: Sequence[Cover | None], venue: Venue) -> list[float]:
    """How sure it is of each transition that it shows a logo, from 0 to 1."""
    shown = {number: cover for number, cover in enumerate(covers) if cover}
    alone = np.array(
        [np.interp(each.novelty, NOVELTY, (0, 1)) * (1 - venue.odds(each.palette)) for each in shown.values()]
    )
    if not alone.any():
        return [0] * len(covers)
    colours = np.array([colours_of(cover.palette) for cover in shown.values()])
    alike = colours @ colours[alone > 0.5].T >= 1 - MOST_DIFFERENCE**2
    showings = alike[alone > 0.5].sum(axis=0)
    logos = showings >= max(2, LEAST_SHARE_OF_COMMONEST * showings.max(initial=0))
    once = np.interp(showings.max(initial=0), (1, OFTEN), SEEN_ONCE) * alone
    odds = dict(zip(shown, np.maximum(alike[:, logos].any(axis=1), once).tolist(), strict=True))
    return [odds.get(number, 0) for number in range(len(covers))]
