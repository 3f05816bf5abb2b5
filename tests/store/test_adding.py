import json
import shutil
from pathlib import Path

import pytest

from actions.jobs import workers
from annotation.model import Span
from indexer.library import Correction
from tests.store.helpers import contents, season, video, webcast


def goal_of(game):
    return next(event for event in game["events"] if event["type"] == "goal")


def test_add_reports_and_games_lists(tmp_path, matchreel):
    added = matchreel("add", webcast(tmp_path / "final.txt"), "--competition", "[red]Coast Cup", "--stage", "Final")
    assert "Added Northport 1–0 Eastvale" in added.out and "no recording" in added.out
    assert "[red]Coast" in matchreel("games").out
    (listed,) = matchreel("games", "--json").games
    assert (listed["stage"], listed["referee"], "events" in listed) == ("Final", None, False)


def test_events_that_do_not_add_up_to_the_score_are_told_of(tmp_path, matchreel):
    added = matchreel("add", webcast(tmp_path / "final.txt", score=(3, 0)), "--json")
    assert added.games[0]["score"] == [3, 0]
    assert "3–0" in added.err.splitlines()[-1]


def test_a_recorded_game_gets_clips_which_are_prepared(tmp_path, library, matchreel, recorded):
    start, end = goal_of(recorded)["clip"]
    assert 0 <= start < end <= 70
    assert not list(library.cache.rglob("*.mp4"))
    assert "placed" in matchreel("add", recorded["source"]).out
    assert list(library.cache.rglob("*.mp4"))


def test_another_source_updates_a_game_and_loses_nothing(tmp_path, library, matchreel, recorded, scans):
    library.correct(recorded["id"], goal_of(recorded)["id"], Correction(clip=Span(5, 15)))
    other = webcast(tmp_path / "other.txt", date="2031-05-05", facts="Referee: Gil Hart")
    (game,) = matchreel("add", other, "--no-prepare", "--json").games
    assert (game["id"], game["recordings"]) == (recorded["id"], recorded["recordings"])
    assert (game["venue"], game["referee"]) == ("Harbour Park", "Gil Hart")
    assert goal_of(game)["clip"] == [5, 15]
    assert goal_of(game)["id"] in library.stored(game["id"]).corrections
    assert (list(library.stamps()), scans) == ([game["id"]], [])


@pytest.mark.parametrize("difference", [{"date": "2031-05-06"}, {"goals": ((30, "away"),)}, {"away": "Westmere"}])
def test_another_meeting_is_another_game(tmp_path, library, matchreel, difference):
    matchreel("add", webcast(tmp_path / "one.txt"))
    matchreel("add", webcast(tmp_path / "two.txt", **difference))
    assert len(library.stamps()) == 2


def test_an_undated_webcast_that_fits_two_games_asks_for_the_date(tmp_path, matchreel):
    for date in ("2031-05-04", "2032-01-10"):
        matchreel("add", webcast(tmp_path / f"{date}.txt", date=date))
    page = webcast(tmp_path / "undated.txt", date=None)
    assert "--date" in matchreel("add", page).err
    assert "Updated" in matchreel("add", page, "--date", "2032-01-10").out


def test_given_facts_correct_a_game_and_outlast_its_next_reading(tmp_path, matchreel):
    page = webcast(tmp_path / "final.txt")
    matchreel("add", page)
    matchreel("add", page, "--date", "2031-04-05", "--home", "Harbour City")
    matchreel("add", page)
    (game,) = matchreel("games", "--json").games
    assert (game["date"], game["home"]) == ("2031-04-05", "Harbour City")


def test_a_source_that_loses_a_goal_does_not_replace_one_that_has_it(tmp_path, library, matchreel):
    matchreel("add", webcast(tmp_path / "whole.txt", goals=((1, "home"), (50, "home"))))
    added = matchreel("add", webcast(tmp_path / "poor.txt", score=(2, 0), facts="Referee: Gil Hart"), "--json")
    (game,) = added.games
    assert (sum(event["points"] for event in game["events"]), game["referee"]) == (2, "Gil Hart")
    assert "stored events were kept" in added.err


def test_a_new_recording_carries_corrections_with_it(tmp_path, library, matchreel, recorded):
    library.correct(recorded["id"], goal_of(recorded)["id"], Correction(clip=Span(5, 15)))
    longer = video(tmp_path / "longer.mp4", 90)
    (game,) = matchreel("add", recorded["source"], longer, "--period-start", "1=22", "--no-prepare", "--json").games
    assert goal_of(game)["clip"] == pytest.approx([25, 35], abs=2)


def test_a_recording_that_places_nothing_does_not_replace_one_that_does(tmp_path, library, matchreel, recorded):
    before = library.stamps()
    refused = matchreel("add", recorded["source"], video(tmp_path / "other.mp4", 5))
    assert (refused.status, library.stamps()) == (1, before)
    assert "other.mp4" in refused.err


@pytest.mark.parametrize(
    ("arguments", "culprit"),
    [
        (["absent.txt", "final.mp4"], "absent.txt"),
        (["empty.txt", "final.mp4"], "empty.txt"),
        (["absent.mp4"], "absent.mp4"),
        (["final.txt", "absent.mp4"], "absent.mp4"),
        (["final.txt", "empty.txt"], "empty.txt"),
        (["final.txt", "final.mp4", "final.mp4"], "final.mp4"),
        (["final.txt", "final.mp4", "--period-start", "1=9:00"], "final.mp4"),
        (["final.txt", "final.mp4", "--period-start", "3=0"], "final.txt"),
        (["final.txt", "--period-start", "1=0"], "final.txt"),
    ],
)
def test_bad_input_is_named_before_any_scan_and_changes_nothing(
    tmp_path, monkeypatch, library, matchreel, footage, scans, arguments, culprit
):
    monkeypatch.chdir(tmp_path)
    matchreel("add", webcast(tmp_path / "final.txt"))
    shutil.copy(footage, tmp_path)
    Path("empty.txt").touch()
    before = contents(library.folder)
    refused = matchreel("add", *arguments)
    (line,) = refused.err.splitlines()
    assert culprit in line
    assert (refused.status, refused.out, scans, contents(library.folder)) == (1, "", [], before)


def test_a_folder_goes_on_past_bad_files(tmp_path, library, matchreel):
    folder = season(tmp_path / "season", 3)
    (folder / "00000.mp4").write_text("not a video")
    (folder / "00000a.json").write_text('{"commentary": [')
    added = matchreel("add", folder)
    assert (added.status, len(library.stamps())) == (1, 3)
    assert "00000.mp4" in added.err and "00000a.json" in added.err
    assert "3 games added, 2 files not usable" in added.out


def test_a_folder_passes_over_what_is_done(tmp_path, library, matchreel, recorded, scans):
    folder = season(tmp_path / "season", 2)
    assert "2 games added, 1 game unchanged" in matchreel("add", folder, "--no-prepare").out
    before = library.stamps()
    assert len(matchreel("add", folder, "--no-prepare", "--json").games) == 3
    assert library.stamps() == before

    moved = shutil.move(folder, tmp_path / "moved")
    assert "3 games updated" in matchreel("add", moved, "--no-prepare").out
    assert library.game(recorded["id"]).recordings[0].path == str(tmp_path / "moved/final.mp4")
    assert scans == []


def test_a_recording_in_parts_is_scanned_once_for_all_its_webcasts(tmp_path, library, matchreel, scans):
    for name in ("final.txt", "final.text"):
        webcast(tmp_path / "cup" / name)
    for part in (2, 1):
        video(tmp_path / f"cup/final-{part}.mp4", 3 + part)
    assert "clock" in matchreel("add", tmp_path / "cup").out
    (game_id,) = library.stamps()
    assert scans == [["final-1.mp4", "final-2.mp4"]]
    assert library.stored(game_id).scan.duration == pytest.approx(9, abs=0.3)


def test_one_games_facts_are_not_put_on_a_whole_folder(tmp_path, library, matchreel):
    assert matchreel("add", season(tmp_path / "season", 2), "--date", "2031-05-04").status == 2
    assert not library.folder.exists()


def test_relink_follows_a_moved_recording_and_refuses_other_footage(tmp_path, library, matchreel, recorded):
    moved = shutil.move(recorded["recordings"][0]["path"], tmp_path / "renamed.mp4")
    assert "moved" in matchreel("games").out
    assert matchreel("relink", recorded["id"], video(tmp_path / "other.mp4", 5)).status == 1
    (game,) = matchreel("relink", recorded["id"], moved, "--json").games
    assert (game["recordings"][0]["path"], game["events"]) == (str(moved), recorded["events"])


def test_remove_takes_all_the_games_named_or_none(tmp_path, library, matchreel):
    first, second = (game["id"] for game in matchreel("add", season(tmp_path / "season", 2), "--json").games)
    refused = matchreel("remove", first, second[:-1])
    assert f"did you mean {second}?" in refused.err and len(library.stamps()) == 2
    assert matchreel("remove", first).status == 0
    assert list(library.stamps()) == [second]
    assert "1 game added, 1 game unchanged" in matchreel("add", tmp_path / "season").out


def test_the_three_steps_give_what_add_gives(tmp_path, matchreel, footage, recorded):
    (scan,) = matchreel("scan", footage, "--sport", "soccer", "--json").games
    (tmp_path / "scan.json").write_text(json.dumps(scan), encoding="utf-16")
    steps = "align", recorded["source"], tmp_path / "scan.json", "--period-start", "1=2"
    assert matchreel(*steps, "--json").games[0]["events"] == recorded["events"]
    assert "Ana Reed (Northport)" in matchreel(*steps).out


def test_read_goes_on_past_a_bad_file(tmp_path, matchreel):
    read = matchreel("read", tmp_path / "absent.txt", webcast(tmp_path / "final.txt"), "--json")
    assert (read.status, json.loads(read.out)["home"]) == (1, "Northport")
    assert "absent.txt" in read.err


def test_a_pool_of_readers_keeps_the_order_and_the_errors(tmp_path, monkeypatch, matchreel):
    pages = [*sorted(season(tmp_path / "season", 3).iterdir()), tmp_path / "absent.txt"]
    alone = matchreel("read", *pages, "--json")
    monkeypatch.setattr(workers, "WEBCASTS_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(workers, "CORES", 2)
    assert matchreel("read", *pages, "--json") == alone


@pytest.mark.parametrize("command", ["read", "add"])
def test_a_date_that_reads_two_ways_is_told_of_until_it_is_given(tmp_path, matchreel, command):
    path = tmp_path / "notes.txt"
    path.write_text("Northport v Eastvale, 03/04/2026\n12' Goal! Ana Cole (Northport) heads home.\n40' Fox is booked.")
    unclear = matchreel(command, path, "--json")
    assert unclear.games[0]["date"] is None
    assert "03/04/2026" in unclear.err and "--date" in unclear.err
    assert "03/04/2026" not in matchreel(command, path, "--date", "2026-04-03").err
