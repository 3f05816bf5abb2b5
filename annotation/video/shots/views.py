"""Far, medium or close-up: each picture votes, by a logistic model of its framing."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from statistics import median
from typing import Literal, get_args

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from annotation.model import Span, View
from annotation.sports import Sport, sport_named
from annotation.video.decoding.pictures import Picture
from annotation.video.shots.field import Field, FieldPrior
from annotation.video.shots.framing import measure_framing

Context = Literal["short", "long", "replay"]

VIEWS: tuple[View, ...] = get_args(View)
LONG_SHOT = 7.0  # seconds
VOTE_GAP = 0.5  # seconds between the pictures that vote
MOST_CALM_VOTES = 4  # keyframes in a row with nothing new between them; later ones would vote the same
BATCH = 600  # pictures held back until the field's colour has been learnt from them


class ViewModel(Struct, frozen=True):
    """Fitted by benchmarks/fit_views.py."""

    means: list[float]  # of the measures; they also stand in for missing ones
    weights: list[list[float]]  # a row for each view
    biases: list[float]
    leanings: dict[Context, list[float]]  # what each view's votes are worth, since directors hold far views longest

    def chances(self, measures: NDArray[np.float64]) -> NDArray[np.float64]:
        scores = np.nan_to_num(measures - self.means) @ np.transpose(self.weights) + self.biases
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def view_by(self, votes: Sequence[float], context: Context) -> View:
        return VIEWS[np.multiply(votes, self.leanings[context]).argmax()]


def context_of(seconds: float, replay: bool) -> Context:
    return "replay" if replay else "long" if seconds >= LONG_SHOT else "short"


@cache
def view_model(sport: str) -> ViewModel:
    return sport_named(sport).table("views.json", ViewModel)


class ViewPoll:
    def __init__(self, sport: Sport) -> None:
        self._field = Field(sport.table("views.yml", FieldPrior))
        self._model = view_model(sport.name)
        self._waiting: list[Picture] = []
        self._times: list[float] = []
        self._votes: list[NDArray[np.float64]] = []
        self._paces: list[float] = []
        self._skips = 0

    def see(self, picture: Picture, after_skip: bool) -> None:
        self._skips = after_skip * (self._skips + 1)
        if self._skips > MOST_CALM_VOTES or (self._times and picture.time - self._times[-1] < VOTE_GAP):
            return
        self._times.append(picture.time)
        self._waiting.append(picture)
        if len(self._waiting) == BATCH:
            self._count()

    def votes_in(self, shot: Span) -> list[float]:
        """For each view."""
        return [float(total) for total in sum(self._votes[self._within(shot)], np.zeros(len(VIEWS)))]

    def pace_in(self, shot: Span) -> float | None:
        paces = [pace for pace in self._paces[self._within(shot)] if not math.isnan(pace)]
        return median(paces) if paces else None

    def _within(self, shot: Span) -> slice:
        """A shot too short to hold a vote takes the next one."""
        self._count()
        first = min(bisect_left(self._times, shot.start), len(self._times) - 1)
        return slice(first, max(bisect_left(self._times, shot.end), first + 1))

    def _count(self) -> None:
        pictures, self._waiting = self._waiting, []
        if pictures:
            self._field.learn(picture.image for picture in pictures)
            measures = measure_framing(pictures, self._field)
            self._votes.extend(self._model.chances(measures))
            # Change grows about as the root of the time between two pictures.
            gaps = np.diff([picture.time for picture in pictures], prepend=math.nan)
            self._paces += (measures[:, -1] / np.sqrt(np.fmin(gaps, np.roll(gaps, -1)))).tolist()
