"""The finest rows that a question can have: one party's part in one game or period, also where nothing happened."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from annotation.model import RIVALS, ROLES, Role
from indexer import kinds
from indexer.catalog import Catalog, Numbers
from indexer.document import NOBODY
from indexer.filters import Outcome, Player, Team
from indexer.fixtures import Mask
from indexer.query import Each, Party, Query, keys_of
from indexer.search import events_meaning, find_games, flips_sides, own_goals, subject_sides

PERIODS = 16  # more than any game has
BOTH_SIDES = 0  # the party of a row that belongs to no one


@dataclass(frozen=True)
class Appearances:
    """Columns, sorted by party and then by game."""

    of: Party | None
    party: Numbers
    game: Numbers
    side: Numbers
    period: Numbers  # 0 for a whole game
    counts: Mask  # its game is one of those found, and went as asked for its side

    def __len__(self) -> int:
        return len(self.game)

    def credits(self, catalog: Catalog, query: Query, events: Numbers) -> tuple[Numbers, Numbers]:
        """Events, each with an appearance that it counts for. A goal may count for its scorer and its passer."""
        credited, parties = map(np.concatenate, zip(*_credited(catalog, query, self.of, events), strict=True))
        periods = catalog.rows["period"][credited] * self.period.any()
        own = _keys(catalog, self.party, self.game, self.period)
        theirs = _keys(catalog, parties, catalog.game_of[credited], periods)
        places = np.searchsorted(own, theirs)
        found = np.append(own, NOBODY)[places] == theirs
        found &= np.append(self.counts, False)[places]
        return credited[found], places[found]


def appearances(catalog: Catalog, query: Query, games: Numbers, of: Party | None, each: Each | None) -> Appearances:
    # Those who never won belong in a count of wins.
    scope = find_games(catalog, query.without(Outcome))[0] if query.has(Outcome) else games
    in_scope = catalog.fixtures.among(scope)
    if of is None:
        party, game, side = np.full_like(scope, BOTH_SIDES), scope, np.full_like(scope, NOBODY)
    else:
        party, game, side = catalog.player_games if of == "player" else catalog.team_games
        kept = in_scope[game] & _eligible(catalog, query, of, party, game, side)
        party, game, side = party[kept], game[kept], side[kept]
    counts = catalog.fixtures.among(games)[game]
    for outcome in (each for each in query.filters if isinstance(each, Outcome) and of):
        counts &= catalog.fixtures.outcome(outcome)[game, side]
    period = np.zeros_like(game)
    if each == "period":
        played = np.zeros((len(catalog.games), PERIODS), bool)
        played[catalog.game_of, catalog.rows["period"] % PERIODS] = np.isfinite(catalog.rows["remaining"])
        place, period = np.nonzero(played[game])
        party, game, side, counts = party[place], game[place], side[place], counts[place]
    return Appearances(of, party, game, side, period, counts)


def seeks_partners(query: Query) -> bool:
    """Whether it asks for the other people in one player's events: "who did he set up?"."""
    return query.rows == "players" and len(query.players) == 1 and query.reduce == "total" and not query.each


def _eligible(catalog: Catalog, query: Query, of: Party, party: Numbers, game: Numbers, side: Numbers) -> Mask:
    if of == "player" and seeks_partners(query):
        return np.ones(len(party), bool)
    mask: Mask = subject_sides(catalog, query)[game, side]
    if of == "player" and query.players:
        mask &= np.isin(party, catalog.people.numbers(keys_of(query.players)))
    if of == "player" and Outcome("clean_sheet") in query.filters and not query.players:
        mask &= np.isin(party, catalog.keepers)
    for other in (each for each in query.filters if each.negated and each.slot.endswith("subject")):
        if isinstance(other, Team):
            mask &= ~catalog.fixtures.sides(other.keys)[game, side]
        elif isinstance(other, Player) and of == "player":
            mask &= ~np.isin(party, catalog.people.numbers(other.keys))
    return mask


def _credited(catalog: Catalog, query: Query, of: Party | None, events: Numbers) -> Iterator[tuple[Numbers, Numbers]]:
    if of is None:
        yield events, np.full_like(events, BOTH_SIDES)
        return
    yield events[:0], events[:0]
    meanings = kinds.meanings_in(query) or [kinds.Meaning("", (), (), ("player",), "", 0)]
    for meaning in {(each.roles, flips_sides(each)): each for each in meanings}.values():
        alike = [each for each in meanings if each.roles == meaning.roles and each.sport]
        own = events[np.any([events_meaning(catalog, each)[events] for each in alike], axis=0)] if alike else events
        if of == "team":
            own = own[catalog.rows["side"][own] != NOBODY]
            yield own, catalog.fixtures.teams[catalog.game_of[own], catalog.rows["side"][own] ^ flips_sides(meaning)]
        elif seeks_partners(query):
            yield own, _partners(catalog, query, own)
        else:
            for role in _roles_credited(query, meaning.roles):
                gifts = own_goals(catalog)[own] & (role == "player") & (not kinds.asks_for_own_goals(meaning))
                yield own[~gifts], catalog.rows[role][own[~gifts]]


def _roles_credited(query: Query, roles: tuple[Role, ...]) -> list[Role]:
    """A saved shot is the keeper's, unless the question names the one who shot."""
    return [role for role in roles if query.players or (role in RIVALS) == (roles[0] in RIVALS)]


def _partners(catalog: Catalog, query: Query, events: Numbers) -> Numbers:
    named = catalog.people.numbers(keys_of(query.players))
    partners = np.full_like(events, NOBODY)
    for role in reversed(ROLES):
        people = catalog.rows[role][events]
        partners = np.where((people == NOBODY) | np.isin(people, named), partners, people)
    return partners


def _keys(catalog: Catalog, party: Numbers, game: Numbers, period: Numbers) -> Numbers:
    return np.asarray((party.astype(np.intp) * len(catalog.games) + game) * PERIODS + period)
