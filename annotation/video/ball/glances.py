"""A recording as the ball's network sees it: each picture with its two neighbours, the camera's motion undone."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from annotation.model import Span
from annotation.video.decoding.container import decoded
from annotation.video.decoding.pictures import NOT_GIVEN, Image
from annotation.video.decoding.probe import VideoInfo
from annotation.video.decoding.seeking import reading_from

STEP = 0.08  # seconds
LINES, MULTIPLE = 360, 8
FEWEST_CORNERS = 12


class Glance(NamedTuple):
    time: float
    picture: Image
    before: Image
    after: Image


def network_input(picture: Image, before: Image, after: Image) -> Image:
    """Its colours, and how it differs from each neighbour."""
    changes = (cv2.cvtColor(cv2.absdiff(picture, other), cv2.COLOR_BGR2GRAY) for other in (before, after))
    return np.stack([*cv2.split(picture), *changes])


def glances(info: VideoInfo, span: Span) -> Iterator[Glance]:
    pictures = _pictures(info, span)
    if (first := next(pictures, None)) is None:
        return
    (time, picture), before = first, None
    for next_time, following in pictures:
        motion, size = _camera_motion(picture, following), picture.shape[1::-1]
        back = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        after = _nearer(
            picture, following, cv2.warpAffine(following, motion, size, flags=back, borderMode=cv2.BORDER_REPLICATE)
        )
        yield Glance(time, picture, after if before is None else before, after)
        before = _nearer(following, picture, cv2.warpAffine(picture, motion, size, borderMode=cv2.BORDER_REPLICATE))
        time, picture = next_time, following
    yield Glance(time, picture, *[picture if before is None else before] * 2)


def _nearer(picture: Image, still: Image, moved: Image) -> Image:
    """Graphics do not move with the camera, so each small area comes from whichever neighbour fits it better."""
    off_still, off_moved = (
        cv2.blur(cv2.cvtColor(cv2.absdiff(picture, each), cv2.COLOR_BGR2GRAY), (9, 9)) for each in (still, moved)
    )
    return cv2.copyTo(still, (off_still < off_moved // 2).view(np.uint8), moved)


def _pictures(info: VideoInfo, span: Span) -> Iterator[tuple[float, Image]]:
    size = max(round(LINES * info.width / info.height / MULTIPLE), 1) * MULTIPLE, LINES
    width, height = reversed(size) if info.rotation % 180 else size
    scaler, due = VideoReformatter(), span.start
    with reading_from(info, span.start) as (video, _, packets):
        frames = decoded(video, (packet for packet in packets if packet.stream_index == video.index))
        for time, frame in takewhile(lambda timed: timed[0] < span.end, frames):
            if time >= due - 0.01:
                due = max(due + STEP, time + STEP / 2)
                small = scaler.reformat(frame, width, height, "bgr24", interpolation="AREA", threads=1)
                yield time, np.ascontiguousarray(np.rot90(small.to_ndarray(), info.rotation // 90))


def _camera_motion(first: Image, second: Image) -> Image:
    """Of the field. Graphics stand still, so the rows in which they usually are do not count."""
    a, b = (cv2.pyrDown(cv2.cvtColor(each, cv2.COLOR_BGR2GRAY)) for each in (first, second))
    field = np.zeros_like(a)
    field[len(a) // 6 : -len(a) // 5] = 1
    corners = cv2.goodFeaturesToTrack(a, 120, 0.002, 12, mask=field)
    if corners is None or len(corners) < FEWEST_CORNERS:
        return np.eye(2, 3)
    moved, *_ = cv2.calcOpticalFlowPyrLK(a, b, corners, NOT_GIVEN, winSize=(13, 13))
    motion, _ = cv2.estimateAffinePartial2D(2 * corners, 2 * moved, ransacReprojThreshold=1)
    return np.eye(2, 3) if motion is None else motion
