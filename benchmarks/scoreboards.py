"""Ten seconds each of drawn scoreboards over real footage, through H.264, in a font that no network has seen."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from random import Random

import av
import cv2
import numpy as np

from annotation.sports import sport_named
from annotation.video.scoreboard import ScoreboardWatcher, fit_scoreboard
from annotation.video.scoreboard.drawn.designs import design
from annotation.video.scoreboard.drawn.game import MadeUpGame
from annotation.video.scoreboard.drawn.painting import paint
from annotation.video.scoreboard.drawn.parts import Text
from annotation.video.scoreboard.drawn.style import Fonts
from annotation.video.scoreboard.reader import plain
from benchmarks.totals import CORPUS
from tests.scoreboard.drawing import clock_at

DESIGNS, RATE, SECONDS = 300, 2, 10
PILLOWS_OWN = Fonts()
SIZES = (704, 400), (852, 480), (1280, 720)
CLOCK_HEIGHTS = 0.018, 0.032  # of the picture's
CLIPS = "soc_ars_tot_1", "soc_ars_tot_4", "soc_laliga_rma_sev", "bb_cha_mia", "bb_phx_chi_2", "bb_bgsu_ball"


def footage(name: str) -> list[np.ndarray]:
    """Its middle, which has no scoreboard."""
    with av.open(CORPUS / "clips" / f"{name}.mp4") as file:
        frames = {int(frame.time * RATE): frame for frame in file.decode(video=0)}
    return [
        frames[tick].to_ndarray(width=1280, height=720, format="gray")[180:520, 330:950]
        for tick in range(RATE * SECONDS)
    ]


def through_h264(pictures: list[np.ndarray], quality: int) -> list[np.ndarray]:
    encoder, decoder = av.CodecContext.create("libx264", "w"), av.CodecContext.create("h264", "r")
    encoder.height, encoder.width = pictures[0].shape
    encoder.pix_fmt, encoder.time_base = "yuv420p", Fraction(1, 25)
    encoder.options = {"preset": "superfast", "crf": str(quality)}
    frames = [av.VideoFrame.from_ndarray(picture, "gray").reformat(format="yuv420p") for picture in pictures]
    for number, frame in enumerate(frames):
        frame.pts = number
    packets = [packet for frame in [*frames, None] for packet in encoder.encode(frame)]
    return [frame.to_ndarray(format="gray") for packet in [*packets, None] for frame in decoder.decode(packet)]


def broadcast(rng: Random, fonts: Fonts, behind: list[np.ndarray]) -> tuple[MadeUpGame, set[str], list[np.ndarray]]:
    """A game, the roles that its scoreboard shows, and its pictures."""
    (width, height), seed = rng.choice(SIZES), rng.getrandbits(32)
    scale = height * rng.uniform(*CLOCK_HEIGHTS)
    while True:
        placed = design(rng, game := MadeUpGame(rng, basketball=rng.random() < 0.5), fonts)
        drawable = "".join(game.teams).isascii()  # Pillow's font has no accents
        if (spare := width - scale * placed[0].box.width) > 0 and drawable:
            break
    corner = rng.uniform(0, spare), rng.choice([0.05 * height, 0.95 * height - scale * placed[0].box.height])
    placed = [each._replace(box=each.box.scaled(scale).moved(*corner)) for each in placed]
    pictures = [cv2.resize(picture, (width, height)) for picture in behind]
    for tick, picture in enumerate(pictures):
        paint(picture, placed, tick / RATE, fonts, seed)
    roles = {each.part.role for each in placed if isinstance(each.part, Text)}
    return game, roles, through_h264([cv2.GaussianBlur(each, (0, 0), 0.55) for each in pictures], rng.randint(23, 32))


def judged(game: MadeUpGame, roles: set[str], pictures: list[np.ndarray]) -> Iterator[tuple[str, bool | None]]:
    """Whether each part was read rightly. None where it was not read."""
    sport = sport_named("basketball" if game.basketball else "soccer")
    watcher = ScoreboardWatcher(sport)
    for tick, picture in enumerate(pictures):
        watcher.see(tick / RATE, picture)
    board, time = fit_scoreboard(watcher.finish(), sport), SECONDS / 2
    shown = game.seconds(time) * (-1 if game.counts_down and not game.basketball else 1)
    clock = clock_at(board, time)
    yield "Clocks", clock and abs((clock[1] - shown + 1350) % 2700 - 1350) <= 1.5
    if "score" in roles:
        yield (
            "Scores",
            next((each.score == game.score(time) for each in board.scores if each.start <= time <= each.end), None),
        )
    if "team" in roles:
        yield "Teams", board.teams and letters(board.teams) == letters(game.teams)
    elif board.teams:
        yield "Teams", False


def letters(teams: tuple[str, str]) -> list[str]:
    return ["".join(map(plain, filter(str.isalpha, team))) for team in teams]


def measure(_: Path, fonts: Fonts = PILLOWS_OWN, seed: int = 0) -> Iterator[tuple[str, float, str]]:
    if not CORPUS.is_dir():
        return
    rng, clips, results = Random(seed), [footage(name) for name in CLIPS], defaultdict(list)
    for _number in range(DESIGNS):
        for part, right in judged(*broadcast(rng, fonts, rng.choice(clips))):
            results[part].append(right)
    for part, rights in results.items():
        yield f"{part} right, of {len(rights)}", 100 * rights.count(True) / len(rights), "%"
        yield f"{part} wrong", 100 * rights.count(False) / len(rights), "%"
