"""The index as a cache of the library, and who is who in it."""

import shutil
import time
from datetime import date

import pytest
from filelock import FileLock

from indexer.catalog import DamagedIndexError
from indexer.filters import Kind
from indexer.index import Index
from indexer.library import StoredGame
from indexer.query import Query
from indexer.search import search
from tests.talk.conftest import stocked
from tests.talk.cup import soccer

GOALS = Query(filters=(Kind(("goals",)),))


def goals(index):
    catalog = index.catalog()
    return [hit.key for hit in catalog.hits(search(catalog, GOALS).events)]


def test_it_follows_games_that_are_added_changed_and_removed(library):
    index = Index(library)
    assert len(goals(index)) == 9
    library.remove("group")
    library.put(StoredGame(game=soccer("semi", "Chile", "Peru", date(2020, 1, 1), None, ("9", "goal", "A B", "Peru"))))
    assert goals(index) == ["semi/e0", "old-final/e0", "final/e0", "final/e3"]


def test_many_small_additions_merge_without_loss(tmp_path):
    for day in range(1, 16):
        game = soccer(f"g{day}", "Chile", "Peru", date(2030, 1, day), None, ("9", "goal", "A B", "Peru"))
        Index(library := stocked(tmp_path, [game])).refresh()
    assert goals(Index(library)) == [f"g{day}/e0" for day in range(1, 16)]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[::-1]])
@pytest.mark.parametrize("pattern", ["*.toc", "*.seg"])
def test_a_damaged_index_is_rebuilt(library, pattern, damage):
    expected = goals(Index(library))
    for path in library.cache.rglob(pattern):
        path.write_bytes(damage(path.read_bytes()))
    assert goals(Index(library)) == expected


def test_a_changed_byte_in_a_stored_event_is_never_served(library):
    expected = goals(Index(library))
    (segment,) = library.cache.rglob("*.seg")
    segment.write_bytes(segment.read_bytes().replace(b"acrobatic", b"aerobatic"))
    index = Index(library)
    with pytest.raises(DamagedIndexError):
        goals(index)
    index.discard()
    assert goals(index) == expected


def test_a_deleted_cache_is_rebuilt(library):
    expected = goals(Index(library))
    shutil.rmtree(library.cache)
    assert goals(Index(library)) == expected


def test_who_is_who(tmp_path):
    def game(number, name, team):
        return soccer(f"g{number}", team, "Elsewhere", date(2030, 1, number), None, ("9", "goal", name, team))

    people = [
        ("Samuel Achterberg", "Ghana"), ("Sam Achterberg", "Ghana"), ("Samuel Achterberg", "Northport Rovers"),
        ("Luis Marchena", "Peru"), ("Luis Marchena", "Chile"),
        ("Tiago", "Northport Rovers"), ("Tiago", "Eastvale Town"),
    ]  # fmt: skip
    catalog = Index(stocked(tmp_path, [game(n, *each) for n, each in enumerate(people, 1)])).catalog()
    assert sorted((person.name, len(person.games)) for person in catalog.people.all) == [
        ("Luis Marchena", 1), ("Luis Marchena", 1), ("Samuel Achterberg", 3), ("Tiago", 1), ("Tiago", 1),
    ]  # fmt: skip


def test_questions_are_answered_while_another_process_holds_the_index(library, monkeypatch):
    index = Index(library)
    before = goals(index)
    monkeypatch.setattr("indexer.index.PATIENCE_SECONDS", 0)
    with FileLock(library.cache / "index.lock"):
        library.remove("group")
        assert goals(index) == before
    while goals(index) == before:
        time.sleep(0.01)
    assert len(goals(index)) == len(before) - 3


def test_the_keeper_of_an_own_goal_is_its_scorers_team_mate(tmp_path):
    own_goal = ("9", "goal", "Al Abara", "Peru", "own_goal", {"goalkeeper": "Bo Bexley"})
    catalog = Index(stocked(tmp_path, [soccer("g", "Chile", "Peru", date(2030, 1, 1), None, own_goal)])).catalog()
    assert [person.teams for person in catalog.people.all] == [["Peru"], ["Peru"]]
