"""Readings of one game make one game, and no other game joins it."""

import json
import os
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from actions.jobs.add import AddJob, AddOptions
from actions.jobs.pairing import GameFiles
from annotation.model import GivenFacts
from annotation.questions import Wanted
from annotation.reconcile import changes
from indexer.library import Correction, Library
from tests.webcast.test_providers import action

TITLE = "Harbour Town v Millbrook, County Cup, 14 March 2026"
EARLY, LATE = "12' Goal! Nils Berg (Harbour Town) taps in.", "30' Goal! Sam Okafor (Harbour Town) heads home."
CARD, END = "20' Ivo Brandt (Millbrook) is booked.", "90' Full time."
SAVED = count(1_700_000_000)


def page(path, *lines):
    """Each is saved after the one before."""
    path.write_text("\n".join(lines))
    os.utime(path, (next(SAVED),) * 2)
    return path


def add(library, path, **options):
    (outcome,) = AddJob(library, AddOptions(**options)).run([GameFiles(str(path))])
    return outcome


def scorers(game):
    return [event.player for event in game.events if event.points]


@pytest.mark.parametrize(
    "other",
    [
        [
            "Harbour Town 1-0 Millbrook, Women's Super League, 15 March 2026",
            "38' Goal! Anna Keller (Harbour Town)",
            END,
        ],
        ["Harbour Town 1-0 Millbrook, Women's County Cup, 14 March 2026", "30' Goal! Anna Keller (Harbour Town)", END],
        ["Millbrook 0-1 Harbour Town, County Cup semi-final second leg", "38' Goal! Nils Berg (Harbour Town)", END],
        ["Harbour Town U21 1-0 Millbrook U21, 14 March 2026", "31' Goal! Kit Lowe (Harbour Town U21) scores.", END],
        ["Harbour Town v Millbrook, 14 March 2026", "70' Goal! Kit Lowe (Harbour Town) scores.", END],
    ],
    ids=["women a day later", "women at the same minute", "return leg", "juniors", "other scorer and minute"],
)
@pytest.mark.parametrize("name", ["game.txt", "other.txt"])
def test_another_meeting_leaves_the_stored_game_alone(tmp_path, library, other, name):
    first = add(library, page(tmp_path / "game.txt", TITLE, CARD, LATE, END)).game
    library.correct(first.id, first.events[0].id, Correction(hidden=True))
    before = library.stored(first.id)
    second = add(library, page(tmp_path / name, *other))
    assert (second.outcome, second.questions, library.stored(first.id)) == ("added", (), before)
    assert not library.stored(second.game.id).corrections


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([LATE, END], [EARLY, LATE, END], [("added", "Nils Berg"), ("revised", "Sam Okafor")]),
        ([CARD, LATE], [CARD, END], [("withdrawn", "Sam Okafor")]),
        ([EARLY, CARD, LATE, END], [EARLY, CARD, END], [("withdrawn", "Sam Okafor")]),
        ([CARD, LATE, END], [CARD, LATE.replace("Sam Okafor", "Kit Lowe"), END], [("revised", "Kit Lowe")]),
        ([CARD, LATE, END], [CARD, LATE.replace("30", "31"), END], [("revised", "Sam Okafor")]),
    ],
    ids=["missed goal", "goal withdrawn in play", "goal withdrawn later", "other scorer", "other minute"],
)
@pytest.mark.parametrize("name", ["game.txt", "mended.txt"])
@pytest.mark.parametrize("title", [TITLE, "Harbour Town v Millbrook, County Cup"])
def test_a_mended_page_updates_its_game_and_says_what_changed(tmp_path, library, before, after, expected, name, title):
    add(library, page(tmp_path / "game.txt", title, *before))
    added = add(library, page(tmp_path / name, title, *after))
    assert [(each.change, each.event.player) for each in added.changes] == expected
    assert (len(library.stamps()), added.game.finished, added.game.doubts) == (1, True, ())
    assert added.game.score == (sum("Goal" in line for line in after), 0)


def test_a_feed_saved_before_the_end_is_the_same_game_as_the_whole_one(tmp_path, library):
    def feed(name, actions):
        return page(tmp_path / name, json.dumps({"game": {"gameId": "0022500001", "actions": actions}}))

    def basket(number, clock, period):
        scores = {"scoreHome": str(2 * number), "scoreAway": "0", "period": period}
        return action(number, clock, "BOS", "2pt", f"J. Wall Layup ({2 * number} PTS)", 1, subType="Layup", **scores)

    plays = [action(9, "11M50", "ATL", "turnover", "R. Moss TURNOVER", 3), basket(1, "11M40", 1), basket(2, "01M22", 4)]
    ending = [basket(3, "00M10", 4), action(10, "00M00", "", "game", "Game End", 0, subType="end", period=4)]
    early, whole = feed("early.json", plays), feed("whole.json", plays + ending)
    assert not add(library, early).game.finished
    for path in (whole, early):
        game = add(library, path).game
        assert (len(library.stamps()), game.finished, game.score) == (1, True, (6, 0))


def test_a_correction_stays_with_its_goal_and_comes_back_with_it(tmp_path, library):
    path = tmp_path / "game.txt"
    game = add(library, page(path, TITLE, CARD, LATE, END)).game
    library.correct(game.id, game.events[1].id, Correction(hidden=True))
    assert scorers(add(library, page(path, TITLE, EARLY, CARD, LATE, END)).game) == ["Nils Berg"]
    again = "34' Goal! Sam Okafor (Harbour Town) curls one in."  # its id would be that of the goal withdrawn
    assert scorers(add(library, page(path, TITLE, EARLY, CARD, again, END)).game) == ["Nils Berg", "Sam Okafor"]
    game = add(library, page(path, TITLE, EARLY, CARD, LATE, again, END)).game
    assert [event.minute for event in game.events if event.points] == ["12", "34"]


def test_a_follower_reads_the_changes_after_the_last_that_it_saw(tmp_path, library):
    path = tmp_path / "game.txt"
    game = add(library, page(path, TITLE, CARD)).game
    add(library, page(path, TITLE, CARD, LATE))
    seen = changes.last_number(library.stored(game.id).changes)
    add(library, page(path, TITLE, CARD, "60' Corner, Millbrook."))
    news = changes.since(library.stored(game.id).changes, seen)
    assert [(each.change, each.event.type) for each in news] == [("withdrawn", "goal"), ("added", "corner")]


def test_where_it_is_unclear_both_are_kept_and_the_user_can_say(tmp_path, library, matchreel):
    game = add(library, page(tmp_path / "one.txt", "Harbour Town v Millbrook", CARD, END)).game
    other = page(tmp_path / "two.txt", "Harbour Town v Millbrook", "70' Ivo Brandt (Millbrook) shoots wide.", END)
    twin = add(library, other)
    assert [(each.wanted, each.choices) for each in twin.questions] == [(Wanted.GAME, (game.id,))]
    matchreel("remove", twin.game.id)
    (joined,) = matchreel("add", other, "--game", game.id, "--json").games
    assert ([event["type"] for event in joined["events"]], len(library.stamps())) == (["yellow_card", "shot"], 1)
    assert "Added" in matchreel("add", other, "--game", "new").out


@pytest.mark.parametrize("title", [TITLE, "Harbour Town v Millbrook, 14 March 2026"])
@pytest.mark.parametrize(
    ("first", "second", "is_one"),
    [
        ([CARD, END], ["70' Ivo Brandt (Millbrook) shoots wide.", END], False),
        (["10:00 corner", "20:00 high press"], ["31:00 shot wide", "40:00 foul"], False),
        ([CARD, END], [CARD.replace("20", "22"), "70' Corner, Millbrook.", END], True),
    ],
    ids=["webcasts", "notes", "one card in both"],
)
def test_the_clubs_and_the_day_alone_do_not_make_one_game(tmp_path, library, title, first, second, is_one):
    game = add(library, page(tmp_path / "one.txt", title, *first)).game
    other = page(tmp_path / "two.txt", title, *second)
    added = add(library, other)
    asked = [(each.wanted, each.choices) for each in added.questions]
    assert (added.game.id == game.id, asked) == (is_one, [] if is_one else [(Wanted.GAME, (game.id,))])
    assert add(library, other).game.id == added.game.id


def test_texts_of_one_recording_are_one_game_though_no_event_agrees(tmp_path, footage, matchreel):
    pages = (
        page(tmp_path / "one.txt", TITLE, "0:10 corner", "0:20 high press"),
        page(tmp_path / "two.txt", TITLE, "0:40 shot wide", "0:50 foul"),
    )
    first, second = (matchreel("add", path, footage, "--no-prepare", "--json").games[0] for path in pages)
    assert first["id"] == second["id"]


def test_a_job_asks_in_types_and_the_command_line_names_its_option(tmp_path, library, matchreel):
    path = page(tmp_path / "notes.txt", "3' Fox is booked.", "9' Corner.")
    error = add(library, path)
    assert (error.question.wanted, "--" in str(error)) == (Wanted.TEAMS, False)
    assert "--home and --away" in matchreel("add", path).err
    assert add(library, path, given=GivenFacts(home="Alder", away="Birch")).game.teams == ("Alder", "Birch")


PLAYERS = [("Sam Okafor", "Harbour Town"), ("Nils Berg", "Harbour Town"), ("Ivo Brandt", "Millbrook")]
WORDINGS = {
    "goal": ("Goal! {} ({}) scores.", "GOAL! {} ({}) finds the net."),
    "shot": ("{} ({}) shoots wide.", "{} ({}) fires over the bar."),
    "foul": ("Foul by {} ({}).", "Dangerous play by {} ({})."),
}
OPENING = [(1, "foul", PLAYERS[0]), (2, "shot", PLAYERS[1]), (3, "goal", PLAYERS[2])]


@st.composite
def tellings(draw):
    """One game's pages: in two publishers' words, saved at any time, each lacking some lines or with a late clock."""
    minutes = draw(st.lists(st.integers(2, 17), min_size=2, max_size=6, unique=True))
    plays = [
        (5 * each, draw(st.sampled_from(list(WORDINGS))), draw(st.sampled_from(PLAYERS))) for each in sorted(minutes)
    ]
    pages = []
    for _ in range(draw(st.integers(2, 4))):
        publisher, until = draw(st.integers(0, 1)), draw(st.sampled_from([30, 60, 90, 90]))
        lacking = draw(st.sampled_from([None, *plays]))
        told = [play for play in (*OPENING, *plays) if play != lacking and play[0] <= until]
        lines = [f"{minute + publisher}' {WORDINGS[kind][publisher].format(*who)}" for minute, kind, who in told]
        facts = draw(st.sampled_from(["", "Referee: Gil Hart", "Referee: Dana Fox", "Venue: Quay Road"]))
        pages.append([TITLE, facts, *lines, *[END] * (until == 90)])
    return pages


def saved(folder, pages):
    return [page(folder / f"{number}.txt", *lines) for number, lines in enumerate(pages)]


@settings(max_examples=25)
@given(tellings(), st.data())
def test_the_order_and_repetition_of_readings_never_change_the_game(tmp_path_factory, pages, data):
    paths = saved(tmp_path_factory.mktemp("pages"), pages)
    shuffled = data.draw(st.permutations(paths + data.draw(st.lists(st.sampled_from(paths), max_size=3))))
    results = []
    for order in (paths, shuffled):
        library = Library(tmp_path_factory.mktemp("library"))
        list(AddJob(library, AddOptions()).run([GameFiles(str(path)) for path in order]))
        (stored,) = map(library.stored, library.stamps())
        # An id is given once, by whichever reading came first.
        events = tuple(replace(event, id="") for event in stored.game.events)
        results.append((replace(stored.game, events=events), stored.readings))
    assert results[0] == results[1]


@settings(max_examples=25)
@given(tellings(), st.data())
def test_no_reading_moves_a_correction(tmp_path_factory, pages, data):
    first, *later = data.draw(st.permutations(saved(tmp_path_factory.mktemp("pages"), pages) * 2))
    library = Library(tmp_path_factory.mktemp("library"))
    game = add(library, first).game
    corrected = data.draw(st.sampled_from(game.events))
    library.correct(game.id, corrected.id, Correction(hidden=True))

    def is_it(event):
        return (event.type, event.player) == (corrected.type, corrected.player) and (
            abs(int(event.minute) - int(corrected.minute)) <= 1
        )

    for path in later:
        shown = add(library, path).game.events
        stored = library.stored(game.id).game.events
        assert [event for event in stored if not is_it(event)] == list(shown)
