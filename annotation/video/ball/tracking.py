"""Following the ball through one shot. It is often hidden, and then is likeliest among the players who had it."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from annotation.sports import FOLDER
from annotation.video.ball.glances import Glance, network_input
from annotation.video.network import run_network

Odds = NDArray[np.float32]

STRIDE = 4  # pixels to one of the network's outputs
POOL = 3  # of those to one cell of the model

# Set by trial on 81 labelled points of real clips.
SIGHTING_SHIFT, SUREST = 1.0, 4.0  # of the network's log-odds
WHERE_ALL_IS_STILL = 0.1  # how much a sighting counts there, since it is most often a face or a logo
AMONG_PLAYERS = 0.35  # how much likelier a hidden ball is where something moves
MOVING = 12  # grey levels
TOWARDS_THE_MIDDLE = 0.35  # in each picture, since the camera follows the play
CARRIED, KICKED, KICKED_SHARE = 0.7, 2.5, 0.15  # cells from one picture to the next
LOST = 1e-6


def network_of(sport: str) -> Path:
    return FOLDER / sport / "ball.onnx"


def log_odds(glance: Glance, network: Path) -> Odds:
    return run_network(network, network_input(*glance[1:]))[0]  # type: ignore[no-any-return]


def moving_pixels(glance: Glance) -> NDArray[np.bool_]:
    return np.asarray(network_input(*glance[1:])[3:].min(axis=0) > MOVING)


def evidence(glance: Glance, sightings: Odds) -> Odds:
    """How well the picture fits a ball in each cell."""
    rows, columns = (side // POOL for side in sightings.shape)
    best = cv2.resize(
        cv2.dilate(sightings, np.ones((POOL, POOL))), (columns, rows), interpolation=cv2.INTER_NEAREST_EXACT
    )
    moving = moving_pixels(glance).astype(np.float32)
    players = np.minimum(8 * cv2.blur(cv2.resize(moving, (columns, rows), interpolation=cv2.INTER_AREA), (3, 3)), 1)
    seen = np.exp(np.minimum(best + SIGHTING_SHIFT, SUREST)) * np.maximum(players, WHERE_ALL_IS_STILL)
    middle = np.exp(-TOWARDS_THE_MIDDLE * np.linspace(-1, 1, columns) ** 2)
    return np.asarray((1 + AMONG_PLAYERS * players + seen) * middle, np.float32)


def track(evidences: Sequence[Odds], pace: float) -> list[Odds]:
    """The odds of each cell in each picture, given all the pictures. They are `pace` times the usual step apart."""
    forward, backward = _filtered(evidences, pace), _filtered(evidences[::-1], pace)[::-1]
    return [_shares(a * here * b) for a, here, b in zip(forward, evidences, backward, strict=True)]


def _filtered(evidences: Sequence[Odds], pace: float) -> list[Odds]:
    """From the pictures before each."""
    beliefs = [np.ones_like(evidences[0])]
    for each in evidences[:-1]:
        last = _shares(beliefs[-1] * each)
        near, far = (cv2.GaussianBlur(last, (0, 0), reach * pace**0.75) for reach in (CARRIED, KICKED))
        beliefs.append((1 - KICKED_SHARE) * near + KICKED_SHARE * far + LOST)
    return beliefs


def _shares(odds: Odds) -> Odds:
    return np.asarray(odds / odds.sum(), np.float32)
