"""The colour of this pitch or court, learnt from the recording."""

from collections.abc import Iterable

import cv2
import numpy as np
from msgspec import Struct
from scipy.ndimage import gaussian_filter

from annotation.video.pictures import Image

Colour = tuple[int, int, int]  # OpenCV's 8-bit L*a*b*: grey has a and b at 128

BINS = (32, 64, 64)
STANDS = 1 / 3  # of the picture, from the top; the field is looked for below them
MOST_FIELD_TEXTURE = 12  # range of lightness among neighbouring pixels


class FieldPrior(Struct, frozen=True):
    """What any field of a sport may look like."""

    lowest: Colour
    highest: Colour
    tolerance: Colour  # how far a field's pixels stray from its commonest colour


class Field:
    def __init__(self, prior: FieldPrior) -> None:
        self._prior = prior
        self._counts = np.zeros(BINS, np.float32)
        self._colour = (np.array(prior.lowest) + prior.highest) / 2

    def learn(self, images: Iterable[Image]) -> None:
        """Take the commonest smooth colour, among those possible, in these images and all earlier ones."""
        for image in images:
            lab = cv2.cvtColor(image[round(STANDS * len(image)) :], cv2.COLOR_BGR2Lab)
            smooth = cv2.morphologyEx(lab[..., 0], cv2.MORPH_GRADIENT, np.ones((3, 3))) <= MOST_FIELD_TEXTURE
            possible = cv2.inRange(lab, np.array(self._prior.lowest), np.array(self._prior.highest))
            self._counts += cv2.calcHist([lab], [0, 1, 2], possible * smooth, BINS, (0, 256) * 3)
        if self._counts.any():
            peak = np.unravel_index(gaussian_filter(self._counts, 1).argmax(), BINS)
            self._colour = (np.array(peak) + 0.5) * 256 / BINS

    def mask(self, image: Image) -> Image:
        """255 where the image has the field's colour, else 0."""
        lab = cv2.cvtColor(image, cv2.COLOR_BGR2Lab)
        return cv2.inRange(lab, self._colour - self._prior.tolerance, self._colour + self._prior.tolerance)
