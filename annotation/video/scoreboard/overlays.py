"""Where graphics lie over the picture. No text is read here."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from annotation.video.scoreboard.picture import Box, Picture, blobs, crop

EDGE_CONTRAST = 24  # grey levels across a stroke's edge
STILL_SHARE = 0.6  # of the frames, in which an overlay's edge is in its place
MARGIN = 0.03  # of the picture's shorter side
DENSE = 0.1  # the least share of the area around a text that its still edges cover


def still_edges(pictures: Sequence[Picture]) -> Picture:
    """Upright edges that stay in place, the same way round, while the picture behind them moves."""
    rising, falling = np.zeros((2, *pictures[0].shape), np.uint8)
    for picture in pictures:
        left, right = picture[:, :-2], picture[:, 2:]
        rising[:, 1:-1] += cv2.subtract(right, left) > EDGE_CONTRAST
        falling[:, 1:-1] += cv2.subtract(left, right) > EDGE_CONTRAST
    return np.asarray(np.maximum(rising, falling) >= math.ceil(STILL_SHARE * len(pictures)), np.uint8)


def overlay_regions(edges: Picture) -> list[Box]:
    """Rectangles, none overlapping, that hold all still edges dense enough to be text."""
    margin = round(MARGIN * min(edges.shape))
    dense = cv2.blur(edges * np.uint8(255), (2 * margin, margin // 2 + 1)) > 255 * DENSE
    regions = [blob.grown(4 * margin, 1.5 * margin).inside(edges) for blob in blobs(dense)]
    while True:
        mask = np.zeros(edges.shape, np.uint8)
        for left, top, right, bottom in regions:
            mask[int(top) : int(bottom), int(left) : int(right)] = 1
        if len(merged := blobs(mask)) == len(regions):
            return merged
        regions = merged


def stillness(box: Box, edges: Picture) -> float:
    """The still edges along each of its rows, in a length as great as its height."""
    return float(cv2.mean(crop(edges, box))[0]) * box.height
