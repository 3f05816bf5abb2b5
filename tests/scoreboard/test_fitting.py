"""From sightings, some of them wrong, to stretches, periods and scores."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from annotation.sports import sport_named
from annotation.video.scoreboard import Sighting, fit_scoreboard
from annotation.video.scoreboard.notation import Shown
from tests.scoreboard.drawing import clock_at

SOCCER, BASKETBALL = sport_named("soccer"), sport_named("basketball")


def seen(start, seconds, clock, rate=1, **labels):
    """A clock on screen, sampled every two seconds, and then a frame without it."""
    sightings = [Sighting(start + t, clock=Shown(clock + rate * t, 1), **labels) for t in range(0, seconds, 2)]
    return [*sightings, Sighting(start + seconds - 0.5, visible=False)]


def read_at(sightings, times, sport=SOCCER):
    board = fit_scoreboard(sightings, sport)
    return [(found := clock_at(board, time)) and (found[0], int(found[1])) for time in times]


FIRST_HALF = seen(600, 2820, 0)
SECOND_HALF = seen(4400, 2900, 2700)


@pytest.mark.parametrize(
    ("sightings", "expected"),
    [
        pytest.param(
            FIRST_HALF + SECOND_HALF,
            {3400: (1, 2800), 3900: None, 4500: (2, 2800), 7200: (2, 5500)},
            id="47:09 is in both halves",
        ),
        pytest.param(FIRST_HALF, {3400: (1, 2800)}, id="first half alone"),
        pytest.param(SECOND_HALF, {4410: (2, 2710), 7200: (2, 5500)}, id="second half alone"),
        pytest.param(seen(0, 60, 2800), {10: (None, 2810)}, id="either half"),
        pytest.param(seen(0, 5500, 0), {2600: (1, 2600), 2800: (2, 2800)}, id="interval cut out"),
        pytest.param(
            FIRST_HALF + seen(4400, 2900, 0), {3400: (1, 2800), 4500: (2, 2800), 7200: (2, 5500)}, id="restart at 0:00"
        ),
        pytest.param(
            SECOND_HALF + seen(7600, 960, 5400) + seen(8700, 960, 6300),
            {7200: (2, 5500), 7700: (3, 5500), 8720: (4, 6320)},
            id="extra time",
        ),
        pytest.param(
            seen(0, 20, 700) + seen(20, 20, 2750) + seen(40, 20, 3300) + seen(60, 20, 5000),
            {10: (1, 710), 30: (1, 2760), 50: (2, 3310), 70: (2, 5010)},
            id="edited",
        ),
        pytest.param(
            seen(0, 2900, 2700) + seen(2900, 2820, 0), {1000: (2, 3700), 3900: (1, 1000)}, id="files in the wrong order"
        ),
        pytest.param(seen(100, 40, 1500) + FIRST_HALF, {120: None, 700: (1, 100)}, id="highlights in the build-up"),
        pytest.param(
            FIRST_HALF + seen(3600, 90, 900) + seen(3700, 40, 4000) + SECOND_HALF,
            {3620: None, 3720: None, 4500: (2, 2800)},
            id="highlights at half-time",
        ),
        pytest.param(FIRST_HALF + SECOND_HALF + seen(7400, 100, 30), {7450: None}, id="highlights afterwards"),
        pytest.param(
            FIRST_HALF + seen(4200, 200, 2700, rate=0) + SECOND_HALF,
            {4300: None, 4410: (2, 2710)},
            id="waiting at 45:00",
        ),
        pytest.param(
            seen(0, 2800, 2700) + seen(2800, 10, 5410) + seen(2810, 60, 5510),
            {2830: (2, 5530)},
            id="misreading at 91:40 starts no extra time",
        ),
        pytest.param(seen(0, 100, 0) + seen(140, 100, 140), {120: (1, 120)}, id="hidden while it ran on"),
        pytest.param(seen(0, 100, 0) + seen(140, 100, 400), {120: None}, id="hidden across an edit"),
    ],
)
def test_soccer(sightings, expected):
    assert read_at(sightings, expected) == list(expected.values())


def quarters(count):
    return [sighting for quarter in range(count) for sighting in seen(1000 * quarter, 720, 720, rate=-1)]


@pytest.mark.parametrize(
    ("sightings", "expected"),
    [
        pytest.param(quarters(4), {20: (1, 700), 3020: (4, 700)}, id="four unlabelled quarters are counted"),
        pytest.param(quarters(2), {20: (None, 700), 1020: (None, 700)}, id="two are not"),
        pytest.param(
            seen(0, 300, 300, -1, period=5) + seen(400, 300, 300, -1, period=5),
            {100: (5, 200), 500: (6, 200)},
            id="OT twice",
        ),
        pytest.param(
            seen(0, 60, 500, -1, period=2) + seen(64, 10, 455, -1, period=2) + seen(80, 30, 440, 0, period=2),
            {30: (2, 470), 90: (2, 440)},
            id="replay with its own clock",
        ),
        pytest.param(
            seen(0, 60, 500, -1, period=2) + seen(100, 60, 447, -1, period=2),
            {30: (2, 470), 130: (2, 417)},
            id="referees put time back",
        ),
        pytest.param(
            seen(0, 20, 500, 0, period=1) + seen(200, 20, 500, 0, period=1),
            {100: (1, 500)},
            id="stopped through the adverts",
        ),
        pytest.param(seen(0, 20, 500, -1) + seen(200, 20, 450, -1), {100: None}, id="stopped at an unknown moment"),
    ],
)
def test_basketball(sightings, expected):
    assert read_at(sightings, expected, BASKETBALL) == list(expected.values())


@given(st.dictionaries(st.integers(2, 97), st.integers(0, 7000), max_size=12))
def test_no_scattered_misreadings_move_the_clock(misread):
    sightings = seen(0, 200, 1000)
    for index, seconds in misread.items():
        sightings[index] = replace(sightings[index], clock=Shown(seconds, 1))
    board = fit_scoreboard(sightings, SOCCER)
    assert all(clock_at(board, time) == (1, pytest.approx(1000.5 + time, abs=1)) for time in range(10, 190))


@pytest.mark.parametrize("error", [-600, -60, 60, 180])
def test_digit_misread_for_a_whole_minute_is_left_out(error):
    sightings = seen(0, 200, 1000) + seen(200, 60, 1200 + error) + seen(260, 200, 1260)
    assert read_at(sightings, [230]) == [(1, 1230)]


@given(st.sets(st.integers(0, 19), max_size=9))
def test_a_first_one_that_is_often_lost_is_put_back(lost):
    sightings = [Sighting(t, clock=Shown(711 - t - 600 * (t in lost), 1), period=1) for t in range(20)]
    assert read_at(sightings, [0, 10, 19], BASKETBALL) == [(1, 711), (1, 701), (1, 692)]


def test_a_name_that_is_read_a_new_way_each_time_is_not_given():
    sightings = [replace(each, teams=("RED", f"SK{each.time}")) for each in seen(0, 20, 100)]
    assert fit_scoreboard(sightings, SOCCER).teams is None


def test_a_replay_with_its_own_clock_does_not_count_as_the_scoreboard():
    board = fit_scoreboard(seen(0, 60, 500) + seen(60, 10, 530) + seen(70, 60, 570), SOCCER)
    assert board.on_screen == ((0, 58), (70, 128))


@given(st.lists(st.integers(5, 30), min_size=2, max_size=10))
def test_stretches_follow_a_clock_that_stops_and_starts(spells):
    truth, left = [], 700
    for number, seconds in enumerate(spells):
        for _ in range(seconds):
            truth.append(left := left - (number % 2 == 0))
    sightings = [Sighting(time, clock=Shown(shown, 1), period=1) for time, shown in enumerate(truth)]
    board = fit_scoreboard(sightings, BASKETBALL)
    assert all(clock_at(board, time) == (1, pytest.approx(shown, abs=1)) for time, shown in enumerate(truth))
    assert all(one.end <= other.start for one, other in zip(board.clock, board.clock[1:], strict=False))


@pytest.mark.parametrize(
    ("spells", "expected"),
    [
        pytest.param([((0, 0), 60), ((8, 0), 8), ((0, 0), 60), ((1, 0), 20)], [(0, 0), (1, 0)], id="misread"),
        pytest.param([((0, 0), 60), ((0, 7), 2)], [(0, 0)], id="seen once"),
        pytest.param([((1, 0), 60), ((1, 10), 12)], [(1, 0)], id="a digit too many"),
        pytest.param([((0, 0), 60), ((0, 1), 80), ((0, 0), 200)], [(0, 0), (0, 1), (0, 0)], id="goal disallowed"),
    ],
)
def test_scores(spells, expected):
    sightings, time = [], 0
    for score, seconds in spells:
        sightings += seen(time, seconds, time, score=score)
        time += seconds
    assert [reading.score for reading in fit_scoreboard(sightings, SOCCER).scores] == expected
