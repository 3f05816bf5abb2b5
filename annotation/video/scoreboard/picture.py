"""Grey pictures, and rectangles in them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Picture = NDArray[Any]


class Frame(NamedTuple):
    time: float
    picture: Picture


class Box(NamedTuple):
    """In pixels. Around text it is tight: as high as the digits."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, sideways: float, upright: float) -> "Box":
        return Box(self.left - sideways, self.top - upright, self.right + sideways, self.bottom + upright)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def scaled(self, factor: float) -> "Box":
        return Box(*(side * factor for side in self))

    def inside(self, picture: Picture) -> "Box":
        """The whole pixels of this box that the picture has."""
        height, width = picture.shape
        return Box(*np.clip(np.round(self), 0, (width, height, width, height)).tolist())

    def distance(self, other: "Box") -> float:
        """Between the nearest edges; 0 for boxes that overlap."""
        across = max(self.left - other.right, other.left - self.right, 0)
        down = max(self.top - other.bottom, other.top - self.bottom, 0)
        return float(np.hypot(across, down))

    def holds(self, other: "Box") -> bool:
        """Whether the other's centre is in this box."""
        x, y = other.centre
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def meets(self, other: "Box") -> bool:
        """Whether they are in one place, though one may be much the wider."""
        return self.holds(other) or other.holds(self)


def crop(picture: Picture, box: Box, scale: float = 1) -> Picture:
    """What lies outside the picture repeats its edge."""
    size = max(round(box.width * scale), 1), max(round(box.height * scale), 1)
    half_pixel = (1 / scale - 1) / 2
    to_source = np.array([[1 / scale, 0, box.left + half_pixel], [0, 1 / scale, box.top + half_pixel]])
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR  # sharper filters ring, and small text then reads worse
    return cv2.warpAffine(picture, to_source, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def blobs(mask: Picture) -> list[Box]:
    """The boxes of a mask's connected parts."""
    contours, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    outlines = (contour for contour in contours if cv2.contourArea(contour, oriented=True) <= 0)  # not holes
    return [Box(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, outlines)]
