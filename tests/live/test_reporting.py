"""Made-up scans of a half that is still growing."""

import time

import pytest
from msgspec.structs import replace

from actions.jobs.live.edge import Edge
from actions.jobs.live.reporting import Reporter
from annotation.alignment import align
from annotation.alignment.spotting import spot, with_untold_scores
from annotation.model import ScoreReading
from tests.alignment.helpers import GOAL, broadcast, event, game, play, scan
from tests.front import cup

TEAMS = "ASH", "BRO"


def so_far(seconds, *scores, script=None, clock=None):
    readings = tuple(ScoreReading(*each) for each in scores)
    return scan(script or play(seconds), clock, scores=readings, teams=TEAMS)


def sure(told, seen):
    return [each.type for each in told.events if Edge(told, seen).is_sure_of(each)]


def test_a_feed_that_is_ahead_waits_for_the_recording():
    told = game(event("goal", minute="11", score=(1, 0), text="Goal."), finished=False)
    early = so_far(630, (0, 630, (0, 0)))
    later = so_far(
        0, (0, 642, (0, 0)), (646, 650, (1, 0)), script=broadcast((640, "C4 C4"), seconds=0).rpartition("F")[0]
    )
    assert sure(align(told, early).game, early) == [] and sure(align(told, later).game, later) == ["goal"]


def test_a_goal_that_the_scoreboard_goes_on_denying_is_not_sent():
    seen = so_far(0, (0, 800, (0, 0)), script=broadcast((640, GOAL), seconds=800))
    told = game(event("goal", minute="11", score=(1, 0), text="Goal."), finished=False)
    assert sure(align(told, seen).game, seen) == []


def test_another_games_goal_at_half_time_is_not_sent():
    clock = [(0, 2700, 1, 0, 2700), (2900, 2960, 2, 4000, 4060)]
    seen = so_far(2960, (0, 2920, (0, 0)), (2926, 2960, (1, 0)), clock=clock)
    spotted = spot(game(), seen, {})
    assert any(each.points for each in spotted.events) and sure(spotted, seen) == []


def test_a_score_beyond_the_end_of_the_text_comes_from_the_screen():
    seen = so_far(900, (0, 300, (0, 0)), (305, 600, (0, 1)), (605, 900, (1, 1)))
    told = game(event("goal", minute="5", score=(1, 0), text="Goal."), finished=False)
    whole = with_untold_scores(told, replace(seen, teams=None), {})
    assert [(each.team, each.score) for each in whole.events] == [("Ashby", (1, 0)), ("Brook", (1, 1))]


@pytest.fixture
def reporter(library, tmp_path):
    stored = cup.final(cup.record(tmp_path / "final.mp4"))
    library.put(stored)
    reporter, goal = Reporter(library, stored.game, patience=0.2), stored.game.events[0]

    def take(*events, is_final=False):
        changes = reporter.take(replace(stored.game, events=events), None, is_final=is_final)
        while reporter.has_work:
            changes.append(reporter.next_clip(pytest.fail))
        return [(each.change, each.event.id) for each in changes]

    assert take(goal, is_final=True) == [("clip", goal.id)]
    return take, goal


def test_one_stale_version_takes_nothing_back_and_a_lasting_one_does(reporter):
    take, goal = reporter
    assert take() == take(goal) == take() == []
    time.sleep(0.25)
    assert (take(), take(), take(goal)) == ([("withdrawn", goal.id)], [], [("revised", goal.id)])


def test_a_score_that_is_deleted_and_entered_anew_is_only_revised(reporter):
    take, goal = reporter
    assert take(replace(goal, id="anew", player="Cleo Marsh"), is_final=True) == [("revised", goal.id)]
