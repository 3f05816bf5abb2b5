import asyncio
import os
import re
import shutil
import sys
import time
from pathlib import Path

import av
import pytest
from msgspec.structs import replace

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


async def test_from_a_file_in_the_folder_through_the_look_up_to_a_video(api, providers, derby, tmp_path):
    providers.list_games("2025-05-10", espn_game())
    (folder := tmp_path / "recordings").mkdir()
    (folder / "shopping.txt").write_text("eggs, milk")
    options = ["--library", tmp_path / "library", "--port", "0", "--settle", "1", "--public", "--api-url", api.url]
    serving = await asyncio.create_subprocess_exec(
        *(Path(sys.executable).with_name("matchreel"), "serve", folder, *options),
        env=os.environ | {"TELEGRAM_BOT_TOKEN": TOKEN},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        await api.ask(7, "follow Westmere")
        shutil.copy(derby.video, folder)
        (video,) = await api.videos(7, 1)
    finally:
        serving.terminate()
        said = (await serving.communicate())[0].decode()
    assert "Zane Ferrow" in api.got("sendMessage", 7)[1]["text"]
    (tmp_path / "sent.mp4").write_bytes(video["video"])
    with av.open(str(tmp_path / "sent.mp4")) as sent:
        assert sent.duration / av.time_base > 20
    assert serving.returncode == 0 and re.search(r"http://127.0.0.1:\d+", said) and "Asking ESPN" in said
