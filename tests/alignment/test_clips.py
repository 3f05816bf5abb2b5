from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotation.alignment import align
from annotation.alignment.clips import WIPE
from tests.alignment.helpers import CHANCE, GOAL, broadcast, event, game, play, scan


def placed(script, *events, clock=None):
    return align(game(*events), scan(script, clock)).game.events


def test_a_goal_has_its_build_up_reaction_and_replays():
    [goal] = placed(broadcast((600, GOAL)), event("goal", clock=600))
    assert [part.role for part in goal.parts] == ["action", "reaction", "replay", "replay", "replay"]
    assert goal.clip == pytest.approx((590, 640.5), abs=1.5)
    assert goal.replays == 3


def test_many_replays_are_counted_but_only_whole_ones_that_fit_are_kept():
    [goal] = placed(broadcast((600, "C12 " + "Mr9 " * 6)), event("goal", clock=600))
    assert goal.clip.end == 614.5 + 27 - WIPE
    assert goal.replays == 6


def test_an_attempt_with_no_replay_is_short():
    [shot] = placed(broadcast((600, "C3")), event("shot", clock=600))
    assert 588 < shot.clip.start < 597 < 602 < shot.clip.end < 607


def test_a_later_events_replay_is_left_to_it():
    foul, shot = placed(broadcast((600, "C3"), (625, CHANCE)), event("foul", clock=600), event("shot", clock=625))
    assert foul.clip.end < 610
    assert shot.clip.end == 641.5 - WIPE


def test_a_red_card_shown_long_after_the_foul_keeps_the_fouls_replay():
    _, card = placed(broadcast((600, "C20 C15 C9 Cr8 C4")), event("foul", clock=600), event("red_card", clock=640))
    assert card.parts[-1].span == (646.5 - WIPE, 654.5 - WIPE)


def test_the_build_up_starts_after_an_earlier_replay():
    [goal] = placed(play(580) + "Mr14 F8.5 " + GOAL + " F99", event("goal", clock=600))
    assert 594 <= goal.clip.start < 595


def test_a_replays_logo_is_not_taken_for_the_replay():
    [shot] = placed(broadcast((600, "C9 Cr1 Mr14 C3")), event("shot", clock=600))
    assert shot.clip.end == 626.5 - WIPE


def test_a_condensed_games_clips_keep_their_replays_and_cross_no_edit():
    clock = [(0, 26, 1, 1040, 1066), (26, 52, 1, 2300, 2326)]
    goals = placed("F8 C3 M3 Mr9 C3 " * 2, event("goal", minute="18"), event("goal", minute="39"), clock=clock)
    assert [goal.clip for goal in goals] == [(0, 23 - WIPE), (26, pytest.approx(49, abs=1))]


def test_aligning_again_drops_what_the_new_recording_lacks():
    first = align(game(event("goal", clock=600)), scan(broadcast((600, GOAL)))).game
    [goal] = align(first, scan("F100")).game.events
    assert (goal.moment, goal.confidence, goal.clip, goal.parts, goal.replays) == (None, None, None, (), 0)


words = st.builds("{}{}{:.2f}".format, st.sampled_from("FMC"), st.sampled_from(["", "r"]), st.floats(0.05, 60))
stretches = st.tuples(
    st.floats(0, 300), st.floats(0, 200), st.sampled_from([None, 1, 2]), st.floats(0, 400), st.booleans()
)
TYPES = {"soccer": ["goal", "shot", "corner", "novel"], "basketball": ["dunk", "foul", "free_throw", "substitution"]}


@given(st.sampled_from(list(TYPES)), st.lists(words, min_size=1), st.lists(stretches, max_size=5), st.data())
def test_any_scan_gives_clips_that_are_whole_and_inside_the_recording(sport, script, clock, data):
    rate = 1 if sport == "soccer" else -1
    clock = [(at, at + long, period, shown, shown + rate * long * runs) for at, long, period, shown, runs in clock]
    tags = sorted(data.draw(st.lists(st.integers(0, 400), max_size=8)), key=lambda tag: rate * tag)
    events = [event(data.draw(st.sampled_from(TYPES[sport])), clock=tag) for tag in tags]
    seen = scan(" ".join(script), clock, sport)
    aligned, report = align(game(*events, sport=sport), seen)
    clipped = [each for each in aligned.events if each.clip]
    assert (report.placed, sum(report.unplaced.values())) == (len(clipped), len(events) - len(clipped))
    for each in clipped:
        assert 0 <= each.clip.start <= each.moment <= each.clip.end <= seen.duration + 0.01
        assert (each.parts[0].span.start, each.parts[-1].span.end) == each.clip
        assert all(a.span.end == b.span.start for a, b in pairwise(each.parts))
        assert 0 < each.confidence <= 1
