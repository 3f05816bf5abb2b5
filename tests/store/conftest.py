import shutil
import sys

import pytest

from bot.cli import main
from indexer.library import Library
from tests.store.helpers import Run, video, webcast


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


@pytest.fixture
def matchreel(library, monkeypatch, capsys):
    """The real command, in this process, on the test's library."""
    monkeypatch.setenv("MATCHREEL_LIBRARY", str(library.folder))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["matchreel", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def footage(tmp_path_factory):
    return video(tmp_path_factory.mktemp("footage") / "final.mp4")


@pytest.fixture
def scans(monkeypatch):
    """The recordings that have been scanned."""
    from annotation.video import scan

    scanned, really_scan = [], scan.scan_recording

    def noting(paths, *rest):
        scanned.append([path.name for path in paths])
        return really_scan(paths, *rest)

    monkeypatch.setattr(scan, "scan_recording", noting)
    return scanned


@pytest.fixture
def recorded(tmp_path, footage, matchreel):
    """A game that has been added with its recording; its goal has a clip."""
    page = webcast(tmp_path / "season/final.txt", facts="Venue: Harbour Park")
    film = shutil.copy(footage, tmp_path / "season")
    (game,) = matchreel("add", page, film, "--period-start", "1=0:02", "--no-prepare", "--json").games
    return game
