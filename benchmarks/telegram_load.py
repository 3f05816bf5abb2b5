"""Many users at once on `matchreel telegram`, through the tests' stand-in Bot API with its flood limits on.

The bot is its own process. All the while, one more user asks for one unprepared reel after another.
"""

import asyncio
import os
import sys
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from annotation.model import Event, Span
from indexer.library import Correction, Library, StoredGame
from tests.front import cup
from tests.front.bot_api import TOKEN, BotApi

MESSAGES_EACH = 10
CROWDS = {"5 users": (5, 1), "100 users": (100, 20)}  # users, and messages a second from all of them
SLOW_USER, SLOW_PLAYER = 1, "Zora Langsam"
SLOW_CLIP_SECONDS = 150
WITH_VIDEO = 5  # one question in so many has a reel, which is already made
FIRST_NAMES = "Ana", "Bea", "Cleo", "Dara", "Edda", "Fern", "Gia", "Hana", "Ines", "Juno"
SURNAMES = "Orlock", "Brandvik", "Corrow", "Fenwold", "Ostrin", "Quillon", "Sarkany", "Tarrant", "Velde", "Marlowe"
PLAYERS = [f"{first} {last}" for first in FIRST_NAMES for last in SURNAMES]
RECORDED = set(PLAYERS[::WITH_VIDEO])


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    library = Library(work / "telegram")
    recording = cup.record(work / "telegram.mp4", SLOW_CLIP_SECONDS + 50, "testsrc2=size=1280x720:rate=25")
    goals = tuple(_goal(number, player) for number, player in enumerate(PLAYERS))
    library.put(StoredGame(game=cup.game_of("crowded", "Northport", "Eastvale", goals, recordings=(recording,))))
    slow = cup.game_of("slow", "Westmere", "Southby", (cup.goal(5, SLOW_PLAYER, "Westmere", (1, 0)),))
    library.put(StoredGame(game=replace(slow, recordings=(recording,))))
    yield from asyncio.run(_measure(library))


def _goal(number: int, player: str) -> Event:
    event = cup.goal(1 + number % 90, player, "Northport", (number + 1, 0), (0, 5) if player in RECORDED else None)
    return replace(event, id=f"goal-{number}")


async def _measure(library: Library) -> list[tuple[str, float, str]]:
    api = BotApi(flood_limits=True)
    await api.start()
    command = Path(sys.executable).with_name("matchreel"), "telegram", "--public", "--api-url", api.url
    environment = os.environ | {"TELEGRAM_BOT_TOKEN": TOKEN, "MATCHREEL_LIBRARY": str(library.folder)}
    bot = await asyncio.create_subprocess_exec(*command, env=environment, stdout=asyncio.subprocess.DEVNULL)
    try:
        for user, player in enumerate(RECORDED, 10):
            api.say(user, f"goals by {player}")
            await api.videos(user, 1)
        encoding = asyncio.create_task(_keep_encoding(api, library))
        figures = []
        for number, (name, (users, rate)) in enumerate(CROWDS.items(), 1):
            crowd = await _crowd(api, range(1000 * number, 1000 * number + users), rate)
            figures += [(f"telegram, {name}: {what}", value, unit) for what, value, unit in crowd]
        encoding.cancel()
        return [*figures, ("telegram: calls refused for flooding", len(api.refused), "calls")]
    finally:
        bot.terminate()
        await bot.wait()
        await api.stop()


async def _keep_encoding(api: BotApi, library: Library) -> None:
    """Moving the clip makes each reel new."""
    for turn in count(1):
        library.correct("slow", "goal-5", Correction(clip=Span(turn, turn + SLOW_CLIP_SECONDS)))
        api.say(SLOW_USER, f"goals by {SLOW_PLAYER}")
        while len(api.got("sendVideo", SLOW_USER)) < turn:
            await asyncio.sleep(0.1)


async def _crowd(api: BotApi, users: range, rate: float) -> list[tuple[str, float, str]]:
    """Each message names a player, so a reply shows which message it answers."""
    asked: dict[int, list[tuple[str, float]]] = {user: [] for user in users}
    began = time.monotonic()
    for number in range(len(users) * MESSAGES_EACH):
        await asyncio.sleep(began + number / rate - time.monotonic())
        turn, place = divmod(number, len(users))
        player = PLAYERS[(place + 7 * turn) % len(PLAYERS)]
        asked[users[place]].append((player, time.monotonic()))
        api.say(users[place], f"goals by {player}")
    await _quiet(api)
    delays, lost, doubled, crossed = [], 0, 0, 0
    for user, questions in asked.items():
        with_video = [question for question in questions if question[0] in RECORDED]
        for method, field, wanted in (("sendMessage", "text", questions), ("sendVideo", "caption", with_video)):
            replies = api.got(method, user)
            lost += max(len(wanted) - len(replies), 0)
            doubled += max(len(replies) - len(wanted), 0)
            crossed += sum(player not in reply[field] for (player, _), reply in zip(wanted, replies, strict=False))
        delays += [reply.at - at for (_, at), reply in zip(questions, api.got("sendMessage", user), strict=False)]
    median, slowest = np.percentile(delays, (50, 95)) * 1000
    counts = ("lost", lost, "replies"), ("crossed", crossed, "replies"), ("doubled", doubled, "replies")
    return [("text, median", median, "ms"), ("text, 95th percentile", slowest, "ms"), *counts]


async def _quiet(api: BotApi) -> None:
    """Wait until nothing but the slow user's reel is going on."""
    while any(time.monotonic() - one.at < 3 and one.fields.get("chat_id") != SLOW_USER for one in api.sent[-50:]):
        await asyncio.sleep(0.5)
