import time

import pytest

from actions.jobs import watching
from actions.jobs.watching import FolderWatch


@pytest.fixture
def later(monkeypatch):
    def move(seconds):
        for clock in ("time", "monotonic"):
            now = getattr(time, clock)
            monkeypatch.setattr(watching.time, clock, lambda now=now: now() + seconds)

    return move


@pytest.fixture
def recording(tmp_path):
    (tmp_path / "films").mkdir()
    (path := tmp_path / "films/game.mp4").write_bytes(b"a start")
    return path


def test_a_file_is_due_once_it_has_stopped_changing_and_not_again_after_a_restart(library, recording, later):
    watch = FolderWatch(library, [recording.parent], quiet=30)
    assert not watch.look()[0]
    later(20)
    recording.write_bytes(b"a start, and more")
    assert not watch.look()[0]
    later(20)
    assert not watch.look()[0]
    later(20)
    (due,) = watch.look()[0]
    assert due.videos == (recording,)
    watch.take([due])
    watch.settle([due], retry=False)
    later(10_000)
    assert not FolderWatch(library, [recording.parent]).look()[0]


def test_one_that_awaits_its_text_is_tried_again_less_and_less_often(library, recording, later):
    watch, tried = FolderWatch(library, [recording.parent], quiet=0), []
    for step in range(8):
        if due := watch.look()[0]:
            watch.take(due)
            watch.settle(due, retry=True)
            tried.append(step)
        later(301)
    assert tried == [0, 1, 3, 7]
