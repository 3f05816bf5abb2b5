"""Answering one Request."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from msgspec import structs

from actions import wording
from actions.answer import amounts, game_facts, listing, offers, rankings, tables, text
from actions.answer.answer import Answer, Offer, Question
from actions.answer.heading import heading
from actions.answer.men_and_women import with_a_choice_of_side
from actions.answer.refusals import nothing_found
from actions.answer.text import say
from indexer.filters import Fixture, Kind, Outcome, Team, Words, is_known_beforehand, is_subject
from indexer.query import Query, Show
from indexer.search import find_games
from indexer.terms import LABEL

ANSWERS: dict[Show, Callable[[Question], Answer]] = {
    "highlights": listing.highlights,
    "clips": listing.events,
    "amount": amounts.amount,
    "whether": amounts.whether,
    "account": amounts.account,
    "rows": rankings.rows,
    "figures": rankings.summed_up,
    "record": tables.record,
    "score": game_facts.score,
    "opponent": game_facts.opponents,
    "venue": game_facts.venue,
    "referee": game_facts.referee,
    "attendance": game_facts.attendance,
    "lineup": game_facts.lineup,
}
ON_THE_SCOREBOARD = ("goals", "scored", "points", "conceded")
DISCREET: tuple[Show, ...] = ("highlights", "venue", "referee", "attendance", "lineup")


def respond(question: Question) -> Answer:
    request, title = question.request, heading(question.catalog, question.query)
    if not question.spoilers and gives_away(request.query):
        if not request.reveal:
            name = "reveal_clips" if request.query.is_a_reel else "reveal"
            reveal = Offer(text.button(name), structs.replace(request, reveal=True))
            return Answer("clarify", say("would_spoil"), offers=[reveal])
        # A reel still hides its scores, and the buttons under the answer ask again.
        question = replace(
            question, request=structs.replace(request, reveal=False), spoilers=not request.query.is_a_reel
        )
    if request.query.edit.clips is not None:
        answer = listing.chosen(question)
    else:
        answer = ANSWERS[request.query.show](question) if _has_an_answer(question) else nothing_found(question)
    if answer.kind in ("general", "specific"):
        answer = replace(answer, text=text.lines(title, answer.text))
    else:
        among = len(find_games(question.catalog, request.query.however_it_went)[0])
        counted = text.counted_over(among) if among > 1 and answer.kind == "fact" and question.spoilers else None
        answer = replace(answer, text=text.lines(answer.text, say("understood", heading=title), counted))
    answer = replace(answer, doubts=(*answer.doubts, *_only_spotted(question)))
    if answer.kind == "none":
        return answer
    answer = with_a_choice_of_side(answer, question)
    if len(games := question.result.games) == 1:
        return replace(answer, offers=[*answer.offers, *offers.about_the_game(question, *games)])
    return answer


def _only_spotted(question: Question) -> list[str]:
    """In a game that has no play-by-play, "no corners" means only that none is known."""
    query, catalog = question.query, question.catalog
    named = [name for kind in query.on(Kind) for name in kind.names]
    is_known = all(name.startswith(LABEL) or name in ON_THE_SCOREBOARD for name in named)
    games = [] if is_known else [catalog.games[n] for n in np.intersect1d(question.result.scope, catalog.only_spotted)]
    fixtures = text.some([wording.fixture(game, spoilers=False) for game in games], 2, ", ")
    return [say("only_spotted", games=fixtures)] if games else []


def gives_away(query: Query) -> bool:
    """Judged by the question alone, or being held back would itself tell something."""
    lists_games = query.show == "rows" and query.rows == "games" and not any(map(is_subject, query.filters))
    is_shaped = query.having or query.pick or query.rank or not all(map(is_known_beforehand, query.filters))
    tells_a_round = len(query.on(Team)) == 1 and query.on(Fixture, "stage")  # whether they got that far
    return bool(is_shaped or tells_a_round) or not (query.show in DISCREET or lists_games)


def _has_an_answer(question: Question) -> bool:
    query, result = question.query, question.result
    if query.show == "whether" and not len(result.scope):
        # "No" is an answer where the library has the games in which it could have happened.
        culprit = result.emptied_by
        return isinstance(culprit, Outcome | Team) or getattr(culprit, "slot", "") in (
            "score",
            "stage",
            "player subject",
            "id",
        )
    if not len(result.scope):
        return False
    if query.show in ("amount", "whether"):
        return not isinstance(result.emptied_by, Words)  # words that no commentary has are not a count of zero
    if query.rows != "events":
        return bool(len(result.chosen))
    return query.show == "figures" or bool(len(result.events)) or (not question.spoilers and not gives_away(query))
