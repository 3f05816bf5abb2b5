"""The chances that a highlight is a goal, and that it is any attempt or card, by the whole break in play after it.

Two logistic regressions, fitted by annotation.alignment.training into the sport's highlights.json.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import get_args

import msgspec
import numpy as np

from annotation.alignment.grid import STEP, Floats, cells_in
from annotation.alignment.shot_list import ShotList
from annotation.model import Shot, View
from annotation.sports import FOLDER

FILE = "highlights.json"
# In seconds:
REACH = 8  # on either side of a moment, the director's odds are of one happening
PLAY_GOES_ON = 8  # a far shot that lasts so long ends a break
LONGEST_BREAK, REPLAYED_WITHIN = 150, 100


class Ranker(msgspec.Struct, frozen=True):
    weights: list[list[float]]  # for a goal, and for any attempt or card
    biases: list[float]

    def chances(self, traits: Floats, log_odds: float = 0) -> Floats:
        """`log_odds` are those of other evidence."""
        chances: Floats = 1 / (1 + np.exp(-(np.array(self.weights) @ traits + self.biases + log_odds)))
        return chances


@cache
def ranker_of(sport: str) -> Ranker | None:
    """None for a sport with no labelled broadcasts to learn from."""
    path = FOLDER / sport / FILE
    return msgspec.json.decode(path.read_bytes(), type=Ranker) if path.exists() else None


def traits_of(moment: float, shot_list: ShotList, cutting: Mapping[str, Floats]) -> Floats:
    action, *later = shot_list.between(moment, moment + LONGEST_BREAK)
    resumed = (
        shot.start for shot in later if shot.view == "far" and not shot.replay and _seconds([shot]) >= PLAY_GOES_ON
    )
    end = next(resumed, moment + LONGEST_BREAK)
    replays, live = ([shot for shot in later if shot.start < end and shot.replay is kind] for kind in (True, False))
    all_replays = [shot for shot in later if shot.replay and shot.start < moment + REPLAYED_WITHIN]
    cells = slice(max(int(moment / STEP) - cells_in(REACH), 0), int(moment / STEP) + cells_in(REACH) + 1)
    amounts = [
        *(odds[cells].sum() for _, odds in sorted(cutting.items())),
        moment - action.start,
        end - moment,
        *(amount for shots in (replays, all_replays, live) for amount in (len(shots), _seconds(shots))),
        *(
            _seconds(shot for shot in shots if shot.view == view)
            for shots in (replays, live)
            for view in get_args(View)
        ),
        *((replays[0].start - moment, _seconds(replays[:1]), end - replays[-1].end) if replays else (0, 0, 0)),
    ]
    flags = [action.view == "far", *(bool(replays) and replays[0].view == view for view in get_args(View))]
    return np.concatenate([np.log1p(np.maximum(amounts, 0)), flags])


def _seconds(shots: Iterable[Shot]) -> float:
    return sum(shot.end - shot.start for shot in shots)
