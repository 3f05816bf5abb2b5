import json
import re

import pytest
from typer.testing import CliRunner

from annotation.errors import MatchreelError
from bot.cli import app
from bot.telegram.phrases import PHRASES
from bot.telegram.settings import Settings


@pytest.fixture
def guests(library):
    def command(*options):
        arguments = ["guests", "--json", "--library", str(library.folder), *map(str, options)]
        return json.loads(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout)

    return command


def start_command(text):
    return "/start " + re.search(r"https://t\.me/cup_bot\?start=([\w-]{20,64})$", text)[1]


async def is_served(api, user, text="/games", **more):
    return (await api.ask(user, text, **more))["text"] != PHRASES.private.format(user=user)


async def test_by_default_only_those_who_came_by_the_link_are_served(bot, api, fans):
    await bot.start(public=Settings.public)
    assert not await is_served(api, fans[0], "goals by Ana Reed")
    assert not await is_served(api, fans[1], "/start a-guess-é")
    assert await is_served(api, fans[1], start_command(bot.told[0]))
    assert await is_served(api, fans[1], chat=-5)
    assert not await is_served(api, fans[2], chat=-5)
    await bot.stop()
    await bot.start(public=False)
    assert await is_served(api, fans[1]) and "t.me" not in bot.told[-1]
    assert "sendVideo" not in api.calls


async def test_a_stranger_gets_nothing_by_pressing_a_guests_button(bot, api, guests, fans):
    guests("--allow", fans[0])
    await bot.start(public=False)
    token = next(iter((await api.ask(fans[0], "/help", chat=-5)).buttons.values()))
    api.press(fans[1], token, chat=-5)
    (answer,) = await api.until(lambda: api.got("answerCallbackQuery"))
    await bot.stop()
    assert "private" in answer["text"] and len(api.got("sendMessage")) == 1


async def test_a_revoked_guest_is_out_at_once_and_cannot_come_back_by_the_link(bot, api, guests, fan):
    await bot.start(public=False)
    invitation = start_command(guests()["link"])
    assert await is_served(api, fan, invitation)
    assert guests()["guests"] == [{"id": fan, "name": f"Fan {fan}"}]
    guests("--revoke", fan)
    assert not await is_served(api, fan, invitation)


async def test_a_new_link_ends_the_old_one_and_keeps_the_guests(bot, api, guests, fans):
    await bot.start(public=False)
    old = start_command(guests("--allow", fans[0])["link"])
    new = start_command(guests("--new-link")["link"])
    assert await is_served(api, fans[0])
    assert not await is_served(api, fans[1], old)
    assert await is_served(api, fans[2], new)


def test_the_secret_is_for_the_owners_eyes_only(guests, library):
    guests("--new-link")
    assert (library.state / "telegram").stat().st_mode & 0o077 == 0


def test_revoking_a_stranger_is_an_error(guests):
    with pytest.raises(MatchreelError, match="77 is not a guest"):
        guests("--revoke", 77)


def test_the_bot_needs_a_token(library, monkeypatch):
    monkeypatch.delenv("TELEGRAM_BOT_TOKEN", raising=False)
    result = CliRunner().invoke(app, ["telegram", "--library", str(library.folder)])
    assert "BotFather" in str(result.exception)
