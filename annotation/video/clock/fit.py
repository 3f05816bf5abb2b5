"""From all sightings of a recording to what its scoreboard says."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from annotation.model.scan import ClockStretch, ScoreReading
from annotation.model.time import Span
from annotation.sports import Sport
from annotation.video.clock.notation import Notation
from annotation.video.clock.passages import find_passages
from annotation.video.clock.periods import place_passages
from annotation.video.clock.scores import fit_scores
from annotation.video.clock.sighting import Sighting
from annotation.video.clock.stretches import fit_stretches

MISSED_FRAME = 1.9  # usual steps between two sightings, from which the scoreboard was away


class Scoreboard(NamedTuple):
    clock: tuple[ClockStretch, ...]
    scores: tuple[ScoreReading, ...]
    on_screen: tuple[Span, ...]


def fit_scoreboard(sightings: Sequence[Sighting], sport: Sport) -> Scoreboard:
    notation = Notation(sport)
    sightings = sorted(sightings, key=lambda sighting: sighting.time)
    placed = place_passages(find_passages(sightings, notation), notation)
    if not placed:
        return Scoreboard((), (), ())
    chosen = {reading.time for passage in placed for reading in passage.readings}
    ours = [sighting for sighting in sightings if sighting.time in chosen or not sighting.clock]
    return Scoreboard(tuple(fit_stretches(placed, notation)), tuple(fit_scores(ours)), _on_screen(sightings))


def _on_screen(sightings: Sequence[Sighting]) -> tuple[Span, ...]:
    times = np.array([sighting.time for sighting in sightings])
    steps = np.diff(times)
    unbroken = np.split(times, np.flatnonzero(steps > MISSED_FRAME * np.median(steps)) + 1)
    return tuple(Span(float(part[0]), float(part[-1])) for part in unbroken)
