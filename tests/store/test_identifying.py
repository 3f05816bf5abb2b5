import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotation.identifying import Clues, candidates, read_title, sure_of
from tests.store.helpers import stored_game

MAY_4 = datetime.date(2024, 5, 4)
GAMES = [
    stored_game(name, home=home, away=away, date=date, competition=competition).game
    for name, home, away, date, competition in (
        ("league", "Arsenal", "Chelsea", MAY_4, "Premier League"),
        ("cup", "Chelsea", "Arsenal", datetime.date(2023, 1, 9), "FA Cup"),
        ("final", "England", "France", datetime.date(2024, 7, 14), "UEFA European Championship"),
    )
]


def identified(name, **clues):
    game = sure_of(candidates(Clues(read_title(name), **clues), GAMES))
    return game and game.id


@pytest.mark.parametrize(
    "name",
    [
        "Sports/Premier League (2023)/Season 2024/Premier League (2023) - 2024-05-04 15 00 00 - Arsenal v Chelsea.ts",
        "Premier League Football 2024_05_04_15_00_00 - Arsenal vs. Chelsea.ts",
        "Arsenal-v-Chelsea2024-05-0415-00.mkv",
        "EPL.2024.05.04.Arsenal.vs.Chelsea.1080p.WEB.h264-GROUP.mkv",
        "Arsenal vs Chelsea ｜ Premier League 2023⧸24 ｜ Full Match [a1B2c3D4e5F].webm",
        "2024-05-05 Chelsea at Arsenal.mp4",
        "football/2024/05/04/ARS v CHE.mp4",
    ],
)
def test_the_styles_of_recorders_and_media_servers(name):
    assert identified(name) == "league"


@pytest.mark.parametrize(
    "name",
    [
        "Arsenal v Chelsea.mp4",
        "Arsenal v Chelsea 2019-05-04.mp4",
        "Arsenal v Chelsea 2024-05-08.mp4",
        "Arsenal Women v Chelsea Women 2024-05-04.mp4",
        "Arsenal U18 v Chelsea U18 2024-05-04.mp4",
        "Rugby/Six Nations - England v France 2024-07-14.ts",
        "Arsenal v Everton 2024-05-04.mp4",
        "holiday 2024-05-04.mp4",
    ],
)
def test_another_game_or_an_unsure_one_is_none(name):
    assert identified(name) is None


def test_the_competition_or_the_files_own_day_tells_two_meetings_apart():
    assert identified("FA Cup - Chelsea v Arsenal.mkv") == "cup"
    assert identified("Arsenal v Chelsea.mp4", file_day=MAY_4) == "league"


@given(
    st.dates(datetime.date(1990, 1, 1), datetime.date(2039, 12, 31)),
    st.sampled_from(["%Y-%m-%d", "%Y%m%d", "%Y.%m.%d 20.45", "%d %B %Y", "%b %d, %Y", "%d.%m.%Y", "%m-%d-%Y"]),
)
def test_a_date_is_among_the_days_that_its_name_may_mean(day, form):
    title = read_title(f"Arsenal v Chelsea {day:{form}} 720p.mkv")
    assert day in title.days and len(title.days) <= 2 and title.teams == ("Arsenal", "Chelsea")


@given(st.text(max_size=300))
def test_no_other_text_is_taken_for_a_game(name):
    assert identified(name) is None


def test_the_command_gives_a_game_without_its_events_or_null(matchreel, library):
    library.put(stored_game())
    found, missing = matchreel("identify", "Northport v Eastvale 4 May 2031.ts", "x" * 5000, "--json").games
    assert found["game"]["id"] == "cup-final" and "events" not in found["game"] and missing["game"] is None
    assert "Not sure" in matchreel("identify", json.dumps("[bold]")).out
