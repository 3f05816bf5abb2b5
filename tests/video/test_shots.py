from itertools import pairwise

import pytest

from annotation.model import Span
from annotation.sports import sport_named
from annotation.video.decoding import frames as decoding
from annotation.video.decoding.frames import Audience, read_samples
from annotation.video.decoding.probe import probe
from annotation.video.scan import scan_recording
from tests.video.footage import WIDTH, close_up, dissolve, far, ffmpeg, flash, save, take, wipe


def starts(scan):
    return [shot.start for shot in scan.shots[1:]]


@pytest.mark.parametrize("seconds", [0.2, 0.5, 1, 1.6])
def test_a_dissolve_is_one_transition(scan, tmp_path, seconds):
    frames = take(far(), 4.2) + take(close_up(0), 4)
    dissolve(frames, 4.2, seconds)
    assert starts(scan(save(frames, tmp_path / "game.mp4"))) == pytest.approx([4.2], abs=0.3)


def test_camera_flashes_are_not_cuts(scan, tmp_path):
    frames = take(far(), 5) + take(close_up(0), 5)
    for time, length in [(1, 1), (2, 2), (3.5, 5), (6, 1), (8.5, 3)]:
        flash(frames, time, length)
    assert starts(scan(save(frames, tmp_path / "game.mp4"))) == pytest.approx([5], abs=0.17)


def test_someone_crossing_the_camera_is_no_cut(scan, tmp_path):
    frames = take(far(), 3) + take(close_up(0), 5)
    passer = close_up(3)[:, 100:340]
    for step in range(20):
        frames[120 + step] = frame = frames[120 + step].copy()
        left = 28 * step - 240
        frame[:, max(left, 0) : left + 240] = passer[:, max(-left, 0) : WIDTH - left]
    assert starts(scan(save(frames, tmp_path / "game.mp4"))) == pytest.approx([3], abs=0.17)


def test_a_cut_where_two_files_meet(scan, tmp_path):
    halves = save(take(far(), 4), tmp_path / "first.mp4"), save(take(close_up(0), 4), tmp_path / "second.mp4")
    assert starts(scan(*halves)) == [4]


def test_a_wipe_seen_once_opens_a_replay(scan, tmp_path):
    frames = take(far(), 30) + take(close_up(0), 4) + take(far(1), 4)
    wipe(frames, 34)
    assert [shot.replay for shot in scan(save(frames, tmp_path / "game.mp4")).shots] == [False, False, True]


def test_shots_between_a_pair_of_wipes_are_replays(scan, tmp_path):
    scenes = [far(), close_up(0), close_up(1), far(1), close_up(2), far(2)]
    frames = [
        frame for scene, seconds in zip(scenes, [5, 3, 3, 9, 3.5, 4], strict=True) for frame in take(scene, seconds)
    ]
    for time in (5, 11, 20, 23.5):
        wipe(frames, time)
    result = scan(save(frames, tmp_path / "game.mp4"))
    assert starts(result) == pytest.approx([5, 8, 11, 20, 23.5], abs=0.25)
    assert [shot.replay for shot in result.shots] == [False, True, True, False, True, False]


def test_a_replay_from_a_camera_like_the_main_one(scan, tmp_path):
    frames = take(far(), 5) + take(far(1), 4) + take(far(2), 4)
    for time in (5, 9):
        wipe(frames, time)
    assert [shot.replay for shot in scan(save(frames, tmp_path / "game.mp4")).shots] == [False, True, False]


@pytest.mark.parametrize("grass", [(40, 90, 40), (70, 170, 150), (90, 150, 50)])
def test_views_on_pitches_of_any_green(scan, tmp_path, grass):
    frames = take(far(0, grass), 3) + take(close_up(0), 2)
    assert [shot.view for shot in scan(save(frames, tmp_path / "game.mp4")).shots] == ["far", "close-up"]


def test_a_single_black_frame_is_one_shot(scan, tmp_path):
    result = scan(save([take(far(), 1)[0] * 0], tmp_path / "game.mp4"))
    assert [(shot.start, shot.end) for shot in result.shots] == [(0, 0.04)]
    assert result.clock == ()


def test_a_long_recording_is_decoded_only_around_its_cuts(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "FEWEST_PIXELS_TO_SKIM", 0)
    loop = save(take(far(), 15) + take(close_up(0), 5), tmp_path / "loop.mp4")
    ffmpeg("-stream_loop", 9, "-i", loop, "-c", "copy", path := tmp_path / "game.mp4")
    info = probe(path)
    assert sum(1 for _ in read_samples(info, 0, Span(0, info.duration), Audience())) < 0.1 * info.duration * info.rate
    shots = scan_recording([path], sport_named("soccer")).scan.shots
    assert [shot.end - shot.start for shot in shots] == pytest.approx([15, 5] * round(info.duration / 20), abs=0.17)
    assert all(a.end == b.start for a, b in pairwise(shots))
