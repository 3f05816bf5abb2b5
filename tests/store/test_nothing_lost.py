import resource
import shutil
from pathlib import Path

import pytest

from indexer.index import Index
from indexer.library import Library
from tests.store.helpers import contents, indexed, season, webcast
from tests.store.kills import Trial, games_in, starting_library
from tests.store.processes import Command


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    return starting_library(tmp_path_factory.mktemp("kills"))


@pytest.mark.parametrize(("command", "shares"), [("add", [0.2, 0.6]), ("remove", [0.3, 0.8]), ("prepare", [0.6])])
@pytest.mark.slow
def test_a_killed_command_loses_nothing_and_the_next_run_finishes(start, command, shares):
    library, commands = start
    trial = Trial(library, commands[command])
    for share in shares:
        assert trial.kill(at_operation=round(share * trial.operations))


def test_two_adds_at_once_store_each_game_once_while_the_index_answers(tmp_path, library, matchreel):
    matchreel("add", season(tmp_path / "first", 1))
    index = Index(library)
    adds = [Command(library.folder, "add", season(tmp_path / f"from-{first}", 12, first)) for first in (0, 4)]
    counts = [1]
    while any(add.process.is_alive() for add in adds):
        counts.append(len(indexed(index)))
        adds[-1].process.join(0.05)
    assert [add.wait()[::2] for add in adds] == [(0, "")] * 2
    assert counts == sorted(counts)
    assert len(library.stamps()) == len(indexed(index)) == 16


def test_a_disk_with_no_room_stops_add_with_one_line(tmp_path, library, matchreel):
    matchreel("add", webcast(tmp_path / "final.txt"))
    before = contents(library.folder)
    update = webcast(tmp_path / "again.txt", facts="Referee: Gil Hart")
    stopped = Command(library.folder, "add", update, limits={resource.RLIMIT_FSIZE: 2000}).wait()
    assert (stopped.status, len(stopped.err.splitlines()), contents(library.folder)) == (1, 1, before)


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:40])])
def test_a_deleted_or_damaged_cache_is_rebuilt(tmp_path, library, matchreel, damage):
    matchreel("add", season(tmp_path / "season", 2))
    for name in contents(library.cache):
        damage(library.cache / name)
    assert "1 game added, 2 games unchanged" in matchreel("add", season(tmp_path / "season", 1, first=2)).out
    assert len(indexed(Index(library))) == 3


def test_a_damaged_game_is_named_and_is_kept_aside_when_added_again(tmp_path, library, matchreel):
    broken, sound = (game["id"] for game in matchreel("add", season(tmp_path / "season", 2), "--json").games)
    library.path(broken).write_text('{"format": 1, "ga')
    listed = matchreel("games")
    assert listed.status == 1 and f"{broken}.json" in listed.err and sound in listed.out
    assert indexed(Index(library)) == {sound}

    assert matchreel("add", tmp_path / "season").status == 0
    assert indexed(Index(library)) == {broken, sound}
    assert library.path(broken).with_suffix(".damaged").read_text() == '{"format": 1, "ga'


@pytest.mark.parametrize("file", ["library.json", "games/*.json"])
def test_what_a_newer_version_wrote_is_refused_and_untouched(tmp_path, library, matchreel, file):
    (game,) = matchreel("add", webcast(tmp_path / "final.txt"), "--json").games
    (path,) = library.folder.glob(file)
    path.write_text(path.read_text().replace('"format":3', '"format":4'))
    before = contents(library.folder)
    for command in (["add", tmp_path / "final.txt"], ["remove", game["id"]], ["games"]):
        refused = matchreel(*command)
        (line,) = refused.err.splitlines()
        assert refused.status == 1 and "newer version" in line
    assert contents(library.folder) == before


def test_a_moved_library_works_where_it_is(tmp_path, library, matchreel, recorded):
    before = games_in(library)
    moved = Library(shutil.move(library.folder, tmp_path / "elsewhere"))
    assert games_in(moved) == before
    assert indexed(Index(moved)) == {recorded["id"]}
    assert matchreel("prepare", "--library", moved.folder).status == 0
    assert list(moved.cache.rglob("*.mp4")) and not library.folder.exists()
