"""StatsBomb's events. They have no sentences, so a line's text is made of its fields' names."""

import math
from collections.abc import Iterator

from annotation.model import Player
from annotation.text.sources._fields import Json, people_of
from annotation.text.webcast import Facts, Line, Tag, Webcast

YARD = 0.9144  # metres; the pitch is drawn 120 by 80 yards, and a team attacks to the right
GOAL = (120, 40)
BOX_LENGTH, BOX_HALF_WIDTH = 18, 22
# The words of words.yml for StatsBomb's own.
OUTCOMES = {
    "Goal": "goal!",
    "Off T": "missed",
    "Wayward": "missed",
    "Post": "hits the post",
    "Saved to Post": "saved onto the post",
}
DETAILS = {
    "Head": "header",
    "Free Kick": "from a direct free kick",
    "From Corner": "following a corner",
    "From Counter": "fast break",
}


def read(data: object) -> Webcast | None:
    events = list(Json(data)) if isinstance(data, list) else []
    if not events or "possession_team" not in events[0]:
        return None
    lineups = {
        event["team"]["name"].text: tuple(map(_player, event["tactics"]["lineup"]))
        for event in events
        if event["type"]["name"].text == "Starting XI"
    }
    passers = {event["id"].text: event["player"]["name"].text for event in events if event["pass"]}
    teams = list(lineups)
    facts = Facts(sport="soccer", teams=(teams[0], teams[1]) if len(teams) == 2 else None, lineups=lineups)
    return Webcast(lines=[line for event in events for line in _lines(event, passers)], facts=facts)


def _player(entry: Json) -> Player:
    return Player(
        entry["player"]["name"].text, entry["jersey_number"].text, entry["position"]["name"].text, starter=True
    )


def _lines(event: Json, passers: dict[str, str]) -> Iterator[Line]:
    player, team = event["player"]["name"].text, event["team"]["name"].text
    depth, width = GOAL[0] - (event["location"][0].number or 0), abs(GOAL[1] - (event["location"][1].number or 0))
    for words, people in _happenings(event, player, passers):
        shot = bool(event["shot"])
        yield Line(
            text=f"{words.capitalize()} {player} ({team})" if player else words,
            tag=Tag(clock=60 * (event["minute"].count or 0) + (event["second"].count or 0)),
            period=event["period"].count,
            team=team,
            people=people_of(**{"actor": player} | people),
            place=("inside the box" if depth <= BOX_LENGTH and width <= BOX_HALF_WIDTH else "outside the box")
            if shot
            else None,
            distance=math.hypot(depth, width) * YARD if shot else None,
        )


def _happenings(event: Json, player: str, passers: dict[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
    kind, shot, foul, passed = event["type"]["name"].text, event["shot"], event["foul_committed"], event["pass"]
    if shot:
        outcome = shot["outcome"]["name"].text
        details = (part["name"].text for part in (shot["body_part"], shot["type"], event["play_pattern"]))
        told = [
            DETAILS.get(detail, detail)
            for detail in details
            if detail in (*DETAILS, "Left Foot", "Right Foot", "Penalty")
        ]
        words = f"{OUTCOMES.get(outcome, outcome.partition(' ')[0]).rstrip('!')}{'!' if outcome == 'Goal' else '.'} Shot, {', '.join(told)}:"
        yield words, {"assist": passers.get(shot["key_pass_id"].text, "")}
    elif kind == "Foul Committed":
        yield (
            "penalty conceded after a foul:"
            if foul["penalty"]
            else "handball:"
            if foul["type"]["name"].text == "Handball"
            else "foul:",
            {},
        )
    elif kind == "Foul Won":
        yield "draws a foul in the penalty area:" if event["foul_won"]["penalty"] else "foul won:", {}
    elif kind == "Substitution":
        entering = event["substitution"]["replacement"]["name"].text
        yield (
            f"substitution, {event['substitution']['outcome']['name'].text}:",
            {"entering": entering, "replaced": player},
        )
    elif kind in ("Own Goal Against", "Offside"):
        yield f"{kind.removesuffix(' Against')}:", {}
    if passed["type"]["name"].text == "Corner":
        yield "takes the corner:", {}
    if passed["outcome"]["name"].text == "Pass Offside":
        yield "offside, from a pass by", {"actor": passed["recipient"]["name"].text}
    if card := (foul["card"] or event["bad_behaviour"]["card"])["name"].text:
        yield f"{card}:", {}
