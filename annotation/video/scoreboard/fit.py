"""From all sightings of a recording to what its scoreboard says."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from annotation.model.scan import ClockStretch, ScoreReading
from annotation.model.time import Span
from annotation.sports import Sport
from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.passages import Passage, find_passages
from annotation.video.scoreboard.scores import fit_scores
from annotation.video.scoreboard.selection import Placed, place_passages
from annotation.video.scoreboard.sighting import Sighting
from annotation.video.scoreboard.stretches import fit_stretches

LEAST_AGREEMENT = 0.4  # share of a name's readings


class Scoreboard(NamedTuple):
    clock: tuple[ClockStretch, ...] = ()
    scores: tuple[ScoreReading, ...] = ()
    on_screen: tuple[Span, ...] = ()  # live: not with an old clock, as in a replay, nor with another game's
    teams: tuple[str, str] | None = None


def fit_scoreboard(sightings: Sequence[Sighting], sport: Sport) -> Scoreboard:
    """The sightings of a recording's parts may come in any order."""
    notation = Notation(sport)
    sightings = sorted(sightings, key=lambda sighting: sighting.time)
    passages = find_passages(sightings, notation)
    placed = place_passages(passages, sport)
    on_screen = tuple(_on_screen(sightings, _times(passages) - _times(placed)))
    clock = fit_stretches(placed, on_screen, notation)
    if not clock:
        return Scoreboard()
    ours = list(_during(clock, sightings))
    return Scoreboard(tuple(clock), tuple(fit_scores(ours, notation.biggest_score)), on_screen, _teams(ours))


def _times(passages: Sequence[Passage | Placed]) -> set[float]:
    return {reading.time for passage in passages for reading in passage.readings}


def _teams(sightings: Sequence[Sighting]) -> tuple[str, str] | None:
    """Each name as most of its readings spell it. One that is read a new way each time is not known."""
    readings = [sighting.teams for sighting in sightings if sighting.teams]
    usual = [Counter(names).most_common(1)[0] for names in zip(*readings, strict=True)]
    agreed = [name for name, count in usual if count > max(LEAST_AGREEMENT * len(readings), 1)]
    return (agreed[0], agreed[1]) if len(set(agreed)) == 2 else None


def _on_screen(sightings: Sequence[Sighting], left_out: set[float]) -> Iterator[Span]:
    for visible, group in groupby(sightings, key=lambda each: each.visible and each.time not in left_out):
        if visible:
            times = [sighting.time for sighting in group]
            yield Span(times[0], times[-1])


def _during(clock: Sequence[ClockStretch], sightings: Sequence[Sighting]) -> Iterator[Sighting]:
    """Those of this game: within its stretches, or going on from one with no clock shown, as after the buzzer."""
    stretches = iter(clock)
    stretch, ours = next(stretches, None), False
    for sighting in sightings:
        while stretch and stretch.end + 0.01 < sighting.time:
            stretch = next(stretches, None)
        within = stretch is not None and stretch.start - 0.01 <= sighting.time
        ours = within or (ours and sighting.visible and not sighting.clock)
        if ours:
            yield sighting
