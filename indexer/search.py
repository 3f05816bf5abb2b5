"""The games and the events that pass a Query's filters."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import chain

import numpy as np

from annotation.model import RIVALS, ROLES, Role
from annotation.sports import all_sports
from indexer import kinds, terms
from indexer.catalog import Catalog, Numbers
from indexer.document import STOPPAGE
from indexer.filters import (
    Clips,
    Dates,
    Distance,
    Edge,
    Filter,
    Fixture,
    GameFilter,
    Kind,
    Makes,
    Minutes,
    NthGame,
    Outcome,
    Period,
    Player,
    Team,
    Words,
    is_tournament,
)
from indexer.fixtures import Mask
from indexer.kinds import Meaning
from indexer.query import Query, keys_of, stretch

STARRING_ROLES: tuple[Role, ...] = ("player", "assist", "goalkeeper")  # when no kind of event is asked for
# Filters are applied from the broadest to the narrowest, so the first to leave nothing is the one to blame.
BROADEST_FIRST = (Dates, Team, Player, Fixture, Clips, Outcome, Kind)


@dataclass(frozen=True)
class Found:
    games: Numbers
    events: Numbers
    emptied_by: Filter | None = None


def search(catalog: Catalog, query: Query) -> Found:
    games, emptied_by = find_games(catalog, query)
    if not len(games):
        return Found(games, games, emptied_by)
    filters = [each for each in query.filters if not isinstance(each, GameFilter) and not _only_names_games(each)]
    in_games = catalog.events_in(catalog.fixtures.among(games))
    mask, emptied_by = _narrow(in_games, filters, _EventSieve(catalog, query).passing)
    return Found(games, np.flatnonzero(mask), emptied_by)


def find_games(catalog: Catalog, query: Query) -> tuple[Numbers, Filter | None]:
    """The games that the query is about, or else the filter that left none."""
    # "Goals not by Messi" rules out his goals, not his games.
    filters = [
        each
        for each in query.filters
        if isinstance(each, Fixture | Dates | Outcome)
        or _only_names_games(each)
        or (isinstance(each, Team | Player | Kind | Clips) and not each.negated)
    ]
    everything = np.ones(len(catalog.games), bool)
    mask, emptied_by = _narrow(everything, filters, lambda each: _games_passing(catalog, query, each))
    games = np.flatnonzero(mask)
    for nth in (each for each in query.filters if isinstance(each, NthGame) and len(games)):
        named = games[stretch(nth.first, nth.count)]
        games = np.setdiff1d(games, named) if nth.negated else named
        emptied_by = None if len(games) else nth
    return games, emptied_by


def subject_sides(catalog: Catalog, query: Query) -> Mask:
    """For each game, whether its home side and its away side are the question's own."""
    sides = np.ones((len(catalog.games), 2), bool)
    if query.players:
        sides &= catalog.sides_of(keys_of(query.players))
    if query.teams:
        sides &= catalog.fixtures.sides(keys_of(query.teams))
    if opponents := query.on(Team, "team opponent"):
        sides &= catalog.fixtures.sides(keys_of(opponents))[:, ::-1]
    return sides


def events_meaning(catalog: Catalog, meaning: Meaning) -> Mask:
    masks = [*map(catalog.having_any, meaning.needs)]
    mask: Mask = reduce(
        np.logical_and, masks or [catalog.events_in(catalog.fixtures.filed_under("sport", [meaning.sport]))]
    )
    return mask & ~catalog.having_any(meaning.rules_out) if meaning.rules_out else mask


def own_goals(catalog: Catalog) -> Mask:
    return catalog.having_any(terms.trait(sport, kinds.OWN_GOAL) for sport in all_sports())


def flips_sides(meaning: Meaning) -> bool:
    """An own goal is filed with the side that it counts for, and a save with the side that shot."""
    return (meaning.roles[0] in RIVALS) ^ kinds.asks_for_own_goals(meaning)


def _only_names_games(each: Filter) -> bool:
    return isinstance(each, Team | Player) and (each.part == "playing" or (each.part == "opponent" and each.negated))


def _narrow(mask: Mask, filters: Sequence[Filter], passing: Callable[[Filter], Mask]) -> tuple[Mask, Filter | None]:
    groups: dict[object, list[Filter]] = defaultdict(list)
    for each in sorted(filters, key=_breadth):
        must_hold = each.negated or isinstance(each, Outcome | Words)
        groups[each if must_hold else each.slot].append(each)
    for alternatives in groups.values():
        # Two that name a game must both be in it.
        needed = min(len(alternatives), 2) if alternatives[0].slot.endswith("playing") else 1
        masks = map(passing, alternatives)
        passed = reduce(np.logical_or, masks) if needed == 1 else np.sum(list(masks), axis=0) >= needed
        mask = mask & (~passed if alternatives[0].negated and not isinstance(alternatives[0], Outcome) else passed)
        if not mask.any():
            return mask, alternatives[-1]
    return mask, None


def _breadth(each: Filter) -> tuple[int, bool]:
    sort = BROADEST_FIRST.index(type(each)) if type(each) in BROADEST_FIRST else len(BROADEST_FIRST)
    return -1 if is_tournament(each) else sort, each.negated


def _games_passing(catalog: Catalog, query: Query, each: Filter) -> Mask:
    fixtures = catalog.fixtures
    match each:
        case Player():
            return catalog.started(each.keys) if each.starting else np.asarray(catalog.sides_of(each.keys).any(axis=1))
        case Team() if each.part == "opponent" and query.teams and not each.negated:
            return np.asarray(subject_sides(catalog, query).any(axis=1))
        case Team():
            return np.asarray(fixtures.sides(each.keys).any(axis=1))
        case Kind():
            return fixtures.filed_under("sport", (meaning.sport for meaning in kinds.meanings(each)))
        case Clips():
            return fixtures.filed_under("id", (key.partition("/")[0] for key in each.keys))
        case Dates():
            return fixtures.between(each.first, each.last)
        case Outcome():
            # A home win is one side's being at home and winning.
            outcomes = (fixtures.outcome(other) for other in query.filters if isinstance(other, Outcome))
            return np.asarray(reduce(np.logical_and, outcomes, subject_sides(catalog, query)).any(axis=1))
    assert isinstance(each, Fixture)
    return fixtures.filed_under(each.field, each.values)


class _EventSieve:
    """Says which of the library's events pass each filter of one query."""

    def __init__(self, catalog: Catalog, query: Query) -> None:
        self.catalog, self.query, self.rows = catalog, query, catalog.rows
        self.meanings = kinds.meanings_in(query)

    def passing(self, each: Filter) -> Mask:
        match each:
            case Team() | Player():
                return self._taking_part(each)
            case Kind():
                return self._any(events_meaning(self.catalog, meaning) for meaning in kinds.meanings(each))
            case Period():
                return self.catalog.having_any(kinds.period_traits(each.name))
            case Words():
                return self.catalog.having_any(["+".join(map(terms.word, each.text.split()))])
            case Clips():
                return self._clips(each)
            case Distance():
                return np.asarray((each.least <= (metres := self.rows["distance"])) & (metres <= (each.most or np.inf)))
            case Makes():
                score = (self.rows["lower"] == each.lower) & (self.rows["higher"] == each.higher)
                return np.asarray(score & (self.rows["points"] > 0))
            case Minutes():
                within = (each.first <= self.rows["minute"]) & (self.rows["minute"] <= each.last)
                return np.asarray(within & np.isfinite(self.rows["remaining"]))
            case Edge():
                return self._at_edge(each)
        return np.asarray(self.rows["minute"] % 1 == STOPPAGE)

    def _any(self, masks: Iterable[Mask]) -> Mask:
        return reduce(np.logical_or, masks, np.zeros(len(self.catalog.game_of), bool))

    def _taking_part(self, who: Team | Player) -> Mask:
        """In "Neuer's saves and assists" he has another role in each, and his team is on another side."""
        if who.part == "opponent" and self.query.players:
            return ~self._any([])  # the player settles the side, and the opponent only the game
        meanings = self.meanings or [Meaning("", (), (), STARRING_ROLES, "", 0)]
        if len({(meaning.roles, flips_sides(meaning)) for meaning in meanings}) == 1:
            return self._part_in(who, meanings[0])
        return self._any(self._part_in(who, each) & events_meaning(self.catalog, each) for each in meanings)

    def _part_in(self, who: Team | Player, meaning: Meaning) -> Mask:
        if isinstance(who, Team):
            sides = self.catalog.fixtures.sides(who.keys)
            if (who.part == "opponent") ^ flips_sides(meaning):
                sides = sides[:, ::-1]
            home, away = map(self.catalog.events_in, sides.T)
            return np.asarray(home & (self.rows["side"] == 0) | away & (self.rows["side"] == 1))
        others = [role for role in ROLES if role != meaning.roles[0]]
        roles = {"subject": meaning.roles, "other": others}.get(who.part) or [r for r in ROLES if r == who.part]
        spellings = list(chain.from_iterable(person.spellings for person in self.catalog.people.named(who.keys)))
        mask = self.catalog.having_any(terms.part(role, spelling) for role in roles for spelling in spellings)
        to_his_credit = who.part == "subject" and "player" in roles and not kinds.asks_for_own_goals(meaning)
        return mask & ~own_goals(self.catalog) if to_his_credit else mask

    def _clips(self, clips: Clips) -> Mask:
        mask: Mask = self.catalog.events_in(_games_passing(self.catalog, self.query, clips))
        mask[mask] = [hit.key in clips.keys for hit in self.catalog.hits(np.flatnonzero(mask))]
        return mask

    def _at_edge(self, edge: Edge) -> Mask:
        """Of the periods asked for. With none, the end is that of regulation time, and also of any extra time."""
        asked = {trait for period in self.query.on(Period) for trait in kinds.period_traits(period.name)}
        edges = []
        for sport in all_sports().values():
            named = [n for n in range(1, len(sport.period_names) + 1) if terms.period(sport.name, n) in asked]
            periods = named or [1, sport.rules.periods]
            edges.append(terms.period(sport.name, periods[0 if edge.end == "first" else -1]))
        in_period = self.catalog.having_any(edges)
        if edge.end == "first":
            return np.asarray(in_period & (self.rows["elapsed"] < edge.seconds))
        at_the_very_end = (self.rows["remaining"] <= edge.seconds) & (not asked)
        return np.asarray(in_period & (self.rows["left"] <= edge.seconds) | at_the_very_end)
