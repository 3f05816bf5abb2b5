"""Teams' records, tables, and how far each got in a tournament."""

from collections.abc import Iterator

from actions import wording
from actions.answer import figures, game_facts, text
from actions.answer.answer import Answer, Question
from actions.answer.text import say
from annotation.names import fold, team_key
from indexer import kinds
from indexer.filters import Fixture, Outcome, Player, Team, is_tournament
from indexer.fixtures import FINAL, KNOCKOUT, THIRD_PLACE, round_of
from indexer.query import Query, edition_of, keys_of
from indexer.search import find_games
from indexer.standings import Record, records
from indexer.table import Row
from nlu.lookup.tokens import ordinal

ROWS_TOLD = 10
EDITIONS_TOLD = 3


def record(question: Question) -> Answer:
    query = question.query
    if query.measure == "standing":
        return Answer("fact", text.lines(*(line for each in _editions(question) for line in _standing(question, each))))
    whole = question.about(
        Query(
            "record",
            query.filters,
            rows="teams",
            measure="standing",
        )
    )
    lines = [_line(whole, row, each) for row, each in _table(whole)][:: -1 if query.rank and query.rank.fewest else 1]
    games = (
        [text.dated_fixture(game) for game in whole.games[::-1]] if len(whole.games) <= game_facts.GAMES_TOLD else []
    )
    return Answer("fact", text.lines(text.some(lines, ROWS_TOLD), *games))


def _editions(question: Question) -> list[Question]:
    """The question without its teams, for each edition of a competition, newest first."""
    everyones = question.query.without(Team | Player | Outcome)
    games = [question.catalog.games[number] for number in question.result.scope[::-1]]
    editions = list(dict.fromkeys(tuple(edition_of(game)) for game in games))[:EDITIONS_TOLD]
    return [
        question.about(everyones.dropping(lambda e: e.slot in ("competition", "season")).adding(*each))
        for each in editions
    ]


def _standing(asked: Question, edition: Question) -> Iterator[str]:
    catalog, table = edition.catalog, _table(edition)
    rounds = catalog.fixtures.rounds[edition.result.scope]
    named = keys_of(asked.query.on(Team)) | catalog.people.teams_of(keys_of(asked.query.on(Player)))
    picked = (
        {row.party for row in edition.rows(ROWS_TOLD)} if edition.query.rank and not (named and rounds.any()) else set()
    )
    places = [
        place
        for place, (row, _) in enumerate(table)
        if (team_key(figures.party_name(edition, row)) in named if named and not picked else row.party in picked)
    ]

    def verdict(place: int) -> str:
        return say("not_so" if place else "so") if asked.query.show == "whether" else ""

    if not rounds.any():
        for place in places or [0][: len(table)]:
            yield verdict(place) + say(
                "placed", team=figures.party_name(edition, table[place][0]), place=ordinal(place + 1)
            )
        yield _went_through(edition, [row for row, _ in table])
        yield text.some(
            [f"{n}. {_line(edition, *each, in_a_table=True)}" for n, each in enumerate(table, 1)], ROWS_TOLD
        )
    elif named or round_of(FINAL) in rounds:
        yield from (verdict(place) + _how_far(edition, table[place][0]) for place in places or [0])
    else:
        yield say("no_final", count=len(rounds))


def _went_through(group: Question, rows: list[Row]) -> str:
    """Those of a group who have a knockout game in the same edition."""
    catalog, later = group.catalog, Fixture("stage", (KNOCKOUT,))
    if not group.query.on(Fixture, "group"):
        return ""
    games = find_games(catalog, group.query.dropping(lambda each: not is_tournament(each)).adding(later))[0]
    names = [figures.party_name(group, row) for row in rows if row.party in catalog.fixtures.teams[games]]
    return say("went_through", teams=" and ".join(names)) if names else ""


def _how_far(edition: Question, row: Row) -> str:
    """A team's last game tells it. Only a final or a game for third place gives a place."""
    game, team = edition.catalog.games[row.game], figures.party_name(edition, row)
    last_game = text.summary(game, spoilers=True, venue=False)
    if round_of(game.stage) in (round_of(FINAL), round_of(THIRD_PLACE)) and game_facts.winner(game):
        finish = 1 + 2 * (round_of(game.stage) != round_of(FINAL)) + (game_facts.winner(game) != team)
        return f"{say('champions' if finish == 1 else 'placed', team=team, place=ordinal(finish))} {last_game}"
    if game.group:
        group = edition.about(edition.query.but(rank=None).adding(Fixture("group", (fold(game.group),))))
        within = [figures.party_name(group, each) for each, _ in _table(group)].index(team)
        is_out = edition.catalog.fixtures.outcome(Outcome("went_out"))[row.game, row.side]
        placed = say("in_group", team=team, place=ordinal(within + 1), group=game.group)
        return " ".join((placed, *[say("went_out")] * bool(is_out), last_game))
    return f"{say('reached', team=team, stage=(game.stage or '').lower())} {last_game}"


def _table(question: Question) -> list[tuple[Row, Record]]:
    """Best first."""
    if (table := question.result.table) is None:
        return []
    order = table.order[::-1] if question.query.rank and question.query.rank.fewest else table.order
    each = records(question.catalog, table.measuring.appearances, table.row_of)
    return [(row, each[number]) for row, number in zip(table.rows(order), order, strict=True)]


def _line(question: Question, row: Row, record: Record, *, in_a_table: bool = False) -> str:
    name = figures.party_name(question, row)
    if kinds.sport_words()[question.catalog.games[row.game].sport].table_points is None:
        return say("wins_and_losses", team=name, won=record.won, lost=record.lost)
    points = f", {wording.counted(record.points, 'points')}" * in_a_table
    return say("record", team=name, **record._asdict()) + points
