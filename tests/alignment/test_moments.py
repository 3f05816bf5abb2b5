import pytest

from annotation.alignment import align
from annotation.model import Loudness, ScoreReading
from tests.alignment.helpers import CHANCE, GOAL, broadcast, event, game, scan

CHANCES = [200, 420, 650, 910, 1130, 1400, 1620, 1890]


def moments(played, seen):
    return [each.moment for each in align(played, seen).game.events]


@pytest.mark.parametrize("second", [1, 30, 58])
def test_a_goal_is_found_anywhere_in_its_minute(second):
    seen = scan(broadcast((600 + second, GOAL)))
    assert moments(game(event("goal", minute="11")), seen) == pytest.approx([600 + second], abs=2)


@pytest.mark.parametrize("lag", [0, 12, 30])
def test_a_webcasts_lag_is_learned_and_applied_where_the_director_shows_nothing(lag):
    seen = scan(broadcast(*((time, CHANCE) for time in CHANCES), seconds=2000) + "F600")
    played = game(*(event("shot", clock=time + lag) for time in [*CHANCES, 2300]))
    assert moments(played, seen) == pytest.approx([*CHANCES, 2300], abs=3)


def test_two_attempts_in_one_minute_do_not_claim_one_replay():
    seen = scan(broadcast((605, CHANCE), (648, CHANCE)))
    played = game(*[event("shot", minute="11", tags=("missed",))] * 2)
    assert moments(played, seen) == pytest.approx([605, 648], abs=3)


def test_an_unsure_moment_gets_a_wider_clip_and_less_confidence():
    played = game(event("shot", minute="11"))
    [sure], [unsure] = (align(played, scan(script)).game.events for script in (broadcast((630, CHANCE)), "F2700"))
    assert unsure.confidence < 0.7 < sure.confidence
    assert unsure.parts[0].span.seconds > sure.parts[0].span.seconds + 5


@pytest.mark.parametrize("shown", [(1, 0), (0, 1)], ids=["home first", "away first"])
def test_the_score_on_screen_finds_a_goal_that_one_camera_filmed(shown):
    seen = scan("F2700", scores=(ScoreReading(0, 655, (0, 0)), ScoreReading(656, 2700, shown)))
    [goal] = align(game(event("goal", minute="11")), seen).game.events
    assert 625 < goal.parts[0].span.start + 5 < 640 < 654 < goal.parts[0].span.end
    assert goal.confidence > 0.9


@pytest.mark.parametrize("roar", [608, 652])
def test_the_crowd_finds_a_goal_that_one_camera_filmed(roar):
    levels = tuple(-18.0 if roar < second < roar + 9 else -30.0 for second in range(2700))
    seen = scan("F2700", loudness=Loudness(1, levels))
    assert moments(game(event("goal", minute="11")), seen) == pytest.approx([roar], abs=3)


def shootout(filmed):
    seen = scan("F100 C60 " + "F6 C9 C20 " * filmed, [(0, 100, 4, 7100, 7200)])
    return align(game(event("foul", 4, clock=7150), *[event("shootout_kick", 5)] * 6), seen)


def test_shootout_kicks_are_counted_off_after_play_ends():
    kicks = shootout(filmed=6).game.events[1:]
    assert [kick.moment for kick in kicks] == pytest.approx([163.5 + 35 * i for i in range(6)], abs=1.5)


def test_no_kick_is_placed_if_one_may_be_taken_for_another():
    assert shootout(filmed=5).report.unplaced == {"shoot-out kicks that the pictures do not tell apart": 6}
