"""The colour of this pitch or court, learnt from the recording."""

from collections.abc import Iterable, Iterator
from itertools import islice

import cv2
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from annotation.video.decoding.pictures import Image

Colour = tuple[int, int, int]  # OpenCV's 8-bit L*a*b*: grey has a and b at 128

BINS = (32, 64, 64)
STANDS = 1 / 3  # of the picture, from the top; the field is looked for below them
MOST_FIELD_TEXTURE = 12  # range of lightness among neighbouring pixels
MOST_COLOURS = 3
LEAST_SHARE_OF_COMMONEST = 0.2  # for another colour to count as the field's too

_BIN_COLOURS = (np.moveaxis(np.indices(BINS), 0, -1) + 0.5) * 256 / BINS


class FieldPrior(Struct, frozen=True):
    """What any field of a sport may look like."""

    lowest: Colour
    highest: Colour
    tolerance: Colour  # how far a field's pixels stray from its commonest colour
    usual: Colour | None = None  # by which a recording is known to be of this sport


class Field:
    def __init__(self, prior: FieldPrior) -> None:
        self._prior = prior
        self._counts = np.zeros(BINS, np.float32)
        self._tolerance = np.array(prior.tolerance)
        self._colours: list[NDArray[np.float64]] = []

    @property
    def commonest(self) -> NDArray[np.float64] | None:
        return self._colours[0] if self._colours else None

    def learn(self, images: Iterable[Image]) -> None:
        """Take the commonest smooth colours, among those possible, in these images and all earlier ones."""
        for image in images:
            lab = cv2.cvtColor(image[round(STANDS * len(image)) :], cv2.COLOR_BGR2Lab)
            smooth = cv2.morphologyEx(lab[..., 0], cv2.MORPH_GRADIENT, np.ones((3, 3))) <= MOST_FIELD_TEXTURE
            possible = cv2.inRange(lab, np.array(self._prior.lowest), np.array(self._prior.highest))
            self._counts += cv2.calcHist([lab], [0, 1, 2], possible * smooth, BINS, (0, 256) * 3)
        self._colours = list(islice(self._peaks(), MOST_COLOURS))

    def _peaks(self) -> Iterator[NDArray[np.float64]]:
        """A field in sun and shade, or seen by cameras that do not match, has more than one."""
        across = cv2.GaussianBlur(self._counts.reshape(BINS[0], -1), (1, 0), sigmaX=1, sigmaY=1).reshape(BINS)
        counts = np.array([cv2.GaussianBlur(layer, (0, 0), 1) for layer in across])
        least = LEAST_SHARE_OF_COMMONEST * counts.max()
        while counts.max() > least:
            yield (colour := _BIN_COLOURS[np.unravel_index(counts.argmax(), BINS)])
            counts[(np.abs(_BIN_COLOURS - colour) <= self._tolerance).all(axis=-1)] = 0

    def mask(self, image: Image) -> Image:
        """255 where the image has the field's colour, else 0."""
        lab, mask = cv2.cvtColor(image, cv2.COLOR_BGR2Lab), np.zeros(image.shape[:2], np.uint8)
        for colour in self._colours:
            mask[cv2.inRange(lab, colour - self._tolerance, colour + self._tolerance) > 0] = 255
        return mask
