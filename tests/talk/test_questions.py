"""Single questions, through the real Rasa agent and the real index."""

import pytest


def found(reply):
    return " ".join(hit.key for hit in reply.hits)


@pytest.mark.parametrize(
    ("question", "events"),
    [
        ("all goals by Okonjo", "group/e0 group/e2 semi/e4 final/e0"),
        ("Okonjo's own goal", "group/e4"),
        ("Chile goals in 2031", "group/e4"),
        ("goals the Netherlands conceded", "group/e4 semi/e0 final/e3"),
        ("Dutch goals not scored by Okonjo", "semi/e3"),
        ("Okonjo goals that weren't penalties", "group/e0 semi/e4"),
        ("Valdrin assists", "group/e0"),
        ("goals set up by Okonjo", "semi/e3"),
        ("Valdrin's goals and assists", "group/e0 semi/e3"),
        ("saves by Stone", "group/e3"),
        ("Stone's penalty saves", "final/e5"),
        ("Dutch goals that Okonjo didn't score", "semi/e3"),
        ("goals from Netherlands 2-1 Norway", "semi/e0 semi/e3 semi/e4"),
        ("Okonjo's winner in Norway", "semi/e4"),
        ("the opener in Netherlands v Norway", "semi/e0"),
        ("Valdrin to Okonjo", "group/e0"),
        ("Dutch goals from anyone but Okonjo", "semi/e3"),
        ("per v ned cards and corners", "final/e2"),
        ("Okonjo goals before the final", "group/e0 group/e2 semi/e4"),
        ("Okonjo goals after the group stage", "semi/e4 final/e0"),
        ("Chile goals since 2028", "group/e4"),
        ("Okonjo goals between 2 June and 12 June 2031", "semi/e4 final/e0"),
        ("Okonjo goals from Valdrin", "group/e0"),
        ("Peru goals in June", "final/e3"),
        ("Fairweather's first three", "hoops-1/e0"),
        ("For the set piece review: Peru's corners", "final/e2"),
        ("fouls on Okonjo", "semi/e1"),
        ("Netherlands goals against Norway", "semi/e3 semi/e4"),
        ("goals in NED v NOR", "semi/e0 semi/e3 semi/e4"),
        ("red cards and yellow cards", "group/e1 semi/e2"),
        ("headed goals in stoppage time", "final/e3"),
        ("goals between minute 60 and 80", "group/e4 semi/e3"),
        ("goals in the first 5 minutes", "group/e0"),
        ("goals in the last 10 minutes", "semi/e4 final/e3"),
        ("Quispe's missed penalty", "final/e1"),
        ("shots that hit the post", "final/e1"),
        ("the shoot-out", "final/e4 final/e5"),
        ("equalisers in the knockouts", "semi/e3 final/e3"),
        ("the winner in the semi by Okonjo", "semi/e4"),
        ("Okonjo's second goal", "group/e2"),
        ("fastest goal", "group/e0"),
        ("goals on 8 June 2031", "semi/e0 semi/e3 semi/e4"),
        ("group A cards", "group/e1"),
        ("scissor kicks", "semi/e3"),
        ("Fairweather threes", "hoops-1/e0 hoops-1/e5 hoops-2/e0"),
        ("threes Fairweather missed", "hoops-1/e2"),
        ("lakers 3s in the 4th", "hoops-1/e5"),
        ("alley oops", "hoops-1/e1"),
        ("dunks in the second half", "hoops-1/e4"),
        ("okonyo goasl in the semi", "semi/e4"),
        ("tomas okonjo pens", "group/e2 final/e0"),
        ("Hi! I was stuck at work, could you send me Quispe's goal please?", "final/e3"),
    ],
)
async def test_specific_questions(say, question, events):
    reply = await say(question)
    assert (reply.kind, found(reply)) == ("specific", events)


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("how many goals did Okonjo score", "Tomás Okonjo: 4 goals"),
        ("who has more goals, Valdrin or Quispe?", "Inti Quispe: 1 goal"),
        ("top scorer of the gold cup", "1. Tomás Okonjo (Netherlands): 4 goals"),
        ("top scorer in lakers heat", "1. Dorian Fairweather (Los Angeles Lakers): 9 points"),
        ("who won the 2031 gold cup", "Netherlands won it. Netherlands 1–1 Peru (1–0 on penalties)"),
        ("Netherlands Chile score", "Netherlands 2–1 Chile"),
        ("half time score of Netherlands v Norway", "Netherlands 0–1 Norway"),
        ("who knocked out Norway in 2031", "Netherlands.\n"),
        ("who assisted Valdrin", "Tomás Okonjo"),
        ("who fouled Okonjo", "Leif Brandeis (Norway).\n"),
        ("most fouled player in the gold cup", "Tomás Okonjo"),
        ("when did Valdrin score", "66'"),
        ("who refereed the 2031 final", "Ada Whitlock"),
        ("attendance at Netherlands v Peru", "48,210"),
        ("where was Netherlands Chile played", "Harbour Lights Stadium"),
        ("which teams are in group A", "Chile, Netherlands"),
        ("how many games did the Netherlands play", "3 games"),
        ("did Valdrin get booked", "No: Ruud Valdrin: 0 yellow cards"),
        ("possession in Netherlands v Peru", "Netherlands: 58% possession.\nPeru: 42%"),
        ("Netherlands line-up against Peru", "Tomás Okonjo, Piet Stone"),
        ("2031 final line-ups", "Tomás Okonjo, Piet Stone"),
        ("how many rebounds did Ezra Tull have", "1 rebound"),
        ("which games went to penalties", "Netherlands 1–1 Peru"),
        ("who else was in Chile's group", "Chile, Netherlands"),
        ("most points in a game", "1. Dorian Fairweather: 6 points · Los Angeles Lakers 8–2 Miami Heat"),
        ("who broke the deadlock in Netherlands Norway", "Leif Brandeis (Norway).\n"),
        ("name the 2027 finalists", "Chile, Norway"),
        ("did Valdrin score twice", "Ruud Valdrin: 1 goal"),
        ("who scored twice", "Tomás Okonjo: 2 goals · Netherlands 2–1 Chile"),
        ("score after 70 minutes in Netherlands v Norway", "Netherlands 1–1 Norway"),
        ("who won the second half of Netherlands v Norway", "Netherlands 2–0 Norway in that time, for 2–1 by then"),
        ("golden boot winner", "1. Tomás Okonjo"),
        ("who won the most fouls", "1. Tomás Okonjo"),
        ("games with more than 2 goals", "2 games"),
        ("biggest win", "A margin of 1 · Chile 1–0 Norway"),
        ("who beat Peru", "Netherlands.\n"),
        ("group A table", "Netherlands: won 1, drew 0, lost 0, goals 2–1, 3 points"),
        ("Okonjo's stats", "4 goals, 1 assist, 4 shots · 3 games"),
        ("which games are here", "6 games"),
    ],
)
async def test_facts(say, question, says):
    reply = await say(question)
    assert reply.kind == "fact"
    assert says in reply.text


async def test_totals_say_what_they_count_and_offer_the_clips(say, assistant):
    reply = await say("how many goals did Okonjo score")
    assert "3 games in this library" in reply.text
    assert (await assistant.press("anyone", reply.suggestions[0].token)).total == 4


async def test_highlights_hold_the_goals_and_the_deciding_kick(say):
    reply = await say("2 best minutes of the 2031 final")
    assert reply.kind == "general"
    assert {"final/e0", "final/e3", "final/e5"} <= set(found(reply).split())
    assert "no recording" in reply.text


async def test_a_reel_opens_with_how_it_was_understood(say):
    assert (await say("pens scored by okonjo")).text.startswith("Goals (penalties) · Tomás Okonjo\n")


@pytest.mark.parametrize(
    "question",
    [
        "Haaland goals",
        "Pedro Okonjo goals",
        "Henry highlights",
        "goals after the red card",
        "Italy goals",
        "Champions League final",
        "goals in 1998",
        "how old is Okonjo",
        "bicycle kick goals",
    ],
)
async def test_what_the_library_lacks_is_never_swapped_for_the_nearest_thing(say, question):
    reply = await say(question)
    assert (reply.kind, reply.hits) == ("none", ())


async def test_an_empty_result_names_the_filter_and_offers_to_take_it_off(say, assistant):
    reply = await say("Valdrin goals in the first half")
    assert "“first half”" in reply.text
    (take_off,) = (each for each in reply.suggestions if each.label == "✕ first half")
    assert found(await assistant.press(say.user, take_off.token)) == "semi/e3"


@pytest.mark.parametrize("text", ["", "  ", "⚽🔥", "x" * 4096, "goal " * 800, '/press{"x":1}', "  /restart", "{0} %s"])
async def test_odd_text_is_just_text(say, text):
    assert (await say(text)).kind in ("chat", "none", "clarify")
    assert (await say("Valdrin goals")).total == 1
