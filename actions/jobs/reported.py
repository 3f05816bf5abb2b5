"""Adding games in another process, which tells through a pipe how it is going."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from actions.jobs.add import AddJob, AddOptions, Outcome, Stage
from actions.jobs.arrival import Added
from actions.jobs.pairing import GameFiles, games_among, pair_up
from actions.jobs.workers import NICENESS
from annotation.errors import BadInputError
from annotation.progress import Progress
from indexer.library import Library


class Step(NamedTuple):
    doing: str
    share: float | None = None


class Report(NamedTuple):
    outcome: Outcome  # an added game is without its events
    files: GameFiles | None  # to add again, with the answers to its questions


def add_reporting(folder: Path, paths: Sequence[Path], options: AddOptions, pipe: Connection) -> None:
    """Sends each Step and Report. Closing the other end stops it."""
    os.nice(NICENESS)
    library = Library(folder)

    @contextmanager
    def watch(stage: Stage) -> Iterator[Progress]:
        pipe.send(Step(stage.value))
        yield lambda share: pipe.send(Step(stage.value, share))

    is_a_folder = len(paths) == 1 and paths[0].is_dir()
    games, problems = pair_up(paths[0], library.folder) if is_a_folder else (games_among(str(paths[0]), paths[1:]), [])
    if not (games or problems):
        problems = [BadInputError(paths[0], "holds no webcast and no video")]
    for problem in problems:
        pipe.send(Report(problem, None))
    options = replace(options, reread=not is_a_folder, only_games=is_a_folder, without_bad_videos=len(games) > 1)
    by_source = {str(name): files for files in games for name in (files.webcast, *files.videos)}
    for outcome in AddJob(library, options, watch, lambda news: pipe.send(Step(news))).run(games):
        if isinstance(outcome, Added):
            sources = [*(each.path for each in outcome.game.recordings), outcome.game.source]
            outcome = outcome._replace(game=replace(outcome.game, events=()), changes=())
        else:
            sources = [str(outcome.source)] if isinstance(outcome, BadInputError) else []
        pipe.send(
            Report(outcome, next(filter(None, map(by_source.get, sources)), games[0] if len(games) == 1 else None))
        )
