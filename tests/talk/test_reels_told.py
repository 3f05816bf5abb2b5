"""What a reply says about its reel, and what follows a clip's button."""

from datetime import date

import pytest
from msgspec.structs import replace

from annotation.model import Recording, Span
from bot.assistant import Assistant
from tests.talk.conftest import stocked
from tests.talk.cup import soccer
from tests.talk.test_questions import found


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    """Six goals, of which the recording has the first four."""
    scorers = [("Ana Reyes", "Chile"), ("Dita Quenta", "Peru")] * 3
    rows = [(str(10 * n), "goal", *who, "penalty" * (n > 2)) for n, who in enumerate(scorers, 1)]
    game = soccer("g", "Chile", "Peru", date(2030, 1, 1), None, *rows)
    events = [replace(e, clip=Span(99 * n, 99 * n + 40), moment=99 * n + 20) for n, e in enumerate(game.events[:4])]
    game = replace(game, events=(*events, *game.events[4:]), recordings=(Recording("/g.mp4", 3000, 1),))
    return Assistant(stocked(tmp_path_factory.mktemp("library"), [game]))


async def test_a_partly_recorded_game_is_told(say):
    assert "Only part of Chile v Peru is recorded." in (await say("Chile Peru highlights")).text


async def test_goals_that_the_time_leaves_out_are_told(say):
    assert "leaves out" not in (await say("Chile Peru highlights")).text
    short = await say("make it 30 seconds")
    assert f"This leaves out {6 - len(short.hits)} goals." in short.text


async def test_a_follow_up_after_a_clips_button_narrows_the_list_that_it_came_from(say, assistant):
    button = next(each for each in (await say("Reyes goals")).suggestions if each.label.startswith("▶"))
    assert found(await assistant.press(say.user, button.token)) == "g/e0"
    assert found(await say("only the penalties")) == "g/e2 g/e4"
