from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from actions.reel.look.graphics import Look, Title
from actions.reel.plan import MOST_PARTS, Pick, plan_reel
from annotation.model import Recording
from tests.reel.helpers import WITH_CARDS, event, game_of, hits_of, plan_of

clips = st.lists(st.tuples(st.integers(0, 6000), st.integers(1, 2500), st.integers(1, 3)), min_size=1, max_size=25)


def spaced(count, seconds):
    return game_of(event(str(n), n * 100, n * 100 + seconds) for n in range(count))


@given(clips)
def test_every_wanted_frame_is_shown_once_and_in_order(clips):
    events = (
        event(str(n), at / 25, (at + length) / 25, priority=rank) for n, (at, length, rank) in enumerate(sorted(clips))
    )
    game = game_of(events)
    plan = plan_of(game)
    shown = [frame for part in plan.parts for scene in part.scenes for cut in scene.cuts for frame in range(*cut)]
    assert shown == sorted({frame for at, length, _ in clips for frame in range(at, at + length)})
    starts = [plan.start_of(hit) for hit in hits_of(game)]
    assert starts == sorted(starts)
    assert all(seconds < plan.parts[part - 1].seconds for part, seconds in starts)


def test_nothing_recorded_gives_no_plan():
    assert plan_of(game_of([event("goal")])) is None


def test_an_unrecorded_event_has_no_start():
    game = game_of([event("early"), event("late", 10, 20)])
    assert [plan_of(game).start_of(hit) for hit in hits_of(game)] == [None, (1, 0)]


def test_clips_of_different_games_are_not_joined():
    final, semi = (game_of([event("goal", 10, 20)], name=name) for name in ("final", "semi"))
    assert (plan_of(final, semi).seconds, plan_of(final, semi, club=WITH_CARDS).seconds) == (20, 3 + 2 * (2 + 10))


def test_a_long_reel_is_split_evenly_between_events():
    assert [len(part.scenes) for part in plan_of(spaced(12, 30)).parts] in ([6, 6], [7, 5])


def test_events_that_all_run_together_can_still_be_split():
    plan = plan_of(game_of(event(str(n), n * 10, n * 10 + 15) for n in range(60)))
    assert len(plan.parts) > 1
    assert max(part.seconds for part in plan.parts) < 335


def test_past_the_limit_only_the_first_part_is_planned_and_the_rest_can_follow():
    game = spaced(12 * MOST_PARTS, 30)
    plan = plan_of(game)
    (first,) = plan.parts
    assert list(plan.left_over) == hits_of(game)[len(first.scenes) :]
    assert [pick.hit for pick in plan.picks] == hits_of(game)
    assert plan_reel(plan.title, plan.rest, plan.look).start_of(plan.left_over[0]) == (1, 0)


def test_a_higher_file_limit_gives_one_part():
    picks = [Pick.whole(hit) for hit in hits_of(spaced(20, 30))]
    assert len(plan_reel(Title("Goals"), picks, Look(), file_limit=2_000_000_000).parts) == 1


def test_a_clip_holds_no_sliver_of_the_next_or_last_file():
    game = replace(game_of([event("goal", 99.8, 200.2)]), recordings=(Recording("/part.mp4", 100, 1),) * 3)
    assert plan_of(game).parts[0].scenes[0].cuts == ((2500, 5000),)
