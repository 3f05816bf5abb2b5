import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotation.model import Span
from annotation.video.shots.asides import find_asides
from annotation.video.shots.evidence import Evidence
from annotation.video.shots.replays import find_replays


def evidence(script):
    """Shots as "|b30 v8 x5", each with its seconds.

    After a wipe (|) or a fade (~); with the board (b), and the clock running (r); the venue without the board (v), in
    slow motion (s), or while the hidden clock runs (h); or elsewhere (x).
    """
    shots, start = [], 0
    for mark, kind, length in re.findall(r"([|~]?)([a-z])(\d+)", script):
        span = Span(start, start := start + int(length))
        shots.append(Evidence(span, mark == "|", kind != "x", kind in "br", kind in "rh", kind == "s", mark == "~"))
    return shots


@pytest.mark.parametrize(
    ("script", "replays"),
    [
        pytest.param("b60 |v6 v5 |b8 |v7 |b60", {1, 2, 4}, id="wipes and a hidden board"),
        pytest.param("b60 |b9 |b20 |b7 |b200 |b8 |b60", {1, 3, 5}, id="the clock stays on"),
        pytest.param("v60 |v9 |v20 |v7 |v60", {1, 3}, id="no board at all"),
        pytest.param("b60 v6 v5 b30 v7 b60", {1, 2, 4}, id="no wipes"),
        pytest.param("b60 |v6 |b30 |v7 b60 v8 |b40", {1, 3, 5}, id="a wipe missed"),
        pytest.param("b60 v6 |b30 v7 |b50 v8 |b40", {1, 3, 5}, id="only closing wipes"),
        pytest.param("b60 v9 |v6 |v4 b60", {2}, id="the board is off for the celebration too"),
        pytest.param("b60 |v6 |b30 x5 v9 x4 b60", {1, 4}, id="introduced by a caption"),
        pytest.param("b60 |v6 |b30 v9 b60", {1}, id="live without the board"),
        pytest.param("v40 b60 v50 v50 x200 v30 b60 v20", set(), id="build-up, half-time and after the whistle"),
        pytest.param("v40 |v9 |v30 x5 v9 x5 v20 b60 |v6 |b60", {8}, id="features in the pregame show"),
        pytest.param("b60 |v8 |x200 |v9 v9 |x90 b60", {1}, id="highlights at half-time"),
        pytest.param("b60 x20 x20 b60", set(), id="adverts"),
        pytest.param("b60 |v6 v4 b60", {1, 2}, id="a wipe seen once"),
        pytest.param("b50 b6 |b3", {2}, id="cut off by the recording's end, with the clock still on"),
        pytest.param("b60 |v6 |b30 |v9 ~v4 x9 b60", {1, 3}, id="faded out before the adverts"),
        pytest.param("b60 |v6 |b30 s5 s4 b60", {1, 3, 4}, id="slow motion in a wipe's place"),
        pytest.param("r60 |b8 |r9 |b7 |r60", {1, 3}, id="the board stays on, and its clock stops"),
    ],
)
def test_which_shots_are_replays(script, replays):
    assert find_replays(evidence(script), clock_stops=True) == replays


@given(st.lists(st.tuples(st.sampled_from(["b", "v", "x", "|b", "|v", "|x"]), st.integers(1, 150)), max_size=30))
def test_replays_never_take_in_a_long_stretch_of_play(rest):
    shots = evidence("b60 " + " ".join(f"{kind}{seconds}" for kind, seconds in rest))
    assert all(shots[number].span.seconds <= 60 for number in find_replays(shots, False) if shots[number].board)


@pytest.mark.parametrize(
    ("script", "asides"),
    [
        pytest.param("v30 x60 v20 x30 v40 r600", {0, 1, 2, 3}, id="the pregame show, until the teams walk out"),
        pytest.param("r600 v20 x90 |v30 |x90 v30 r600", {2, 3, 4}, id="highlights between the adverts"),
        pytest.param("r600 v60 x40 v30", {2, 3}, id="after the game"),
        pytest.param("r600 v9 x5 v9 r600", set(), id="a caption"),
        pytest.param("r600 h90 h90 r600", set(), id="play without the scoreboard"),
        pytest.param("v600 x40 v600", set(), id="no scoreboard to go by"),
    ],
)
def test_which_shots_are_no_part_of_the_game(script, asides):
    assert find_asides(evidence(script)) == asides
