"""Facts that name players or teams: who did it, who has the most, and what they did."""

from actions import wording
from actions.answer import figures, game_facts, text
from actions.answer.amounts import EVENTS_TOLD, events_told, fact
from actions.answer.answer import Answer, Offer, Question, Request
from actions.answer.text import say
from indexer import kinds
from indexer.filters import EventFilter, Kind, is_subject
from indexer.query import Query
from indexer.search import own_goals

NAMED = {"players": 24, "teams": 50}
LEADERS, MOST_LEADERS = 5, 10


def rows(question: Question) -> Answer:
    query, result = question.query, question.result
    assert result.table is not None
    if query.rows == "games":
        return game_facts.games(question)
    if query.rank:
        return _ranking(question)
    if result.table.each or query.reduce != "total":
        each_once = dict.fromkeys(figures.party_name(question, row) for row in question.rows(NAMED[query.rows]))
        return fact(question, f"{', '.join(each_once)}.", *figures.row_lines(question, EVENTS_TOLD))
    listed = question.rows(NAMED[query.rows])
    names = [figures.party_name(question, row, with_team=len(result.chosen) <= EVENTS_TOLD) for row in listed]
    if query.has(EventFilter) or result.table.measure != "games":
        named = [
            name + f" ×{figures.number(question, row)}" * (row.value > 1)
            for name, row in zip(names, listed, strict=True)
        ]
    else:
        named = sorted(names)
    gifts = own_goals(question.catalog)[question.about(query.but(rows="events")).result.events].sum()
    if (
        gifts
        and query.rows == "players"
        and query.on(Kind)
        and not any(map(kinds.asks_for_own_goals, kinds.meanings_in(query)))
    ):
        named.append(say("own_goals", count=wording.counted(int(gifts), "own goals")))
    count = f"{wording.counted(len(result.chosen), query.rows)}: " * (len(result.chosen) > 3)
    first = count + ", ".join(filter(None, [*named, text.and_more(len(result.chosen) - len(listed))]))
    is_few = len(result.events) <= EVENTS_TOLD and query.has(EventFilter)
    return fact(question, f"{first}.", *(events_told(question) if is_few else ()))


def summed_up(question: Question) -> Answer:
    """A player's or a team's figures, or else the games' own statistics."""
    query = question.query.without(Kind)
    subjects = query.players or query.teams
    if not subjects or (not query.players and len(question.result.scope) == 1):
        return game_facts.statistics(question.about(query))
    lines = []
    for subject in subjects[:LEADERS]:
        own = question.about(Query("amount", query.dropping(is_subject).adding(subject).filters, measure="games"))
        for row in own.rows(1):
            played = (
                text.dated_fixture(own.games[0]) if len(own.games) == 1 else wording.counted(len(own.games), "games")
            )
            lines.append(f"{figures.party_name(own, row, with_team=True)}: {figures.of_one_party(own)} · {played}")
    best = Offer(text.button("highlights"), Request(Query("highlights", query.filters)))
    return Answer("fact", text.lines(*lines), offers=[best])


def _ranking(question: Question) -> Answer:
    result, rank = question.result, question.query.rank
    assert result.table is not None and rank is not None
    leaders = question.rows(NAMED[question.query.rows])
    ranked = result.table.rows(result.table.order[: min(max(LEADERS, rank.first + (rank.count or 1)), MOST_LEADERS)])
    values = [row.value for row in ranked]
    lines = [f"{values.index(row.value) + 1}. {figures.row_line(question, row)}" for row in ranked]
    if question.query.reduce == "share":
        return fact(question, *lines, say("few_attempts"))
    if rank.count or len(ranked) == 1:
        return fact(question, *lines)
    names = [figures.party_name(question, row) for row in leaders]
    names.append(text.and_more(len(result.chosen) - len(leaders)))
    first = f"{', '.join(filter(None, names))}: {figures.value(question, leaders[0])}{' each' * (len(leaders) > 1)}."
    return fact(question, first, *(lines if len(leaders) < LEADERS else ()))
