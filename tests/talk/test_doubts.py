"""Loose typing, descriptions, and owning up to guesses."""

import sys
import time
from datetime import date

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from actions.answer.memory import CONVERSATION_SECONDS
from bot.assistant import Assistant
from nlu.lookup.vocabulary import vocabulary
from tests.talk.conftest import stocked
from tests.talk.cup import soccer
from tests.talk.test_questions import found


@pytest.mark.parametrize(
    ("messages", "events"),
    [
        ("quispes goals lol", "final/e3"),
        ("netherlnds headers", "group/e0"),
        ("norrway goals 2031", "semi/e0"),
        ("🇵🇪 ⚽", "final/e3"),
        ("netherlands peru pens", "final/e0 final/e1 final/e4 final/e5"),
        ("the Dutch goal that made it 2-1 against Norway", "semi/e4"),
        ("the winning penalty in the 2031 final", "final/e5"),
        ("Okonjo goals in the semi | who fouled him", "semi/e1"),
        ("that Valdrin scissor kick", "semi/e3"),
        ("Okonjo goals | no not the chile one", "semi/e4 final/e0"),
        ("Okonjo goals | remove the third clip", "group/e0 group/e2 final/e0"),
        ("Okonjo goals | save this video | play it again", "group/e0 group/e2 semi/e4 final/e0"),
        ("netherlands chile cards | oops i meant netherlands norway", "semi/e2"),
        ("Norway goals against the Netherlands | and the other team", "semi/e3 semi/e4"),
        ("show me Valdrin's goals and also the Quispe header", "semi/e3 final/e3"),
    ],
)
async def test_loose_typing_and_corrections(say, messages, events):
    assert found(await say(*messages.split(" | "))) == events


async def test_a_plain_question_carries_no_doubt(say):
    assert (await say("Okonjo goals")).doubt is None


async def test_a_description_that_the_commentary_lacks_gives_the_likeliest_and_says_so(say):
    reply = await say("the Okonjo bicycle kick")
    assert (len(reply.hits), reply.hits[0].event.type) == (1, "goal")
    assert "“bicycle kick”" in reply.doubt
    assert reply.text.split("\n")[1] == reply.doubt


async def test_a_moment_that_several_events_fit_offers_them_all(say, assistant):
    reply = await say("that Okonjo goal where everyone went mad against Chile")
    assert (len(reply.hits), bool(reply.doubt)) == (1, True)
    totals = [(await assistant.press("another", each.token)).total for each in reply.suggestions]
    assert 2 in totals


@pytest.mark.parametrize(
    "question", ["Okonjo goals in the rain", "Dutch goals by defenders", "Okonjo goals at Anfield"]
)
async def test_no_qualifier_is_dropped_in_silence(say, question):
    assert question.split()[-1].lower() in (await say(question)).doubt.lower()


async def test_games_with_video_are_not_all_games(say):
    assert (await say("which games have video?")).kind == "none"


async def test_two_questions_get_two_answers(say):
    first, second, *_ = (await say("how many goals did Okonjo get and how many were headers")).text.split("\n")
    assert (first, second) == ("Tomás Okonjo: 4 goals in 3 games.", "Tomás Okonjo: 1 goal (headers) in 3 games.")


async def test_they_go_on_to_their_next_game(say):
    assert (await say("netherlands chile score", "who did they play next")).text.startswith("Norway.")


async def test_them_is_the_team_that_was_beaten(say):
    assert (await say("how far did Norway get in 2031", "who knocked them out")).text.startswith("Netherlands.")


async def test_whether_someone_played_is_asked_of_the_game_in_hand(say):
    assert (await say("netherlands peru highlights", "did Valdrin play")).text.startswith("No:")


@pytest.mark.parametrize("text", ["muéstrame los goles de Okonjo", "wer hat das Finale gewonnen", "покажи все голы"])
async def test_another_language_is_told_so(say, text):
    assert (await say(text)).text == "Sorry, English only."


async def test_a_pause_that_ended_the_conversation_is_told(say, monkeypatch):
    await say("Okonjo goals")
    later = time.time() + CONVERSATION_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert "hour's pause" in (await say("only the headers")).doubt


async def test_a_club_is_found_by_its_short_name(tmp_path):
    goals = ("9", "goal", "Al Abara", "Harwick United"), ("19", "goal", "Bo Bexley", "Harwick City")
    game = soccer("derby", "Harwick United", "Harwick City", date(2030, 1, 1), None, *goals)
    assert found(await Assistant(stocked(tmp_path, [game])).say("fan", "Harwick Utd goals")) == "derby/e0"


async def test_the_men_and_the_women_of_one_club_are_not_added_up_in_silence(tmp_path):
    def game(day, away, competition, *scorers):
        goals = ((str(minute), "goal", name, "Harwick") for minute, name in enumerate(scorers, 1))
        return soccer(f"day-{day}", "Harwick", away, date(2030, 1, day), None, *goals, competition=competition)

    games = [
        game(1, "Dunmere", "Premier League", "Al Abara"),
        game(2, "Dunmere", "FA Cup", "Al Abara"),
        game(3, "Elmstow", "Women's Super League", "Cy Corvin", "Cy Corvin", "Di Dorsey"),
    ]
    assistant = Assistant(stocked(tmp_path, games))
    both = await assistant.say("fan", "how many goals did Harwick score")
    assert "the men and the women of Harwick" in both.doubt
    assert [each.label for each in both.suggestions[:2]] == ["Only the men's games", "Only the women's games"]
    men, women = [await assistant.press("fan", each.token) for each in both.suggestions[:2]]
    assert (men.total, men.doubt, women.total, women.doubt) == (2, None, 3, None)

    for question in ("which team scored the most goals", "how many goals did Harwick score in their last game"):
        assert "the men and the women of Harwick" in (await assistant.say(question, question)).doubt
    for question in ("Dunmere highlights", "Harwick goals in the FA Cup", "Corvin goals for Harwick"):
        assert "the women" not in (await assistant.say(question, question)).text


async def test_a_namesake_does_not_shift_the_numbers_of_a_choice(tmp_path):
    goals = [(str(minute), "goal", "Ana Corvin", "Chile") for minute in (10, 20)]
    games = [
        soccer("first", "Chile", "Peru", date(2030, 1, 1), "Final", *goals, ("30", "goal", "Bo Corvin", "Peru")),
        soccer("second", "Chile", "Peru", date(2031, 1, 1), "Final", *goals),
    ]
    assistant = Assistant(stocked(tmp_path, games))
    asked = await assistant.say("fan", "Corvin goals in the final")
    assert (asked.kind, "Others have that name" in asked.doubt) == ("clarify", True)
    assert found(await assistant.say("fan", "2")) == "first/e0 first/e1"


async def test_a_place_is_told_in_a_group_whose_name_has_an_accent(tmp_path):
    goal = "9", "goal", "Al Abara", "Chile"
    games = [
        soccer("group", "Chile", "Peru", date(2030, 1, 1), "Group stage", goal, group="Süd"),
        soccer("final", "Chile", "Norway", date(2030, 1, 9), "Final", goal),
    ]
    reply = await Assistant(stocked(tmp_path, games)).say("fan", "how far did Peru get")
    assert reply.text.startswith("Peru came 2nd in group Süd.")


async def test_tensorflow_is_never_loaded(say):
    await say("Okonjo goals")
    assert "tensorflow" not in sys.modules


OTHERS = "Okonjo Brandeis Tull Peru Netherlands Lakers final 2031 2 0 2nd 2-1 last minutes most how many who did not"
WORDS = st.sampled_from([" ".join(words) for words in vocabulary()]) | st.sampled_from(OTHERS.split())
MESSAGES = st.lists(WORDS | st.text(max_size=6), max_size=7).map(" ".join)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], phases=[Phase.generate])
@given(st.lists(MESSAGES, min_size=3, max_size=8))
async def test_any_jumble_of_words_gets_a_reply_that_fits_one_message(say, messages):
    for message in messages:
        reply = await say(message)
        assert 0 < len(reply.text) <= 4096
        assert "not not" not in reply.text
