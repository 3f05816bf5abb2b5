"""Changing, naming and saving a reel by asking."""

from datetime import date

import pytest
from msgspec.structs import replace

from annotation.model import ClipPart, Recording, Span
from bot.assistant import Assistant
from tests.talk.conftest import stocked
from tests.talk.cup import soccer

REYES, QUENTA = ("Ana Reyes", "Chile"), ("Dita Quenta", "Peru")
ROWS = [
    ("10", "goal", *REYES, "header", {"assist": "Mara Soto"}),
    ("20", "foul", *REYES),
    ("30", "goal", *QUENTA, "penalty"),
    ("50", "shot", *QUENTA, "saved", {"goalkeeper": "Ines Vidal"}),
    ("60", "substitution", "Lia Paz", "Chile"),
    ("88", "goal", *REYES),
]


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    def clipped(event, at):
        parts = ClipPart("action", Span(at, at + 20)), ClipPart("replay", Span(at + 20, at + 30))
        return replace(event, clip=Span(at, at + 30), moment=at + 15, parts=parts)

    game = soccer("g", "Chile", "Peru", date(2030, 1, 1), None, *ROWS)
    events = tuple(clipped(event, 100 * number) for number, event in enumerate(game.events))
    game = replace(game, events=events, recordings=(Recording("/g.mp4", 3000, 1),))
    return Assistant(stocked(tmp_path_factory.mktemp("library"), [game]))


def minutes(reply):
    return " ".join(pick.hit.event.minute for pick in reply.plan.picks)


@pytest.mark.parametrize(
    ("question", "title", "shown"),
    [
        ("Chile v Peru highlights", "Chile v Peru", "10 30 50 88"),
        ("best of Chile", "The best of Chile", "10 50 88"),
        ("Reyes goals", "Ana Reyes’ goals", "10 88"),
        ("Soto highlights", "The best of Mara Soto", "10"),
    ],
)
async def test_a_reel_has_a_plain_title_and_no_filler(question, title, shown, say):
    reply = await say(question)
    assert (reply.plan.title.title, minutes(reply)) == (title, shown)


@pytest.mark.parametrize(
    ("edits", "shown"),
    [
        (["drop the second clip"], "10 88"),
        (["put the winner first"], "88 10 30"),
        (["put the winner first", "drop the second clip"], "88 30"),
        (["put the winner first", "only Reyes"], "88 10"),
        (["move the penalty to the end", "remove 1 and 3"], "88"),
        (["drop the second clip", "undo"], "10 30 88"),
        (["call it Derby day", "what about saves?"], "50"),
    ],
)
async def test_clips_are_dropped_and_moved(edits, shown, say):
    assert minutes(await say("all goals", *edits)) == shown


async def test_edits_add_up(say):
    reply = await say("Chile v Peru highlights", "no replays", "call it Derby day", "as a story", "drop the last clip")
    assert (reply.plan.title.title, reply.plan.look.shape, reply.plan.seconds) == ("Derby day", "vertical", 60)
    assert (await say("with replays")).plan.seconds == 90


async def test_a_clip_that_is_not_there_changes_nothing(say):
    assert (await say("all goals", "drop the ninth clip")).kind == "none"
    assert (await say("start over", "make it vertical")).kind == "clarify"


async def test_a_saved_reel_is_listed_and_comes_back_as_it_was_to_its_own_user(say, assistant):
    assert "Saved" in (await say("all goals", "put the winner first", "square", "save this as Best of March")).text
    assert "already" in (await say("saves", "save this as best of march")).text
    assert "Best of March · 3 clips" in (await say("start over", "my reels")).text
    for user in (say.user, "terminal"):
        reply = await assistant.say(user, "send me Best of March")
        assert (minutes(reply), reply.plan.look.shape, reply.plan.title.title) == (
            "88 10 30",
            "square",
            "Best of March",
        )
    assert "March" not in (await assistant.say("stranger", "my reels")).text
    (restore,) = (await say("delete Best of March")).suggestions
    assert (await say("my reels")).kind == "none"
    assert minutes(await assistant.press(say.user, restore.token)) == "88 10 30"
