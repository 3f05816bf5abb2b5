"""The NBA's liveData play-by-play, with its box score if it is there, and stats v3, which has the same shape."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from annotation.model import Claim, Facts, Player, Role
from annotation.webcast.content import AWAY, HOME, Webcast
from annotation.webcast.providers import _basketball as basketball
from annotation.webcast.providers._fields import FOOT, Json, clock_of, people_of, score_of, statistics_of, totals_of
from annotation.webcast.providers._nba import GAME_OVER, facts_in_id, is_final_buzzer, person_id, took_part
from annotation.webcast.stages import local_day

SIDES = {"h": HOME, "v": AWAY}
POINTS = {"freethrow": 1, "free throw": 1, "2pt": 2, "3pt": 3}
OTHERS: dict[Role, tuple[str, ...]] = {
    "assist": ("assistPersonId",),
    "opponent": ("blockPersonId", "stealPersonId"),
    "fouled": ("foulDrawnPersonId",),
}
TOTALS = {
    "points": "points",
    "field_goals": "fieldGoalsMade",
    "field_goals_attempted": "fieldGoalsAttempted",
    "three_pointers": "threePointersMade",
    "three_pointers_attempted": "threePointersAttempted",
    "free_throws": "freeThrowsMade",
    "free_throws_attempted": "freeThrowsAttempted",
    "fast_break_points": "pointsFastBreak",
    "offensive_rebounds": "reboundsOffensive",
    "defensive_rebounds": "reboundsDefensive",
    "assists": "assists",
    "steals": "steals",
    "blocks": "blocks",
    "blocks_received": "blocksReceived",
    "turnovers": "turnovers",
    "fouls": "foulsPersonal",
    "offensive_fouls": "foulsOffensive",
    "technical_fouls": "foulsTechnical",
    "fouls_drawn": "foulsDrawn",
}
# Stats v3 has no field for these.
_ASSIST = re.compile(r"\(([^()\d]+) \d+ AST\)")
_ENTERING = re.compile(r"SUB: (.+) FOR ")
_BLOCK_OR_STEAL = re.compile(r" (BLOCK|STEAL) \(")


def read(data: object) -> Webcast | None:
    game = Json(data)["game"]
    if "actionNumber" not in game["actions"][0]:
        return None
    actions = list({(a["actionNumber"].text, a["description"].text): a for a in game["actions"]}.values())
    names = _names(actions) | {p["personId"].text: p["name"].text for side in _sides(game) for p in side["players"]}
    claims = [claim for action in actions for claim in _claims(action, names)]
    facts = replace(facts_in_id(game["gameId"].text), finished=_is_over(actions, claims))
    facts = _with_box_score(facts, game) if game["homeTeam"] else _with_actions(facts, actions, names)
    return Webcast(claims=claims, facts=facts, home_score_first=True)


def _sides(game: Json) -> tuple[Json, Json]:
    return game["homeTeam"], game["awayTeam"]


def _names(actions: list[Json]) -> dict[str, str]:
    """By id. Where team-mates share "J. Williams", the descriptions have "Jal. Williams"."""
    plays: dict[str, list[Json]] = defaultdict(list)
    for action in filter(lambda action: action["playerNameI"], actions):
        plays[action["personId"].text].append(action)
    written = {person: (own[0]["playerNameI"].text, own[0]["teamTricode"].text) for person, own in plays.items()}
    bearers = Counter(written.values())
    return {person: _told_name(plays[person]) if bearers[name] > 1 else name[0] for person, name in written.items()}


def _told_name(plays: list[Json]) -> str:
    short, surname = plays[0]["playerNameI"].text, plays[0]["playerName"].text
    pattern = re.compile(rf"\b{re.escape(short[:1])}\w{{0,20}}\.? {re.escape(surname)}")
    told = Counter(match[0] for play in plays if (match := pattern.search(play["description"].text)))
    return told.most_common(1)[0][0] if told else short


def _claims(action: Json, names: dict[str, str]) -> Iterator[Claim]:
    if not (kind := _kind(action)) or (clock := clock_of(action["clock"])) is None:
        return
    is_shot, feet = bool(_points(action)), action["shotDistance"].number
    claim = Claim(
        type=kind[0],
        tags=kind[1],
        text=action["description"].text,
        part=kind[0] if kind[0] in ("block", "steal", "ejection") else None,
        period=action["period"].count or 1,
        clock=clock,
        people=_people(action, names),
        team=action["teamTricode"].text or SIDES.get(action["location"].text),
        place=(action["area"].text.lower() or basketball.place(_label(action))) if is_shot else None,
        distance=feet * FOOT if feet else None,
        score=score_of(action["scoreHome"], action["scoreAway"]) if is_shot and kind[0] != "miss" else None,
    )
    yield replace(claim, part="going_out") if action["subType"].text == "out" else claim


def _points(action: Json) -> int | None:
    kind = action["actionType"].text.lower()
    return action["shotValue"].count if kind.endswith(" shot") else POINTS.get(kind)


def _label(action: Json) -> str:
    return " ".join(part.text for part in (action["subType"], action["descriptor"], *action["qualifiers"]))


def _kind(action: Json) -> basketball.Kind | None:
    kind, text, label = action["actionType"].text.lower(), action["description"].text, _label(action)
    if points := _points(action):
        missed = action["shotResult"].text == "Missed" or text.startswith("MISS")
        return basketball.shot(points, not missed, label + " blocked" * ("blockPersonId" in action))
    if kind == "foul":
        return basketball.foul(label)
    if kind == "rebound":
        return basketball.rebound(label)
    if not kind and (told := _BLOCK_OR_STEAL.search(text)):
        kind = told[1].lower()
    return (kind, ()) if kind in ("block", "steal", "ejection", "turnover", "substitution") else None


def _people(action: Json, names: dict[str, str]) -> dict[Role, str]:
    player, text = names.get(action["personId"].text), action["description"].text
    if entering := _ENTERING.match(text):
        return people_of(player=entering[1], replaced=player)
    others = {role: names.get(action[key].text) for role, keys in OTHERS.items() for key in keys if key in action}
    if not others.get("assist") and (assist := _ASSIST.search(text)):
        others["assist"] = assist[1]
    return people_of(player=player) | {role: name for role, name in others.items() if name}


def _is_over(actions: list[Json], claims: list[Claim]) -> bool:
    ends = [action["actionType"].text for action in actions[-2:] if action["subType"].text == "end"]
    return "game" in ends or ("period" in ends and is_final_buzzer(actions[-1]["period"].count, claims))


def _with_actions(facts: Facts, actions: list[Json], names: dict[str, str]) -> Facts:
    sides = {action["location"].text: action["teamTricode"].text for action in actions if action["teamTricode"]}
    teams = (sides["h"], sides["v"]) if "h" in sides and "v" in sides else None
    people = ((action["teamTricode"].text, action["personId"].text) for action in actions)
    lineups = took_part((team, person, names.get(person)) for team, person in people)
    return replace(facts, teams=teams, date=local_day(actions[0]["timeActual"].text), lineups=lineups)


def _with_box_score(facts: Facts, game: Json) -> Facts:
    """The two files may have been saved at different times, so only a final box score is sure to hold every play."""
    home, away = _sides(game)
    teams, is_final = (_team(home), _team(away)), game["gameStatus"].count == GAME_OVER
    rows = ((label, figure, away["statistics"][label]) for label, figure in home["statistics"].items())
    squads = (tuple(_player(player, is_final) for player in side["players"]) for side in (home, away))
    return replace(
        facts,
        teams=teams,
        score=score_of(home["score"], away["score"]) if is_final else None,
        finished=facts.finished or is_final,
        date=local_day(game["gameTimeLocal"].text),
        venue=game["arena"]["arenaName"].text or None,
        attendance=game["attendance"].count or None,
        referee=game["officials"][0]["name"].text or None,
        lineups=dict(zip(teams, squads, strict=True)),
        statistics=statistics_of(rows),
    )


def _team(side: Json) -> str:
    return f"{side['teamCity'].text} {side['teamName'].text}".strip() or side["teamTricode"].text


def _player(player: Json, is_final: bool) -> Player:
    return Player(
        player["name"].text,
        player["jerseyNum"].text or None,
        player["position"].text or None,
        player["starter"].text == "1",
        person_id(player["personId"].text),
        totals_of(player["statistics"], TOTALS) if is_final else {},
    )
