"""The user's tags, among the events that a game already has."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from annotation.alignment.evidence import belief_of
from annotation.alignment.footage import Footage
from annotation.alignment.moments import Moment
from annotation.model import HIGHLIGHT, ROLES, Event, Span

# In seconds:
NOTED = (-4, 2)  # around a tag's time, its event lies: most people note it just afterwards
SAME_HAPPENING = 15  # between a tag and an event of its kind


def placed_tags(tags: Sequence[Event], footage: Footage) -> list[Event]:
    """One past the end of the recording gets no clip."""
    duration = footage.scan.duration
    times = {at: tag.moment for at, tag in enumerate(tags) if tag.moment is not None and tag.moment < duration}
    moments = {
        at: Moment(time, Span(max(time + NOTED[0], 0), time + NOTED[1]), belief_of(np.array([time]), np.ones(1), 1))
        for at, time in times.items()
    }
    return footage.placed(tags, moments)


def with_tags(events: Sequence[Event], tags: Sequence[Event]) -> tuple[Event, ...]:
    """A tag of something that is known adds its names to that, and one in a highlight takes the highlight's place."""
    joined = [event for event in events if not (event.type == HIGHLIGHT and any(_shows(event, tag) for tag in tags))]
    free = list(joined)
    for tag in tags:
        if twin := min((event for event in free if _may_be(event, tag)), key=lambda e: _apart(e, tag), default=None):
            free.remove(twin)
            joined[joined.index(twin)] = _completed(twin, tag)
        else:
            later = (at for at, event in enumerate(joined) if (event.moment or 0) > (tag.moment or 0))
            joined.insert(next(later, len(joined)), tag)
    return tuple(joined)


def _shows(event: Event, tag: Event) -> bool:
    return bool(event.clip and tag.moment is not None and event.clip.start <= tag.moment <= event.clip.end)


def _apart(event: Event, tag: Event) -> float:
    return np.inf if event.moment is None or tag.moment is None else abs(event.moment - tag.moment)


def _may_be(event: Event, tag: Event) -> bool:
    """A score that has no place in the recording yet may be any tag's."""
    is_alike = event.type == tag.type or 0 < event.points == tag.points
    is_near = _apart(event, tag) <= SAME_HAPPENING or (tag.points and (_shows(event, tag) or event.clip is None))
    return bool(is_alike and is_near and (not (event.team and tag.team) or event.team == tag.team))


def _completed(event: Event, tag: Event) -> Event:
    told = {name: getattr(event, name) or getattr(tag, name) for name in (*ROLES, "team", "text")}
    if not event.text:  # only spotted
        return replace(event, type=tag.type, tags=tag.tags, **told)
    placed = ("moment", "clip", "parts", "confidence") if event.clip is None else ()
    return replace(event, **told, **{name: getattr(tag, name) for name in placed})
