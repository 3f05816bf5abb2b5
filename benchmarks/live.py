"""Following games as they are played: the processor's share, memory, the delay of a clip, and replies meanwhile."""

import asyncio
import json
import os
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Thread

import psutil
from msgspec.structs import replace

from benchmarks.answers import INDEX, TEAMS, made_up_game, narrow_questions, squad
from benchmarks.scan import MATCHREEL
from bot.demo.airing import FEED_LAG, air_with_webcast
from bot.demo.cup import DrawnGame, plan_cup
from bot.demo.film import film
from indexer.index import Index
from indexer.library import Library, StoredGame
from tests.video.footage import ffmpeg

LONG_GAME, LONG_GAME_SPEED = 2700, 15  # seconds; times real time
LIBRARY_SIZE = 1800


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    final = _broadcast(work)
    for count in (1, 4):
        with ThreadPoolExecutor(count) as pool:
            runs = list(pool.map(lambda number: _follow(final, work / f"{count}-{number}"), range(count)))  # noqa: B023
        shares, delays = [share for share, _ in runs], [delay for _, each in runs for delay in each]
        name = f"{count} at once, 720p"
        yield f"{name}: each game, with its clips", statistics.fmean(shares), "of a core"
        yield f"{name}: goals that got a clip", len(delays) / count, "a game"
        yield f"{name}: delay of a clip, median", statistics.median(delays), "s"
        yield f"{name}: delay of a clip, worst", max(delays), "s"
    yield from _memory(final, work / "long")
    yield from _replies(Library(work / "replies"))


def _broadcast(work: Path) -> DrawnGame:
    """The demo's final, with grain to give it a broadcast's bit rate."""
    final = plan_cup(work)["final"]
    film(final.passages, drawn := work / "drawn.mp4")
    picture = "-vf scale=1280:720,fps=25,noise=c0s=8:c0f=t -preset superfast -b:v 3M -g 50 -sc_threshold 0"
    ffmpeg("-i", drawn, *picture.split(), "-c:a", "copy", final.video)
    return final


def _start(final: DrawnGame, folder: Path, speed: float) -> tuple[psutil.Popen, Thread]:
    folder.mkdir()
    airing = Thread(target=air_with_webcast, args=(final, folder, speed))
    airing.start()
    webcast, video = (folder / f"{final.video.stem}.{ending}" for ending in ("html", "ts"))
    while not (webcast.exists() and video.exists()):
        time.sleep(0.01)
    command = [MATCHREEL, "live", webcast, video, "--poll", "1", "--json", "--library", folder / "library"]
    environment = os.environ | {"MATCHREEL_LOOKUP": "off"}
    return psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment), airing


def _follow(final: DrawnGame, folder: Path) -> tuple[float, list[float]]:
    """The share of a core, and for each goal the seconds from the feed's telling of it to its clip."""
    began, delays = time.monotonic(), []
    process, airing = _start(final, folder, 1)

    def note_clips() -> None:
        for change in map(json.loads, process.stdout):
            if change["change"] == "clip" and change["event"]["points"]:
                moment = min((each.moment for each in final.passages), key=lambda m: abs(m - change["event"]["moment"]))
                delays.append(time.monotonic() - began - moment - FEED_LAG)

    (reading := Thread(target=note_clips)).start()
    airing.join()
    share = sum(process.cpu_times()[:4]) / (time.monotonic() - began)
    process.send_signal(signal.SIGINT)
    reading.join()
    return share, delays


def _memory(final: DrawnGame, folder: Path) -> Iterator[tuple[str, float, str]]:
    """Of the final's opening, repeated, so that the game never ends."""
    opening, looped = final.video.with_stem("opening"), final.video.with_stem("looped")
    ffmpeg("-i", final.video, "-t", final.passages[2].moment, "-c", "copy", opening)
    ffmpeg("-stream_loop", -1, "-i", opening, "-t", LONG_GAME, "-c", "copy", looped)
    process, airing = _start(DrawnGame(None, looped, final.passages[:2]), folder, LONG_GAME_SPEED)
    sizes = []
    while airing.is_alive():
        sizes.append(process.memory_info().rss / 2**20)
        time.sleep(0.5)
    process.kill()
    third = len(sizes) // 3
    for number, name in enumerate(("first", "second", "last")):
        yield f"Peak memory in the {name} 15 minutes", max(sizes[number * third :][:third]), "MB"


def _replies(library: Library) -> Iterator[tuple[str, float, str]]:
    squads = {team: squad(team) for team in TEAMS}
    for number in range(LIBRARY_SIZE):
        library.put(StoredGame(game=made_up_game(number, squads)))
    subprocess.run([sys.executable, "-c", INDEX, library.folder], check=True)
    from bot.assistant import Assistant

    assistant = Assistant(library)

    async def milliseconds() -> list[float]:
        times = []
        for question in [*narrow_questions(), "score?", "last goal", "what did I miss"] * 4:
            began = time.perf_counter()
            await assistant.say("fan", question)
            times.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(0.05)
        return sorted(times)

    def figures(state: str) -> Iterator[tuple[str, float, str]]:
        times = asyncio.run(milliseconds())
        yield f"A reply among {LIBRARY_SIZE:,} games, {state}: 95th percentile", times[int(0.95 * len(times))], "ms"
        yield f"A reply among {LIBRARY_SIZE:,} games, {state}: worst", times[-1], "ms"

    yield from figures("none on")
    with psutil.Popen([sys.executable, "-m", "benchmarks.live", library.folder], stdout=subprocess.PIPE) as updating:
        updating.stdout.readline()
        yield from figures("one updated every 2 s")
        updating.kill()


def _keep_updating(library: Library) -> None:
    """Nearly every update brings a player that the library did not know."""
    game = made_up_game(LIBRARY_SIZE, {team: squad(f"new {team}") for team in TEAMS})
    index = Index(library)
    library.live.mkdir(parents=True)  # as following a game does
    for count in range(1, len(game.events)):
        library.put(
            StoredGame(game=replace(game, events=game.events[:count], finished=False, live_at=int(time.time())))
        )
        index.refresh()
        print(flush=True)
        time.sleep(2)


if __name__ == "__main__":
    _keep_updating(Library(Path(sys.argv[1])))
