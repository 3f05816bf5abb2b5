"""What the NBA's several feeds share."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum

from msgspec.structs import replace

from annotation.model import Claim, Facts, Player, Role
from annotation.reconcile.rules import ends_game
from annotation.sports import sport_named
from annotation.webcast.providers import _basketball as basketball
from annotation.webcast.providers._fields import FOOT, Json
from annotation.webcast.stages import season_from

LEAGUES = {"00": "NBA", "10": "WNBA", "20": "NBA G League"}
STAGES = {"1": "Preseason", "2": "Regular season", "3": "All-Star", "4": "Playoffs", "5": "Play-in", "6": "NBA Cup"}
FINALS_ROUND = "4"
GAME_SCHEDULED, GAME_OVER = 1, 3  # as a gameStatus
FIRST_SEASON = 46  # two-digit years from this one are of the 1900s
ANSWERS = {"miss": "block", "turnover": "steal"}  # what the rival in each has done


class Type(IntEnum):
    """EVENTMSGTYPE, or etype."""

    GAME_END = 0
    MADE = 1
    MISSED = 2
    FREE_THROW = 3
    REBOUND = 4
    TURNOVER = 5
    FOUL = 6
    SUBSTITUTION = 8
    PERIOD_END = 13


def facts_in_id(game_id: str) -> Facts:
    """An id holds the league, the kind of game, the season, and in the playoffs the round, series and game."""
    if len(game_id) != len("0043000201") or not game_id.isdecimal():
        return Facts(sport="basketball", competition="NBA")
    league, stage, year = LEAGUES.get(game_id[:2]), STAGES.get(game_id[2]), int(game_id[3:5])
    year += 1900 if year >= FIRST_SEASON else 2000
    if league == "NBA" and stage == "Playoffs" and game_id[7] == FINALS_ROUND:
        stage = "Final"
    season = str(year) if league == "WNBA" else season_from(year)
    return Facts(sport="basketball", competition=league, season=season, stage=stage)


def distance_from(x: Json, y: Json) -> float | None:
    """A shot's place is given in tenths of a foot from the basket."""
    return math.hypot(x.number or 0, y.number or 0) / 10 * FOOT or None


def person_id(number: str) -> str:
    return f"nba:{number}"


def took_part(people: Iterable[tuple[str, str, str | None]]) -> dict[str, tuple[Player, ...]] | None:
    """From (team, id, name) for each play. The id tells who "James" is, in a feed that has only surnames."""
    squads: dict[str, dict[str, Player]] = defaultdict(dict)
    for team, number, name in people:
        if team and name:
            squads[team].setdefault(number, Player(name, id=person_id(number)))
    return {team: tuple(squad.values()) for team, squad in squads.items()} or None


def is_final_buzzer(period: int | None, claims: Sequence[Claim]) -> bool:
    return ends_game(sport_named(basketball.SPORT).rules, period or 1, claims)


def claims_of(
    play: Claim, event_type: int | None, label: str, second: str | None, rival: str | None, rivals: str | None
) -> Iterator[Claim]:
    """Those of one play of a feed with the league's numbered types. `play` has its first person, time and words.

    `second` assists or comes on. `rival`, of the team `rivals`, blocks, steals or is fouled.
    """
    player = play.people.get("player")
    others: dict[Role, str | None] = {}
    kind: basketball.Kind | None
    match event_type:
        case Type.MADE | Type.MISSED:
            kind = basketball.shot(3 if "3pt" in label.lower() else 2, event_type == Type.MADE, label)
            others = {"assist": second, "opponent": rival}
        case Type.FREE_THROW:
            kind = basketball.shot(1, "miss" not in label.lower(), label)
        case Type.REBOUND:
            kind = "rebound", ()
        case Type.TURNOVER if rival or "no turnover" not in label.lower():
            kind, others = ("turnover", ()), {"opponent": rival}
        case Type.FOUL:
            kind = basketball.foul(label)
            others = {"fouled": None if "technical" in kind[1] else rival}
        case Type.SUBSTITUTION:
            kind, others = ("substitution", ()), {"player": second, "replaced": player}
        case _:
            return
    scores = sport_named(basketball.SPORT).points_for(kind[0])
    people = {role: name for role, name in {**play.people, **others}.items() if name}
    yield replace(play, type=kind[0], tags=kind[1], people=people, score=play.score if scores else None)
    if rival and (answer := ANSWERS.get(kind[0])):
        yield replace(play, type=answer, part=answer, people={"player": rival}, team=rivals, distance=None, score=None)
