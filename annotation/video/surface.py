"""Which sport a recording shows, by the colour of what is played on."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from annotation.errors import BadInputError
from annotation.sports import all_sports
from annotation.video.decoding.probe import probe
from annotation.video.decoding.stills import still
from annotation.video.shots.field import STANDS, Field, FieldPrior

PICTURES, HEIGHT = 16, 90
# The rest were set on 60 real clips.
ANY_SURFACE = FieldPrior(lowest=(30, 60, 110), highest=(250, 160, 200), tolerance=(40, 8, 12))
WEIGHTS = (0.4, 1, 1)  # light varies more than hue
FURTHEST = 42  # from a sport's usual colour
LEAST_SHARE = 0.2  # of the picture below the stands, in a quarter of the pictures
WIDE_SHARE = 0.6  # in half of the pictures
GREEN = 118  # the most a*; a court's colour is also that of walls and skin


class Surface(NamedTuple):
    sport: str
    is_unmistakable: bool


def surface_of(path: Path) -> Surface | None:
    duration, images = probe(path).duration, []
    for number in range(PICTURES):
        with suppress(BadInputError):
            images.append(np.array(still(path, duration * (number + 0.5) / PICTURES, HEIGHT))[..., ::-1].copy())
    field = Field(ANY_SURFACE)
    field.learn(images)
    if field.commonest is None:
        return None
    usual = {name: sport.table("views.yml", FieldPrior).usual for name, sport in all_sports().items()}
    distances = {name: np.linalg.norm((field.commonest - colour) * WEIGHTS) for name, colour in usual.items() if colour}
    shares = [field.mask(image)[round(STANDS * len(image)) :].mean() / 255 for image in images]
    nearest = min(distances, key=lambda name: float(distances[name]))
    if distances[nearest] > FURTHEST or np.quantile(shares, 0.75) < LEAST_SHARE:
        return None
    return Surface(nearest, bool(np.median(shares) >= WIDE_SHARE and field.commonest[1] <= GREEN))
