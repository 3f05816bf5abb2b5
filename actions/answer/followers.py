"""Whom each user follows, and which games they have been told of."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from actions.jobs.parts import awaits_a_part
from annotation.names import same_person, same_team
from indexer.catalog import Catalog
from indexer.filters import Kind

MOST_FOLLOWED = 100
STALE_AFTER = 14 * 86400 * 10**9  # nanoseconds


class Followed(Struct, frozen=True, omit_defaults=True):
    name: str
    since: int  # nanoseconds since 1970
    is_team: bool | None = None  # None for a name that the library did not yet hold
    plays: tuple[Kind, ...] = ()  # that are wanted live, in place of the usual ones
    plays_called: str = ""

    def is_called(self, name: str) -> bool:
        return same_team(self.name, name) or (not self.is_team and same_person(self.name, name))

    def is_in(self, catalog: Catalog, number: int) -> bool:
        people = (catalog.people.all[person].name for person in catalog.people.casts[number])
        return self.is_among(catalog.games[number].teams, people)

    def is_among(self, teams: Iterable[str | None], people: Iterable[str | None]) -> bool:
        if self.is_team is not False and any(same_team(self.name, team) for team in teams if team):
            return True
        return not self.is_team and any(same_person(self.name, person) for person in people if person)


class Follower(Struct, frozen=True, omit_defaults=True):
    followed: tuple[Followed, ...] = ()
    asked: int = 0  # when they last asked what is new
    caught_up: dict[str, float] = {}  # by game that is on: the minute up to which they have been told what they missed


class News(NamedTuple):
    user: str
    game_id: str
    followed: str


def news_for(user: str, follower: Follower, catalog: Catalog) -> Iterator[News]:
    """The games with clips that have come since each name was followed, the oldest first."""
    arrived = np.flatnonzero(catalog.arrivals > time.time_ns() - STALE_AFTER)
    for number in arrived[np.argsort(catalog.arrivals[arrived])].tolist():
        if not _is_ready(catalog, number):
            continue
        fitting = (each for each in follower.followed if catalog.arrivals[number] > each.since)
        if followed := next((each for each in fitting if each.is_in(catalog, number)), None):
            yield News(user, catalog.games[number].id, followed.name)


def _is_ready(catalog: Catalog, number: int) -> bool:
    game = catalog.games[number]
    return bool(game.recordings) and not (game.is_live or awaits_a_part(game)) and catalog.has_clips(number)
