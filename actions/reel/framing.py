"""Moving a crop as a camera operator would: with the play, smoothly, and jumping only at cuts."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from annotation.model import Shot, Span
from annotation.video.ball.glances import STEP, Glance, glances
from annotation.video.ball.tracking import evidence, log_odds, network_of, track
from annotation.video.decoding.probe import probe

Floats = NDArray[np.float64]

PLACES = np.linspace(0, 1, 161)  # across the picture
CONTEXT = 1.0  # seconds on either side, which tell where the ball has come from and is going
# Set by trial on clips whose labelled ball is not among the figures. A glance with the ball in the crop gains 1.
SOFT_EDGE, OFF_CENTRE = 0.02, 0.25
FOR_MOVING, FOR_HASTE = 6.0, 150.0  # by the picture's width, and by its square, from one glance to the next
EASING = 0.22  # seconds
WITHOUT_A_FACE = 0.3
FACES = str(Path(cv2.__file__).with_name("data") / "haarcascade_frontalface_alt2.xml")


def follow_the_play(path: Path, sport: str, shots: Sequence[Shot], times: Sequence[float], share: float) -> list[float]:
    """The crop's centre at each of these times, from 0 to 1. It is `share` of the picture wide."""
    info, starts = probe(path), [shot.start for shot in shots[1:]]
    around = glances(info, Span(max(times[0] - CONTEXT, 0), times[-1] + CONTEXT))
    centres, numbers = np.full(len(times), 0.5), np.searchsorted(starts, times, "right")
    pace = max(1 / info.rate / STEP, 1)
    for number, seen in groupby(around, lambda glance: int(np.searchsorted(starts, glance.time, "right"))):
        is_close = bool(shots) and shots[number].view == "close-up"
        when, odds = (_faces if is_close else partial(_ball, sport=sport, pace=pace))(seen)
        course = np.interp(times, np.add(when, (pace - 1) * STEP / 2), _best_course(odds, share, pace))
        eased = gaussian_filter1d(course, EASING * len(times) / max(times[-1] - times[0], EASING), mode="nearest")
        centres[numbers == number] = eased[numbers == number]
    return [round(float(centre), 4) for centre in centres]


def _ball(seen: Iterator[Glance], sport: str, pace: float) -> tuple[Sequence[float], list[Floats]]:
    when, fits = zip(*((each.time, evidence(each, log_odds(each, network_of(sport)))) for each in seen), strict=True)
    return when, [cells.sum(axis=0).astype(np.float64) for cells in track(fits, pace)]


def _faces(seen: Iterator[Glance]) -> tuple[Sequence[float], list[Floats]]:
    """A close-up is of the largest face near the middle or, with none in view, of the middle."""
    finder, when, odds = cv2.CascadeClassifier(FACES), [], []
    for glance in seen:
        small = cv2.pyrDown(cv2.cvtColor(glance.picture, cv2.COLOR_BGR2GRAY))
        faces = [((x + side / 2) / small.shape[1], side) for x, _, side, _ in finder.detectMultiScale(small, 1.2, 3)]
        face = max(faces, key=lambda face: face[1] * (0.6 - abs(face[0] - 0.5)), default=None)
        middle, spread, weight = (face[0], 0.02, 1) if face else (0.5, 0.1, WITHOUT_A_FACE)
        columns = np.exp(-(((PLACES - middle) / spread) ** 2) / 2)
        when.append(glance.time)
        odds.append(weight * columns / columns.sum())
    return when, odds


def _best_course(odds: Sequence[Floats], share: float, pace: float) -> Floats:
    """The one that holds the most of the ball for the least movement."""
    centres = np.unique(PLACES.clip(share / 2, 1 - share / 2))
    away = np.abs(centres[:, None] - (np.arange(len(odds[0])) + 0.5) / len(odds[0]))
    holds = (1 - OFF_CENTRE * np.minimum(2 * away / share, 1) ** 2) / (1 + np.exp((away - share / 2) / SOFT_EDGE + 1.5))
    moves = np.abs(centres[:, None] - centres)
    costs, best, came_from = FOR_MOVING * moves / pace + FOR_HASTE * (moves / pace) ** 2, np.zeros(len(centres)), []
    for each in odds:
        came_from.append((best - costs).argmax(axis=1))
        best = (best - costs).max(axis=1) + holds @ each
    places = [int(best.argmax())]
    for step in came_from[:0:-1]:
        places.append(step[places[-1]])
    return centres[places[::-1]]  # type: ignore[no-any-return]
