import time

import pytest
from msgspec.structs import replace

from indexer.library import StoredGame
from tests.front import cup


@pytest.fixture
def assistant(library):
    from bot.assistant import Assistant

    library.put(
        StoredGame(game=cup.game_of("old", "Northport", "Eastvale", (cup.goal(5, "Ana Reed", "Northport", (1, 0)),)))
    )
    return Assistant(library)


async def test_following_and_what_is_new(say, library):
    assert "Northport" in (await say("follow Northport")).text
    assert "Ana Reed" in (await say("follow Reed")).text
    assert "Wrexham" in (await say("follow Wrexham")).doubt
    await say("what's new")
    goal = cup.goal(9, "Dara Finch", "Westmere", (0, 1))
    for name, home in (("theirs", "Southby"), ("ours", "Northport")):
        game = replace(cup.game_of(name, home, "Westmere", (goal,)), id=name)
        library.put(StoredGame(game=game, arrived=time.time_ns()))
    news = await say("spoilers off", "anything new?")
    assert "Northport v Westmere" in news.text and "Southby" not in news.text and "0–1" not in news.text
    assert (await say("what's new")).kind == "none"
    left = (await say("unfollow Northport", "who do I follow?")).text
    assert "Northport" not in left and "Ana Reed" in left and "Wrexham" in left
