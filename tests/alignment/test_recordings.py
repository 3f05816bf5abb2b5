"""Clocks as real scans read them, and recordings that are not simply the whole game."""

import pytest
from msgspec.structs import replace

from annotation.alignment import align
from annotation.errors import MatchreelError
from annotation.model import ScoreReading
from annotation.questions import Wanted
from tests.alignment.helpers import CHANCE, GOAL, broadcast, event, game, scan

# The halves kick off 100 s and 3,700 s into the recording. There is a goal in 45+2', and one in 47'.
SCRIPT = broadcast((100 + 2790, GOAL), (3700 + 90, GOAL), seconds=6600)
GAME = game(event("goal", minute="45+2"), event("goal", 2, minute="47"))
CLOCKS = {
    "plain": [(100, 3000, 1, 0, 2900), (3700, 6600, 2, 2700, 5600)],
    "no periods": [(100, 3000, None, 0, 2900), (3700, 6600, None, 2700, 5600)],
    "restarted": [(100, 3000, 1, 0, 2900), (3700, 6600, 2, 0, 2900)],
    "restarted, no periods": [(100, 3000, None, 0, 2900), (3700, 6600, None, 0, 2900)],
    "frozen at 45:00": [(100, 2800, 1, 0, 2700), (2800, 3000, 1, 2700, 2700), (3700, 6600, 2, 2700, 5600)],
    "hidden at the goals": [
        (100, 2810, None, 0, 2710),
        (2950, 3000, None, 2850, 2900),
        (3710, 3750, None, 2710, 2750),
        (3900, 6600, None, 2900, 5600),
    ],
    "shown again at half-time": [(100, 3000, 1, 0, 2900), (3300, 3330, 1, 2775, 2805), (3700, 6600, 2, 2700, 5600)],
    "misread for a while": [
        (100, 2870, 1, 0, 2770),
        (2870, 2900, 1, 370, 400),
        (2900, 3000, 1, 2800, 2900),
        (3700, 6600, 2, 2700, 5600),
    ],
}


def moments(alignment):
    return [each.moment for each in alignment.game.events]


@pytest.mark.parametrize("clock", CLOCKS.values(), ids=CLOCKS)
def test_stoppage_time_is_told_from_the_second_half(clock):
    assert moments(align(GAME, scan(SCRIPT, clock))) == pytest.approx([2890, 3790], abs=2)


def test_a_second_half_alone_that_counts_from_zero_is_known_by_its_events():
    times = [300, 800, 1400, 2000]
    seen = scan(broadcast(*((time, GOAL) for time in times)), [(0, 2700, None, 0, 2700)])
    played = game(event("goal", clock=500), *(event("goal", 2, clock=2700 + time) for time in times))
    first, *rest = moments(align(played, seen))
    assert (first, rest) == (None, pytest.approx(times, abs=2))


def test_events_outside_a_partial_recording_are_reported():
    played = game(event("goal", minute="3"), event("goal", minute="12"), event("foul", 2, minute="60"), event("var"))
    report = align(played, scan(broadcast((90, GOAL), seconds=300), [(0, 300, 1, 600, 900)])).report
    assert report.lines() == [
        "4 events found, 1 placed in the recording, 3 not placed.",
        "  2 not placed: outside the recording",
        "  1 not placed: no time in the webcast",
    ]


def test_a_short_passage_goes_to_the_event_that_it_was_kept_for():
    seen = scan("F9 C4 Cr5 F12 " + GOAL, [(0, 18, 1, 614, 632), (18, 73, 1, 1245, 1300)])
    played = game(event("yellow_card", minute="11"), event("offside", minute="21"), event("goal", minute="21"))
    card, offside, goal = align(played, seen).game.events
    assert (card.clip.end <= 18, offside.clip, goal.clip.start >= 18) == (True, None, True)


def test_without_a_clock_the_user_is_asked_for_the_periods_starts():
    aligned, report = align(GAME, scan(SCRIPT, []))
    assert [each.clip for each in aligned.events] == [None, None]
    assert "No game clock" in report.warnings[0]
    assert [question.wanted for question in report.questions] == [Wanted.PERIOD_STARTS]


@pytest.mark.parametrize("clock", [[], CLOCKS["no periods"], [(0, 6600, 1, 500, 7100)]], ids=["none", "right", "wrong"])
def test_given_starts_place_the_events_whatever_the_clock(clock):
    assert moments(align(GAME, scan(SCRIPT, clock), {1: 97, 2: 3704})) == pytest.approx([2890, 3790], abs=2)


def test_a_period_whose_start_is_not_given_is_not_guessed():
    alignment = align(GAME, scan(SCRIPT, []), {1: 100})
    assert moments(alignment) == [pytest.approx(2890, abs=2), None]
    assert [question.wanted for question in alignment.report.questions] == [Wanted.PERIOD_STARTS]


@pytest.mark.parametrize("starts", [{1: 9000}, {1: 500, 2: 100}, {0: 5}])
def test_impossible_starts_are_refused(starts):
    with pytest.raises(MatchreelError, match="cannot start"):
        align(GAME, scan(SCRIPT, []), starts)


def test_a_scan_of_another_sport_is_refused():
    with pytest.raises(MatchreelError, match="scanned as basketball"):
        align(GAME, scan(SCRIPT, [], "basketball"))


def with_scores(*readings):
    return align(GAME, scan(SCRIPT, CLOCKS["plain"], scores=tuple(ScoreReading(*each) for each in readings))).report


def test_another_games_score_attaches_no_clips():
    report = with_scores((100, 900, (0, 0)), (910, 5000, (0, 1)), (5010, 6600, (1, 1)))
    assert report.placed == 0
    assert "different games" in report.warnings[0]


def test_a_misread_score_does_not_disown_the_game():
    report = with_scores((100, 2890, (0, 0)), (2900, 3790, (1, 0)), (3800, 4000, (7, 0)), (4000, 6600, (2, 0)))
    assert (report.placed, report.warnings) == (2, ())


def test_another_games_events_attach_no_clips_even_with_no_score_on_screen():
    seen = scan(broadcast(*((time, GOAL if time % 400 else CHANCE) for time in range(200, 2600, 200))))
    report = align(game(*(event("goal", clock=time) for time in range(310, 2600, 200))), seen).report
    assert report.placed == 0
    assert "different games" in report.warnings[0]


def test_half_time_belongs_to_no_event():
    script = broadcast((2690, "C5 C6"), seconds=2720) + "M40 Fr10 Mr7 Cr6 M40"
    plain = scan(script, [(0, 2700, 1, 0, 2700)])
    marked = replace(plain, shots=tuple(replace(shot, aside=shot.start >= 2720) for shot in plain.shots))
    late = game(event("goal", minute="45"), event("goal", minute="45+2"))
    assert align(late, plain).game.events[1].clip[1] > 2720
    first, second = align(late, marked).game.events
    assert first.clip[0] < 2690 < first.clip[1] <= 2720
    assert second.clip is None or second.clip[1] <= 2720
