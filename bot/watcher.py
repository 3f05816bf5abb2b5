"""Adding what appears in the watched folders, in another process, so that replies never wait for it."""

import asyncio
import multiprocessing
import os
import time
from collections.abc import Sequence
from pathlib import Path

from actions.jobs.add import AddOptions
from actions.jobs.pairing import GameFiles
from actions.jobs.watching import QUIET, FolderWatch
from actions.jobs.workers import process_pool
from annotation.errors import MatchreelError
from bot.cli.output import complain, out
from bot.cli.tally import Tally
from indexer.library import Library

LOOKS_WHILE_QUIET = 6
LOOKING_SHARE = 0.02  # of the time, however large the folders are
NICENESS = 10


async def watch(library: Library, folders: Sequence[Path], quiet: float = QUIET) -> None:
    """Until cancelled. The folders are listed again and again, which also works on a network's disk."""
    watched = FolderWatch(library, folders, quiet)
    out.print(f"Watching {', '.join(map(str, folders))} for recordings.")
    while True:
        began = time.monotonic()
        due, problems = await asyncio.to_thread(watched.look)
        took = time.monotonic() - began
        for problem in problems:
            complain(problem)
        # Texts come first, so that a recording can be of any of them.
        if batch := [files for files in due if not files.videos] or _newest(due):
            watched.settle(batch, retry=await _add_apart(library, batch))
        else:
            await asyncio.sleep(max(quiet / LOOKS_WHILE_QUIET, took / LOOKING_SHARE))


def _newest(due: Sequence[GameFiles]) -> list[GameFiles]:
    """Tonight's game does not wait for an archive."""
    return sorted(due, key=lambda files: files.videos[0].stat().st_mtime if files.videos[0].exists() else 0)[-1:]


async def _add_apart(library: Library, games: Sequence[GameFiles]) -> bool:
    """Whether they are to be tried again later."""
    pool = process_pool(1)
    try:
        return await asyncio.wrap_future(pool.submit(_add, library.folder, games))
    except asyncio.CancelledError:
        for child in multiprocessing.active_children():
            child.terminate()  # a scan goes on where it stopped
        raise
    except Exception as error:  # a full disk, or a file that crashes a decoder, must not end the watch
        complain(MatchreelError(f"{games[0].webcast or games[0].videos[0]} will be tried again later: {error}"))
        return True
    finally:
        pool.shutdown(wait=False)


def _add(folder: Path, games: Sequence[GameFiles]) -> bool:
    os.nice(NICENESS)
    tally = Tally(as_json=False, brief=len(games) > 1)
    tally.add(Library(folder), games, AddOptions(reread=False, without_bad_videos=True, only_games=True))
    return tally.awaits_text
