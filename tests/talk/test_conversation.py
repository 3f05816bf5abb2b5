"""Follow-ups, and what is remembered between messages."""

import time
from datetime import date

import pytest

from actions.answer.memory import CONVERSATION_SECONDS, UNDO_DEPTH, Memory
from annotation.errors import BadInputError
from bot.assistant import Assistant
from indexer.library import StoredGame
from tests.talk.cup import soccer
from tests.talk.test_questions import found


@pytest.mark.parametrize(
    ("messages", "events"),
    [
        ("Okonjo goals | only the penalties", "group/e2 final/e0"),
        ("Okonjo goals | without the penalties", "group/e0 semi/e4"),
        ("Okonjo goals | just headers | what about Quispe?", "final/e3"),
        ("Okonjo goals | only pens | all his goals", "group/e0 group/e2 semi/e4 final/e0"),
        ("Okonjo goals against Peru | and in the semi?", "semi/e4"),
        ("Okonjo goals | what about assists", "semi/e3"),
        ("Okonjo goals | the third one", "semi/e4"),
        ("Valdrin goals | Quispe too", "semi/e3 final/e3"),
        ("Okonjo goals | in the semi | undo", "group/e0 group/e2 semi/e4 final/e0"),
        ("Okonjo headers | Norway goals", "semi/e0"),
        ("Okonjo goals | start over | red cards", "semi/e2"),
        ("who won Netherlands Norway | show the goals", "semi/e0 semi/e3 semi/e4"),
        ("who scored for Peru | show his shots", "final/e1 final/e3"),
        ("Valdrin goals | any cards in that game?", "semi/e2"),
        ("how many goals did Quispe score | yes", "final/e3"),
        ("Amos Tull dunks against the Heat | and Ezra Tull?", "hoops-1/e4"),
        ("Netherlands goals | the first one | who assisted it", "group/e0"),
        ("Quispe goals | how many own goals were there", "group/e4"),
        ("Tull dunks | Ezra", "hoops-1/e4"),
        ("Tull dunks | the Lakers one", "hoops-1/e1"),
        ("Tull dunks | both", "hoops-1/e1 hoops-1/e4"),
        ("Brandeis goals | the second one", "semi/e0"),
        ("goals in the final | 2027", "old-final/e0"),
        ("Okonjo goals | what about Haaland | Valdrin then", "semi/e3"),
    ],
)
async def test_follow_ups(say, messages, events):
    assert found(await say(*messages.split(" | "))) == events


async def test_unknown_name_does_not_reuse_the_previous_player(say):
    assert (await say("Okonjo goals", "what about Haaland?")).kind == "none"
    assert not (await say("only the penalties")).hits


async def test_namesakes_are_asked_about_unless_the_question_settles_it(say):
    reply = await say("Brandeis goals")
    assert reply.kind == "clarify"
    assert [each.label for each in reply.suggestions] == ["Marco Brandeis (Chile)", "Leif Brandeis (Norway)"]
    assert found(await say("start over", "Brandeis red cards")) == "semi/e2"


async def test_highlights_can_be_resized(say):
    assert (await say("Netherlands Peru highlights", "make it 90 seconds")).text.startswith("Highlights · 90 s · Neth")
    assert (await say("longer")).text.startswith("Highlights · 3 min")


async def test_spoilers_off_hides_scores_and_scorers_until_asked_again(say, assistant):
    shown = (await say("no spoilers please", "highlights of Netherlands v Peru")).text
    assert "Netherlands v Peru" in shown
    assert not any(giveaway in shown for giveaway in ("1–1", "penalties", "Okonjo", "Goal"))
    assert "Spoilers are off" in (await say("are spoilers on?")).text
    held_back = await say("start over", "who won Netherlands Peru")
    assert "Netherlands won" not in held_back.text
    assert "Netherlands won" in (await assistant.press(say.user, held_back.suggestions[0].token)).text
    assert "1–1" in (await say("spoilers on", "Netherlands Peru score")).text


async def test_users_do_not_share_a_conversation(assistant):
    await assistant.say("one", "Okonjo goals")
    await assistant.say("two", "Quispe goals")
    assert found(await assistant.say("one", "only headers")) == "group/e0"


async def test_a_conversation_expires(say, monkeypatch):
    await say("Okonjo goals")
    later = time.time() + CONVERSATION_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert found(await say("only headers")) == "old-final/e0 group/e0 final/e3"


async def test_restart_new_games_aliases_and_paging(library):
    before = Assistant(library)
    for _ in range(UNDO_DEPTH + 5):
        button = (await before.say("fan", "Okonjo goals in the semi")).suggestions[0]
    assert len(Memory(library.state).conversation("fan").history) == UNDO_DEPTH

    after = Assistant(library)
    assert found(await after.say("fan", "what about Valdrin")) == "semi/e3"
    assert (await after.press("other", button.token)).total == 4
    assert (await after.press("other", "made-up")).kind == "none"

    fouls = [(str(minute), "foul", "Zed Harrowgate", "Chile") for minute in range(1, 41)]
    library.put(StoredGame(game=soccer("new", "Chile", "Peru", date(2032, 1, 1), None, *fouls)))
    assert "1–30 of 40" in (await after.say("fan", "Harrowgate fouls")).text
    assert "40. 40' Foul" in (await after.say("fan", "more")).text

    (library.folder / "aliases.yml").write_text("Zed Harrowgate: [The Wall]\nPeru: Incas\n")
    assert (await after.say("fan", "fouls by the wall against the Incas")).total == 40
    (library.folder / "aliases.yml").write_text("[oops")
    with pytest.raises(BadInputError, match=r"aliases\.yml"):
        await after.say("fan", "hello")
