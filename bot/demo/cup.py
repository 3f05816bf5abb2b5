"""Drawing the cup into a folder."""

import signal
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import cv2

from bot.demo.director import Passage, direct
from bot.demo.film import film
from bot.demo.script import Fixture, cup
from bot.demo.webcast import webcast


@dataclass(frozen=True)
class DrawnGame:
    webcast: Path | None
    video: Path
    passages: tuple[Passage, ...]  # the truth, for tests; it is in neither file


def plan_cup(folder: Path) -> dict[str, DrawnGame]:
    """What `draw_cup` puts in the folder, by each game's name."""
    return {fixture.name: _plan(fixture, folder) for fixture in cup().games}


def draw_cup(folder: Path) -> dict[str, DrawnGame]:
    folder.mkdir(parents=True, exist_ok=True)
    games = plan_cup(folder)
    with ProcessPoolExecutor(len(games), get_context("spawn"), _start_worker) as pool:
        list(pool.map(_draw, games.values()))
    return games


def _plan(fixture: Fixture, folder: Path) -> DrawnGame:
    page = folder / f"{fixture.name}.html" if fixture.has_webcast else None
    return DrawnGame(page, folder / f"{fixture.name}.mp4", tuple(direct(fixture)))


def _start_worker() -> None:
    cv2.setNumThreads(1)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback


def _draw(game: DrawnGame) -> None:
    if game.webcast:
        game.webcast.write_text(webcast(game.passages[0].fixture), encoding="utf-8")
    film(game.passages, game.video)
