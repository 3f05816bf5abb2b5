"""How much two pictures differ: near 0 within a calm shot, near 1 across a cut."""

import math
import threading

import cv2
import numpy as np

from annotation.video.decoding.pictures import NOT_GIVEN, SMALL, Picture

MOST_COLOUR_FOR_LAYOUT = 1.5
MOST_LAYOUT_CHANGE = 1.3
LEAST_CONTRAST = 4.0  # grey levels; keeps the noise in a flat picture from counting as change

_PIXELS = np.dstack(np.meshgrid(*map(np.arange, SMALL))).astype(np.float32)


class _Motion(threading.local):
    def __init__(self) -> None:
        self.estimator = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self.estimator.setFinestScale(0)


_motion = _Motion()


def colour_change(a: Picture, b: Picture) -> float:
    """The Hellinger distance between their colours, wherever in the picture these are."""
    return math.sqrt(max(1 - float(a.colours @ b.colours), 0))


def layout_change(a: Picture, b: Picture) -> float:
    """What still differs once motion is undone, as a share of their contrast."""
    flow = _motion.estimator.calc(a.small_gray, b.small_gray, NOT_GIVEN)
    moved = cv2.remap(b.small, _PIXELS + flow, NOT_GIVEN, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    difference = cv2.norm(a.small, moved, cv2.NORM_L1) / moved.size
    return difference / ((a.contrast + b.contrast) / 2 + LEAST_CONTRAST)


def change(a: Picture, b: Picture) -> float:
    """Colours count only as far as the layout changed too: a slight tint can move a flat pitch to another bin."""
    layout = layout_change(a, b)
    return min(colour_change(a, b), MOST_COLOUR_FOR_LAYOUT * layout) + layout / 2


def stray_from_blend(before: Picture, middle: Picture, after: Picture) -> float:
    """How far the middle picture's pixels lie outside those of the other two, as a share of how those differ."""
    low, high = cv2.min(before.small, after.small), cv2.max(before.small, after.small)
    outside = cv2.norm(middle.small, middle.small.clip(low, high), cv2.NORM_L1)
    return outside / (cv2.norm(low, high, cv2.NORM_L1) + low.size)


def shape_likeness(a: Picture, b: Picture) -> float:
    """Near 1 for the same scene in another light."""
    return float(cv2.matchTemplate(a.small_gray, b.small_gray, cv2.TM_CCOEFF_NORMED)[0, 0])


def differ_by(a: Picture, b: Picture, amount: float) -> bool:
    """For pictures a few seconds apart, between which ordinary play changes the layout much more than the colours."""
    colours = colour_change(a, b)
    if not amount - MOST_LAYOUT_CHANGE / 4 < colours <= amount:  # then the costly measure cannot matter
        return colours > amount
    return colours + layout_change(a, b) / 4 > amount
