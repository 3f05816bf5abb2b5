"""A table's rows in words, and the figures that sum up a player or a team."""

from actions import wording
from actions.answer import text
from actions.answer.answer import Question
from actions.answer.heading import Wording
from annotation.sports import sport_named
from indexer import kinds
from indexer.filters import Kind, Outcome
from indexer.measures import COUNTS
from indexer.query import Query
from indexer.table import Row


def party_name(question: Question, row: Row, *, with_team: bool = False) -> str:
    table, catalog = question.result.table, question.catalog
    of = table.measuring.appearances.of if table else None
    team = catalog.games[row.game].teams[row.side]
    if of == "player":
        return catalog.people.all[row.party].name + f" ({team})" * with_team
    return team if of == "team" else ""


def number(question: Question, row: Row) -> str:
    """6 of 18, or 4."""
    if _is_a_share(question):
        return f"{row.out_of * row.value:.0f} of {row.out_of:.0f}"
    return f"{round(row.value, 1):,g}"


def value(question: Question, row: Row) -> str:
    """8 goals; 6 of 18 threes (33.3%); 27.5 points a game."""
    query, table = question.query, question.result.table
    assert table is not None
    if query.reduce == "streak":
        return text.say("streak", games=wording.counted(int(row.value), "games"))
    if _is_a_share(question):
        return f"{number(question, row)} {_unit(question)} ({row.value:.1%})".replace(".0%", "%")
    if told := text.phrases()["values"].get(table.measure):
        return str(told).format(value=number(question, row))
    if query.reduce == "average" and table.each is None:
        games = wording.counted(row.games, "games")
        return text.say(
            "average",
            value=f"{row.value:,.{1 + (row.value < 10)}f}",
            unit=_unit(question),
            total=f"{row.out_of:,g}",
            games=games,
        )
    noun, bracket, details = _unit(question).partition(" (")
    return wording.counted(round(row.value), noun) + bracket + details


def row_line(question: Question, row: Row) -> str:
    table, game = question.result.table, question.catalog.games[row.game]
    assert table is not None
    name = party_name(question, row, with_team=table.each is None)
    told = value(question, row)
    if table.measure == "doubles":
        told = of_one_party(
            question.about(
                Query("figures", (question.catalog.player_filter(row.party), question.catalog.game_filter(row.game)))
            )
        )
    if table.each == "period":
        names = sport_named(game.sport).period_names
        told += f" in the {names[min(row.period, len(names)) - 1]}"
    where = text.summary(game, spoilers=True, venue=False) if table.each else None
    return wording.dotted((f"{name}{': ' * bool(name)}{told}", where))


def row_lines(question: Question, most: int) -> list[str]:
    lines = [row_line(question, row) for row in question.rows(most)]
    return [*lines, text.and_more(len(question.result.chosen) - len(lines))] if lines else []


def of_one_party(question: Question) -> str:
    """28 points, 13 rebounds, 10 assists; 6 of 18 threes."""
    words = kinds.sport_words()[question.sport or ""]
    base = Query("amount", question.query.filters)
    counted = [question.about(base.adding(Kind((name,)))) for name in words.figures]
    shot = [question.about(base.adding(Kind((name,))).but(reduce="share")) for name in words.shooting]
    totals = [value(each, row) for each in counted for row in each.rows(1) if row.value or each is counted[0]]
    shares = [f"{number(each, row)} {_unit(each)}" for each in shot for row in each.rows(1)]
    return "; ".join(filter(None, map(", ".join, (totals, shares))))


def _is_a_share(question: Question) -> bool:
    table = question.result.table
    return question.query.reduce == "share" and table is not None and table.measure in COUNTS


def _unit(question: Question) -> str:
    query, table = question.query, question.result.table
    assert table is not None
    words = Wording(question.catalog, query)
    if table.measure == "games":
        outcomes = [text.phrases()["results"].get(each.name) for each in query.on(Outcome)]
        return next(filter(None, outcomes), "games") if not query.on(Kind) and query.reduce != "share" else "games"
    if table.measure != "events" and not (_is_a_share(question) and table.measure == "points"):
        return table.measure.replace("_", " ") + f" ({kinds.CONCEDED})" * any(
            kinds.CONCEDED in kind.names for kind in query.on(Kind)
        )
    return " and ".join(words.kind(kinds.without_feats(kind)) for kind in query.on(Kind)) or "events"
