"""From events' moments to their clips."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from annotation.alignment.boundaries import Role, likeliest_roles, models_of, shots_from
from annotation.alignment.clips import cut_clip
from annotation.alignment.moments import Moment
from annotation.alignment.shot_list import ShotList
from annotation.alignment.timeline import Timeline
from annotation.alignment.timing import timing_of
from annotation.model import Event, Span


def with_clips(
    sport: str, events: Sequence[Event], moments: Mapping[int, Moment], shot_list: ShotList, timeline: Timeline
) -> dict[int, Event]:
    """The events that have a moment, by their positions."""
    timing, models = timing_of(sport), models_of(sport)
    kinds = {i: timing.kind_of(events[i]) for i in moments}
    replayed = sorted(moment.time for i, moment in moments.items() if timing.patterns[kinds[i].pattern].replayed)
    clipped = {}
    for i, moment in moments.items():
        limits = timeline.unedited_around(moment.time)
        shots = [shot for shot in shots_from(moment.time, shot_list) if shot.start < limits.end]
        roles = likeliest_roles(models[kinds[i].pattern], shots, moment.time, replayed)
        parts = cut_clip(moment, kinds[i], list(zip(shots, roles, strict=True)), shot_list, limits)
        clip = Span(parts[0].span.start, parts[-1].span.end)
        clipped[i] = replace(
            events[i],
            moment=round(moment.time, 2),
            confidence=round(moment.chance_within(*clip), 2),
            clip=clip,
            parts=parts,
            replays=roles.count(Role.REPLAY),
        )
    return clipped
