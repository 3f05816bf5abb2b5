import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from actions.reel.cache import Cache


def fill(target):
    target.write_bytes(b"x" * 100)


def put(cache, name, age=0):
    with cache.lease():
        path = cache.get(name, fill)
    os.utime(path, (time.time() - age,) * 2)
    return path


def names(folder):
    return sorted(path.name for path in (folder / "files").iterdir())


def test_the_least_recently_used_goes_first(tmp_path):
    cache = Cache(tmp_path, limit=250)
    put(cache, "old", age=30)
    put(cache, "newer", age=20)
    put(cache, "old", age=10)
    put(cache, "newest")
    assert names(tmp_path) == ["newest", "old"]


def test_a_file_in_use_stays_until_its_lease_ends(tmp_path):
    reader, writer = Cache(tmp_path, limit=0), Cache(tmp_path, limit=0)
    put(reader, "wanted", age=30)
    with reader.lease():
        path = reader.find("wanted")
        time.sleep(0.02)  # file times are coarse
        put(writer, "other")
        assert path.exists()
    put(writer, "another")
    assert not path.exists()


def test_a_file_just_handed_out_outlives_its_lease(tmp_path):
    cache = Cache(tmp_path, limit=0, grace=60)
    put(cache, "stale", age=90)
    put(cache, "sending", age=30)
    put(cache, "new")
    assert names(tmp_path) == ["new", "sending"]


def test_of_many_who_ask_together_one_makes_the_file(tmp_path):
    makers, together = [], threading.Barrier(6)

    def make(target):
        makers.append(target)
        time.sleep(0.05)
        fill(target)

    def ask(_):
        with (cache := Cache(tmp_path, limit=1000)).lease():
            together.wait()
            return cache.get("clip", make).stat().st_size

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(ask, range(6))) == [100] * 6
    assert len(makers) == 1


def test_a_failure_leaves_no_file(tmp_path):
    def fail(target):
        fill(target)
        raise OSError("No space left on device")

    with (cache := Cache(tmp_path, limit=1000)).lease(), pytest.raises(OSError, match="No space"):
        cache.get("clip", fail)
    assert names(tmp_path) == []


def test_a_killed_process_leaves_nothing_in_the_way(tmp_path):
    dies_midway = (
        "import os, pathlib, sys; from actions.reel.cache import Cache\n"
        "with (cache := Cache(pathlib.Path(sys.argv[1]), 0)).lease():\n"
        "    cache.get('clip', lambda target: (target.write_text('half'), os._exit(9)))"
    )
    assert subprocess.run([sys.executable, "-c", dies_midway, tmp_path]).returncode == 9
    assert put(Cache(tmp_path, limit=0), "clip").stat().st_size == 100
    assert names(tmp_path) == ["clip"]
