import pytest

from annotation.alignment import align
from annotation.alignment.spotting import spot
from annotation.model import ScoreReading
from tests.alignment.helpers import CHANCE, GOAL, broadcast, event, game, play, scan

HALF = broadcast((600, GOAL), (1200, CHANCE), (2000, GOAL))


def board(*scores, end=2700):
    """Each is the time from which it stands, and the score."""
    ends = [start - 5 for start, _ in scores[1:]]
    return tuple(ScoreReading(start, until, score) for (start, score), until in zip(scores, [*ends, end], strict=True))


ONE_ALL = board((0, (0, 0)), (620, (1, 0)), (2030, (1, 1)))


def shows(found, time):
    return found.clip.start < time < found.clip.end


def test_goals_come_from_the_scoreboard_and_chances_from_the_director():
    first, chance, second = spot(game(), scan(HALF, scores=ONE_ALL, teams=("BRO", "ASH")), {}).events
    assert [(each.type, each.team, each.score, each.player) for each in (first, second)] == [
        ("goal", "Brook", (0, 1), None),
        ("goal", "Ashby", (1, 1), None),
    ]
    assert chance.type == "highlight" and shows(first, 600) and shows(chance, 1200) and shows(second, 2000)


def test_with_unreadable_names_no_team_is_guessed():
    spotted = spot(game(), scan(HALF, scores=board((0, (0, 0)), (620, (1, 0)))), {})
    assert (spotted.events[0].type, spotted.events[0].team, spotted.score) == ("goal", None, None)
    assert any("which team" in doubt for doubt in spotted.doubts)


def test_with_no_score_nothing_is_called_a_goal_and_the_goals_come_first():
    events = spot(game(), scan(HALF), {}).events
    best = sorted(events, key=lambda each: -each.drama)
    assert {each.type for each in events} == {"highlight"} and shows(best[2], 1200)


def test_a_goal_that_is_taken_off_the_scoreboard_is_none():
    scores = board((0, (0, 0)), (620, (1, 0)), (720, (0, 0)))
    assert not any(each.points for each in spot(game(), scan(HALF, scores=scores), {}).events)


def test_a_goal_that_an_edit_skips_counts_and_gets_no_clip():
    snippets = [(0, 30, 1, 600, 630), (30, 60, 1, 1200, 1230), (60, 90, 1, 1800, 1830)]
    scores = ScoreReading(0, 59.5, (0, 0)), ScoreReading(60.5, 90, (1, 0))
    (goal,) = (each for each in spot(game(), scan(play(90), snippets, scores=scores), {}).events if each.points)
    assert goal.clip is None


def test_a_basket_has_its_points_and_a_rise_of_several_is_left_out():
    scores = board((0, (10, 10)), (60, (13, 10)), (120, (13, 12)), (200, (18, 12)), end=300)
    quarter = scan(play(300), [(0, 300, 1, 600, 300)], "basketball", scores=scores, teams=("ASH", "BRO"))
    spotted = spot(game(sport="basketball"), quarter, {})
    assert [(each.team, each.points) for each in spotted.events if each.points] == [("Ashby", 3), ("Brook", 2)]


OWN = event("goal", minute="10", score=(1, 0)), event("goal", minute="34", team="Brook", score=(1, 1))
OTHER = event("goal", minute="4", score=(1, 0)), event("goal", minute="26", team="Brook", score=(1, 1))


@pytest.mark.parametrize(
    ("goals", "seen", "belongs"),
    [
        (OWN, {"scores": ONE_ALL}, True),
        (OWN, {}, True),
        (OTHER, {"scores": ONE_ALL}, False),
        (OTHER, {}, False),
        (OWN[:1], {"scores": board((0, (0, 0)), (620, (1, 0)), (1230, (2, 0)), (2030, (2, 1)))}, False),
    ],
)
def test_another_games_text_gets_no_clips(goals, seen, belongs):
    aligned = align(game(*goals, score=goals[-1].score), scan(HALF, **seen))
    assert any(each.clip for each in aligned.game.events) == belongs != aligned.report.is_other_game


def test_other_teams_on_screen_count_against_a_text_and_the_user_may_vouch_for_it():
    fits = [align(game(*OWN), scan(HALF, teams=teams)).report.fit for teams in (("ASH", "BRO"), ("LIV", "TOT"))]
    assert fits[0] > fits[1] + 5
    assert align(game(*OTHER), scan(HALF), same_game=True).report.placed == 2
