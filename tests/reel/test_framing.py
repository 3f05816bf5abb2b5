from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from actions.reel.framing import follow_the_play
from actions.reel.rendition import Rendition
from annotation.model import Shot
from indexer.library import StoredGame
from tests.reel.helpers import cut_together, event, game_of
from tests.video.footage import save

SHARE = 81 / 256
BALL = np.concatenate([np.linspace(0.15, 0.7, 75), np.linspace(0.2, 0.3, 50)])  # with a cut at 3 s


@pytest.fixture(scope="module")
def pitch(tmp_path_factory):
    grass = np.clip(np.random.default_rng(0).normal((50, 130, 70), 3, (360, 640, 3)), 0, 255).astype(np.uint8)
    places = ((round(640 * x), 200 + round(30 * np.sin(number / 4))) for number, x in enumerate(BALL))
    pictures = [cv2.circle(grass.copy(), place, 3, (240, 240, 240), -1, cv2.LINE_AA) for place in places]
    return save(pictures, tmp_path_factory.mktemp("pitch") / "pitch.mp4")


def test_the_crop_keeps_the_ball_moves_smoothly_and_jumps_only_at_the_cut(pitch):
    shots = [Shot(0, 3, "far", False), Shot(3, 5, "far", False)]
    centres = np.array(follow_the_play(pitch, "soccer", shots, [(n + 0.25) / 25 for n in range(125)], SHARE))
    assert abs(centres - BALL).max() < SHARE / 2
    assert np.flatnonzero(abs(np.diff(centres)) > 0.02).tolist() == [74]
    assert abs(np.diff(centres[:75], 2)).max() < 0.002


def test_a_vertical_clip_shows_the_ball(pitch, library):
    game = game_of([event("goal", 0, 2.8)], pitch, seconds=5)
    library.put(StoredGame(game=game))
    with av.open(cut_together(game, Rendition(202, 360, Fraction(25), 20, 80_000, is_cropped=True), library)) as file:
        assert [frame.to_ndarray(format="gray").max() > 190 for frame in file.decode(video=0)] == [True] * 70
