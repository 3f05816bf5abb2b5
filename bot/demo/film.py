"""Writing a game's broadcast to a video file."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import av
import cv2
import numpy as np

from bot.demo.camera import HEIGHT, WIDTH, Picture
from bot.demo.director import Passage
from bot.demo.picture import Painter
from bot.demo.scenery import Scenery
from bot.demo.sound import SAMPLE_RATE, crowd

FRAME_RATE = 15
ENCODING = {"preset": "ultrafast", "crf": "23", "g": str(2 * FRAME_RATE), "threads": "1"}


def film(passages: Sequence[Passage], path: Path) -> None:
    with av.open(str(path), "w") as file:
        video = file.add_stream("libx264", FRAME_RATE, ENCODING, width=WIDTH, height=HEIGHT)
        audio = file.add_stream("aac", SAMPLE_RATE, {"aac_coder": "fast"}, layout="mono")
        sound = crowd(passages)
        for number, picture in enumerate(_pictures(passages)):
            planes = np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420), np.uint8)
            file.mux(video.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
            if number % FRAME_RATE == 0:
                start = number // FRAME_RATE * SAMPLE_RATE
                second = av.AudioFrame.from_ndarray(sound[None, start : start + SAMPLE_RATE], "fltp", "mono")
                second.sample_rate, second.pts = SAMPLE_RATE, start
                file.mux(audio.encode(second))
        file.mux([*video.encode(), *audio.encode()])


def _pictures(passages: Sequence[Passage]) -> Iterator[Picture]:
    scenery = Scenery(passages[0].fixture)
    for passage in passages:
        painter = Painter(passage, scenery)
        for take in passage.takes:
            for number in range(round(take.shot.start * FRAME_RATE), round(take.shot.end * FRAME_RATE)):
                yield painter.frame(take, number / FRAME_RATE)
