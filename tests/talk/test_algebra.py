"""Facts that take rows, a measure and an order, and the same Queries against plain counting."""

from collections import Counter
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from indexer.evaluate import evaluate
from indexer.filters import Kind, Outcome
from indexer.index import Index
from indexer.query import Having, Query, Rank
from tests.talk.conftest import stocked
from tests.talk.cup import soccer


@pytest.mark.parametrize(
    ("question", "first_line"),
    [
        ("which team got the fewest yellow cards", "Peru, Netherlands, Norway: 0 yellow cards each."),
        ("which teams never won in 2031", "Chile, Norway, Peru."),
        ("who finished bottom of group A", "Chile came 2nd."),
        ("how far did Norway get in 2031", "Norway reached the semi-final."),
        ("Okonjo goals per game", "Tomás Okonjo: 1.33 goals a game (4 in 3 games)."),
        ("Fairweather three point percentage", "Dorian Fairweather: 3 of 4 threes (75%)."),
        ("what share of the goals were headers", "3 of 9 goals (headers) (33.3%)."),
        ("longest winning streak of the Netherlands", "Netherlands: 3 games in a row."),
        ("which team conceded the most goals", "Norway, Netherlands: 3 goals (conceded) each."),
        ("biggest comeback in the gold cup", "Won from 1 behind · Netherlands 2–1 Norway"),
        ("highest attendance", "48,210"),
        ("did Peru beat the Netherlands", "No: Netherlands 1–1 Peru (1–0 on penalties)"),
        ("did Norway score first against the Netherlands", "Yes: 20' Goal"),
        ("did Okonjo get a hat trick", "No: Tomás Okonjo: 2 goals"),
        ("did Stone start in the 2031 final", "Yes: Piet Stone started."),
        ("did Norway win the 2031 gold cup", "No: Norway reached the semi-final."),
        ("did Chile win a game in the gold cup", "Yes: Chile 1–0 Norway"),
        ("who scored in every game in 2031", "Tomás Okonjo"),
        ("which team scores the most points per game", "Los Angeles Lakers: 5.50 points a game"),
        ("how many games did Okonjo start", "1 game:"),
        ("did Valdrin score in every game", "No: Ruud Valdrin: 1 of 2 games"),
        ("did the Netherlands win every game", "Yes: Netherlands: 3 of 3 games"),
        ("did Fairweather score 5 in both games", "No: Dorian Fairweather: 1 of 2 games"),
        ("did both Okonjo and Valdrin score against Chile", "Yes: Tomás Okonjo: 2 goals.\nNo: Ruud Valdrin: 0 goals."),
        ("did the Netherlands qualify from group A", "Netherlands came 1st.\nNetherlands went through."),
        ("lakers record", "Los Angeles Lakers: 2–0"),
        ("Fairweather stat line on 5 February", "Dorian Fairweather (Los Angeles Lakers): 6 points; 2 of 3 baskets"),
    ],
)
async def test_the_answer_comes_first(say, question, first_line):
    reply = await say(question)
    assert (reply.kind, reply.text[: len(first_line)]) == ("fact", first_line)


async def test_a_superlative_with_nothing_to_rank_shows_how_the_games_went(say):
    reply = await say("Peru's biggest win")
    assert reply.text.startswith("No wins found.")
    assert "Netherlands 1–1 Peru" in reply.text


TEAMS = ["Chile", "Peru", "Norway", "Ghana"]
GOALS = st.lists(st.tuples(st.integers(0, 1), st.sampled_from("AB")), max_size=5)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.permutations(TEAMS), GOALS), min_size=1, max_size=5))
def test_tables_agree_with_counting_by_hand(tmp_path_factory, played):
    games = []
    for day, (teams, goals) in enumerate(played, 1):
        rows = [(str(n), "goal", f"{who} {teams[side]}son", teams[side]) for n, (side, who) in enumerate(goals, 1)]
        games.append(soccer(f"g{day}", *teams[:2], date(2030, 1, day), None, *rows))
    catalog = Index(stocked(tmp_path_factory.mktemp("library"), games)).catalog()

    def table(query):
        result = evaluate(catalog, query)
        rows = result.table.rows(result.chosen) if result.table else []
        return {catalog.games[row.game].teams[row.side]: row.value for row in rows}

    sides = [(game.teams[side], game.score[side], game.score[1 - side]) for game in games for side in (0, 1)]
    scored = {team: sum(own for name, own, _ in sides if name == team) for team, _, _ in sides}
    wins = Counter(team for team, own, other in sides if own > other)
    goals = Query("rows", (Kind(("goals",)),), rows="teams")
    assert table(goals) == {team: count for team, count in scored.items() if count}
    assert table(goals.but(rank=Rank(fewest=True))) == {t: n for t, n in scored.items() if n == min(scored.values())}
    assert table(goals.but(having=Having(0, 0, "team"))).keys() == {t for t, n in scored.items() if not n}
    assert table(Query("rows", (Outcome("won"),), rows="teams")) == wins
    assert table(goals.but(reduce="average")) == pytest.approx(
        {team: count / sum(name == team for name, _, _ in sides) for team, count in scored.items()}
    )
    braces = evaluate(catalog, Query("amount", (Kind(("braces",)),))).chosen
    assert len(braces) == sum(n > 1 for game in games for n in Counter(e.player for e in game.events).values())


@pytest.mark.parametrize(("semi_finals", "out"), [(2, ["Ghana"]), (1, [])])
def test_a_team_went_out_in_its_group_only_if_the_whole_next_round_is_here(tmp_path, semi_finals, out):
    fixtures = [("Chile", "Ghana", "A"), ("Peru", "Norway", "B"), ("Japan", "Ghana", "A")]
    games = [
        soccer(f"g{n}", *pair, date(2030, 1, n), "Group stage", group=g) for n, (*pair, g) in enumerate(fixtures, 1)
    ]
    semis = [("Chile", "Peru"), ("Japan", "Norway")][:semi_finals]
    games += [soccer(f"s{n}", *pair, date(2030, 2, n), "Semi-final") for n, pair in enumerate(semis, 1)]
    catalog = Index(stocked(tmp_path, games)).catalog()
    result = evaluate(catalog, Query("rows", (Outcome("went_out"),), rows="teams"))
    rows = result.table.rows(result.chosen) if result.table else []
    assert [catalog.games[row.game].teams[row.side] for row in rows] == out
