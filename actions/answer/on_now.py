"""While a game is on, a question that names no game is about that one."""

import numpy as np
from msgspec.structs import replace

from actions.answer.followers import Follower
from indexer.catalog import Catalog
from indexer.filters import Edge, Fixture, Kind, Minutes, Outcome, Period, Player, Team, TimeFilter, chooses_games
from indexer.query import Pick, Query
from indexer.search import find_games
from nlu.lookup.quantities import LAST_MINUTE
from nlu.parse import Clause, shares
from nlu.reading.context import Context, Focus
from nlu.reading.parts import Parts

CATCH_UP_SECONDS = 120
LIKELIER_NOW = {
    "catch_up": 4,
    "score": 2.5,
    "follow": 2.5,
}  # than among the model's examples, which are mostly of past games


class OnNow:
    def __init__(self, catalog: Catalog, follower: Follower) -> None:
        self._catalog, self._follower = catalog, follower
        followed = [n for n in catalog.live if any(each.is_in(catalog, n) for each in follower.followed)]
        self._likeliest = followed or catalog.live

    @property
    def context(self) -> Context:
        """As if the user had just asked about it."""
        games = self._catalog.game_filter(*self._likeliest)
        return Context(Query("highlights", (games,)), Focus(games=games))

    @staticmethod
    def weighed(clause: Clause) -> Clause:
        weights = {intent: odds * LIKELIER_NOW.get(intent, 1) for intent, odds in clause.intents.items()}
        return replace(clause, intents=shares(weights))

    def narrowed(self, query: Query, parts: Parts) -> Query:
        """The score, or the latest of something, of a side that is playing or of no one."""
        ours = self.context.query.filters
        others = (each for each in query.filters if each not in ours and not isinstance(each, Team | Player | Outcome))
        if any(map(chooses_games, others)) or not (games := self._among(query.without(Outcome))):
            return query
        now = query.adding(self._catalog.game_filter(*games)) if not query.on(Fixture, "id") else query
        if query.has(Outcome):  # "are they winning?"
            is_of_now = query.show == "whether" and not parts.has("game", "anywhere")
            return now.without(Outcome).but(show="score", rows="games", measure=None) if is_of_now else query
        if closing := next((each for each in query.on(Edge) if each.end == "last"), None):
            since = min(map(self._minute_of, games)) - closing.seconds / 60
            return query if query.has(Period) else now.swapping(closing, Minutes(max(since, 0), LAST_MINUTE))
        if _is_of_one_play(query, parts):  # "replay that goal", "who just scored?"
            return now.but(pick=Pick(first=-1), show="clips", rows="events")
        is_the_latest = query.pick and query.pick.first < 0 and query.pick.by in ("time", "minute")
        return now if query.show == "score" or is_the_latest else query

    def missed(self, parts: Parts) -> tuple[Query, Follower] | None:
        """What has happened since they last asked, and the follower as one who has now been told."""
        games = self._among(Query(filters=tuple(each for each in parts.filters if isinstance(each, Team | Player))))
        if not games or parts.absent:
            return None
        catalog, told = self._catalog, self._follower.caught_up
        # The minute in which they asked may have had more to come.
        since = min(told.get(catalog.games[number].id, 0) for number in games)
        filters: list[Fixture | Minutes] = [catalog.game_filter(*games), *[Minutes(since, LAST_MINUTE)] * (since > 1)]
        live = {catalog.games[number].id for number in catalog.live}
        told = {key: minute for key, minute in told.items() if key in live}
        told |= {catalog.games[number].id: self._minute_of(number) for number in games}
        return Query("highlights", tuple(filters), seconds=CATCH_UP_SECONDS), replace(self._follower, caught_up=told)

    def _among(self, query: Query) -> list[int]:
        if not query.has(Team | Player):
            return self._likeliest
        return sorted(set(find_games(self._catalog, query)[0].tolist()).intersection(self._catalog.live))

    def _minute_of(self, game: int) -> float:
        own = self._catalog.events_in(self._catalog.fixtures.among([game])) & self._catalog.rows["recorded"]
        return float(np.floor(np.nanmax(self._catalog.rows["minute"][own], initial=0)))


def _is_of_one_play(query: Query, parts: Parts) -> bool:
    """With nothing else to tell it by, it is the one that has just been."""
    is_told_apart = (query.pick and query.pick.by != "fit") or query.rank or query.has(TimeFilter)
    is_one = (parts.definite or parts.has("only")) and not (parts.plural or parts.has("all", "every"))
    return bool(parts.query.on(Kind) and is_one and not is_told_apart and query.show in ("clips", "rows", "account"))
