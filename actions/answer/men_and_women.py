"""A club's men and women often have one name, and only the competition tells them apart."""

from dataclasses import replace

import numpy as np

from actions.answer import text
from actions.answer.answer import Answer, Offer, Question, Request
from annotation.names import category_in
from indexer.filters import Fixture, NthGame, Player, Team
from indexer.query import Query, keys_of
from indexer.search import find_games

TEAMS_TOLD = 3


def with_a_choice_of_side(answer: Answer, question: Question) -> Answer:
    """A doubt, and a button for each side, where the answer takes both for one team."""
    query, catalog = question.query, question.catalog
    named = query.on(Fixture, "competition")
    competitions = sorted({name for each in named for name in each.values} or catalog.fixtures.values("competition"))
    womens = tuple(name for name in competitions if "women" in category_in(name))
    mens = tuple(name for name in competitions if name not in womens)
    if not (womens and mens and _is_about_teams(query) and (teams := _playing_in_both(question, mens, womens))):
        return answer
    doubt = text.say("men_and_women", teams=text.some(teams, TEAMS_TOLD, ", "))
    rest = query.dropping(named.__contains__)
    offered = [
        Offer(text.button("side", side=side), Request(rest.adding(Fixture("competition", values, side))))
        for side, values in (("men's", mens), ("women's", womens))
    ]
    return replace(answer, doubts=(*answer.doubts, doubt), offers=[*offered, *answer.offers])


def _is_about_teams(query: Query) -> bool:
    """A player is of one side, and a table is of one competition."""
    if query.on(Player) or query.edit.clips is not None:
        return False
    return bool(query.on(Team)) or (query.rows == "teams" and query.measure != "standing")


def _playing_in_both(question: Question, mens: tuple[str, ...], womens: tuple[str, ...]) -> list[str]:
    query, fixtures = question.query, question.catalog.fixtures
    # Results must not show through the doubt, and "their last game" is picked from both sides' games.
    games = fixtures.among(find_games(question.catalog, query.however_it_went.without(NthGame))[0])
    men, women = (fixtures.teams[games & fixtures.filed_under("competition", each)] for each in (mens, womens))
    teams, asked = list(fixtures.team_names.items()), keys_of(query.on(Team))
    in_both = (teams[number] for number in np.intersect1d(men, women))
    return [name for key, name in in_both if key in asked or query.rows == "teams"]
