import pytest
from msgspec.structs import replace

from annotation.errors import MatchreelError
from annotation.model import Recording, Span
from indexer.library import Correction
from indexer.library.corrections import DO_NOT_ADD_UP, corrected
from tests.front import cup

FINAL = cup.final(Recording("/final.mp4", 600, 1)).game


def scores(game):
    return [event.score for event in game.events], game.score


def test_a_stated_result_stands_and_a_running_score_that_denies_it_is_left_out():
    game = corrected(FINAL, {"goal-67": Correction(team="Eastvale")})
    assert scores(game) == ([(1, 0), (1, 1), None, None], (3, 1)) and DO_NOT_ADD_UP in game.doubts


def test_corrections_that_add_up_give_the_running_score_and_what_each_goal_meant():
    game = corrected(FINAL, {"goal-12": Correction(team="Eastvale"), "goal-40": Correction(team="Northport")})
    assert scores(game) == ([(0, 1), (1, 1), (2, 1), (3, 1)], (3, 1)) and not game.doubts
    assert "equaliser" in game.events[1].tags


def test_a_counted_result_is_counted_again():
    game = corrected(replace(FINAL, play_by_play=False), {"goal-67": Correction(type="shot")})
    assert scores(game) == ([(1, 0), (1, 1), (1, 1), (2, 1)], (2, 1))
    assert (game.events[2].points, game.events[2].tags) == (0, ()) and game.events[2].priority > 1


def test_a_verdict_confirms_a_clip_or_takes_it_away():
    first, second, *_ = corrected(
        FINAL, {"goal-12": Correction(verdict=False), "goal-40": Correction(verdict=True)}
    ).events
    assert (first.clip, first.points, second.clip, second.confidence) == (None, 1, (8, 9), 1)


@pytest.mark.parametrize("clip", [Span(5, 5.01), Span(5, 270)])
def test_a_clip_that_no_reel_could_show_whole_is_refused(clip):
    with pytest.raises(MatchreelError, match="from 1 to 200 seconds"):
        Correction(clip).check(FINAL)
