"""The page in Chromium: a library of 2,000 games, a reel with nothing prepared, and seeking in recordings."""

import asyncio
import random
import re
import shutil
import time
from collections.abc import AsyncIterator, Awaitable, Iterator
from pathlib import Path
from statistics import median

from msgspec.structs import replace
from playwright.async_api import Page, async_playwright

from benchmarks.answers import TEAMS, made_up_game, squad
from benchmarks.reels import looped_game, looped_recording
from bot.assistant import Assistant
from bot.web.server import listen, serve
from indexer.library import Library, Register, StoredGame
from tests.front.browser import SEEK, ask
from tests.video.footage import ffmpeg

GAMES, SEEKS = 2000, 12
ANY_PICTURE = """() => new Promise((done) => {
    for (const name of ["load", "seeked"])
        document.querySelector(".screen").addEventListener(name, () => done(), { capture: true, once: true });
})"""
OTHER_CODECS = {
    "1080i MPEG-2": ("mpeg2.ts", "-s 1920x1080 -c:v mpeg2video -b:v 12M -flags +ildct+ilme -c:a ac3"),
    "1080p HEVC, keyframes 5 s apart": ("hevc.mkv", "-s 1920x1080 -c:v libx265 -preset ultrafast -b:v 4M -g 125"),
}


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    library, recording = Library(work / "page"), looped_recording(work)
    squads = {team: squad(team) for team in TEAMS}
    for number in range(GAMES):
        library.put(StoredGame(game=made_up_game(number, squads)))
    games = {"720p H.264": looped_game(recording)}
    for name, (file, options) in OTHER_CODECS.items():
        ffmpeg("-t", 10, "-i", recording, *options.split(), work / f"loop-{file}")
        ffmpeg("-stream_loop", 29, "-i", work / f"loop-{file}", "-c", "copy", work / file)
        games[name] = replace(looped_game(work / file), id=file, home=file, events=())
    for game in games.values():
        library.put(StoredGame(game=game))
    Register(library).save()

    async def run() -> list[tuple[str, float, str]]:
        told: asyncio.Queue[str] = asyncio.Queue()
        with listen(0) as listener:
            serving = asyncio.create_task(serve(listener, library, Assistant(library), told.put_nowait))
            async with async_playwright() as playwright:
                browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = await browser.new_page(base_url=re.findall(r"http://\S+", await told.get())[0])
                figures = [each async for each in _browsing(page)]
                for name, game in games.items():
                    figures += await _seeking(page, name, game.id, game.recorded_seconds)
            serving.cancel()
            await asyncio.wait([serving])
        return figures

    yield from asyncio.run(run())


async def _browsing(page: Page) -> AsyncIterator[tuple[str, float, str]]:
    began = time.perf_counter()
    await page.goto("/")
    await page.locator(".cards").wait_for()
    yield f"The library of {GAMES:,} games, first shown", time.perf_counter() - began, "s"
    yield "Searching it", await _seconds(page.request.get("/api/games?words=northport")), "s"
    began = time.perf_counter()
    await page.goto("/#/game?id=game")
    await page.locator(".mark").first.wait_for()
    yield "Opening a game", time.perf_counter() - began, "s"
    await page.wait_for_load_state("networkidle")
    await asyncio.sleep(3)
    await page.goto("/#/watch")
    began = time.perf_counter()
    await ask(page, "best 5 minutes of Northport v Eastvale")
    await page.wait_for_function("() => document.querySelector('video')?.currentTime > 0")
    yield "A 5-minute reel with nothing prepared starts to play", time.perf_counter() - began, "s"
    await page.goto("/#/reels")  # which stops the work, after the clips in hand
    await asyncio.sleep(5)


async def _seeking(page: Page, name: str, game_id: str, duration: float) -> list[tuple[str, float, str]]:
    await page.goto(f"/#/game?id={game_id}")
    await page.wait_for_function(
        "() => document.images.length > 1 && [...document.images].every((each) => each.complete)"
    )
    times, first_pictures = [], []
    for place in random.Random(1).sample(range(10, int(duration) - 10), SEEKS):
        await asyncio.sleep(1)  # a look at the last picture
        seeking = _seconds(page.locator("video").evaluate(SEEK, place + 0.5))
        first, exact = await asyncio.gather(_seconds(page.evaluate(ANY_PICTURE)), seeking)
        first_pictures.append(first)
        times.append(exact)
    return [
        (f"A seek in {name}: a picture, at worst", max(first_pictures), "s"),
        (f"A seek in {name}: the exact one, median", median(times), "s"),
    ]


async def _seconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began
