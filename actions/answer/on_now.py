"""While a game is on, a question that names no game is about that one."""

import numpy as np
from msgspec.structs import replace

from actions.answer.followers import Follower
from indexer.catalog import Catalog
from indexer.filters import Fixture, Minutes, Player, Team, chooses_games
from indexer.query import Query
from indexer.search import find_games
from nlu.lookup.quantities import LAST_MINUTE
from nlu.reading.context import Context, Focus
from nlu.reading.parts import Parts

CATCH_UP_SECONDS = 120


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

    def narrowed(self, query: Query) -> Query:
        """The score, or the latest of something, of a side that is playing or of no one."""
        is_of_now = query.show == "score" or (
            query.pick and query.pick.first < 0 and query.pick.by in ("time", "minute")
        )
        names_a_game = any(chooses_games(each) and not isinstance(each, Team | Player) for each in query.filters)
        games = self._among(query) if is_of_now and not names_a_game else []
        return query.adding(self._catalog.game_filter(*games)) if games else query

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
