"""Killing a command part-way, and checking what it leaves behind."""

import shutil
import time

from msgspec.structs import replace

from annotation.model import Span
from indexer.index import Index
from indexer.library import Correction, Library
from tests.store.helpers import indexed, season, video, webcast
from tests.store.processes import Command


def games_in(library):
    return {game_id: replace(library.stored(game_id), arrived=0) for game_id in library.stamps()}


def clips_in(library):
    return {path.name for path in library.cache.glob("clips/files/*") if not path.name.startswith("draft")}


def starting_library(work):
    """Three games, one with a recording and a correction; and the commands to try on it."""
    library, folder = Library(work / "start"), season(work / "season", 2)
    final = webcast(folder / "final.txt"), video(folder / "final.mp4")
    (game,) = Command(library.folder, "add", *final, "--period-start", "1=2", "--no-prepare", "--json").wait().games
    goal = next(event for event in game["events"] if event["type"] == "goal")
    library.correct(game["id"], goal["id"], Correction(clip=Span(5, 8)))
    assert Command(library.folder, "add", folder, "--no-prepare").wait().status == 0

    webcast(folder / "final.txt", facts="Referee: Gil Hart")
    season(folder, 3, first=2)
    video(folder / "00003.mp4", 2)
    return library, {"add": ["add", folder], "remove": ["remove", min(library.stamps())], "prepare": ["prepare"]}


class Trial:
    """One command, with the outcome that it has when left alone."""

    def __init__(self, start, arguments):
        self._start, self._arguments = start, arguments
        library = self._fresh_copy()
        self._before = games_in(library)
        began, command = time.monotonic(), Command(library.folder, *arguments)
        run = command.wait()
        assert run.status == 0, run.err
        self.seconds, self.operations = time.monotonic() - began, command.operations
        self._after, self._clips = games_in(library), clips_in(library)

    def kill(self, *, at_operation=None, after_seconds=300):
        """Return whether the command was still running. Raise AssertionError if anything is lost."""
        library = self._fresh_copy()
        killed = Command(library.folder, *self._arguments, die_at=at_operation).wait(after_seconds).status != 0

        left = games_in(library)
        for game_id in {*self._before, *self._after, *left}:
            assert left.get(game_id) in (self._before.get(game_id), self._after.get(game_id)), f"{game_id} is not whole"
        looked_at = shutil.copytree(library.folder, library.folder.with_name("look"))
        assert indexed(Index(Library(looked_at))) == left.keys()

        again = Command(library.folder, *self._arguments).wait()
        assert again.status == 0 or (left == self._after and "no such game" in again.err), again.err
        assert games_in(library) == self._after
        assert indexed(Index(library)) == self._after.keys()
        assert clips_in(library) >= self._clips
        return killed

    def _fresh_copy(self):
        trials = self._start.folder.with_name("trial")
        shutil.rmtree(trials, ignore_errors=True)
        return Library(shutil.copytree(self._start.folder, trials / "library"))
