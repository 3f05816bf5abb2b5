import asyncio
import os
import re
import shutil
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

import av
import pytest
from msgspec.structs import replace

from bot.demo.airing import air
from bot.telegram.guests import Guests
from tests.front.bot_api import TOKEN
from tests.providers import espn_game

QUICKLY = {"news_interval": 0.02}


@pytest.fixture
def arrive(library, final):
    return lambda name: library.put(replace(final, game=replace(final.game, id=name), arrived=time.time_ns()))


async def test_a_followed_game_comes_once_also_over_a_restart(bot, api, fans, arrive, assistant):
    await bot.start(**QUICKLY)
    await api.ask(fans[0], "/follow Northport")
    await api.ask(fans[1], "follow Bea Stone")
    await api.ask(fans[1], "spoilers off")
    arrive("rematch")
    (_, told), (*_, unspoilt) = await api.texts(fans[0], 2), await api.texts(fans[1], 3)
    assert "3–1" in told["text"] and "3–1" not in unspoilt["text"] and "Ana Reed" not in unspoilt["text"]
    await api.videos(fans[0], 1), await api.videos(fans[1], 1)
    await bot.stop()
    assert not assistant.news("telegram")
    await bot.start(**QUICKLY)
    await api.ask(fans[0], "/unfollow Northport"), await api.ask(fans[1], "unfollow Stone")
    arrive("third")
    assert not assistant.news("telegram") and len(api.got("sendVideo")) == 2


async def test_a_revoked_guest_is_sent_nothing(bot, api, fans, arrive, library):
    for fan in fans[:2]:
        Guests(library).allow(fan)
    await bot.start(public=False, **QUICKLY)
    for fan in fans[:2]:
        await api.ask(fan, "follow Eastvale")
    Guests(library).revoke(fans[0])
    arrive("replay")
    await api.videos(fans[1], 1)
    await api.ask(fans[1], "unfollow Eastvale")
    await bot.stop()
    assert len(api.got("sendMessage", fans[0])) == 1 and not api.got("sendVideo", fans[0])


@asynccontextmanager
async def serving(api, folder, settle):
    """Gives a list that holds what it printed, once it has stopped."""
    folder.mkdir()
    options = ["--library", folder.with_name("library"), "--port", "0", "--settle", str(settle), "--public"]
    process = await asyncio.create_subprocess_exec(
        *(Path(sys.executable).with_name("matchreel"), "serve", folder, *options, "--api-url", api.url),
        env=os.environ | {"TELEGRAM_BOT_TOKEN": TOKEN},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    printed = []
    try:
        yield printed
    finally:
        process.terminate()
        printed.append((await process.communicate())[0].decode())
    assert process.returncode == 0


async def test_from_a_file_in_the_folder_through_the_look_up_to_a_video(api, providers, derby, tmp_path):
    providers.list_games("2025-05-10", espn_game())
    async with serving(api, folder := tmp_path / "recordings", settle=1) as printed:
        (folder / "shopping.txt").write_text("eggs, milk")
        await api.ask(7, "follow Westmere")
        shutil.copy(derby.video, folder)
        (video,) = await api.videos(7, 1)
    assert "Zane Ferrow" in api.got("sendMessage", 7)[1]["text"]
    (tmp_path / "sent.mp4").write_bytes(video["video"])
    with av.open(str(tmp_path / "sent.mp4")) as sent:
        assert sent.duration / av.time_base > 20
    assert re.search(r"http://127.0.0.1:\d+", printed[0]) and "Asking ESPN" in printed[0]


async def test_a_file_that_grows_in_the_folder_sends_each_goal_once(api, providers, derby, tmp_path):
    providers.list_games("2025-05-10", espn_game())
    async with serving(api, folder := tmp_path / "recordings", settle=3) as printed:
        await api.ask(7, "follow Westmere")

        def dawdle_until_it_is_followed(_):
            time.sleep(0 if api.got("sendVideo") else 0.5)

        await asyncio.to_thread(air, derby.video, folder / f"{derby.video.stem}.ts", 10, dawdle_until_it_is_followed)
        first, second, *_ = await api.videos(7, 2)
    assert "0–1" in first["caption"] and "1–1" in second["caption"] and "as it grows" in printed[0]
    assert len(api.got("sendVideo", 7)) <= 3  # with the highlights
