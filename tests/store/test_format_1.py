"""`format-1/` is a library as the first release wrote it. Every later version must open it: never write it again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bot.assistant import Assistant
from bot.telegram.guests import Guests
from indexer.index import Index
from tests.store.helpers import indexed
from tests.store.kills import Trial

SAVED = Path(__file__).with_name("format-1")
STATE = SAVED.with_name("format-1-state")  # what its bot remembered, and the events that each button gave
FINAL = "2025-05-17-northport-eastvale"
MEANINGS = json.loads((SAVED / "meanings.json").read_bytes())  # each game's file, with its defaults written out


@pytest.fixture
def library(library):
    shutil.copytree(SAVED, library.folder)
    return library


def known_part(now, then):
    """A value without the fields that have been added since."""
    if isinstance(then, dict):
        return {key: known_part(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [known_part(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("game_id", MEANINGS)
def test_every_field_still_means_what_it_did(library, game_id):
    now = json.loads(msgspec.json.encode(library.stored(game_id)))
    now["game"]["periods"] = None  # as usual for its sport; format 2 has `rules`
    assert known_part(now, MEANINGS[game_id]) == MEANINGS[game_id]


def test_it_is_listed_and_indexed(library, matchreel):
    assert {game["id"] for game in matchreel("games", "--json").games} == indexed(Index(library)) == MEANINGS.keys()


def test_its_corrections_still_apply(library):
    events = library.game(FINAL).events
    assert next(event.clip for event in events if event.id == "score-1") == (1, 9)
    assert not any(event.type == "offside" for event in events)


def mended_final(folder):
    """The stored final's own lines, and a goal that they had missed."""
    game = MEANINGS[FINAL]["game"]
    lines = [f"{event['minute']}' {event['text']}" for event in game["events"]]
    path = folder / "final.txt"
    lines = ["3' Goal! Jonah Quill (Northport) scores.", *lines, "90' Full time: Northport 4-2 Eastvale"]
    path.write_text("\n".join(["Northport v Eastvale, 17 May 2025", *lines]))
    return path


def test_a_new_reading_keeps_its_ids_and_corrections(tmp_path, library, matchreel):
    before = library.stored(FINAL)
    (game,) = matchreel("add", mended_final(tmp_path), "--no-prepare", "--json").games
    after = library.stored(FINAL)
    assert [event.id for event in after.game.events] == ["goal-quill-1.0", *(event.id for event in before.game.events)]
    assert next((e["player"], e["clip"]) for e in game["events"] if e["id"] == "score-1") == ("Rafa Ilunde", [1, 9])
    assert (after.corrections, after.scan, after.game.lineups) == (before.corrections, before.scan, before.game.lineups)
    assert (game["score"], game["referee"], game["competition"]) == ([4, 2], "Ines Calloway", "Lantern Cup")
    assert library.stored_as(library.versions(FINAL)[0]) == before


@pytest.mark.slow
def test_a_kill_at_any_step_of_the_migration_leaves_each_game_whole(tmp_path, library):
    trial = Trial(library, ["add", mended_final(tmp_path), "--no-prepare"])
    library_steps = range(1, trial.operations // 2, 3)  # the rest are the index's
    assert all(trial.kill(at_operation=step) for step in library_steps)


async def test_its_guests_spoilers_and_buttons_are_kept(library):
    with closing(sqlite3.connect(library.state / "conversations.sqlite")) as database:
        database.executescript((STATE / "conversations.sql").read_text())
    guests = Guests(library)
    shutil.copy(STATE / "guests.json", library.state / "telegram")
    assistant = Assistant(library)
    assert (guests.read().names, assistant.spoilers("ana")) == ({42: "Ana"}, False)
    by_the_other_side = ("/score-26", "/score-30")  # which a team's highlights no longer hold
    for token, events in json.loads((STATE / "buttons.json").read_bytes()).items():
        hits = (await assistant.press("bo", token)).hits
        assert [hit.key for hit in hits] == [key for key in events if not key.endswith(by_the_other_side)]


def test_a_page_with_no_final_whistle_still_mends_its_game(tmp_path, library, matchreel):
    path = mended_final(tmp_path)
    path.write_text(path.read_text().rpartition("\n")[0])
    assert matchreel("add", path, "--no-prepare", "--json").games[0]["score"] == [4, 2]
