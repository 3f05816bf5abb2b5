"""Finding where one shot gives way to the next: cuts, dissolves and wipes, but not camera flashes.

A transition is a change that stands out from the changes just before and after it. It is looked for between
neighbouring pictures, and over longer reaches for those that take their time. A slow change must also be a blend of
two shots or show a logo, which a quick pan or someone crossing the camera does not.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import fmean, median_low
from typing import NamedTuple

import cv2

from annotation.video.decoding.change import change, colour_change, shape_likeness, stray_from_blend
from annotation.video.decoding.pictures import Picture
from annotation.video.shots.scenery import Palette, palette_of


class Scale(NamedTuple):
    reach: float  # seconds on either side of a step between two pictures
    least_colour_change: float
    least_excess: float  # of the change across the step over those beside it


SCALES = (Scale(0, 0.15, 0.42), Scale(0.09, 0.3, 0.5), Scale(0.25, 0.4, 0.55), Scale(0.5, 0.45, 0.65))
SPANS_A_SIDE = 3  # whose median is the usual change there; one of them may be a flash or another cut
USUAL_CHANGE_WEIGHT = 0.9
LEAST_COLOUR_SHARE = 0.25  # of a transition's excess is in its colours
MOST_STRAY = 0.22  # from a blend, in a dissolve
LEAST_LOGO_NOVELTY = 0.72
SAME_SCENE = 0.75  # likeness of shapes across a flash

# In seconds:
SHORTEST_SHOT = 0.75  # changes that come closer are parts of one transition
LONGEST_TRANSITION = 4.0
SHORTEST_WIPE = 0.15
LOGO_REACH = 0.6  # on either side of a transition, in which its logo may show
CONTEXT = 4.5  # of pictures needed on either side of a step
LONGEST_REPEAT = 0.2  # a picture that stands longer is a still scene, not a doubled frame

# In mean grey levels:
REPEAT_DIFFERENCE = 1.0  # a picture that differs less repeats the one before
LEAST_FLASH = 8.0
BRIGHTEST_FADE = 12.0

_time = attrgetter("time")


class Cover(NamedTuple):
    """The picture in a transition that is least like the shots on either side. In a wipe, that is the logo."""

    palette: Palette
    novelty: float  # its colour change from the nearest of those shots' pictures; 0 for a plain cut


class Transition(NamedTuple):
    time: float  # when the next shot begins; the middle of a dissolve or wipe
    cover: Cover | None  # None in a fade through black


class _Step(NamedTuple):
    """A change that stood out."""

    scale: Scale
    time: float
    before: Picture
    after: Picture


class TransitionFinder:
    def __init__(self) -> None:
        self._pictures: list[Picture] = []  # the last few seconds
        self._unjudged: list[Picture] = []
        self._steps: list[_Step] = []  # of the transition under way
        self.found: list[Transition] = []  # but for the last few seconds, until it is finished
        self._change = lru_cache(maxsize=256)(change)

    def see(self, picture: Picture, after_skip: bool) -> None:
        if self._pictures and _repeats(self._pictures[-1], picture):
            return
        if self._pictures and not after_skip:
            self._unjudged.append(picture)
        self._pictures.append(picture)
        self._judge_until(picture.time - CONTEXT)
        del self._pictures[: max(self._index(picture.time - 3 * CONTEXT - LONGEST_TRANSITION) - SPANS_A_SIDE, 0)]

    def finish(self) -> None:
        self._judge_until(float("inf"))

    def _judge_until(self, time: float) -> None:
        while self._unjudged and self._unjudged[0].time <= time:
            if step := self._outstanding_step(self._index(self._unjudged.pop(0).time)):
                self._close_before(step.time)
                self._steps.append(step)
        self._close_before(time)

    def _index(self, time: float) -> int:
        return bisect_left(self._pictures, time, key=_time)

    def _outstanding_step(self, index: int) -> _Step | None:
        """The change that leads to this picture, at the finest scale where it stands out."""
        pictures, tried = self._pictures, None
        for scale in SCALES:
            first = self._index(pictures[index - 1].time - scale.reach)
            last = bisect_right(pictures, pictures[index].time + scale.reach, key=_time) - 1
            before, after = pictures[first], pictures[last]
            worth_a_look = (first, last) != tried and colour_change(before, after) >= scale.least_colour_change
            if worth_a_look and self._stands_out(first, last, 2 * scale.reach, scale.least_excess):
                return _Step(scale, pictures[index].time, before, after)
            tried = first, last
        return None

    def _stands_out(self, first: int, last: int, span: float, least_excess: float) -> bool:
        """Whether the change between two pictures exceeds those over `span` seconds on either side."""
        ends = self._pictures[first], self._pictures[last]
        sides = [pairs for side in (self._pictures[first::-1], self._pictures[last:]) if (pairs := _spans(side, span))]

        def excess(measure: Callable[[Picture, Picture], float]) -> float:
            usual = [median_low(measure(*pair) for pair in side) for side in sides]
            return measure(*ends) - USUAL_CHANGE_WEIGHT * fmean(usual or [0])

        # Colours are compared first because that costs a hundredth as much.
        if excess(colour_change) < LEAST_COLOUR_SHARE * least_excess or self._change(*ends) < least_excess:
            return False
        return excess(self._change) >= least_excess

    def _close_before(self, time: float) -> None:
        steps = self._steps
        if not steps or (time - steps[-1].time <= SHORTEST_SHOT and time - steps[0].time <= LONGEST_TRANSITION):
            return
        self._steps = []
        kinds = groupby((step for step in steps if not _explained(step, steps)), key=lambda step: step.scale.reach > 0)
        parts = [(slow, part) for slow, alike in kinds for part in _runs(list(alike))]
        for run in _runs([step for slow, part in parts if not slow or self._is_edited(part) for step in part]):
            if not self._is_flash(run):
                sharpest = [step for step in run if not step.scale.reach] or run
                self.found.append(Transition((sharpest[0].time + sharpest[-1].time) / 2, self._cover(run)))

    def _is_edited(self, slow: list[_Step]) -> bool:
        strays = (stray_from_blend(step.before, self._pictures[self._index(step.time)], step.after) for step in slow)
        return (
            median_low(strays) <= MOST_STRAY or not (cover := self._cover(slow)) or cover.novelty >= LEAST_LOGO_NOVELTY
        )

    def _is_flash(self, run: list[_Step]) -> bool:
        """The picture lit up, and came back or kept its shapes."""
        before, after, scale = run[0].before, run[-1].after, run[0].scale
        first, last = self._index(before.time), self._index(after.time)
        brightest = max(picture.brightness for picture in self._pictures[first : last + 1])
        if abs(before.brightness - after.brightness) > LEAST_FLASH and shape_likeness(before, after) > SAME_SCENE:
            return True
        lit = brightest > max(before.brightness, after.brightness) + LEAST_FLASH
        return lit and not self._stands_out(first, last, (after.time - before.time) / 2, scale.least_excess)

    def _cover(self, run: list[_Step]) -> Cover | None:
        start, end = run[0].time - LOGO_REACH, run[-1].time + LOGO_REACH
        first, last = self._index(start), self._index(end)
        shots = self._pictures[max(min(self._index(start - SHORTEST_SHOT), first - 1), 0) : first]
        shots += self._pictures[last : max(self._index(end + SHORTEST_SHOT), last + 1)]
        shots = shots or [self._pictures[0], self._pictures[-1]]

        def novelty(picture: Picture) -> float:
            return min(colour_change(picture, other) for other in shots)

        cover = max(self._pictures[first:last], key=novelty)
        lasts = run[-1].after.time - run[0].before.time >= SHORTEST_WIPE
        return Cover(palette_of(cover.colours), novelty(cover) * lasts) if cover.brightness > BRIGHTEST_FADE else None


def _explained(step: _Step, steps: list[_Step]) -> bool:
    """A long reach also takes in any sharper change nearby."""
    return any(other.scale < step.scale and step.before.time < other.time <= step.after.time for other in steps)


def _runs(steps: list[_Step]) -> Iterator[list[_Step]]:
    first = 0
    for index, step in enumerate(steps, 1):
        if index == len(steps) or steps[index].time - step.time > SHORTEST_SHOT:
            yield steps[first:index]
            first = index


def _repeats(previous: Picture, picture: Picture) -> bool:
    soon = picture.time - previous.time < LONGEST_REPEAT
    return soon and cv2.norm(previous.small, picture.small, cv2.NORM_L1) < REPEAT_DIFFERENCE * picture.small.size


def _spans(side: list[Picture], span: float) -> list[list[Picture]]:
    """The first few pairs of pictures, going outwards, that are `span` seconds apart, or as far as there are any."""
    marks = side[:1]
    for picture in side[1:]:
        if abs(picture.time - marks[-1].time) >= span or (picture is side[-1] and len(marks) == 1):
            marks.append(picture)
        if len(marks) > SPANS_A_SIDE:
            break
    return [sorted(pair, key=_time) for pair in pairwise(marks)]
