"""The working values between the sources' claims and a game's events."""

import math

from msgspec import Struct

from annotation.model import NO_PERIOD, Claim, Event, GameTime, Role, Rules, Score
from annotation.names import fold, surname
from annotation.sports import Sport


class Participant(Struct, eq=False):
    """One of a game's people, under however many spellings."""

    name: str
    team: str | None


class Draft(Struct, kw_only=True, eq=False):
    """An event while it is being put together."""

    claim: Claim  # the first to tell it
    time: GameTime
    points: int
    certainty: float
    tags: list[str]
    people: dict[Role, Participant] = {}
    otherwise: dict[Role, Participant] = {}
    team: str | None
    place: str | None
    distance: float | None
    stated_score: Score | None
    score: Score | None = None

    @classmethod
    def of(cls, claim: Claim, team: str | None, sport: Sport, rules: Rules) -> "Draft":
        return cls(
            claim=claim,
            time=rules.time_of(claim),
            points=sport.points_for(claim.type),
            certainty=claim.certainty,
            tags=list(claim.tags),
            team=team,
            place=claim.place,
            distance=claim.distance,
            stated_score=claim.score,
        )

    @property
    def type(self) -> str:
        return self.claim.type

    @property
    def player(self) -> Participant | None:
        return self.people.get("player")

    @property
    def has_firm_score(self) -> bool:
        return self.stated_score is not None and "loose_score" not in self.claim.cues

    def seconds_from(self, other: "Draft") -> float:
        """How far apart two happenings are. In different periods they are never close."""
        return abs(self.time.elapsed - other.time.elapsed) if self.time.period == other.time.period else math.inf

    def may_share_player(self, other: "Draft") -> bool:
        return not (self.player and other.player) or self.player is other.player

    def mentions(self, person: Participant) -> bool:
        """Whether its words have the surname, in whatever role."""
        return surname(person.name) in fold(self.claim.text).split()

    def credit(self, team: str | None) -> None:
        """Whoever plays for the other team did not score it, or scored an own goal."""
        if self.team and team:
            self.people = self.people if self.team == team else {}
        elif self.claim.team_odds and team != self.claim.likely_team:
            either_way = {role: person for role, person in self.people.items() if self.otherwise.get(role) is person}
            self.people = self.otherwise if team else either_way
        self.team = team

    def absorb(self, other: "Draft") -> None:
        """Take what another telling of this happening adds."""
        self.people = other.people | self.people
        self.tags += other.tags
        self.team = self.team or other.team
        self.place = self.place or other.place
        self.distance = self.distance or other.distance
        self.stated_score = self.stated_score or other.stated_score

    def event(self) -> Event:
        """Without an id."""
        claim, names = self.claim, {role: person.name for role, person in self.people.items()}
        return Event(
            id="",
            type=claim.type,
            tags=tuple(dict.fromkeys(self.tags)),
            text=claim.text,
            period=claim.period,
            minute=claim.minute,
            clock=claim.clock,
            player=names.get("player"),
            team=self.team,
            assist=names.get("assist"),
            goalkeeper=names.get("goalkeeper"),
            fouled=names.get("fouled"),
            replaced=names.get("replaced"),
            opponent=names.get("opponent"),
            place=self.place,
            distance=None if self.distance is None else round(self.distance, 1),
            points=self.points,
            score=self.score,
            moment=claim.moment if claim.period == NO_PERIOD else None,
        )
