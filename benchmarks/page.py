"""The page's server, on a game with few events and on one with many, beside the same question put in process."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from statistics import median

import httpx
from msgspec.structs import replace

from annotation.model import Scan, Shot
from bot.assistant import Assistant
from bot.web.server import listen, serve
from indexer.library import Library, StoredGame
from tests.front import cup

GAMES = {"small": (10, 50), "large": (600, 2000)}  # events and shots
SECONDS = 30
RUNS = 20
QUESTION = "how many goals did Ana Reed score?"


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    library = Library(work / "page")
    recording = cup.record(work / "page.mp4", SECONDS, "testsrc2=size=1280x720:rate=25")
    for name, (events, shots) in GAMES.items():
        goal = cup.goal(9, "Ana Reed", "Northport", (1, 0), (2, 8))
        goals = tuple(replace(goal, id=f"goal-{number}") for number in range(events))
        scan = Scan("soccer", SECONDS, (), tuple(Shot(number, number + 1, "far", False) for number in range(shots)))
        library.put(StoredGame(game=cup.game_of(name, "Northport", name, goals, recordings=(recording,)), scan=scan))
    yield from asyncio.run(_measure(library, Assistant(library)))


async def _measure(library: Library, assistant: Assistant) -> list[tuple[str, float, str]]:
    told: asyncio.Queue[str] = asyncio.Queue()
    with listen(0) as listener:
        serving = asyncio.create_task(serve(listener, library, assistant, told.put_nowait))
        address = re.findall(r"http://\S+", await told.get())[0]
        hooks = {"response": [_check]}
        async with httpx.AsyncClient(base_url=f"{address}/api", event_hooks=hooks, trust_env=False) as page:
            jobs: dict[str, Callable[[int], Awaitable[object]]] = {
                "answer in process": lambda _: assistant.say("peer", QUESTION),
                "answer": lambda _: page.post("say", json={"text": QUESTION}),
                "timeline of 10 events": lambda _: page.get("games/small"),
                "timeline of 600 events": lambda _: page.get("games/large"),
                "new thumbnail from 720p": lambda run: page.get(f"games/large/pictures/{13 * run}.jpg"),
            }
            figures = [(f"page: {name}, median", await _milliseconds(job), "ms") for name, job in jobs.items()]
        serving.cancel()
        await asyncio.wait([serving])
    return figures


async def _check(response: httpx.Response) -> None:
    response.raise_for_status()


async def _milliseconds(job: Callable[[int], Awaitable[object]]) -> float:
    times = []
    for run in range(RUNS):
        began = time.perf_counter()
        await job(run)
        times.append(1000 * (time.perf_counter() - began))
    return median(times)
