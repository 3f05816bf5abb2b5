"""The broadcaster's overlays: the scoreboard, and the logo that wipes into and out of a replay."""

import math
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.demo.camera import HEIGHT, WIDTH, Picture
from bot.demo.director import Passage
from bot.demo.paint import AMBER, NAVY, WHITE, Sticker, write
from bot.demo.script import Team, arena_named

WIPE_SECONDS = 0.8
SCOREBOARD_CORNER = (22, 16)


def draw_scoreboard(frame: Picture, passage: Passage, time: float) -> None:
    period = arena_named(passage.fixture.arena).period_labels[passage.line.period - 1]
    board = _scoreboard(passage.fixture.teams, passage.score_at(time), period, math.floor(passage.clock_at(time)))
    board.stick(frame, *SCOREBOARD_CORNER)


def draw_wipe(frame: Picture, from_cut: float) -> None:
    """The logo crosses the picture, and covers it at the cut."""
    if abs(from_cut) < WIPE_SECONDS / 2:
        way = 2 * from_cut / WIPE_SECONDS
        _logo().stick(frame, (WIDTH - _logo().width) / 2 + way * abs(way) * 1.2 * WIDTH, 0)


@lru_cache(maxsize=1)
def _scoreboard(teams: tuple[Team, Team], score: tuple[int, int], period: str, clock: int) -> Sticker:
    cells = [
        (10, "", teams[0].shirt, WHITE),
        (104, teams[0].code, NAVY, WHITE),
        (132, f"{score[0]} - {score[1]}", WHITE, NAVY),
        (104, teams[1].code, NAVY, WHITE),
        (10, "", teams[1].shirt, WHITE),
        (88, period, AMBER, NAVY),
        (128, f"{clock // 60:02}:{clock % 60:02}", NAVY, WHITE),
    ]
    height, left = 56, 0
    image = Image.new("RGBA", (sum(cell[0] for cell in cells), height))
    pen = ImageDraw.Draw(image)
    for width, text, paper, ink in cells:
        pen.rectangle([left, 0, left + width, height], paper)
        write(pen, (left + width / 2, height / 2), text, 34, ink)
        left += width
    return Sticker(image)


@cache
def _logo() -> Sticker:
    width, height, slant = 3 * WIDTH, 2 * HEIGHT, 240
    image = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(image)
    for inset, colour in ((0, AMBER), (70, NAVY)):
        pen.polygon([(slant + inset, 0), (width - inset, 0), (width - slant - inset, height), (inset, height)], colour)
    pen.regular_polygon((width / 2, 280, 170), 6, 30, AMBER)
    pen.regular_polygon((width / 2, 280, 130), 6, 30, NAVY)
    pen.ellipse([width / 2 - 56, 224, width / 2 + 56, 336], WHITE)
    write(pen, (width / 2, 560), "LANTERN SPORT", 110, WHITE)
    return Sticker(image)
