import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from actions.reel.highlights import choose_highlights
from actions.reel.look.graphics import Look, Title
from actions.reel.plan import plan_reel
from tests.reel.helpers import event, game_of, hits_of


def goal(name, at, **fields):
    parts = [("action", at, at + 22), ("reaction", at + 22, at + 40), ("replay", at + 40, at + 52)]
    return event(name, at, at + 64, parts=[*parts, ("replay", at + 52, at + 64)], moment=at + 18, **fields)


def thriller(goals, kicks=(), recorded=True):
    """Its chances are rated above its goals, which must still come first."""
    events = [goal(f"goal {n}", 300 * n) for n in range(goals)]
    events += [event(f"shot {n}", at, at + 16, type="shot", drama=0.9) for n, at in enumerate(range(2000, 4000, 100))]
    events += [event(f"foul {n}", at, at + 9, type="foul", priority=3) for n, at in enumerate(range(4000, 5000, 20))]
    events += [
        event(f"kick {n}", 6000 + 50 * n, 6012 + 50 * n, type="shootout_kick", period=5, tags=(outcome,))
        for n, outcome in enumerate(kicks)
    ]
    return game_of(events if recorded else (replace(one, clip=None, parts=(), moment=None) for one in events))


def chosen(game, seconds):
    return [pick.hit.event.id for pick in choose_highlights(hits_of(game), seconds)]


def planned(game, seconds):
    return plan_reel(Title("Best"), choose_highlights(hits_of(game), seconds), Look())


@pytest.mark.parametrize("recorded", [True, False])
def test_five_minutes_hold_six_goals_and_how_the_shootout_was_decided(recorded):
    game = thriller(6, ["scored", "scored", "saved", "scored", "missed", "scored", "scored", "scored"], recorded)
    assert set(chosen(game, 300)) >= {*(f"goal {n}" for n in range(6)), "kick 2", "kick 4", "kick 7"}


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("seconds", [30, 90, 120])
def test_clips_are_shortened_before_a_goal_is_dropped(seconds, recorded):
    assert chosen(thriller(2, ["saved", "scored"] * 4, recorded), seconds)[:2] == ["goal 0", "goal 1"]


def test_kicks_that_decided_nothing_give_way_to_chances():
    kicks = [name for name in chosen(thriller(1, ["scored", "saved", "scored", "scored"]), 180) if "kick" in name]
    assert kicks == ["kick 1", "kick 3"]


def test_the_time_asked_for_includes_each_parts_opening():
    game = game_of(goal(str(n), 100 * n) for n in range(60))
    assert 1180 <= planned(game, 1200).seconds <= 1200


def test_a_shortened_clip_still_shows_the_moment():
    for pick in choose_highlights(hits_of(thriller(6)), 90):
        (span,) = pick.spans
        assert span.start + 5 < pick.hit.event.moment < span.end - 2


def test_a_red_card_comes_before_a_better_rated_chance():
    game = game_of([event("shot", 0, 12, type="shot", drama=1), event("red", 50, 62, type="red_card")])
    assert chosen(game, 20) == ["red"]


def test_with_time_to_spare_a_goal_is_shown_whole():
    assert choose_highlights(hits_of(thriller(1)), 600)[0].seconds == 64


def test_recorded_events_fill_the_reel_and_unrecorded_goals_are_still_listed():
    game = thriller(1)
    game = replace(game, events=(event("early goal"), event("early shot", type="shot", drama=1), *game.events))
    assert chosen(game, 300)[:2] == ["early goal", "goal 0"]
    assert 280 <= planned(game, 300).seconds <= 300


def test_five_minutes_hold_at_most_forty_events():
    assert len(chosen(game_of(event(str(n), 9 * n, 9 * n + 1) for n in range(200)), 300)) == 40


def test_a_time_too_short_for_any_clip_gets_the_best_one():
    assert chosen(thriller(1), 5) == ["goal 0"]


@given(st.integers(0, 30), st.lists(st.tuples(st.floats(0, 1500), st.floats(5, 40), st.integers(1, 3)), max_size=80))
def test_five_minutes_are_filled_and_fit_one_file(goals, clips):
    others = [
        event(f"other {n}", at, at + length, type="shot", priority=rank) for n, (at, length, rank) in enumerate(clips)
    ]
    game = thriller(goals)
    game = replace(game, events=tuple(sorted([*game.events, *others], key=lambda one: one.clip)))
    plan = planned(game, 300)
    assert 280 <= plan.seconds <= 300
    assert len(plan.parts) == 1


@given(st.floats(2, 12), st.floats(0.2, 0.8))
def test_five_minutes_of_short_plays_fit_one_file(seconds, share):
    plays = (event(str(n), 50 * n, 50 * n + seconds, moment=50 * n + share * seconds) for n in range(120))
    assert len(planned(game_of(plays), 300).parts) == 1
