"""Facts that come from counting events."""

from collections.abc import Iterator
from dataclasses import replace

from actions import wording
from actions.answer import game_facts, offers, text
from actions.answer.answer import Answer, Offer, Question
from actions.answer.text import say
from indexer import facts
from indexer.facts import Tally
from indexer.query import PERSON_FACETS, WHAT_FACETS, Ask, Facet, Filter, Query, team_filter
from indexer.search import search
from nlu.tagging.vocabulary import event_filter, sport_words

EVENTS_TOLD = 6
PARTIES_NAMED = 25
LEADERS = 5
MOST_LEADERS = 20


def count(question: Question) -> Answer:
    query = question.query
    if query.unit == "points" and sport_words()[question.games[0].sport].scores_in != "points":
        return game_facts.table(question)
    if query.unit != "games" and not query.has(WHAT_FACETS):
        return Answer("clarify", say("count_what"))
    subjects = query.on(Facet.PLAYER) or query.on(Facet.TEAM)
    pair = query.on(Facet.PLAYING)
    kinds = query.on(Facet.EVENT)
    split = subjects if len(subjects) > 1 else kinds if len(kinds) > 1 else []
    told = [_counted(replace(question, query=query.without({each.facet}).adding(each))) for each in split]
    told = told or [_counted(question)]
    if len(pair) > 1 and not subjects and query.unit != "games":
        sides = (query.adding(Filter(Facet.TEAM, team.values, team.label)) for team in pair)
        told += (_counted(replace(question, query=side)) for side in sides)
    return _fact(question, *told, *_by_game(question))


def whether(question: Question) -> Answer:
    verdict = "Yes." if len(question.found.events) else "No."
    return _fact(question, f"{verdict} {_counted(question)}", *_events_told(question))


def when(question: Question) -> Answer:
    if not question.query.has(WHAT_FACETS) or len(question.found.events) > 3 * EVENTS_TOLD:
        return game_facts.games(question)
    return _fact(question, *_events_told(question, most=EVENTS_TOLD + 2))


def who(question: Question) -> Answer:
    query = question.query
    if not query.has(WHAT_FACETS):
        return Answer("clarify", say("too_vague"))
    if query.on(Facet.PLAYER) and query.role is None and len(kinds := query.on(Facet.EVENT)) == 1:
        # The named player has the event's own role, so the one sought has the other: "who fouled Messi?".
        other = "player" if kinds[0].roles[0] != "player" else "fouled" if kinds[0].label == "fouls" else None
        query = query.but(role=other) if len(kinds[0].roles) == 1 else query
    ranked = facts.ranking(question.catalog, query, question.found.events)
    names = [
        _name(question, tally) + (f" {tally.amount}" if tally.amount > 1 else "")
        for tally in ranked[: PARTIES_NAMED // (1 + query.by_game)]
    ]
    total = (
        f" ({text.counted(len(ranked), 'times' if query.by_game else f'{query.party}s')})" if len(ranked) > 2 else ""
    )
    named = ", ".join(names) + (", …" if len(ranked) > len(names) else "") + total
    events = _events_told(question) if len(question.found.events) <= EVENTS_TOLD else ()
    answer = _fact(question, named or say("not_in_webcast"), *events)
    return replace(answer, focus=_focus(question, ranked[0])) if len(ranked) == 1 else answer


def leader(question: Question) -> Answer:
    query = question.query
    if query.unit == "games":
        return game_facts.most_games(question)
    if query.unit == "points" and sport_words()[question.games[0].sport].scores_in != "points":
        return game_facts.table(question)
    if not query.has(WHAT_FACETS):
        return Answer("clarify", say("count_what"))
    ranked = facts.ranking(question.catalog, query, search(question.catalog, query.but(nth=None)).events)
    if not ranked:
        return _fact(question, say("not_in_webcast"))
    level = sum(tally.amount == ranked[0].amount for tally in ranked)
    shown = ranked[: min(max(query.nth.first + query.nth.count if query.nth else LEADERS, level, 1), MOST_LEADERS // 2)]
    places = (1 + sum(other.amount != tally.amount for other in shown[:n]) for n, tally in enumerate(shown))
    told = (
        f"{place}. {_name(question, tally)}: {_amount(query, tally.amount)}"
        for place, tally in zip(places, shown, strict=True)
    )
    focus = _focus(question, ranked[0])
    theirs = replace(question, query=query.without({focus[0].facet}).adding(*focus).but(nth=None))
    answer = _fact(question if query.conceding else theirs, *told, games=len(question.games))
    return replace(answer, focus=focus)


def profile(question: Question) -> Answer:
    query, catalog = question.query, question.catalog
    told = []
    for player in query.on(Facet.PLAYER):
        own = query.without(PERSON_FACETS | WHAT_FACETS).adding(player)
        for person in catalog.people.named(player.values)[:1]:
            words = sport_words()[person.sport]
            kinds = [(words.scoring, "points")] if words.scores_in == "points" else []
            figures = []
            for kind, unit in (*kinds, *((kind, "events") for kind in words.profile)):
                asked = own.adding(event_filter(person.sport, kind)).but(unit=unit)
                if amount := facts.amount(catalog, asked, search(catalog, asked).events):
                    figures.append(_amount(asked, amount))
            games = text.counted(len(search(catalog, own).games), "games")
            told.append(f"{person.name} ({', '.join(person.teams)}): {', '.join([games, *figures])}")
    if not told:
        return game_facts.statistic(question)
    best = Offer("Highlights", query.without(WHAT_FACETS).but(ask=Ask.HIGHLIGHTS))
    return Answer("fact", text.lines(*told, _scope(len(question.games))), offers=[best])


def _fact(question: Question, *told: str, games: int | None = None) -> Answer:
    total = len(question.found.events)
    plain = Query(filters=question.query.filters, nth=question.query.nth, nth_game=question.query.nth_game)
    offered = [Offer("Show the clips", plain)] if total else []
    body = text.lines(*told, _scope(games or len(question.games)))
    return Answer("fact", body, question.hits, total, [*offered, *offers.widenings(question.query)])


def _scope(games: int) -> str:
    return say("counted", games=text.counted(games, "games"))


def _amount(query: Query, amount: int) -> str:
    if query.on(Facet.HAUL) and query.ask is not Ask.LEADER:
        return text.counted(amount, "times")
    kinds = [each.label for each in query.on(Facet.EVENT) or query.on(Facet.HOW)]
    many = query.unit if query.unit != "events" else " and ".join(kinds) or "events"
    return text.counted(amount, many)


def _counted(question: Question) -> str:
    query, found = question.query, question.found
    amount = facts.amount(question.catalog, query, found.events)
    if query.unit == "games":
        amount = len(question.eventful_games)
    subject = " and ".join(each.label for each in query.on(Facet.PLAYER) or query.on(Facet.TEAM))
    games = len(found.games)
    rate = f" ({amount / games:.1f} a game)" if games > 1 and amount and query.unit != "games" else ""
    return f"{subject}{': ' if subject else ''}{_amount(query, amount)}{rate}."


def _by_game(question: Question) -> Iterator[str]:
    catalog, query, events = question.catalog, question.query, question.found.events
    if len(question.games) > EVENTS_TOLD + 1:
        return
    for number, game in zip(question.found.games, question.games, strict=True):
        line = text.dotted((wording.fixture(game), wording.day(game)))
        amount = facts.amount(catalog, query, events[catalog.game_of[events] == number])
        yield f"{line}: {amount}" if len(question.games) > 1 and query.unit != "games" else line


def _events_told(question: Question, most: int = EVENTS_TOLD) -> Iterator[str]:
    several = len({hit.game.id for hit in question.hits}) > 1
    if question.hits and not several:
        yield text.summary(question.hits[0].game, spoilers=True, venue=False)
    for hit in question.hits[:most]:
        game = hit.game
        brief = f"{wording.when(*hit)} {wording.who(hit.event)}, {wording.fixture(game, spoilers=False)}"
        yield text.dotted((brief, wording.day(game))) if several else text.event_line(hit)
    if len(question.found.events) > most:
        yield f"and {len(question.found.events) - most:,} more"


def _name(question: Question, tally: Tally) -> str:
    catalog = question.catalog
    if question.query.party == "game":
        game = catalog.games[tally.party]
        return text.dotted((wording.fixture(game), wording.day(game)))
    if question.query.party == "team":
        return list(catalog.teams.values())[tally.party]
    person = catalog.people.all[tally.party]
    if tally.game is not None:
        return f"{person.name} ({wording.fixture(catalog.games[tally.game], spoilers=False)})"
    return f"{person.name} ({person.teams[-1]})" if person.teams else person.name


def _focus(question: Question, tally: Tally) -> tuple[Filter, ...]:
    if question.query.party == "game":
        return (question.catalog.game_filter(tally.party),)
    if question.query.party == "team":
        name = _name(question, tally)
        return (team_filter(name),)
    return (question.catalog.player_filter(tally.party),)
