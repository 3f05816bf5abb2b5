import pytest

OPENING = "Rovers v United\n3:10 Tom shot wide\n12:40 goal Jake, assist Tom\n"


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("great save Ollie", ("shot", None)),
        ("#9 scores for United", ("goal", "#9")),
        ("no. 4 yellow", ("yellow_card", "#4")),
        ("GOOOAL Tom header 2-0", ("goal", "Tom")),
        ("Jake nearly scores", ("shot", "Jake")),
        ("pen conceded", ("penalty_awarded", None)),
        ("goal kick routine", ("goal kick routine", None)),
        ("bad marking at corner", ("bad marking at corner", None)),
        ("Jake high press", ("high press", "Jake")),
        ("Rovers leading", ("highlight", None)),
    ],
)
def test_each_row_is_an_event_of_a_known_kind_or_under_its_own_words(read, row, expected):
    *_, event = events = read(f"{OPENING}31:00 {row}\n").events
    assert len(events) == 3 and (event.type, event.player, event.minute) == (*expected, "32")


def test_the_writers_players_are_of_one_team_and_the_score_follows(read):
    game = read(f"{OPENING}31:00 #9 scores for United\n71:45 GOAL Tom\n")
    goals = [(event.team, event.score, event.assist) for event in game.events if event.points]
    assert goals == [("Rovers", (1, 0), "Tom"), ("United", (1, 1), None), ("Rovers", (2, 1), None)]


@pytest.mark.parametrize("row", ["@{time} {what}", "{what} {time}", "{what} ({time})", "[{time}] - {what}"])
def test_a_time_may_be_marked_or_come_last(read, row):
    notes = {"3:10": "Tom shot wide", "12:40": "goal Jake", "1:02:15": "high press"}
    events = read("\n".join(row.format(time=time, what=what) for time, what in notes.items())).events
    assert [(event.type, event.clock) for event in events] == [("shot", 190), ("goal", 760), ("high press", 3735)]
