import asyncio
import time

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from actions.bulletins import Bulletin, BulletinBoard, Bulletins
from annotation.model import Event, Span
from annotation.sports import sport_named
from indexer.library import StoredGame


@pytest.fixture
def on_now(library, final, request):
    """Stores a live game, and makes its events known."""
    times, name = {}, f"live-{request.session.items.index(request.node)}"

    def post(*events, withdrawn=(), periods_over=(), **facts):
        game = replace(final.game, **{"id": name, "live_at": int(time.time()), "finished": False} | facts)
        game = replace(game, events=tuple(each for each in events if each.id not in withdrawn))
        library.put(StoredGame(game=game, arrived=time.time_ns()))
        items = (
            Bulletin(each, each.clip, times.setdefault(each.id, time.time_ns()), True, each.id in withdrawn)
            for each in events
        )
        over = {period: times.setdefault(period, time.time_ns()) for period in periods_over}
        BulletinBoard(library).post(Bulletins(replace(game, events=()), tuple(items), over))

    yield post
    for path in library.live.glob("*.json"):
        path.unlink()
    library.live.rmdir()


async def once_known(assistant, question, words):
    """While a game is on, no question waits for the index."""
    deadline = time.monotonic() + 20
    while words not in (reply := await assistant.say(str(time.time()), question)).text:
        assert time.monotonic() < deadline, reply.text
        await asyncio.sleep(0.05)
    return reply


async def test_a_goal_is_sent_once_edited_and_taken_back(bot, api, fans, on_now, final):
    fan, unspoilt = fans[:2]
    await bot.start(news_interval=0.02)
    for text in ("follow Northport", "spoilers off"):
        await api.ask(unspoilt, text)
    await api.ask(fan, "follow Northport")
    goal, other = final.game.events[:2]
    on_now(replace(goal, player=None))
    (video,) = await api.videos(fan, 1)
    assert "Goal" in video["caption"] and "1–0" in video["caption"] and "Ana Reed" not in video["caption"]
    await bot.stop()
    await bot.start(news_interval=0.02)
    on_now(goal)
    (edit,) = await api.until(lambda: api.got("editMessageCaption", fan))
    assert edit["message_id"] == video.id and "Ana Reed" in edit["caption"]
    on_now(goal, other, withdrawn=[goal.id])
    _, taken_back = await api.texts(fan, 2)
    assert "Taken back" in taken_back["text"] and taken_back["reply_parameters"]["message_id"] == video.id
    await api.videos(fan, 2)
    assert len(api.got("sendMessage", unspoilt)) == 2 and not api.got("sendVideo", unspoilt)
    on_now(goal, other, withdrawn=[goal.id], live_at=None, finished=True)
    await api.videos(unspoilt, 1)
    assert len(await api.videos(fan, 3)) == 3
    for each in (fan, unspoilt):
        await api.ask(each, "unfollow all")


async def test_basketball_comes_by_the_quarter_in_a_close_finish_or_as_asked(bot, api, fans, on_now, assistant):
    def play(number, kind, player, period, **more):
        facts = {"team": "Herons", "points": 2, "priority": 1, "clip": Span(4 * number, 4 * number + 2), "clock": 60}
        return Event(id=str(number), type=kind, player=player, period=period, **facts | more)

    hoops = {"sport": "basketball", "rules": sport_named("basketball").rules, "home": "Herons", "away": "Foxes"}
    plays = [play(0, "dunk", "Jo Wall", 1), play(1, "three_pointer", "Mia Curran", 1)]
    on_now(plays[0], play(3, "rebound", "Mia Curran", 1, points=0), **hoops)
    await bot.start()
    await once_known(assistant, "score?", "Herons")
    await api.ask(fans[0], "follow Herons")
    assert "Mia Curran (three" in (await api.ask(fans[1], "follow every Mia Curran three"))["text"]
    on_now(*plays, play(2, "layup", "Jo Wall", 4, tags=("clutch",)), periods_over=[1], **hoops)
    usual, (asked,) = await api.videos(fans[0], 2), await api.videos(fans[1], 1)
    assert "Layup" in usual[0]["caption"] and "best of Q1" in usual[1]["caption"] and "Mia Curran" in asked["caption"]
    for fan in fans[:2]:
        await api.ask(fan, "unfollow all")
    assert len(api.got("sendVideo")) == 3


async def test_questions_that_name_no_game_are_about_the_one_that_is_on(bot, api, fan, on_now, final, assistant):
    await bot.start()
    first, second, third, _ = final.game.events
    on_now(first, second, score=(1, 1))
    assert "live" in (await once_known(assistant, "score?", "1–1")).text
    assert "3–1" not in (await api.ask(fan, "what's the Northport score"))["text"]
    assert "Bea Stone" in (await api.ask(fan, "last goal"))["text"]
    missed = (await api.ask(fan, "what did I miss"))["text"]
    assert "12'" in missed and "40'" in missed
    on_now(first, second, third, score=(2, 1))
    await once_known(assistant, "score?", "2–1")
    missed = (await api.ask(fan, "catch me up"))["text"]
    assert "67'" in missed and "12'" not in missed
    assert "2–1" in (await api.ask(fan, "are Northport winning"))["text"]
    assert "67'" in (await api.ask(fan + 1000, "replay that goal"))["text"]


async def test_the_page_shows_each_clip_as_it_comes_unless_spoilers_are_off(page, on_now, final):
    first, second, *_ = final.game.events
    on_now(score=(0, 0))
    await page.goto("/")
    panel = page.get_by_label("Games that are on")
    await expect(panel).to_contain_text("Northport 0–0")
    on_now(first, score=(1, 0))
    await expect(panel.get_by_role("button")).to_contain_text("Ana Reed")
    await expect(panel.locator("video")).to_have_js_property("ended", True)
    on_now(first, second, withdrawn=[first.id], score=(0, 1))
    await expect(panel.get_by_role("button")).to_contain_text(["Bea Stone", "Taken back"])
    await page.get_by_role("switch").click()
    await expect(panel.get_by_role("heading")).to_have_text("Northport v Eastvale")
    await expect(panel.locator("button, video")).to_have_count(0)
