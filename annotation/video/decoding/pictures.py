"""Decoded frames, set upright and made small enough to analyse."""

from functools import cached_property
from typing import Any

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

Image = NDArray[Any]  # of bytes, though OpenCV's annotations never say so
Colours = NDArray[np.float32]
NOT_GIVEN: Any = None  # OpenCV's annotations do not allow for optional arrays

THUMBNAIL = (160, 90)  # whatever the recording's shape
SMALL = (64, 36)
COLOUR_BINS, COLOUR_RANGES = (8, 16, 16), (0, 256, 32, 224, 32, 224)
LUMA_LINES = 1088  # larger frames are shrunk to this
BORDER_BRIGHTNESS = 6  # a row or column at the edge that is darker on average is a black bar
LEAST_INSIDE_BORDERS = 0.3  # of the width or height; a picture with less is dark rather than letterboxed
PLAIN_LUMA_FORMATS = ("yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "nv12", "gray")


class Picture:
    """A frame's thumbnail, in blue, green and red."""

    def __init__(self, time: float, image: Image) -> None:
        self.time, self.image = time, image

    @cached_property
    def small(self) -> Image:
        return cv2.resize(self.image, SMALL, interpolation=cv2.INTER_AREA)

    @cached_property
    def small_gray(self) -> Image:
        return cv2.cvtColor(self.small, cv2.COLOR_BGR2GRAY)

    @cached_property
    def brightness(self) -> float:
        return float(self.small_gray.mean())

    @cached_property
    def contrast(self) -> float:
        return float(np.mean(cv2.mean(cv2.absdiff(self.small, np.array(cv2.mean(self.small))))[:3]))

    @cached_property
    def colours(self) -> Colours:
        """The square roots of its histogram's shares, so that a dot product tells how alike two are."""
        counts = cv2.calcHist(
            [cv2.cvtColor(self.image, cv2.COLOR_BGR2YCrCb)], [0, 1, 2], None, COLOUR_BINS, COLOUR_RANGES
        )
        return np.sqrt(counts.ravel() / max(counts.sum(), 1))


class Shrinker:
    """Makes one file's thumbnails. Not to be shared between threads."""

    def __init__(self, rotation: int) -> None:
        self._turns = rotation // 90
        self._scaler = VideoReformatter()

    def picture(self, time: float, frame: av.VideoFrame) -> Picture:
        width, height = reversed(THUMBNAIL) if self._turns % 2 else THUMBNAIL
        small = self._scaler.reformat(frame, width, height, "bgr24", interpolation="AREA", threads=1)
        upright = np.ascontiguousarray(np.rot90(small.to_ndarray(), self._turns))
        return Picture(time, _without_borders(upright))

    def luma(self, frame: av.VideoFrame) -> Image:
        """The frame's brightness, large enough to read."""
        scale = min(LUMA_LINES / min(frame.width, frame.height), 1)
        if scale < 1 or frame.format.name not in PLAIN_LUMA_FORMATS:
            frame = frame.reformat(round(frame.width * scale), round(frame.height * scale), "gray", threads=1)
        plane = frame.planes[0]
        rows = np.asarray(plane).reshape(-1, plane.line_size)
        upright = np.rot90(rows[: frame.height, : frame.width], self._turns)
        return upright.copy() if self._turns else upright


def _without_borders(image: Image) -> Image:
    gray = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    rows, columns = (_lit(cv2.reduce(gray, axis, cv2.REDUCE_AVG).ravel()) for axis in (1, 0))
    inside = image[rows, columns]
    return image if inside.shape == image.shape else cv2.resize(inside, THUMBNAIL)


def _lit(brightness: Image) -> slice:
    lit = np.flatnonzero(brightness > BORDER_BRIGHTNESS)
    if len(lit) < LEAST_INSIDE_BORDERS * len(brightness):
        return slice(None)
    return slice(lit[0], lit[-1] + 1)
