"""A game: who played, and what happened."""

import datetime
import time

from msgspec import Struct

from annotation.model.event import TEAMMATES, Event, Role, Score
from annotation.model.rules import Rules

Pair = tuple[str, str]  # of teams
UNNAMED: Pair = ("Team A", "Team B")  # where nothing names them; A is the first on the scoreboard
Statistics = dict[str, tuple[float, float]]  # "possession": home, away
LIVE_FOR = 600  # seconds after its last update, should whatever followed it have been killed


class Player(Struct, frozen=True):
    name: str  # spelled as in the game's events
    number: str | None = None
    position: str | None = None
    starter: bool | None = None
    id: str | None = None  # the provider's, the same in all its games: "nba:2544"
    totals: dict[str, int] = {}  # the box score, by the names in sport.yml; what is left out is 0


class Recording(Struct, frozen=True):
    """One file of a game's recording."""

    path: str  # absolute
    duration: float
    size: int  # bytes
    fingerprint: str | None = None  # of its content; format 1 has none
    modified: int | None = None  # nanoseconds since 1970, when it was fingerprinted
    lineage: str | None = None  # of a file that was followed as it grew: the same at every length


class Game(Struct, frozen=True, kw_only=True):
    id: str
    source: str
    sport: str
    rules: Rules
    home: str
    away: str
    score: Score | None = None  # without a shoot-out
    shootout: Score | None = None
    finished: bool = True  # by a source's word, or a final whistle
    live_at: int | None = None  # seconds since 1970: when it was last updated, while it is followed as it is played
    date: datetime.date | None = None
    unclear_date: str | None = None  # as the webcast writes it, where that reads two ways: "03/04/2026"
    competition: str | None = None  # without its year: "FIFA World Cup"
    season: str | None = None  # "2022" or "2024-25"
    stage: str | None = None
    group: str | None = None  # "A"
    venue: str | None = None
    attendance: int | None = None
    referee: str | None = None
    lineups: dict[str, tuple[Player, ...]] | None = None  # by team
    statistics: Statistics | None = None
    play_by_play: bool = True  # else its events are only those that were spotted or tagged
    doubts: tuple[str, ...] = ()  # for the user: what was left out, guessed or does not add up
    recordings: tuple[Recording, ...] = ()
    events: tuple[Event, ...] = ()  # in game order

    @property
    def teams(self) -> Pair:
        return self.home, self.away

    @property
    def recorded_seconds(self) -> float:
        return sum(recording.duration for recording in self.recordings)

    @property
    def is_live(self) -> bool:
        return self.live_at is not None and time.time() - self.live_at < LIVE_FOR

    def team_of(self, event: Event, role: Role) -> str | None:
        """The team of whoever has that role in the event."""
        if role in TEAMMATES or event.team is None or (role == "goalkeeper" and "own_goal" in event.tags):
            return event.team
        return self.away if event.team == self.home else self.home
