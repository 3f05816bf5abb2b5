"""Whom and which games an answer was about."""

from typing import TypeVar

from actions.answer import game_facts
from actions.answer.answer import Question
from indexer import kinds
from indexer.document import NOBODY
from indexer.filters import EventFilter, Player, Team
from indexer.query import team_filter
from nlu.reading.context import Focus

MOST_GAMES = 8
Name = TypeVar("Name", Player, Team)


def focus_of(question: Question, earlier: Focus) -> Focus:
    """What this answer leaves open stays as it was. With spoilers off, nothing is taken from what happened."""
    query = question.query
    if not question.spoilers:
        question = question.about(query.beforehand)
    result, catalog = question.result, question.catalog
    eventful = question.query.rows == "events" and question.query.has(EventFilter) and len(result.events)
    games = catalog.games_of(result.events) if eventful else result.games if len(result.games) else result.scope
    others = [] if query.rows == "players" else [Player(each.keys) for each in query.on(Player, "player other")]
    player = (None if others and not query.players else _player(question)) or _only(query.players or others)
    team = _team(question, player) or earlier.team
    if len(games) == 1 and not (team and catalog.fixtures.sides(team.keys)[games].any()):
        won_by = game_facts.winner(catalog.games[games[0]]) if question.spoilers else None
        team = team_filter(won_by) if won_by else next((Team(each.keys) for each in query.on(Team)), None)
    return Focus(player or earlier.player, team, catalog.game_filter(*games) if 0 < len(games) <= MOST_GAMES else None)


def _player(question: Question) -> Player | None:
    query, result, catalog = question.query, question.result, question.catalog
    if result.table and result.table.measuring.appearances.of == "player":
        named = {row.party for row in question.rows(MOST_GAMES)}
        return catalog.player_filter(*named) if len(named) == 1 else None
    if query.players or not query.has(EventFilter):
        return None
    role = next((meaning.roles[0] for meaning in kinds.meanings_in(query)), "player")
    actors = set(catalog.rows[role][result.events].tolist())
    return catalog.player_filter(*actors) if len(actors) == 1 and NOBODY not in actors else None


def _team(question: Question, player: Player | None) -> Team | None:
    query, catalog = question.query, question.catalog
    if query.teams:
        return _only(query.teams)
    if query.rows == "teams" and (len(question.result.chosen) == 1 or query.measure == "standing" or query.rank):
        return next((catalog.team_filter(row.party) for row in question.rows(1)), None)
    if query.show == "opponent" and not query.party and len(met := set(game_facts.opponents_of(question))) == 1:
        return team_filter(*met)
    teams = catalog.people.teams_of(player.keys) if player else set()
    return Team(tuple(teams)) if len(teams) == 1 else None


def _only(filters: list[Name]) -> Name | None:
    return filters[0] if len(filters) == 1 else None
