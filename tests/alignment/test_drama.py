import pytest
from msgspec.structs import replace

from annotation.drama import rate
from tests.alignment.helpers import event, game


def goals(*teams, **fields):
    return game(*(event("goal", minute=str(5 + 5 * i), team=team) for i, team in enumerate(teams)), **fields)


def tagged(rated, tag):
    return [i for i, each in enumerate(rated.events) if tag in each.tags]


def test_the_winner_is_the_goal_that_put_the_winners_ahead_for_good():
    rated = rate(goals("Ashby", "Brook", "Ashby", "Ashby", "Brook"))
    assert (tagged(rated, "go_ahead"), tagged(rated, "equaliser"), tagged(rated, "winner")) == ([0, 2], [1], [2])


@pytest.mark.parametrize(
    "played",
    [goals("Ashby", "Brook", shootout=(4, 3)), goals("Ashby", finished=False), goals("Ashby", score=(1, 2))],
    ids=["drawn", "still on", "goals missing from the text"],
)
def test_no_goal_is_called_the_winner_unless_it_won(played):
    assert tagged(rate(played), "winner") == []


def test_an_own_goal_counts_for_the_other_side():
    rated = rate(game(event("goal", minute="5"), event("goal", minute="9", tags=("own_goal",))))
    assert rated.events[1].tags == ("own_goal", "equaliser")


def test_rating_again_follows_a_changed_game():
    rated = rate(goals("Ashby"))
    assert rate(rated) == rated
    drawn = replace(rated, events=(*rated.events, event("goal", minute="40", team="Brook")))
    assert tagged(rate(drawn), "winner") == []


def test_goals_red_cards_and_deciding_kicks_outrank_the_best_of_the_rest():
    best_miss = event("shot", 2, minute="90", tags=("penalty", "woodwork", "saved"), text="great save", replays=9)
    kicks = [event("shootout_kick", 5, tags=(outcome,)) for outcome in ("scored", "saved", "scored")]
    rout = [event("goal", minute="1")] * 5
    rated = rate(game(*rout, event("red_card", minute="9"), best_miss, *kicks)).events
    *musts, miss, scored, saved, last = rated
    assert {each.priority for each in rated} == {1}
    assert min(each.drama for each in (*musts, saved, last)) > max(miss.drama, scored.drama)


def test_soccer_priorities():
    told = [
        (event("shot", minute="3", tags=("woodwork",)), 1),
        (event("shot", minute="4", text="Her drive flies just wide."), 1),
        (event("var", minute="5", tags=("overturned",)), 1),
        (event("corner", minute="10", team="Ashby"), 3),
        (event("corner", minute="20", team="Ashby"), 2),
        (event("shot", minute="20", team="Ashby", tags=("from_corner",)), 2),
        (event("yellow_card", minute="30"), 2),
        (event("foul", minute="31"), 3),
        (event("shot", minute="32", tags=("saved",)), 2),
        (event("shot", 2, minute="90+3", tags=("saved",)), 1),
    ]
    rated = rate(game(*(each for each, _ in told)))
    assert [each.priority for each in rated.events] == [priority for _, priority in told]


def test_lateness_and_replays_add_drama():
    early, replayed, late = rate(
        game(event("shot", minute="9"), event("shot", minute="9", replays=3), event("shot", 2, minute="89"))
    ).events
    assert early.drama < min(replayed.drama, late.drama)


def test_a_basket_matters_more_late_in_a_close_game():
    early, tying, winning = rate(
        game(
            event("layup", 1, clock=300, team="Ashby", points=2),
            event("layup", 4, clock=40, team="Brook", points=2),
            event("jumper", 4, clock=0.3, team="Brook", points=2),
            sport="basketball",
        )
    ).events
    assert [each.priority for each in (early, tying, winning)] == [2, 1, 1]
    assert set(winning.tags) == {"go_ahead", "winner", "buzzer_beater", "clutch"}


def test_an_early_lead_that_lasts_is_no_game_winner_in_basketball():
    rated = rate(game(event("dunk", clock=700, team="Ashby", points=2), sport="basketball"))
    assert rated.events[0].tags == ("go_ahead",)
