import asyncio
import logging
import threading

import pytest
from msgspec.structs import replace

from actions.reel.studio import Studio
from annotation.errors import MatchreelError
from annotation.model import Recording
from bot.telegram import settings
from bot.telegram.phrases import PHRASES
from bot.telegram.service import Service
from bot.telegram.settings import Rate, Settings
from tests.front.bot_api import TOKEN, BotApi, RefusalError

SECRET = TOKEN.partition(":")[2]


@pytest.fixture
def slow_reel(monkeypatch):
    """Holds up the reels of Bea Stone's goal until the event is set."""
    release, render = threading.Event(), Studio.render

    def held(studio, plan, progress):
        while plan.picks[0].hit.event.player == "Bea Stone" and not release.wait(0.01):
            progress(0)
        return render(studio, plan, progress)

    monkeypatch.setattr(Studio, "render", held)
    yield release
    release.set()


async def test_a_slow_reel_holds_up_no_text_and_no_other_user(bot, api, fans, slow_reel):
    await bot.start()
    slow, other = fans[:2]
    first = await api.ask(slow, "goals by Bea Stone")
    second = await api.ask(slow, "goals by Ana Reed")
    await api.ask(other, "goals by Ana Reed")
    await api.videos(other, 1)
    assert not api.got("sendVideo", slow)
    slow_reel.set()
    assert [video["reply_parameters"]["message_id"] for video in await api.videos(slow, 2)] == [first.id, second.id]


async def test_too_many_waiting_videos_are_refused_in_words(bot, api, fan, slow_reel):
    await bot.start(waiting_videos=1)
    await api.ask(fan, "goals by Bea Stone")
    await api.ask(fan, "goals by Ana Reed")
    assert (await api.texts(fan, 3))[2]["text"] == PHRASES.too_many_videos
    slow_reel.set()


@pytest.mark.parametrize("limit", [{"user_rate": Rate(2, 600)}, {"waiting_messages": 2}])
async def test_a_flood_from_one_user_is_cut_short_with_one_notice(bot, api, fan, limit):
    for _ in range(30):
        api.say(fan, "/games")
    api.press(fan, "anything")
    await bot.start(**limit)
    (answer,) = await api.until(lambda: api.got("answerCallbackQuery"))
    await api.texts(fan, 3)
    await bot.stop()
    texts = [one["text"] for one in api.got("sendMessage")]
    assert len(texts) == 3 and texts.count(PHRASES.too_fast) == 1 and answer["text"] == PHRASES.too_fast


async def test_order_holds_through_retry_after_and_a_bad_gateway(bot, api, fan):
    await bot.start()
    api.faults["sendMessage"] += [RefusalError(429, "Too Many", retry_after=1), RefusalError(502, "Bad Gateway")]
    api.say(fan, "goals by Cleo Marsh")
    api.say(fan, "/games")
    first, second = await api.texts(fan, 2)
    assert "Cleo Marsh" in first["text"] and "Cleo Marsh" not in second["text"]


async def test_it_keeps_under_the_flood_limits_by_itself(bot, fan):
    api = bot.api = BotApi(flood_limits=True)
    await api.start()
    await bot.start(chat_rate=Settings.chat_rate)
    for _ in range(5):
        api.say(fan, "/reset")
    await api.texts(fan, 5)
    await bot.stop()
    await api.stop()
    assert not api.refused


@pytest.mark.parametrize("fault", ["hang", "drop"])
async def test_an_upload_that_may_have_arrived_is_not_sent_twice(bot, api, fan, fault):
    await bot.start(upload_timeout=0.5)
    api.faults["sendVideo"].append(fault)
    api.say(fan, "goals by Ana Reed")
    assert (await api.texts(fan, 2))[1]["text"] == PHRASES.maybe_sent
    await bot.stop()
    assert api.calls.count("sendVideo") == 1


async def test_an_upload_is_sent_whole_again_after_retry_after(bot, api, fan):
    await bot.start()
    api.faults["sendVideo"].append(RefusalError(429, "Too Many", retry_after=1))
    api.say(fan, "goals by Ana Reed")
    assert b"ftyp" in (await api.videos(fan, 1))[0]["video"][:12]


async def test_a_bad_request_is_not_tried_again(bot, api, fan):
    await bot.start()
    api.faults["sendMessage"].append(RefusalError(400, f"Bad Request: at /bot{TOKEN}/"))
    assert (await api.ask(fan, "/games"))["text"] == PHRASES.failed
    assert api.calls.count("sendMessage") == 2 and "<token>" in bot.told[-1] and SECRET not in bot.told[-1]


async def test_a_video_over_the_limit_is_not_uploaded(bot, api, fan, monkeypatch):
    monkeypatch.setattr(settings, "LOCAL_UPLOAD_LIMIT", 1000)
    await bot.start()
    api.say(fan, "goals by Ana Reed")
    assert (await api.texts(fan, 2))[1]["text"] == PHRASES.too_large and "sendVideo" not in api.calls


def test_only_a_server_of_ones_own_takes_more_than_50_megabytes():
    assert Settings(TOKEN).upload_limit == 50_000_000
    assert Settings(TOKEN, "http://127.0.0.1:8081").upload_limit == 2_000_000_000


async def test_a_user_who_has_blocked_the_bot_costs_one_call(bot, api, fans):
    await bot.start()
    api.blocked.add(fans[0])
    api.say(fans[0], "goals by Ana Reed")
    await api.ask(fans[1], "/games")
    await bot.stop()
    assert api.refused == [("sendMessage", 403)] and len(bot.told) == 1


async def test_only_the_owner_learns_where_a_missing_recording_was(bot, api, library, final, fan, tmp_path):
    gone = Recording(str(tmp_path / "gone.mp4"), 20, 1)
    library.put(replace(final, game=replace(final.game, recordings=(gone,))))
    await bot.start()
    api.say(fan, "goals by Ana Reed")
    assert (await api.texts(fan, 2))[1]["text"] == PHRASES.no_video
    assert "gone.mp4" in bot.told[-1]


async def test_it_rides_out_an_outage_and_logs_no_token(bot, api, fan, slow_reel, caplog):
    caplog.set_level(logging.DEBUG)
    await bot.start()
    await api.ask(fan, "goals by Bea Stone")
    await api.stop()
    slow_reel.set()
    api.say(fan, "/games")
    while len(bot.told) < 2:
        await asyncio.sleep(0.01)
    await api.start()
    await api.texts(fan, 2)
    await api.videos(fan, 1)
    assert "Cannot reach Telegram" in bot.told[1] and "answers again" in bot.told[2]
    assert SECRET not in caplog.text + "".join(bot.told)


async def test_a_second_copy_of_the_bot_is_named_as_the_cause(bot, api, fan):
    api.faults["getUpdates"] += [RefusalError(409, "Conflict: terminated by other getUpdates request") for _ in "ab"]
    await bot.start()
    await api.ask(fan, "/games")
    assert ["Another program" in news for news in bot.told] == [False, True]


async def test_stopping_tells_who_waits_and_answers_nothing_twice(bot, api, fan, slow_reel):
    await bot.start(stopping_patience=0.5)
    await api.ask(fan, "goals by Bea Stone")
    await bot.stop()
    assert api.got("sendMessage")[-1]["text"] == PHRASES.stopping and not api.updates


async def test_a_token_revoked_while_it_runs_ends_it_with_the_cause(bot, api, fan):
    await bot.start()
    api.token = "4242:another"
    api.say(fan, "hello")
    with pytest.raises(MatchreelError, match="does not accept this token"):
        await bot.task


@pytest.mark.parametrize("token", ["4242:wrong-secret", "wrong-secret", "4242:wrong-secret/../x"])
async def test_a_wrong_token_is_not_quoted(api, library, token):
    with pytest.raises(MatchreelError, match="token") as raised:
        await Service(library, Settings(token, api.url), print).check()
    assert "wrong-secret" not in str(raised.value) and raised.value.__cause__ is None


async def test_an_update_that_cannot_be_parsed_is_passed_over(bot, api, fan):
    api.say(fan, poll={"id": "1", "question": "Who wins?"})
    await bot.start()
    assert "Northport" in (await api.ask(fan, "/games"))["text"]
    await bot.stop()
    assert not api.updates


async def test_a_group_that_becomes_a_supergroup_keeps_its_answers_and_its_follows(bot, api, fan):
    await bot.start()
    await api.ask(fan, "/follow Ashby Wanderers", chat=-5)
    api.faults["sendMessage"].append(RefusalError(400, "Bad Request: upgraded", migrate_to_chat_id=-1005))
    api.say(fan, "/games", chat=-5)
    await api.texts(-1005, 1)
    assert "Ashby Wanderers" in (await api.ask(fan, "/ask who do I follow", chat=-1005))["text"]


async def test_a_server_that_refuses_a_videos_size_is_told_of_once(bot, api, fan, assistant):
    api.upload_limit = 1000
    await bot.start()
    api.say(fan, "goals by Ana Reed")
    assert (await api.texts(fan, 2))[1]["text"] == PHRASES.too_large
    assert api.calls.count("sendVideo") == 1 and "--local" in bot.told[-1]
