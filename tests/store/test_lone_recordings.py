import json
import shutil
import subprocess

import pytest
from imageio_ffmpeg import get_ffmpeg_exe

from annotation.model import Span
from bot.demo.webcast import webcast
from indexer.library import Correction
from tests.store.helpers import video

NOTES = """Rovers v United, 5 September 2026
0:10 Tom shot wide
0:25 goal Jake, assist Tom
0:40 high press
0:55 #9 scores for United
"""


def told(game):
    return [(event["type"], event["player"], event["team"]) for event in game["events"] if event["clip"]]


@pytest.fixture
def page(tmp_path, derby):
    path = tmp_path / "saved later.html"
    path.write_text(webcast(derby.passages[0].fixture))
    return path


@pytest.fixture
def club(tmp_path, matchreel, footage):
    """One camera, and no clock."""
    film = shutil.copy(footage, tmp_path / "Rovers v United 2026-09-05.mp4")
    return matchreel("add", film, "--no-prepare", "--json").games[0]


def test_a_later_webcast_joins_the_game_and_keeps_its_corrections(matchreel, library, derby, page, scans):
    (game,) = matchreel("add", derby.video, "--no-prepare", "--json").games
    assert told(game) == [("goal", None, "Westmere"), ("goal", None, "Eastvale")] and not game["play_by_play"]
    library.correct(game["id"], game["events"][0]["id"], Correction(clip=Span(1, 9)))
    (later,) = matchreel("add", page, "--no-prepare", "--json").games
    assert told(later) == [("goal", "Zane Ferrow", "Westmere"), ("goal", "Rafa Ilunde", "Eastvale")]
    assert (later["id"], later["events"][0]["clip"], len(scans)) == (game["id"], [1, 9], 1)


def test_halves_in_the_wrong_order_are_put_right(matchreel, derby, page, tmp_path):
    halves = [tmp_path / "b.mp4", tmp_path / "a.mp4"]
    for half, passage in zip(halves, derby.passages, strict=True):
        cut = ["-ss", str(passage.span.start), "-t", str(passage.span.seconds), "-i", derby.video]
        subprocess.run([get_ffmpeg_exe(), "-v", "error", *cut, "-preset", "ultrafast", half], check=True)
    run = matchreel("add", page, *reversed(halves), "--no-prepare", "--json")
    (game,) = run.games
    assert [each["path"] for each in game["recordings"]] == list(map(str, halves)) and "another order" in run.err
    first, second = (event["clip"] for event in game["events"])
    assert first[1] <= game["recordings"][0]["duration"] + 0.1 and second[0] >= first[1]


def test_a_folder_passes_over_what_is_no_game(matchreel, library, tmp_path):
    video(tmp_path / "films/Rugby - England v France 2024-03-16.mp4", 5)
    colours = ["-f", "lavfi", "-i", "color=gray:size=160x90:rate=5:duration=20", tmp_path / "films/birthday.mp4"]
    subprocess.run([get_ffmpeg_exe(), "-v", "error", *colours], check=True)
    run = matchreel("add", tmp_path / "films")
    assert run.status == 0 and run.err.count("passed over") == 2 and not library.stamps()
    assert "Only its colours" in matchreel("add", tmp_path / "films/birthday.mp4").out


def test_a_clubs_footage_is_stored_and_takes_notes(matchreel, club, tmp_path):
    assert (club["home"], club["away"], club["score"], club["events"]) == ("Rovers", "United", None, [])
    notes = tmp_path / "notes.txt"
    notes.write_text(NOTES)
    (game,) = matchreel("tag", club["id"], notes, "--json").games
    assert told(game) == [
        ("shot", "Tom", "Rovers"),
        ("goal", "Jake", "Rovers"),
        ("high press", None, None),
        ("goal", "#9", "United"),
    ]
    assert [event["moment"] for event in game["events"]] == [10, 25, 40, 55] and game["score"] == [1, 1]
    notes.write_text(NOTES.replace("0:40 high press\n", ""))
    assert len(matchreel("tag", club["id"], notes, "--json").games[0]["events"]) == 3


def test_own_labels_and_shirt_numbers_can_be_asked_for(matchreel, club, tmp_path):
    (tmp_path / "notes.txt").write_text(NOTES)
    matchreel("tag", club["id"], tmp_path / "notes.txt")
    replies = matchreel("ask", "show me the high press", "goals by number 9", "--json").games
    assert [[event["moment"] for event in reply["events"]] for reply in replies] == [[40], [55]]


def test_basketball_notes_are_timed_by_the_recording(matchreel, footage, tmp_path):
    notes = tmp_path / "notes.csv"
    notes.write_text("time,team,player,event\n0:12,Herons,Mia,three\n0:30,Foxes,12,layup\n0:50,Herons,Jo,box out\n")
    (game,) = matchreel("add", notes, footage, "--no-prepare", "--json").games
    assert told(game) == [("three_pointer", "Mia", "Herons"), ("layup", "#12", "Foxes"), ("box out", "Jo", "Herons")]


def test_tags_join_a_game_that_has_a_webcast(matchreel, recorded, tmp_path):
    (tmp_path / "notes.txt").write_text("0:20 high press\n")
    (game,) = matchreel("tag", recorded["id"], tmp_path / "notes.txt", "--json").games
    assert len(game["events"]) == len(recorded["events"]) + 1 and game["score"] == recorded["score"]
    assert [event["moment"] for event in game["events"] if event["type"] == "high press"] == [20]


def test_notes_without_times_are_refused_by_name(matchreel, club, tmp_path):
    (tmp_path / "notes.txt").write_text("great game\nwell played all\n")
    run = matchreel("tag", club["id"], tmp_path / "notes.txt")
    assert run.status == 1 and "notes.txt" in run.err and "Traceback" not in run.err


def test_a_saved_scan_is_spotted(matchreel, derby, tmp_path):
    scan = tmp_path / "scan.json"
    scan.write_text(json.dumps(matchreel("scan", derby.video, "--sport", "soccer", "--json").games[0]))
    assert [event["minute"] for event in matchreel("spot", scan, "--json").games[0]["events"]] == ["22", "90"]
