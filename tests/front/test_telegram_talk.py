import io

import av
import pytest

from bot.telegram.phrases import PHRASES
from indexer.library import StoredGame
from tests.front import cup
from tests.front.bot_api import BOT

GROUP = -100123


async def test_text_comes_first_and_then_a_video_that_plays_inline(bot, api, fan):
    await bot.start()
    text = await api.ask(fan, "goals by Ana Reed")
    (video,) = await api.videos(fan, 1)

    assert "12'" in text["text"] and "67'" in text["text"] and "parse_mode" not in text.fields
    assert [one.method for one in api.sent if one.fields.get("chat_id") == fan][:2] == ["sendMessage", "sendChatAction"]
    assert api.got("sendChatAction")[0]["action"] == "upload_video"
    assert video["reply_parameters"]["message_id"] == text.id and video["supports_streaming"]
    with av.open(io.BytesIO(video["video"])) as file:
        picture = file.streams.video[0]
        assert (video["width"], video["height"]) == (picture.width, picture.height)
        assert video["duration"] == round(file.duration / av.time_base)
    assert [line[:14] for line in video["caption"].splitlines()[1:]] == ["0:00  12' Goal", "0:01  67' Goal"]


async def test_a_reel_sent_before_goes_by_its_id_even_after_a_restart(bot, api, fans):
    for user in fans[:2]:
        await bot.start()
        await api.ask(user, "goals by Ana Reed")
        await api.videos(user, 1)
        await bot.stop()
    first, second = api.got("sendVideo")
    assert isinstance(first["video"], bytes) and {second["video"]} == api.file_ids


async def test_a_reel_that_telegram_has_forgotten_is_uploaded_again(bot, api, fan):
    for count in (1, 2):
        await bot.start()
        await api.ask(fan, "goals by Ana Reed")
        assert isinstance((await api.videos(fan, count))[-1]["video"], bytes)
        await bot.stop()
        api.file_ids.clear()


@pytest.mark.parametrize("command", ["/start", "/help", "/help@CUP_bot", "/nonsense", "/ask"])
async def test_start_and_help_give_examples_from_this_library(bot, api, assistant, fan, command):
    await bot.start()
    reply = await api.ask(fan, command)
    assert assistant.examples()[0] in [*reply.buttons, *(line.strip("•- “”") for line in reply["text"].splitlines())]


async def test_the_menu_lists_commands_that_work(bot, api, fan):
    await bot.start()
    menu = {entry["command"] for entry in api.got("setMyCommands")[0]["commands"]}
    assert menu >= {"games", "reset", "spoilers", "help"}
    assert "3–1" in (await api.ask(fan, "/games"))["text"]
    await api.ask(fan, "/spoilers")
    assert "3–1" not in (await api.ask(fan, "/games"))["text"]
    await api.ask(fan, "/spoilers off")
    assert "3–1" not in (await api.ask(fan, "/games"))["text"]
    await api.ask(fan, "/spoilers")
    assert "3–1" in (await api.ask(fan, "/games"))["text"]


async def test_reset_forgets_the_question(bot, api, fan):
    await bot.start()
    await api.ask(fan, "goals by Cleo Marsh")
    await api.ask(fan, "/reset")
    assert "Cleo Marsh" not in (await api.ask(fan, "only the penalties"))["text"].splitlines()[0]


async def test_a_button_on_an_old_message_works_after_a_restart(bot, api, assistant, fan):
    await bot.start()
    token = next(iter((await api.ask(fan, "goals by Cleo Marsh")).buttons.values()))
    await api.ask(fan, "/reset")
    await bot.stop()
    await bot.start()
    press = api.press(fan, token)
    reply = (await api.texts(fan, 3))[2]
    (answer,) = await api.until(lambda: api.got("answerCallbackQuery"))
    assert answer["callback_query_id"] == press
    assert reply["text"] == (await assistant.press("someone else", token)).text
    assert reply["text"] != (await assistant.press("someone else", "unknown")).text


async def test_a_button_that_is_not_ours_is_still_answered(bot, api, fan):
    await bot.start()
    api.press(fan, "../no such thing")
    assert (await api.texts(fan, 1))[0]["text"] != PHRASES.failed
    assert await api.until(lambda: api.got("answerCallbackQuery"))


async def test_each_member_of_a_group_has_their_own_conversation(bot, api, fans):
    await bot.start()
    ana, bea = fans[:2]
    await api.ask(ana, "/ask goals by Ana Reed", chat=GROUP)
    await api.ask(bea, "@cup_bot goals by Cleo Marsh", chat=GROUP)
    mine = api.message(ana, "an answer", chat=GROUP) | {"from": BOT}
    topic = {"is_topic_message": True, "message_thread_id": 7}
    asked = api.say(ana, "only the penalties", chat=GROUP, reply_to_message=mine, **topic)
    reply = (await api.texts(GROUP, 3))[2]
    assert "Ana Reed" in reply["text"] and "67'" in reply["text"] and "Cleo" not in reply["text"]
    assert (reply["reply_parameters"]["message_id"], reply["message_thread_id"]) == (asked, 7)


async def test_what_is_not_a_question_does_no_harm(bot, api, fan):
    await bot.start()
    photo = [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]
    channel = {"id": -100999, "type": "channel"}
    api.push(edited_message=api.message(fan, "all goals", edit_date=2))
    api.push(channel_post={"message_id": 1, "date": 1, "chat": channel, "text": "all goals"})
    api.say(fan, "what a goal that was", chat=GROUP)
    api.say(fan, "/help@another_bot", chat=GROUP)
    api.say(fan, "/weather", chat=GROUP)
    api.say(fan, "/help", chat=GROUP, sender_chat=channel)
    api.say(fan, photo=photo, chat=GROUP)
    api.say(fan, pinned_message=api.message(fan, "pinned"))
    api.say(fan, photo=photo)
    await api.texts(fan, 1)
    await bot.stop()
    assert [one["text"] for one in api.got("sendMessage")] == [PHRASES.only_text]


async def test_a_game_added_while_it_runs_can_be_asked_about(bot, api, library, fan):
    await bot.start()
    await api.ask(fan, "/games")
    goals = (cup.goal(55, "Dara Quillon", "Westmere", (1, 0)),)
    library.put(StoredGame(game=cup.game_of("semi", "Westmere", "Southby", goals, day=13)))
    assert "55'" in (await api.ask(fan, "goals by Dara Quillon"))["text"]
