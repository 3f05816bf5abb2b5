"""The whole product, run as a new user runs it, against what was really drawn."""

import re
import subprocess
import sys
from pathlib import Path

import av
import pytest

from bot.demo.cup import plan_cup
from bot.demo.script import cup
from indexer.library import Library

GAMES = plan_cup(Path())
every_game = pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.webcast])
CUT_TOLERANCE = 0.5  # seconds; a wipe hides the exact place


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("demo")


@pytest.fixture(scope="module")
def run(folder):
    command = [Path(sys.executable).with_name("matchreel"), "demo"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    return result


@pytest.fixture(scope="module")
def stored(run, folder):
    library = Library(folder / "matchreel-demo" / "lantern-library")
    return {Path(game.game.source).stem: game for game in map(library.stored, library.stamps())}


@pytest.fixture(scope="module")
def answers(run):
    return dict(zip(cup().questions, run.stdout.split("\n> ")[1:], strict=True))


def event_of(passage, game):
    (event,) = (
        event
        for event in game.events
        if (event.type, event.player, event.text) == (passage.move.event, passage.line.by, passage.line.text)
    )
    return event


@every_game
def test_the_webcast_is_read(stored, name):
    fixture, game = GAMES[name].passages[0].fixture, stored[name].game
    assert (game.sport, game.home, game.away) == (fixture.sport, fixture.home, fixture.away)
    assert game.score == fixture.score_after(len(fixture.lines))
    assert (game.stage, game.venue) == (fixture.facts.get("Stage"), fixture.facts["Venue"])


@every_game
def test_the_scan_finds_the_cuts_and_replays(stored, name):
    drawn, found = [take.shot for passage in GAMES[name].passages for take in passage.takes], stored[name].scan.shots
    assert [shot.start for shot in found] == pytest.approx([shot.start for shot in drawn], abs=CUT_TOLERANCE)
    assert [shot.replay for shot in found] == [shot.replay for shot in drawn]


@every_game
def test_each_clip_shows_its_moment_and_nothing_of_another_passage(stored, name):
    for passage in GAMES[name].passages:
        clip = event_of(passage, stored[name].game).clip
        assert clip and clip.start + 2 <= passage.moment <= clip.end - 1, passage.line
        assert passage.span.start - CUT_TOLERANCE <= clip.start and clip.end <= passage.span.end + CUT_TOLERANCE


@every_game
def test_a_goal_comes_with_its_replay_and_what_was_not_filmed_has_no_clip(stored, name):
    game = stored[name].game
    filmed = [event_of(passage, game) for passage in GAMES[name].passages]
    assert [event for event in game.events if event.clip] == filmed and len(game.events) > len(filmed)
    assert all("replay" in {part.role for part in event.parts} for event in filmed if event.type == "goal")


def test_a_recording_with_no_text_has_its_goals_and_their_teams_and_no_player(stored):
    ((name, drawn),) = [(name, game) for name, game in GAMES.items() if not game.webcast]
    game = stored[name].game
    assert (game.teams, str(game.date), game.score) == (("Eastvale", "Westmere"), "2025-05-10", (1, 1))
    assert [(event.type, event.minute, event.team, event.player) for event in game.events] == [
        ("goal", "22", "Westmere", None),
        ("goal", "90", "Eastvale", None),
    ]
    for event, passage in zip(game.events, drawn.passages, strict=True):
        assert event.clip.start + 2 <= passage.moment <= event.clip.end - 1


def test_the_questions_get_the_right_events_and_a_reel(answers, folder):
    goals_of_the_final = {"12'", "36'", "62'", "74'", "89'"}
    highlights, goals, penalties, spotted = (set(re.findall(r"\b\d+'", answer)) for answer in answers.values())
    assert highlights >= goals_of_the_final
    assert (spotted, goals, penalties) == ({"22'"}, {"18'", "77'", "36'", "89'"}, {"77'", "36'"})
    lengths = []
    for answer in answers.values():
        with av.open(str(folder / re.search(r"\S+\.mp4", answer)[0])) as reel:
            assert reel.streams.audio
            lengths.append(reel.duration / av.time_base)
    assert 100 <= lengths[0] <= 120 and lengths[1] > lengths[2] > 20


def test_it_ends_by_saying_how_to_open_the_page(run):
    assert run.stdout.rstrip().endswith("matchreel serve --library matchreel-demo/lantern-library")
