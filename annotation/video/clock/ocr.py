"""Finding and reading text with the two models in RapidOCR's wheel.

They run without RapidOCR's pipeline, which pads every line to several times the width of a clock, cannot be held
to an alphabet, and may download files.
"""

import re
import string
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from threading import Lock
from typing import NamedTuple

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

from annotation.video.clock.picture import Box, Picture, blobs, crop

DETECTOR, RECOGNISER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
DETECTOR_STRIDE = 32  # the sides of its input are multiples of this
TEXT_LIKELIHOOD = 0.25  # from which the detector's pixel is text
LINE_HEIGHT = 48  # of the recogniser's input
LINE_MARGIN = 0.22  # above and below the text, in text heights
ALPHABET = " " + string.digits + string.ascii_letters + ":.,'+-()/|"
WORD_GAP = 1.2  # text heights between the centres of two characters that belong to different words
# Letters that the recogniser gives for digits, where no other letter is beside them.
NUMBER_LIKE = re.compile(r"(?<![A-Z])(?:[OI:.-]*\d[\dOI:.-]*|O)(?![A-Z])")
AS_DIGITS = str.maketrans("OI", "01")

_loading = Lock()


class Word(NamedTuple):
    text: str
    box: Box
    centres: tuple[float, ...]  # of its characters, from the picture's left
    confidence: float  # of the least sure character


class Line(NamedTuple):
    text: str
    box: Box
    centres: tuple[float, ...]
    confidences: tuple[float, ...]

    def find(self, pattern: re.Pattern[str]) -> Iterator[Word]:
        half_character = 0.45 * self.box.height
        for match in pattern.finditer(self.text):
            part = slice(*match.span())
            centres = self.centres[part]
            box = self.box._replace(left=centres[0] - half_character, right=centres[-1] + half_character)
            yield Word(match[0], box, centres, min(self.confidences[part]))


def find_text(picture: Picture, region: Box, scale: float) -> list[Box]:
    """Rough boxes around the lines of text in a region, looked at `scale` times its size."""
    patch = crop(picture, region, scale)
    below, beside = (-side % DETECTOR_STRIDE for side in patch.shape)
    likelihood = _run(DETECTOR, cv2.copyMakeBorder(patch, 0, below, 0, beside, cv2.BORDER_CONSTANT))[0]
    # The detector marks only the core of each line.
    cores = (core for core in blobs(likelihood > TEXT_LIKELIHOOD) if core.height > 3)
    lines = (core.grown(0.6 * core.height, 0.15 * core.height) for core in cores)
    return [line.scaled(1 / scale).moved(region.left, region.top) for line in lines]


def read_line(picture: Picture, box: Box) -> Line:
    """Read one line, in capitals, with a space wherever characters stand apart."""
    padded = box.grown(0, LINE_MARGIN * box.height)
    padded = padded.grown(max(padded.height - padded.width, 0) / 2, 0)
    characters, columns = _alphabet()
    steps = _run(RECOGNISER, crop(picture, padded, LINE_HEIGHT / padded.height))[:, columns]
    best = steps.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    read: list[tuple[str, float, float]] = []
    for start, end in zip(starts, [*starts[1:], len(best)], strict=True):
        if character := characters[best[start]]:
            centre = padded.left + padded.width * (start + end) / 2 / len(best)
            if read and " " not in (character, read[-1][0]) and centre - read[-1][1] > WORD_GAP * box.height:
                read.append((" ", (centre + read[-1][1]) / 2, 1))
            read.append((character.upper(), float(centre), float(steps[start:end, best[start]].max())))
    text, centres, confidences = zip(*read, strict=True) if read else ((), (), ())
    numbers_mended = NUMBER_LIKE.sub(lambda number: number[0].translate(AS_DIGITS), "".join(text))
    return Line(numbers_mended, box, centres, confidences)


def _run(model: str, picture: Picture) -> NDArray[np.float32]:
    batch = np.repeat(picture.astype(np.float32)[None, None] / 127.5 - 1, 3, axis=1)
    with _loading:
        session = _session(model)
    output: NDArray[np.float32] = session.run(None, {"x": batch})[0][0]
    return output


@cache
def _session(model: str) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the scan already keeps every core busy
    options.enable_cpu_mem_arena = False  # or the largest picture's memory is never given back
    options.log_severity_level = 4
    path = str(files("rapidocr") / "models" / model)
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


@cache
def _alphabet() -> tuple[list[str], list[int]]:
    """The characters that a scoreboard may hold, after the blank, and the recogniser's column for each."""
    with _loading:
        known = ["", *_session(RECOGNISER).get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    characters = ["", *ALPHABET]
    return characters, [known.index(character) for character in characters]
