"""What each word is on its scoreboard. A network weighs them all together: their looks, behaviour and places."""

import math
from collections.abc import Sequence
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from annotation.video.scoreboard import networks
from annotation.video.scoreboard.behaviour import Track
from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.reader import FOREIGN
from annotation.video.scoreboard.words import Kind, Role

ROLES: tuple[Role, ...] = get_args(Role)
KINDS: tuple[Kind, ...] = tuple(kind for kind in get_args(Kind) if kind != "bare time")


def role_odds(tracks: Sequence[Track], notation: Notation) -> dict[Role, NDArray[np.float32]]:
    """For each role, each word's odds of having it."""
    odds = networks.run("roles", traits(tracks, notation), relations(tracks))
    return dict(zip(ROLES, odds.T, strict=True))


def traits(tracks: Sequence[Track], notation: Notation) -> NDArray[np.float32]:
    return np.array([_traits(track, notation) for track in tracks], np.float32)


def relations(tracks: Sequence[Track]) -> NDArray[np.float32]:
    """From each word to each other, with lengths in the first one's height. No place in the picture is preferred."""
    left, top, right, bottom = np.array([track.word.box for track in tracks], np.float32).T
    values = np.array([track.value for track in tracks], np.float32)
    heights = bottom - top

    def apart(ours: NDArray[np.float32], theirs: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.asarray((theirs - ours[:, None]) / heights[:, None])

    across, down = apart(left + right, left + right) / 2, apart(top + bottom, top + bottom) / 2
    gap = np.maximum(apart(right, left), -apart(left, right)).clip(0)
    size = np.log(heights / heights[:, None])
    difference = np.abs(values - values[:, None])
    measures = [
        np.arcsinh(across) / 2,
        np.arcsinh(2 * down) / 2,
        np.log1p(gap) / 2,
        np.exp(-gap),
        3 * size,
        3 * np.abs(size),
    ]
    alignments = [np.exp(-np.abs(each)) for each in (3 * down, across, apart(left, left), apart(right, right))]
    return np.asarray(np.stack([*measures, *alignments, np.log1p(difference) / 3], axis=-1), np.float32)


def _traits(track: Track, notation: Notation) -> list[float]:
    word = track.word
    return [
        *(word.kind.endswith(kind) for kind in KINDS),
        *(word.before == sign for sign in "(-:+/"),
        *(word.after == sign for sign in ")-:'/"),
        notation.rules.clock_stops,
        min(len(word.text), 12) / 4,
        2 * (1 - word.confidence),
        FOREIGN in word.text,
        word.kind == "time" and notation.time_in(word.text).step < 1,
        math.log1p(track.value) / 3,
        *(track.value > least for least in (0, 9, 24, 30, 160)),
        track.value in notation.regular_ends,
        track.ticks > 0,
        track.ticks < 0,
        min(track.rises, 2) / 2,
        min(track.falls, 2) / 2,
    ]
