"""Answering one Query."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from actions import wording
from actions.answer import event_facts, game_facts, listing, offers, rankings, text
from actions.answer.answer import Answer, Offer, Question
from actions.answer.offers import clip_filter
from actions.answer.refusals import nothing_found
from actions.answer.text import say
from indexer.catalog import Catalog
from indexer.document import NOBODY
from indexer.query import WHAT_FACETS, Ask, Facet, Filter, Query, team_filter
from nlu.context.settle import Choice

ANSWERS: dict[Ask, Callable[[Question], Answer]] = {
    Ask.HIGHLIGHTS: listing.highlights,
    Ask.EVENTS: listing.events,
    Ask.COUNT: event_facts.count,
    Ask.WHETHER: event_facts.whether,
    Ask.WHO: rankings.who,
    Ask.LEADER: rankings.leader,
    Ask.WHEN: event_facts.when,
    Ask.PROFILE: event_facts.profile,
    Ask.WHERE: game_facts.where,
    Ask.RESULT: game_facts.result,
    Ask.WINNER: game_facts.winner,
    Ask.REFEREE: game_facts.referee,
    Ask.ATTENDANCE: game_facts.attendance,
    Ask.TEAMS: game_facts.teams,
    Ask.OPPONENTS: game_facts.opponents,
    Ask.GAMES: game_facts.games,
    Ask.TABLE: game_facts.table,
    Ask.LINEUP: game_facts.lineup,
    Ask.STATISTIC: game_facts.statistic,
    Ask.BIGGEST_WIN: game_facts.biggest_win,
}
ZERO_IS_AN_ANSWER = frozenset({Ask.COUNT, Ask.WHETHER, Ask.PROFILE})
# These leave scores and outcomes out by themselves when spoilers are off.
DISCREET = frozenset(
    {Ask.HIGHLIGHTS, Ask.EVENTS, Ask.WHERE, Ask.REFEREE, Ask.ATTENDANCE, Ask.TEAMS, Ask.GAMES, Ask.LINEUP, Ask.WHEN}
)
CHOICES_SHOWN = 6


def respond(question: Question) -> Answer:
    answer = _answer(question)
    answer = replace(answer, text=text.lines(text.heading(question.query), answer.text))
    if answer.kind in ("none", "clarify"):
        return answer
    games = question.found.games if answer.kind == "general" or not answer.hits else question.eventful_games
    focus, next_steps = (*_actors(question), *answer.focus), []
    if len(games) == 1:
        focus, next_steps = (question.catalog.game_filter(*games), *focus), [*offers.about_the_game(question, *games)]
    return replace(answer, offers=[*answer.offers, *next_steps], focus=focus)


def ask_back(query: Query, choice: Choice, catalog: Catalog) -> Answer:
    options = choice.options[:CHOICES_SHOWN]
    labels = [_describe(option, catalog) for option in options]
    name = "which_game" if options[0].facet is Facet.GAME else "which_name"
    question = say(name, name=wording.capitalised(choice.unsettled.label), count=len(choice.options))
    listed = (f"{number}. {label}" for number, label in enumerate(labels, 1))
    others = text.and_more(len(choice.options) - len(options))
    offered = [
        Offer(label, query.swapping(choice.unsettled).adding(option))
        for label, option in zip(labels, options, strict=True)
    ]
    return Answer("clarify", text.lines(question, *listed, others), offers=offered)


def _answer(question: Question) -> Answer:
    query, found = question.query, question.found
    gives_away = (
        query.ask not in DISCREET or query.has({Facet.OUTCOME}) or (query.ask is Ask.WHEN and query.has(WHAT_FACETS))
    )
    if gives_away and not question.spoilers:
        return _held_back(query)
    needs_events = query.ask in (Ask.HIGHLIGHTS, Ask.EVENTS) or (query.has(WHAT_FACETS) and query.ask is not Ask.RESULT)
    # A word that no commentary holds is not a count of zero.
    zero_will_do = query.ask in ZERO_IS_AN_ANSWER and not query.has({Facet.WORDS})
    if not len(found.games):
        return nothing_found(question)
    if needs_events and not len(found.events) and not zero_will_do:
        return nothing_found(question) if question.spoilers else _held_back(query)
    return ANSWERS[query.ask](question)


def _held_back(query: Query) -> Answer:
    return Answer("clarify", say("would_spoil"), offers=[Offer(text.button("reveal"), query.but(reveal=True))])


def _actors(question: Question) -> Iterator[Filter]:
    """The player and the team behind the events, where they all share one."""
    if not question.query.has(WHAT_FACETS | {Facet.CLIP}) or not len(question.found.events):
        return
    if len(question.found.events) == 1:
        yield clip_filter(question.hits[0])
    players = question.catalog.rows["player"][question.found.events]
    if players[0] != NOBODY and (players == players[0]).all():
        yield question.catalog.player_filter(int(players[0]))
    team, *others = {hit.event.team for hit in question.hits}
    if team and not others:
        yield team_filter(team)


def _describe(option: Filter, catalog: Catalog) -> str:
    if option.facet is Facet.GAME:
        (number,) = np.flatnonzero(catalog.fixtures.filed_under(Facet.GAME, option.values))
        return text.summary(catalog.games[number], spoilers=False, venue=False)
    teams = [team for person in catalog.people.named(option.values) for team in person.teams]
    return f"{option.label} ({', '.join(teams)})" if teams else option.label
