"""What the sources say. A game is what their claims agree on."""

import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from annotation.model.event import Role, Score
from annotation.model.game import Pair, Player, Statistics
from annotation.model.rules import Rules

# A goal is announced as it falls. A review confirms a decision, or upgrades a card. A loose score stands
# alone in a sentence, so it may have the leaders first, or be another game's. A nameless line names nobody, and an
# untimed one has only the minute of some line well before it.
Cue = Literal["announced", "reviewed", "upgraded", "loose_score", "nameless", "untimed"]
SCORE_CHECK = "score"  # the type of a claim that only tells the score, as at half-time


class Claim(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One source's word on one happening."""

    type: str
    tags: tuple[str, ...] = ()
    text: str = ""
    certainty: float = 1.0  # that it happened, by this word alone; a provider's own field is certain
    part: str | None = None  # it only adds to another claim, as the sport's `parts` say
    cues: tuple[Cue, ...] = ()

    period: int = 0
    minute: str | None = None
    clock: float | None = None
    moment: float | None = None  # of a row of notes: its time, taken as seconds into the recording

    people: dict[Role, str] = {}  # as the source spells them
    team: str | None = None  # the player's own
    likely_team: str | None = None  # named nearby, which is weaker evidence
    team_odds: float = 0  # the log of the odds on that team, for a claim that scores
    otherwise: dict[Role, str] = {}  # its people, should it prove to be the other team's
    place: str | None = None
    distance: float | None = None
    score: Score | None = None  # just after it, in the source's order


class Facts(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a source says of a game apart from its happenings. Pairs are in the order of its teams."""

    sport: str | None = None
    teams: Pair | None = None  # home first
    rules: Rules | None = None
    score: Score | None = None
    shootout: Score | None = None
    finished: bool | None = None
    date: datetime.date | None = None
    unclear_date: str | None = None
    competition: str | None = None
    season: str | None = None
    stage: str | None = None
    group: str | None = None
    venue: str | None = None
    attendance: int | None = None
    referee: str | None = None
    lineups: dict[str, tuple[Player, ...]] | None = None
    statistics: Statistics | None = None

    def with_teams_swapped(self) -> "Facts":
        return replace(
            self,
            teams=self.teams and (self.teams[1], self.teams[0]),
            score=self.score and (self.score[1], self.score[0]),
            shootout=self.shootout and (self.shootout[1], self.shootout[0]),
            statistics=self.statistics and {name: (b, a) for name, (a, b) in self.statistics.items()},
        )


class GivenFacts(Struct, frozen=True, omit_defaults=True):
    """What the user says of a game. It overrules every source."""

    home: str | None = None
    away: str | None = None
    date: datetime.date | None = None
    competition: str | None = None
    stage: str | None = None
    sport: str | None = None  # where no source tells it


class Reading(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """All that one source says, as it stood when it was saved."""

    source: str  # as the user named it
    origin: str  # its address, or its path in full
    saved: int = 0  # nanoseconds since 1970
    digest: str = ""  # of its content
    # Notes are timed by the game's clock if the recording shows one, and tags always by the recording.
    # A recording's name tells only the teams and the facts.
    kind: Literal["webcast", "notes", "tags", "name"] = "webcast"

    sport: str
    teams: Pair
    home_known: bool = True  # else the order of `teams` means nothing
    home_score_first: bool | None = None  # in the claims' scores; None where the source does not say
    facts: Facts = Facts()
    claims: tuple[Claim, ...] = ()  # in game order
