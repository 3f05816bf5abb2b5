"""StatsBomb's events. They have no sentences, so a claim's text is put together from its fields."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from annotation.model import Claim, Facts, Player
from annotation.sports import sport_named
from annotation.webcast.content import Webcast
from annotation.webcast.providers import _soccer as soccer
from annotation.webcast.providers._fields import Json, people_of

YARD = 0.9144  # metres; the pitch is drawn 120 by 80 yards, and a team attacks to the right
GOAL_X, GOAL_Y = 120, 40
BOX_LENGTH, BOX_HALF_WIDTH = 18, 22
OUTCOMES = {
    "Blocked": ("blocked",),
    "Post": ("missed", "woodwork"),
    "Saved": ("saved",),
    "Saved Off Target": ("saved",),
    "Saved to Post": ("saved", "woodwork"),
}
BODY_PARTS = {"Head": "header", "Left Foot": "left_foot", "Right Foot": "right_foot"}
ORIGINS = {"Penalty": "penalty", "Free Kick": "free_kick", "From Corner": "from_corner", "From Counter": "fast_break"}
CARDS = {"Yellow Card": soccer.YELLOW, "Red Card": soccer.RED, "Second Yellow": soccer.SECOND_YELLOW}


def read(data: object) -> Webcast | None:
    events = list(Json(data)) if isinstance(data, list) else []
    if not events or "possession_team" not in events[0]:
        return None
    lineups = {
        _name(event["team"]): tuple(map(_player, event["tactics"]["lineup"]))
        for event in events
        if _name(event["type"]) == "Starting XI"
    }
    passers = {event["id"].text: _name(event["player"]) for event in events if event["pass"]}
    teams = list(lineups)
    facts = Facts(
        sport=soccer.SPORT,
        teams=(teams[0], teams[1]) if len(teams) == 2 else None,
        # A game's events are published when it is over, and end with its last period.
        finished=any(_name(event["type"]) == "Half End" and event["period"].count != 1 for event in events[-4:]),
        lineups=lineups,
    )
    return Webcast(claims=[claim for event in events for claim in _claims(event, passers)], facts=facts)


def _name(thing: Json) -> str:
    return thing["name"].text


def _player(entry: Json) -> Player:
    return Player(_name(entry["player"]), entry["jersey_number"].text, _name(entry["position"]), starter=True)


def _claims(event: Json, passers: dict[str, str]) -> Iterator[Claim]:
    kind, passed, player = _name(event["type"]), event["pass"], _name(event["player"])
    if event["shot"]:
        yield _shot(event, passers)
    elif entering := _name(event["substitution"]["replacement"]):
        injured = _name(event["substitution"]["outcome"]) == "Injury"
        change = _claim(event, "substitution", *["injury"] * injured, player=entering)
        yield replace(change, people=people_of(player=entering, replaced=player))
    elif kind == "Own Goal Against":
        yield _claim(event, "goal", "own_goal")
    elif kind == "Offside" or _name(passed["outcome"]) == "Pass Offside":
        yield _claim(event, "offside", player=_name(passed["recipient"]) if passed else player)
    yield from _offence(event)
    if _name(passed["type"]) == "Corner":
        yield _claim(event, "corner")
    if card := CARDS.get(_name(event["foul_committed"]["card"] or event["bad_behaviour"]["card"])):
        yield _claim(event, *card)


def _offence(event: Json) -> Iterator[Claim]:
    kind, foul = _name(event["type"]), event["foul_committed"]
    if kind == "Foul Committed":
        tags = ["handball"] * (_name(foul["type"]) == "Handball")
        if foul["penalty"]:
            award = _claim(event, "penalty_awarded", *tags)
            yield replace(award, people={"opponent": _name(event["player"])}, team=None)
        yield _claim(event, "foul", *tags)
    elif kind == "Foul Won" and event["foul_won"]["penalty"]:
        yield replace(_claim(event, "penalty_awarded"), part="penalty_won")
        yield replace(_claim(event, "foul"), part="fouled_in_box")
    elif kind == "Foul Won":
        yield replace(_claim(event, "free_kick"), part="free_kick_won")


def _shot(event: Json, passers: dict[str, str]) -> Claim:
    shot = event["shot"]
    scored = _name(shot["outcome"]) == "Goal"
    outcome = () if scored else OUTCOMES.get(_name(shot["outcome"]), ("missed",))
    body_part = BODY_PARTS.get(_name(shot["body_part"]))
    if event["period"].count == sport_named(soccer.SPORT).rules.shootout_period:
        return _claim(event, "shootout_kick", *(outcome or ("scored",)), *filter(None, [body_part]))
    origin = ORIGINS.get(_name(shot["type"])) or ORIGINS.get(_name(event["play_pattern"]))
    depth = GOAL_X - (event["location"][0].number or 0)
    width = abs(GOAL_Y - (event["location"][1].number or 0))
    side = "inside" if depth <= BOX_LENGTH and width <= BOX_HALF_WIDTH else "outside"
    return replace(
        _claim(event, "goal" if scored else "shot", *outcome, *filter(None, (origin, body_part)), f"{side}_box"),
        people=people_of(player=_name(event["player"]), assist=passers.get(shot["key_pass_id"].text)),
        place=f"{side} the box",
        distance=math.hypot(depth, width) * YARD,
    )


def _claim(event: Json, kind: str, *tags: str, player: str | None = None) -> Claim:
    when = soccer.at_clock(event["period"].count or 1, 60 * (event["minute"].count or 0) + (event["second"].count or 0))
    player = _name(event["player"]) if player is None else player
    return soccer.claim(when, [kind, *tags], _name(event["team"]), {"player": player})
