import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotation.sports import sport_named
from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.picture import Box
from annotation.video.scoreboard.reader import Character
from annotation.video.scoreboard.words import TextLine
from tests.scoreboard.drawing import minutes

SOCCER, BASKETBALL = (Notation(sport_named(name)) for name in ("soccer", "basketball"))


def line(text):
    """Characters are 8 pixels apart, and a space is another 8."""
    characters = [Character(each, 8 * place, 1, text[place - 1] == " ") for place, each in enumerate(text)]
    return TextLine.of([each for each in characters if each.text != " "], Box(-5, 0, 8 * len(text), 10))


def words_in(text, kind, notation):
    return [word.text for word in notation.words_in(line(text)) if word.kind == kind]


def times_in(text, notation):
    return [notation.time_in(found).seconds for found in words_in(text, "time", notation)]


@given(st.integers(0, 130 * 60), st.sampled_from([1, 2]), st.sampled_from([":", ".", " : "]))
def test_minutes_and_seconds_among_other_words(seconds, digits, separator):
    assert times_in(f"RED 1-0 SKY {minutes(seconds, digits).replace(':', separator)} +3", SOCCER) == [seconds]


@given(st.integers(0, 599), st.sampled_from(["{:.1f}", ":{:04.1f}", "0:{:04.1f}", "00:{:04.1f}"]))
def test_tenths_beside_a_shot_clock(tenths, form):
    assert times_in(f"4TH {form.format(tenths / 10)} :14", BASKETBALL) == [tenths / 10]


@pytest.mark.parametrize("text", ["20:45:10", "2-1", "1:0", "12:75", "+4"])
def test_not_a_clock(text):
    assert times_in(text, SOCCER) == []


@pytest.mark.parametrize(
    ("text", "periods"),
    [
        ("1ST", [1]),
        ("IST 5:31", [1]),
        ("Q 3", [3]),
        ("4TH QTR", [4]),
        ("OT", [5]),
        ("2OT", [6]),
        ("SHOT 10", []),
        ("2ND ROUND", []),
    ],
)
def test_period_labels(text, periods):
    assert [BASKETBALL.period_in(found) for found in words_in(text, "period", BASKETBALL)] == periods


@pytest.mark.parametrize("text", ["RED 2-1 SKY", "2ND 67:08 S04 2:1 M05", "2 I 1", "1ST 2 : 1 53.2"])
def test_times_labels_and_codes_hold_no_numbers(text):
    assert words_in(text, "number", SOCCER) == ["2", "1"]


def test_noughts_and_letters_go_by_their_neighbours():
    assert line("T0R O-1 B0S 1O:O5 0T").text == "TOR 0-1 BOS 10:05 OT"


def test_a_one_that_only_seems_to_stand_alone():
    characters = [Character(each, 8 * place, 1, place < 2) for place, each in enumerate("11:34")]
    assert TextLine.of(characters, Box(-5, 0, 40, 10)).text == "11:34"
