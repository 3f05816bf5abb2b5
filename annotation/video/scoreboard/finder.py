"""Finding lines of text, each as high as its digits. Numbers of different sizes are different lines."""

from collections.abc import Iterator

import cv2
import numpy as np

from annotation.video.scoreboard import networks
from annotation.video.scoreboard.picture import Box, Picture, blobs, crop

LINES = 540  # the size at which the network sees a picture
STEP = 2  # its pixels to one of its output
MULTIPLE = 8  # of the sides of its input
LEAST_ODDS = 0.3  # that a pixel is in the core of a line
# In heights of a line:
CORE_INSET = 0.1  # from either end of it to its core
OUT_OF_LINE, WIDEST_GAP = 0.13, 0.9  # between two of its pieces


def find_lines(picture: Picture, region: Box) -> list[Box]:
    """The pieces of one line are joined, so that none is read without its neighbours."""
    lines: list[Box] = []
    for piece in sorted(_pieces(picture, region)):
        if before := next((line for line in lines if _goes_on(line, piece)), None):
            lines.remove(before)
            piece = max(before, piece, key=lambda box: box.width)._replace(
                left=before.left, right=max(before.right, piece.right)
            )
        lines.append(piece)
    return lines


def _goes_on(line: Box, piece: Box) -> bool:
    in_line = max(abs(line.top - piece.top), abs(line.bottom - piece.bottom)) < OUT_OF_LINE * line.height
    return in_line and line.distance(piece) < WIDEST_GAP * line.height


def _pieces(picture: Picture, region: Box) -> Iterator[Box]:
    scale = LINES / min(picture.shape)
    patch = crop(picture, region, scale)
    below, beside = (-side % MULTIPLE for side in patch.shape)
    odds, *reaches = networks.run("finder", cv2.copyMakeBorder(patch, 0, below, 0, beside, cv2.BORDER_REPLICATE)[None])
    for core in blobs(odds > LEAST_ODDS):
        rows, columns = slice(int(core.top), int(core.bottom)), slice(int(core.left), int(core.right))
        weights = odds[rows, columns] ** 4
        levels = STEP * (np.arange(core.top, core.bottom)[:, None] + 0.5)
        up, down = (reach[rows, columns] for reach in reaches)
        top, bottom = (float(np.average(edge, weights=weights)) for edge in (levels - up, levels + down))
        line = Box(STEP * core.left, top, STEP * core.right, bottom).grown(CORE_INSET * (bottom - top), 0)
        yield line.scaled(1 / scale).moved(region.left, region.top)
