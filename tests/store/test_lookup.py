import datetime
import json
import shutil
import time

import pytest

from actions.jobs.lookup import Lookup, UnreachableError, listings, polite
from annotation.identifying import Clues, read_title
from annotation.webcast.providers._fields import Json
from tests.providers import KICK_OFF, espn_game

NAME = "private/Eastvale v Westmere 2025-05-10.mp4"
ROUT = [KICK_OFF, *((f"{10 * n}'", f"Goal! Eastvale {n}, Westmere 0. Al Moss (Eastvale) header.") for n in (1, 2, 3))]


def scorers(game):
    return [event["player"] for event in game["events"] if event["points"] and event["clip"]]


def test_only_a_day_and_a_league_are_sent_and_that_is_said_and_kept(matchreel, providers):
    providers.list_games("2025-05-10", espn_game(teams=("Ashby", "Brook")), espn_game())
    run = matchreel("identify", NAME, "--json")
    assert run.games[0]["game"]["score"] == [1, 1]
    assert run.err.count("Asking ESPN") == len(providers.asked) and "MATCHREEL_LOOKUP=off" in run.err
    assert not any(word in path.lower() for path in providers.asked for word in ("private", "eastvale", "mp4"))
    providers.asked.clear()
    assert matchreel("identify", NAME, "--json").games == run.games and not providers.asked


@pytest.mark.parametrize("answer", [{"events": []}, 400, b"<html>Sign in to the hotel's network</html>", [[]]])
def test_an_empty_or_senseless_day_finds_nothing(matchreel, providers, answer):
    providers.answers["scoreboard"] = answer
    assert matchreel("identify", NAME, "--json").games[0]["game"] is None


@pytest.mark.parametrize("value", ["off", "no", "0"])
def test_it_can_be_switched_off(matchreel, providers, monkeypatch, value):
    monkeypatch.setenv("MATCHREEL_LOOKUP", value)
    assert "Asking" not in matchreel("identify", NAME).err and not providers.asked


def test_a_host_that_fails_is_left_alone_for_longer_and_longer(tmp_path, providers, monkeypatch):
    providers.answers[""] = 403
    clues, start, asked = Clues(read_title(NAME), sport="soccer"), time.time(), []
    for seconds in (0, 50, 70, 170, 200):
        monkeypatch.setattr(polite.time, "time", lambda seconds=seconds: start + seconds)
        with pytest.raises(UnreachableError):
            Lookup(tmp_path, print).candidates(clues)
        asked.append(len(providers.asked))
    assert asked == [1, 1, 2, 2, 3]


def test_of_two_candidates_the_pictures_choose(matchreel, providers, derby):
    providers.list_games("2025-05-10", espn_game(ROUT, (3, 0)), espn_game())
    assert matchreel("identify", derby.video.name, "--json").games[0]["game"] is None
    assert scorers(matchreel("add", derby.video, "--no-prepare", "--json").games[0]) == ["Zane Ferrow", "Rafa Ilunde"]


def test_a_text_that_is_down_or_does_not_fit_is_done_without_and_tried_again(
    matchreel, providers, derby, library, scans
):
    def add():
        shutil.rmtree(library.cache / "lookup", ignore_errors=True)
        run = matchreel("add", derby.video, "--no-prepare", "--json")
        return scorers(run.games[0]), " ".join(run.err.split())

    providers.answers[""] = 403
    names, said = add()
    assert names == [None, None] and "could not be looked up" in said
    providers.answers.clear()
    providers.list_games("2025-05-10", espn_game(ROUT, (3, 0)))
    names, said = add()
    assert names == [None, None] and "does not surely fit" in said
    providers.list_games("2025-05-10", espn_game())
    assert add()[0] == ["Zane Ferrow", "Rafa Ilunde"]
    assert len(library.stamps()) == len(scans) == 1


@pytest.mark.parametrize(
    ("file", "sport"),
    [("scoreboard-eng1", "soccer"), ("scoreboard-mls-live", "soccer"), ("scoreboard-nba-20241215", "basketball")],
)
def test_each_game_of_a_real_scoreboard_is_found_by_its_name(corpus, providers, tmp_path, file, sport):
    answer = (corpus / "feeds/espn" / f"{file}.json").read_bytes()
    providers.answers["/scoreboard?"] = answer
    games = list(listings.espn_games(Json(json.loads(answer)), sport, "all"))
    assert len(games) == len(json.loads(answer)["events"]) > 0
    for game in games:
        name = f"{'NBA ' * (sport == 'basketball')}{game.teams[0]} v {game.teams[1]} {game.date}.ts"
        (_, found), *_ = Lookup(tmp_path, print).candidates(Clues(read_title(name), sport=sport))
        assert (found.teams, found.date) == (game.teams, game.date)


def test_the_nba_is_asked_where_espn_has_nothing(corpus, providers, tmp_path):
    answer = (corpus / "feeds/nba/todaysScoreboard-live.json").read_bytes()
    providers.answers |= {"todaysScoreboard": answer, "espn": (corpus / "feeds/espn/error-body.json").read_bytes()}
    game = next(listings.nba_games(Json(json.loads(answer))))
    title = read_title(f"NBA {game.teams[1]} at {game.teams[0]} {game.date + datetime.timedelta(1)}.ts")
    assert [found for _, found in Lookup(tmp_path, print).candidates(Clues(title, sport="basketball"))] == [game]
