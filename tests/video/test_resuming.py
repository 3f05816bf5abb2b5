import os

import pytest

from annotation.sports import sport_named
from annotation.video import pieces, scan
from tests.video.footage import close_up, far, ffmpeg, save, take

SOCCER = sport_named("soccer")


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    loop = save(take(far(), 7) + take(close_up(0), 3), tmp_path_factory.mktemp("resuming") / "loop.mp4", beep_at=2)
    ffmpeg("-stream_loop", 3, "-i", loop, "-c", "copy", path := loop.with_name("game.mp4"))
    return path


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "LONGEST_PIECE", 11)
    monkeypatch.setattr(scan, "MOST_THREADS", 1)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HOME", str(tmp_path))
    return lambda: list(tmp_path.rglob("unfinished-scans/*"))


@pytest.fixture
def watched(monkeypatch):
    """Where each piece starts that is watched. Ctrl-C is pressed at the third."""
    starts = []

    def watch(piece, *rest):
        starts.append(round(piece.span.start))
        if len(starts) == 3:
            raise KeyboardInterrupt
        return pieces.watch(piece, *rest) if len(starts) < 3 or "resumed" in starts else pytest.fail("went on")

    monkeypatch.setattr(scan, "watch", watch)
    return starts


def interrupt(recording, watched):
    with pytest.raises(KeyboardInterrupt):
        scan.scan_recording([recording], SOCCER)
    watched[3:] = ["resumed"]


def test_an_interrupted_scan_goes_on_where_it_stopped(recording, watched, cache):
    interrupt(recording, watched)
    resumed = scan.scan_recording([recording], SOCCER)
    assert watched == [0, 10, 20, "resumed", 20, 30]
    assert not cache()
    assert resumed == scan.scan_recording([recording], SOCCER)
    assert len(resumed.scan.shots) == 8


def test_notes_that_were_cut_off_are_taken_again(recording, watched, cache):
    interrupt(recording, watched)
    for path in cache():
        path.write_bytes(path.read_bytes()[:100])
    scan.scan_recording([recording], SOCCER)
    assert watched[4:] == [0, 10, 20, 30]


def test_a_file_that_has_changed_is_scanned_from_its_start(recording, watched):
    interrupt(recording, watched)
    os.utime(recording, (0, 0))
    scan.scan_recording([recording], SOCCER)
    assert watched[4:] == [0, 10, 20, 30]


def test_a_scan_needs_no_cache(recording, tmp_path):
    (tmp_path / "cache").write_text("not a folder")
    assert len(scan.scan_recording([recording], SOCCER).scan.shots) == 8
