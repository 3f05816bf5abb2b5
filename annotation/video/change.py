"""How much two pictures differ."""

import cv2

from annotation.video.pictures import Picture


def colour_change(a: Picture, b: Picture) -> float:
    first, second = (cv2.calcHist([p.small], [0, 1, 2], None, [8] * 3, [0, 256] * 3) for p in (a, b))
    return cv2.compareHist(first, second, cv2.HISTCMP_BHATTACHARYYA)


def may_hold_transition(a: Picture, b: Picture) -> bool:
    return colour_change(a, b) > 0.15
