import os
import signal
import socket
import time

import pytest

from actions.jobs import workers
from tests.store.helpers import season, video, webcast
from tests.store.processes import Command


@pytest.mark.slow
def test_a_cluster_finishes_the_folder_though_a_worker_is_killed(tmp_path, library):
    distributed = pytest.importorskip("distributed")
    folder = season(tmp_path / "season", 3)
    for number in range(3):
        video(folder / f"{number:05}.mp4", 4 + number)
    final = webcast(tmp_path / "final.txt"), video(tmp_path / "final.mp4")
    setup = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / "dask"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **setup) as cluster:
        on_cluster = "--scheduler", cluster.scheduler_address
        add = Command(library.folder, "add", folder, *on_cluster, "--json")
        while not (busy := [worker for worker in cluster.scheduler.workers.values() if worker.processing]):
            assert add.process.is_alive(), add.wait().err
            time.sleep(0.01)
        os.kill(busy[0].pid, signal.SIGKILL)
        run = add.wait()
        placed = Command(library.folder, "add", *final, "--period-start", "1=0", *on_cluster).wait()
    assert placed.status == 0 and list(library.cache.rglob("*.mp4"))
    assert len(run.games) == 3 and "distributed" not in run.err
    assert sorted(round(library.stored(game_id).scan.duration) for game_id in library.stamps()) == [4, 5, 6, 70]


def test_a_scheduler_that_is_not_there_is_named(tmp_path, monkeypatch, library, matchreel):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        refused = matchreel("add", season(tmp_path / "season", 1), "--scheduler", address)
    assert (refused.status, refused.err) == (1, f"matchreel: {address}: no Dask scheduler answers there\n")
    assert not library.folder.exists()
