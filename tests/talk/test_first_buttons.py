"""Buttons and conversations as releases before 0.3 stored them."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from bot.assistant import Assistant
from tests.talk.conftest import stocked
from tests.talk.test_questions import found


def on(facet, label, *values, **more):
    return {"facet": facet, "values": values, "label": label, **more}


GOALS = on("event", "goals", "soccer:goal")
OKONJO = on("player", "Tomás Okonjo", "netherlands/tomas okonjo")
PENALTIES = on("how", "penalties", "soccer:#penalty", "soccer:shootout_kick")
BUTTONS = [
    ({"filters": [GOALS, OKONJO, PENALTIES]}, "group/e2 final/e0"),
    ({"filters": [GOALS, OKONJO, PENALTIES | {"negated": True}]}, "group/e0 semi/e4"),
    ({"filters": [GOALS, on("how", "open play", "soccer:#penalty", negated=True), OKONJO]}, "group/e0 semi/e4"),
    ({"filters": [GOALS, on("assist", "Ruud Valdrin", "netherlands/ruud valdrin")]}, "group/e0"),
    ({"filters": [GOALS, on("opponent", "Norway", "norway"), on("year", "2031", "2031")]}, "semi/e3 semi/e4"),
    (
        {"filters": [GOALS, on("stage", "semi-finals", "semi final"), on("period", "first half", "soccer:@1")]},
        "semi/e0",
    ),
    ({"filters": [GOALS, on("minutes", "minutes 60 to 80", "60", "80.5")]}, "group/e4 semi/e3"),
    ({"filters": [GOALS, on("closing", "last 10 minutes", "600.0")]}, "semi/e4 final/e3"),
    ({"filters": [GOALS, on("stoppage", "stoppage time"), on("dates", "1 Jun", "06-01", "06-01")]}, "group/e2"),
    ({"filters": [on("words", "scissor", "scissor")]}, "semi/e3"),
    ({"filters": [GOALS, on("haul", "two or more in a game", "2")]}, "group/e0 group/e2"),
    ({"filters": [GOALS, OKONJO], "nth": {"first": -1, "count": 1, "label": "last"}}, "final/e0"),
    ({"filters": [GOALS, OKONJO], "nth_game": {"first": 1, "count": 1, "label": "2nd"}}, "semi/e4"),
    ({"ask": "leader", "filters": [GOALS]}, "group/e0 group/e2 semi/e4 final/e0"),
    ({"ask": "count", "filters": [GOALS, on("team", "Peru", "peru"), on("outcome", "lost", "lost")]}, "final/e3"),
]


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    library = stocked(tmp_path_factory.mktemp("library"))
    assistant = Assistant(library)
    talk = {"history": [{"query": {"filters": [GOALS, OKONJO]}}], "spoke_at": time.time()}
    with closing(sqlite3.connect(library.state / "conversations.sqlite")) as database, database:
        buttons = [(str(number), json.dumps(query).encode()) for number, (query, _) in enumerate(BUTTONS)]
        database.executemany("INSERT INTO queries VALUES (?, ?)", buttons)
        database.execute("INSERT INTO users VALUES ('ana', ?)", [json.dumps(talk).encode()])
    return assistant


@pytest.mark.parametrize("number", range(len(BUTTONS)))
async def test_a_button_gives_what_it_gave(assistant, number):
    assert found(await assistant.press("bo", str(number))) == BUTTONS[number][1]


async def test_a_conversation_goes_on(assistant):
    assert found(await assistant.say("ana", "only the headers")) == "group/e0"
