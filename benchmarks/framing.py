"""How often a cropped picture holds the ball, in real clips that the network was not fitted to. It needs the corpus."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from actions.reel.framing import follow_the_play
from annotation.model import Shot
from annotation.video.decoding.probe import probe
from benchmarks.totals import CORPUS

SHAPES = {"Vertical": 9 / 16, "Square": 1}
RATE = 25


def measure(_work: Path) -> Iterator[tuple[str, float, str]]:
    clips = json.loads((CORPUS / "clips.json").read_text()) if CORPUS.is_dir() else {}
    clips = {CORPUS / "clips" / name: clip for name, clip in clips.items() if "ball" in clip}
    for name, aspect in SHAPES.items() if clips else ():
        followed, fixed = zip(
            *(each for path, clip in clips.items() for each in _kept(path, clip, aspect)), strict=True
        )
        yield f"{name}: ball in the picture, of {len(followed)}", sum(followed), "points"
        yield f"{name}: the same with a fixed centre crop", sum(fixed), "points"


def _kept(path: Path, clip: dict, aspect: float) -> Iterator[tuple[bool, bool]]:
    info = probe(path)
    share, times = aspect * info.height / info.width, np.arange(0, info.duration, 1 / RATE).tolist()
    shots = [Shot(each["start"], each["end"], each["view"], replay=False) for each in clip["shots"]]
    centres = follow_the_play(path, clip["sport"], shots, times, share)
    for time, x in clip["ball"]:
        yield abs(np.interp(time, times, centres) - x) <= share / 2, abs(x - 0.5) <= share / 2
