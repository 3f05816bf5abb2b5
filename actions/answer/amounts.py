"""Facts that are a figure, or a yes or a no."""

from collections.abc import Iterator

import numpy as np

from actions import wording
from actions.answer import figures, offers, tables, text
from actions.answer.answer import Answer, Offer, Question, Request
from actions.answer.text import say
from indexer import kinds
from indexer.evaluate import having_of
from indexer.filters import EventFilter, Kind, Team, is_subject
from indexer.measures import COUNTS
from indexer.query import Query
from nlu.reading.program import WHAT

EVENTS_TOLD = 8
GAMES_BROKEN_DOWN = 7


def amount(question: Question) -> Answer:
    query = question.query
    if having_of(question.catalog, query, question.result.scope) and query.reduce == "total":
        feats = (name for kind in query.on(Kind) for name in kind.names if kinds.is_a_feat(name))
        times = wording.counted(len(question.result.chosen), next(feats, "times"))
        return fact(question, f"{times}.", *figures.row_lines(question, EVENTS_TOLD))
    if not question.rows(1):
        return Answer("none", say("not_in_webcast"))
    if query.each:
        return fact(question, *_totals(question.about(query.but(each=None))), *_each(question))
    pair = query.on(Team, "team playing")
    if len(pair) == 2 and not query.party:
        sides = question.about(query.adding(*(Team(team.keys) for team in pair)))
        is_a_split = question.result.table and question.result.table.measure == "possession"
        return fact(question, *(() if is_a_split else _totals(question)), *_totals(sides), *_games(question))
    return fact(question, *_totals(question), *_games(question))


def whether(question: Question) -> Answer:
    catalog, query, result = question.catalog, question.query, question.result
    if query.measure == "standing":
        return tables.record(question)
    if query.reduce == "share" and len(result.scope):  # "in every game?"
        return fact(
            question,
            _verdict(all(row.value == 1 for row in question.rows(EVENTS_TOLD))) + text.lines(*_totals(question)),
        )
    if having_of(catalog, query, result.scope):
        return _whether_reached(question)
    if not query.has(WHAT) and (query.party or not query.has(EventFilter)):
        # "Did they win?" is answered by the games, however they went.
        played = question if len(result.scope) else question.about(query.however_it_went)
        games = [text.summary(game, spoilers=True, venue=False) for game in played.games[::-1]]
        return Answer("fact", f"{_verdict(len(result.scope))}{text.some(games, EVENTS_TOLD) or say('no_such_game')}")
    if query.pick and query.party:  # "did they score first?"
        anyones = question.about(query.dropping(is_subject).adding(catalog.game_filter(*result.scope)))
        theirs = np.intersect1d(anyones.result.events, question.about(query.but(pick=None)).result.events)
        return fact(anyones, _verdict(len(theirs)) + text.lines(*events_told(anyones)))
    if query.is_a_comparison:  # one may have, and the other not
        each = zip(question.rows(EVENTS_TOLD), _totals(question), strict=False)
        return fact(question, *(_verdict(row.value > 0) + line for row, line in each), *events_told(question))
    totals = text.lines(*_totals(question)) or say("no_such_game")
    return fact(question, _verdict(len(result.events)) + totals, *events_told(question))


def account(question: Question) -> Answer:
    """When it happened, and how in the commentary's words."""
    hits = question.hits
    quoted = [f"“{' '.join(hit.event.text.split())}”" for hit in hits if hit.event.text and len(hits) <= 3]
    return fact(question, *events_told(question), *quoted)


def fact(question: Question, *told: str) -> Answer:
    """An answer that rests on the question's events, and offers them."""
    query, result = question.query, question.result
    rests_on_events = query.has(EventFilter) and (result.table is None or result.table.measure in COUNTS)
    hits, total = (question.hits, len(result.events)) if rests_on_events else ((), 0)
    clips = Offer(text.button("clips"), Request(query.but(show="clips", reduce="total")))
    return Answer("fact", text.lines(*told), hits, total, [*[clips] * bool(total), *offers.widenings(question)])


def events_told(question: Question) -> Iterator[str]:
    hits = question.hits[:EVENTS_TOLD]
    if len({hit.game.id for hit in question.hits}) == 1:
        yield from map(text.event_line, hits)
        yield text.summary(hits[0].game, spoilers=True, venue=False)
    else:
        for game, event in hits:
            brief = f"{game.rules.when(event)} {wording.who(event)}, {wording.fixture(game, spoilers=False)}"
            yield wording.dotted((brief, wording.day(game)))
    yield text.and_more(len(question.result.events) - len(hits))


def _verdict(count: int) -> str:
    return say("so" if count else "not_so")


def _whether_reached(question: Question) -> Answer:
    query, reached = question.query, len(question.result.chosen)
    if (
        query.players
        and len(question.result.scope) == 1
        and question.result.table
        and question.result.table.measure == "doubles"
    ):
        return fact(question, _verdict(reached) + figures.of_one_party(question.about(query.without(Kind))))
    if reached:
        return fact(question, _verdict(reached) + text.lines(*figures.row_lines(question, EVENTS_TOLD)))
    plain = map(kinds.without_feats, query.on(Kind))
    best = Query("rows", query.without(Kind).adding(*plain).filters, rows="games")
    lines = figures.row_lines(question.about(best), 3) if query.party and len(question.result.scope) else []
    return fact(question, _verdict(reached) + (text.lines(*lines) or say("never")))


def _totals(question: Question) -> Iterator[str]:
    """A line for each subject, with a figure for each kind of event."""
    query = question.query
    alone = [question.about(query.dropping(query.on(Kind).__contains__).adding(kind)) for kind in query.on(Kind)]
    asked = alone if len(alone) > 1 else [question]
    by_party = [{row.party: row for row in each.rows(EVENTS_TOLD)} for each in asked]
    for party, row in by_party[0].items():
        told = (figures.value(each, rows[party]) for each, rows in zip(asked, by_party, strict=True) if party in rows)
        name = figures.party_name(question, row)
        over = f" in {row.games} games" if row.games > 1 and query.reduce == "total" and query.on(Kind) else ""
        yield f"{name}{': ' * bool(name)}{', '.join(told)}{over}."


def _each(question: Question) -> list[str]:
    rows = sorted(question.rows(4 * GAMES_BROKEN_DOWN), key=lambda row: (row.party, row.game, row.period))
    return [figures.row_line(question, row) for row in rows]


def _games(question: Question) -> Iterator[str]:
    query, games = question.query, question.catalog.games
    if query.reduce == "streak" and (table := question.result.table):
        run = table.behind(question.result.chosen[:1])[0]
        yield text.some([text.dated_fixture(games[number]) for number in run], GAMES_BROKEN_DOWN)
    elif len(question.games) == 1:
        yield text.dated_fixture(question.games[0])
    elif len(question.games) <= GAMES_BROKEN_DOWN and not query.is_a_comparison:
        by_game = question.about(query.but(each="game", reduce="share" if query.reduce == "share" else "total"))
        for row in sorted(by_game.rows(GAMES_BROKEN_DOWN), key=lambda row: row.game):
            yield f"{text.dated_fixture(games[row.game])}: {figures.number(by_game, row)}"
