"""From the shots that the pieces saw to those of the recording, with their views, and which are replays or asides."""

import math
from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np
from msgspec.structs import replace

from annotation.model import ClockStretch, Shot, Span
from annotation.sports import Sport
from annotation.video.shots.asides import find_asides
from annotation.video.shots.evidence import Evidence
from annotation.video.shots.replays import find_replays
from annotation.video.shots.scenery import Venue
from annotation.video.shots.views import VIEWS, context_of, view_model
from annotation.video.shots.watcher import SeenShot
from annotation.video.shots.wipes import wipe_odds

# In seconds:
SHORTEST_SURE_SHOT = 2.0  # the palette of a shorter one may be that of a logo beside it
ENOUGH_OF_THE_VENUE = 45.0  # of live shots, to say that another is not of it
SAME_TRANSITION = 0.5  # two pieces may each find one that lies where they meet


def fit_shots(
    seen: Sequence[SeenShot], on_screen: Sequence[Span], clock: Sequence[ClockStretch], sport: Sport
) -> tuple[Shot, ...]:
    shots = list(_joined(seen))
    evidence = _evidence(shots, on_screen, clock)
    replays, asides = find_replays(evidence, sport.rules.clock_stops), find_asides(evidence)
    fitted = []
    for number, shot in enumerate(shots):
        (start, end), replay = shot.span, number in replays
        view = view_model(sport.name).view_by(shot.votes, context_of(end - start, replay))
        fitted.append(Shot(round(start, 3), round(end, 3), view, replay, aside=number in asides))
    return tuple(fitted)


def _evidence(shots: Sequence[SeenShot], on_screen: Sequence[Span], clock: Sequence[ClockStretch]) -> list[Evidence]:
    running = [Span(each.start, each.end) for each in clock if each.clock_from != each.clock_to]
    with_board, in_play = (_shares(shots, spans) for spans in (on_screen, running))
    live = [shot for shot, share in zip(shots, with_board, strict=True) if share > 0.5] or shots
    venue = Venue([shot.palette for shot in live if shot.span.seconds >= SHORTEST_SURE_SHOT] or [live[0].palette])
    well_known = sum(shot.span.seconds for shot in live) >= ENOUGH_OF_THE_VENUE
    wipes = wipe_odds([shot.cover for shot in shots], venue)
    venues = [venue.odds(shot.palette) if well_known else 1 for shot in shots]
    fades = [shot.after_transition and not shot.cover for shot in shots]
    columns = [shot.span for shot in shots], wipes, venues, with_board, in_play, _slowness(shots, live), fades
    return list(map(Evidence._make, zip(*columns, strict=True)))


def _joined(seen: Sequence[SeenShot]) -> Iterator[SeenShot]:
    whole = seen[0]
    for part in seen[1:]:
        twice = whole.after_transition and whole.span.seconds < SAME_TRANSITION
        if (part.after_transition and not twice) or _differ(whole, part):
            yield whole
            whole = part
        else:
            longer = max(whole, part, key=lambda shot: shot.span.seconds)
            votes = np.add(whole.votes, part.votes).tolist()
            span = Span(whole.span.start, part.span.end)
            whole = replace(whole, span=span, votes=votes, pace=longer.pace, palette=longer.palette)
    yield whole


def _differ(one: SeenShot, other: SeenShot) -> bool:
    """No piece sees the cut from one file to the next."""
    sure = min(one.span.seconds, other.span.seconds) >= SHORTEST_SURE_SHOT
    return sure and Venue([one.palette]).odds(other.palette) < 1


def _slowness(shots: Sequence[SeenShot], live: Sequence[SeenShot]) -> Iterator[float]:
    views = {shot.span: VIEWS[np.argmax(shot.votes)] for shot in shots}
    paces = {view: [shot.pace for shot in live if views[shot.span] == view and shot.pace] for view in VIEWS}
    usual = {view: median(own) for view, own in paces.items() if own}
    for shot in shots:
        pace = usual.get(views[shot.span])
        yield float(np.clip(math.log2(pace / shot.pace), -1, 1)) if pace and shot.pace else 0


def _shares(shots: Sequence[SeenShot], spans: Sequence[Span]) -> list[float]:
    """How much of each shot the spans cover."""
    starts, ends = np.reshape(spans, (-1, 2)).T
    overlaps = ((np.minimum(ends, shot.span.end) - np.maximum(starts, shot.span.start)).clip(0).sum() for shot in shots)
    return [min(float(overlap) / shot.span.seconds, 1) for overlap, shot in zip(overlaps, shots, strict=True)]
