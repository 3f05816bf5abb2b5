import pytest

from annotation.alignment import align
from annotation.alignment.clips import WIPE
from annotation.model import ScoreReading
from tests.alignment.helpers import event, game, scan

# A basket at 20 s; a foul that stops the clock at 40 s; free throws at 75 s and 96 s; play again from 100 s.
SCRIPT = "F43 C7 Mr10 C10 F8 C13 F69"
CLOCK = [(0, 40, 2, 500, 460), (40, 100, 2, 460, 460), (100, 160, 2, 460, 400)]
SCORES = tuple(ScoreReading(*each) for each in [(0, 22, (0, 0)), (22, 77, (2, 0)), (77, 98, (2, 1)), (98, 160, (2, 2))])
PLAYED = game(
    event("layup", 2, clock=479, team="Ashby", points=2),
    event("foul", 2, clock=460),
    event("free_throw", 2, clock=460, team="Brook", points=1),
    event("substitution", 2, clock=460),
    event("free_throw", 2, clock=460, team="Brook", points=1),
    event("dunk", 2, clock=300, team="Ashby", points=2),
    sport="basketball",
)


def placed(clock=CLOCK, script=SCRIPT, starts=None, **more):
    return align(PLAYED, scan(script, clock, "basketball", **more), starts)


@pytest.mark.parametrize("scores", [(), SCORES], ids=["by order", "by the score"])
def test_what_shares_a_stopped_clock_is_told_apart(scores):
    layup, foul, first, substitution, second, dunk = placed(scores=scores).game.events
    assert [each.moment for each in (layup, foul, first, second)] == pytest.approx([20, 40, 75, 96], abs=2.5)
    assert first.moment < substitution.moment < second.moment
    assert foul.clip.end == 60 - WIPE
    assert dunk.clip is None


def test_the_score_finds_free_throws_that_one_camera_filmed():
    _, _, first, _, second, _ = placed(script="F160", scores=SCORES).game.events
    assert (first.moment, second.moment) == pytest.approx((75, 96), abs=2)


def test_a_stoppage_is_inferred_where_the_scoreboard_was_hidden():
    _, foul, _, _, second, _ = placed([(0, 38, 2, 500, 462), (70, 100, 2, 460, 460), CLOCK[-1]]).game.events
    assert (foul.moment, second.moment) == pytest.approx((40, 96), abs=2.5)


def test_a_clip_is_not_stretched_to_a_replay_in_a_later_break():
    layup = placed(script="F55 C5 Mr20 F80").game.events[0]
    assert layup.clip.end < 30


def test_an_unnamed_quarter_is_known_by_its_score():
    unnamed = [(start, end, None, *clock) for start, end, _, *clock in CLOCK]
    assert placed(unnamed, scores=SCORES).game == placed(scores=SCORES).game


def test_a_quarter_that_nothing_tells_is_asked_for():
    played = game(*(event("miss", period, clock=480) for period in (1, 2, 3, 4)), sport="basketball")
    seen = scan("F60", [(0, 60, None, 500, 440)], "basketball")
    assert align(played, seen).report.unplaced == {"unknown which period the recording shows": 4}
    assert [bool(each.clip) for each in align(played, seen, {3: 0}).game.events] == [False, False, True, False]


def test_fouls_at_which_the_clock_runs_on_are_another_games():
    played = game(*(event("foul", 2, clock=clock) for clock in (490, 475, 450, 435, 420, 410)), sport="basketball")
    report = align(played, scan(SCRIPT, CLOCK, "basketball"), {2: 0}).report
    assert report.unplaced == {"the recording may be of another game": 6}


def test_a_start_cannot_stand_in_for_a_clock_that_stops():
    report = placed([], starts={2: 0}).report
    assert report.placed == 0
    assert "stops with play" in report.warnings[1]
