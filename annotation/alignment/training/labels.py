"""Labelled broadcasts: a JSON file a game, with its shots, what each replay shows, and its actions."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from annotation.alignment.timing import Timing
from annotation.errors import BadInputError
from annotation.model import Shot, View


class Action(msgspec.Struct, frozen=True):
    period: int
    t: float  # seconds into the period's recording
    label: str
    visible: bool = True  # False if it happened off screen
    team: str | None = None  # home or away


class LabelledShot(msgspec.Struct, frozen=True):
    period: int
    start: float
    end: float
    view: View
    replay: bool
    shows: Action | None = None


class Labels(msgspec.Struct, frozen=True):
    shots: list[LabelledShot]
    actions: list[Action]
    every_shot: bool = True  # False where only the replays were labelled


class Example(NamedTuple):
    pattern: str
    moment: float
    visible: bool


class LabelledPeriod(NamedTuple):
    labelled: list[LabelledShot]
    examples: list[Example]  # in order

    @property
    def shots(self) -> list[Shot]:
        return [Shot(shot.start, shot.end, shot.view, shot.replay) for shot in self.labelled]

    @property
    def duration(self) -> float:
        return self.labelled[-1].end


def read_periods(path: Path, timing: Timing) -> Iterator[LabelledPeriod]:
    """Nothing for a game whose shots were not all labelled."""
    try:
        labels = msgspec.json.decode(path.read_bytes(), type=Labels)
    except (OSError, msgspec.DecodeError) as error:
        raise BadInputError(path, f"not a labelled game ({error})") from error
    patterns = {label: name for name, pattern in timing.patterns.items() for label in pattern.labels}
    for period in sorted({shot.period for shot in labels.shots if labels.every_shot}):
        shots = sorted((shot for shot in labels.shots if shot.period == period), key=lambda shot: shot.start)
        examples = [
            Example(patterns[action.label], action.t, action.visible)
            for action in sorted(labels.actions, key=lambda action: action.t)
            if action.period == period and action.label in patterns and 0 <= action.t < shots[-1].end - 1
        ]
        yield LabelledPeriod(shots, examples)
