"""Facts about games as wholes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from msgspec import structs

from actions import wording
from actions.answer import figures, text
from actions.answer.answer import Answer, Offer, Question, Request
from actions.answer.text import say
from annotation.model import Game
from annotation.names import fold, team_key
from indexer.catalog import Numbers
from indexer.filters import Player, Team, TimeFilter
from indexer.query import Query, keys_of
from indexer.search import subject_sides

GAMES_TOLD = 8
RANKED = 3


def games(question: Question) -> Answer:
    """Newest first, a page at a time; or those that a measure picks."""
    query, result, catalog = question.query, question.result, question.catalog
    if query.rank and result.table:
        ranked = result.table.rows(
            result.table.order[: min(max(RANKED, len(result.chosen) + query.rank.first), GAMES_TOLD)]
        )
        lines = [figures.row_line(question, row) for row in ranked]
        return Answer(
            "fact",
            text.lines(*lines, text.and_more(len(result.chosen) - GAMES_TOLD)),
            offers=[*_to_play(question, result.games)],
        )
    numbers = result.games[::-1]
    first, total = question.request.page * GAMES_TOLD, len(numbers)
    page = numbers[first : first + GAMES_TOLD]
    told = [
        text.summary(catalog.games[n], spoilers=question.spoilers, venue=total == 1) + _mark(catalog.games[n])
        for n in page
    ]
    if result.table and result.table.measure != "games" and query.show == "rows" and len(result.chosen) <= GAMES_TOLD:
        told = figures.row_lines(question, GAMES_TOLD)
    more = structs.replace(question.request, page=question.request.page + 1) if first + GAMES_TOLD < total else None
    body = text.lines(f"{wording.counted(total, 'games')}:", *told, text.paging(first, len(page), total))
    offered = [*([Offer(text.button("more"), more)] if more else []), *_to_play(question, page)]
    return Answer("fact", body, offers=offered, more=more)


def score(question: Question) -> Answer:
    if question.query.has(TimeFilter):
        return _score_at_a_time(question)
    if len(question.games) > GAMES_TOLD:
        return games(question)
    return _about_each(
        question.games, lambda game: f"{_verdict(game)}: {text.summary(game, spoilers=True, venue=False)}"
    )


def opponents(question: Question) -> Answer:
    names = text.some(list(dict.fromkeys(opponents_of(question))), 2 * GAMES_TOLD, ", ")
    listed = _about_each(question.games, lambda game: text.summary(game, spoilers=True, venue=False))
    return replace(listed, text=text.lines(names and f"{names}.", listed.text))


def opponents_of(question: Question) -> list[str]:
    """Whoever the question does not name."""
    query, catalog = question.query, question.catalog
    named = catalog.fixtures.sides(keys_of(query.on(Team))) | catalog.sides_of(keys_of(query.on(Player)))
    if query.party:
        named = subject_sides(catalog, query)
    return [
        catalog.games[n].teams[side]
        for n in question.result.games
        for side in (0, 1)
        if not named[n, side] and named[n].any()
    ]


def venue(question: Question) -> Answer:
    return _one_each(question, lambda game: game.venue)


def referee(question: Question) -> Answer:
    return _one_each(question, lambda game: game.referee)


def attendance(question: Question) -> Answer:
    known = [game.attendance for game in question.games if game.attendance]
    answer = _about_each(
        question.games, lambda game: _detail(question, game, game.attendance and f"{game.attendance:,}")
    )
    if len(known) < 2 or question.query.rank:
        return answer
    crowds = say("crowds", total=f"{sum(known):,}", average=f"{round(sum(known) / len(known)):,}")
    return replace(answer, text=text.lines(crowds, answer.text))


def statistics(question: Question) -> Answer:
    def told(game: Game) -> str:
        known = [
            f"{name.replace('_', ' ')} {home:g}–{away:g}" for name, (home, away) in (game.statistics or {}).items()
        ]
        return text.lines(text.summary(game, spoilers=True, venue=False), ", ".join(known) or say("not_in_webcast"))

    return _about_each(question.games, told, most=2)


def lineup(question: Question) -> Answer:
    query, catalog = question.query, question.catalog
    asked = keys_of(query.teams) | catalog.people.teams_of(keys_of(query.players))
    people = catalog.people.named(keys_of(query.players))

    def starters(game: Game) -> Iterator[str]:
        named = {team: [each.name for each in squad if each.starter] for team, squad in (game.lineups or {}).items()}
        everyone = {fold(name) for names in named.values() for name in names}
        for person in people if everyone else ():
            started = not everyone.isdisjoint(map(fold, person.spellings.values()))
            yield say("started" if started else "did_not_start", name=person.name)
        for team, names in named.items():
            if names and (not asked or team_key(team) in asked):
                yield f"{team}: {', '.join(names)}"
        yield text.lines(
            None if everyone else say("not_in_webcast"), text.summary(game, spoilers=question.spoilers, venue=False)
        )

    return _about_each(question.games, lambda game: text.lines(*starters(question.library.game(game.id))), most=2)


def winner(game: Game) -> str | None:
    home, away = game.shootout or game.score or (0, 0)
    return game.teams[away > home] if game.finished and home != away else None


def _score_at_a_time(question: Question) -> Answer:
    catalog = question.catalog

    def score_of(events: Numbers) -> str:
        sides, points = catalog.rows["side"][events], catalog.rows["points"][events]
        return wording.score_text((int(points[sides == 0].sum()), int(points[sides == 1].sum())))

    def score_then(game: Game) -> str:
        number = catalog.games.index(game)
        times = (each for each in question.query.filters if isinstance(each, TimeFilter))
        whole = np.flatnonzero(catalog.game_of == number)
        within = question.about(Query(filters=(catalog.game_filter(number), *times))).result.events
        by_then = score_of(whole[whole <= within[-1]])
        told = (
            f"{game.home} {by_then} {game.away}"
            if within[0] == whole[0]
            else say("by_then", score=by_then, within=f"{game.home} {score_of(within)} {game.away}")
        )
        return wording.dotted((told, text.occasion(game)))

    return _about_each(question.games, score_then)


def _to_play(question: Question, numbers: Numbers) -> Iterator[Offer]:
    for number in numbers[:RANKED] if len(question.result.games) > 1 else ():
        label = text.button("play", what=wording.fixture(question.catalog.games[number], spoilers=False))
        yield Offer(label, Request(Query("highlights", (question.catalog.game_filter(number),))))


def _one_each(question: Question, value: Callable[[Game], str | None]) -> Answer:
    """For many games, how often each value comes up."""
    if len(question.games) <= GAMES_TOLD:
        return _about_each(question.games, lambda game: _detail(question, game, value(game)))
    ranked = Counter(filter(None, map(value, question.games))).most_common()
    told = [f"{name}: {wording.counted(count, 'games')}" for name, count in ranked]
    return Answer("fact", text.some(told, 2 * GAMES_TOLD) or say("not_in_webcast"))


def _about_each(about: Sequence[Game], line: Callable[[Game], str], most: int = GAMES_TOLD) -> Answer:
    return Answer("fact", text.lines(*map(line, about[: -most - 1 : -1]), text.and_more(len(about) - most)))


def _detail(question: Question, game: Game, value: str | int | None) -> str:
    return f"{value or say('not_in_webcast')} — {text.summary(game, spoilers=question.spoilers, venue=False)}"


def _verdict(game: Game) -> str:
    if (won_by := winner(game)) and game.score:
        return say(
            "won_on_penalties" if game.shootout else "won", winner=won_by, margin=abs(game.score[0] - game.score[1])
        )
    if game.is_live:
        return say("so_far")
    return say("drawn" if game.finished and game.score else "undecided")


def _mark(game: Game) -> str:
    return " · recorded" if game.recordings else ""
