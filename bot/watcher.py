"""Adding and following what appears in the watched folders, in other processes, so that replies never wait for it."""

import asyncio
import os
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from threading import Event

from actions.jobs.add import AddOptions
from actions.jobs.arrival import PassedOverError
from actions.jobs.pairing import GameFiles
from actions.jobs.watching import QUIET, FolderWatch
from actions.jobs.workers import NICENESS, apart
from annotation.errors import MatchreelError
from bot.cli.output import complain, err, out
from bot.cli.tally import Tally
from indexer.library import Library

LOOKS_WHILE_QUIET = 6
LOOKING_SHARE = 0.02  # of the time, however large the folders are
LIVE_NICENESS = 2
MOST_FOLLOWED = 8  # games at once
FOLLOW_AGAIN = 60  # seconds, after a crash or a file that grew like a copy


class Watcher:
    """The folders are listed again and again, which also works on a network's disk."""

    def __init__(self, library: Library, folders: Sequence[Path], quiet: float = QUIET) -> None:
        self._library, self._folders, self._quiet = library, folders, quiet
        self._watched = FolderWatch(library, folders, quiet)
        self._adding: asyncio.Task[None] | None = None
        self._following: dict[Path, asyncio.Task[None]] = {}
        self._not_before: dict[Path, float] = {}

    async def run(self) -> None:
        """Until cancelled."""
        out.print(f"Watching {', '.join(map(str, self._folders))} for recordings.")
        try:
            while True:
                began, was_adding = time.monotonic(), self._adding is not None
                due, problems = await asyncio.to_thread(self._watched.look)
                pause = max(self._quiet / LOOKS_WHILE_QUIET, (time.monotonic() - began) / LOOKING_SHARE)
                for problem in problems:
                    complain(problem)
                self._begin([] if was_adding else due)
                await (asyncio.wait([self._adding], timeout=pause) if self._adding else asyncio.sleep(pause))
        finally:
            for task in (self._adding, *self._following.values()):
                if task:
                    task.cancel()

    def _begin(self, due: Sequence[GameFiles]) -> None:
        for files in self._watched.growing:
            video = files.videos[-1]
            is_free = video not in self._following and time.monotonic() >= self._not_before.get(video, 0)
            if is_free and len(self._following) < MOST_FOLLOWED:
                self._following[video] = asyncio.create_task(self._follow(files))
        due = [files for files in due if self._following.keys().isdisjoint(files.videos)]
        # Texts come first, so that a recording can be of any of them.
        if batch := [files for files in due if not files.videos] or _newest(due):
            self._watched.take(batch)
            self._adding = asyncio.create_task(self._add(batch))

    async def _add(self, games: Sequence[GameFiles]) -> None:
        try:
            retry = await apart(partial(_add, self._library.folder, games))
        except Exception as error:  # a full disk, or a file that crashes a decoder, must not end the watch
            complain(MatchreelError(f"{games[0].webcast or games[0].videos[0]} will be tried again later: {error}"))
            retry = True
        self._watched.settle(games, retry=retry)
        self._adding = None

    async def _follow(self, files: GameFiles) -> None:
        video, pause = files.videos[-1], float(FOLLOW_AGAIN)
        try:
            pause = await apart(partial(_follow, self._library.folder, files, self._quiet))
        except Exception as error:
            complain(MatchreelError(f"{video} is not being followed, and will be tried again: {error}"))
        self._not_before[video] = time.monotonic() + pause
        del self._following[video]


def _newest(due: Sequence[GameFiles]) -> list[GameFiles]:
    """Tonight's game does not wait for an archive."""
    return sorted(due, key=lambda files: files.videos[0].stat().st_mtime if files.videos[0].exists() else 0)[-1:]


def _add(folder: Path, games: Sequence[GameFiles]) -> bool:
    """Whether they are to be tried again later."""
    os.nice(NICENESS)
    tally = Tally(as_json=False, brief=len(games) > 1)
    tally.add(Library(folder), games, AddOptions(reread=False, without_bad_videos=True, only_games=True))
    return tally.awaits_text


def _follow(folder: Path, files: GameFiles, quiet: float) -> float:
    """Gives the seconds for which the file is then to be left alone, should it go on growing."""
    from actions.jobs.live.job import LiveJob, LiveOptions
    from actions.jobs.live.recording import is_being_copied
    from bot.cli.live import show

    os.nice(LIVE_NICENESS)
    video = files.videos[-1]
    if is_being_copied(video):
        return FOLLOW_AGAIN
    try:
        job = LiveJob(Library(folder), files.webcast, video, LiveOptions(settle=quiet), err.print)
        show(job, Event(), as_json=False, opening=f"Following {video} as it grows.")
    except PassedOverError:
        return float("inf")
    return 0
