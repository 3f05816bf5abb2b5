"""When each caption of a scene is on screen."""

from collections.abc import Iterator
from typing import NamedTuple

from actions.reel.pick import Pick, importance
from actions.reel.scenes import Scene

# In seconds:
TITLE_SECONDS = 3
AFTER_THE_MOMENT = 1.2  # for the eye to leave the ball, and since the moment is not exact
USUAL, SHORTEST = 4, 1.8


class Slot(NamedTuple):
    """In frames of the scene's footage."""

    pick: Pick
    start: int
    end: int


def caption_slots(scene: Scene) -> list[Slot]:
    """In order. The greater event chooses first, and one that is left no time has no caption."""
    slots: list[Slot] = []
    for slot in _wished(scene):
        start = max([slot.start, *(each.end for each in slots if each.start <= slot.start)])
        end = min([slot.end, *(each.start for each in slots if each.start > slot.start)])
        if not slots or end - start >= scene.rendition.frame_at(SHORTEST):
            slots.append(Slot(slot.pick, start, end))
    return sorted(slots, key=lambda slot: slot.start)


def _wished(scene: Scene) -> Iterator[Slot]:
    frames, last = scene.rendition.frame_at, scene.frames - scene.card_frames
    for pick in sorted(scene.picks, key=lambda pick: importance(pick.hit)):
        moment = pick.hit.event.moment
        happens = scene.shown_before(pick.spans[0].end if moment is None else moment)
        # Any scene may come first in a reel, and have the title over it.
        wished = max(happens + frames(AFTER_THE_MOMENT), frames(TITLE_SECONDS))
        start = max(min(wished, last - frames(SHORTEST)), min(happens, last - frames(SHORTEST / 2)), 0)
        yield Slot(pick, start, min(start + frames(USUAL), last))
