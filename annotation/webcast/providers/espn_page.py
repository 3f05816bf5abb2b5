"""The script in ESPN's current pages, which holds the whole game while the page shows a few lines of it."""

from msgspec.structs import replace

from annotation.model import Facts, Player
from annotation.webcast.content import Line, Webcast
from annotation.webcast.layouts.feed import find_plays
from annotation.webcast.providers._espn import soccer_claim
from annotation.webcast.providers._fields import Json, score_of, statistics_of
from annotation.webcast.providers._soccer import GOALKEEPER
from annotation.webcast.stages import local_day
from annotation.webcast.time_stamps import parse_stamp

SECOND_ROLES = ("assister", "subbed-out")
MARKED_TYPES = frozenset({"goal", "yellow_card", "red_card", "substitution"})
KEEPERS_PLACE = "1"  # in the formation


def read(data: object) -> Webcast | None:
    game = Json(data)["page"]["content"]["gamepackage"]
    sides = sorted(game["gmStrp"]["tms"], key=lambda side: not side["isHome"])
    if len(sides) != 2:
        return None
    facts = _facts(game, *sides)
    written = list(map(_line, game["mtchCmmntry"]["mnlCmntry"]))
    if not any(line.marks for line in written):
        return replace(find_plays(game.value), facts=facts)
    return Webcast(lines=written, facts=facts, home_score_first=True, marked_types=MARKED_TYPES)


def _line(post: Json) -> Line:
    people = sorted(post["participants"], key=lambda person: person["type"].text in SECOND_ROLES)
    return Line(
        text=post["text"].text,
        stamp=parse_stamp(post["timeLabel"].text),
        team=post["homeAway"].text or None,
        score=score_of(post["hmScr"], post["awScr"]) if post["scoringPlay"] else None,
        marks=post["type"]["txt"].text,
        stated=soccer_claim(
            post["type"]["txt"].text, post["homeAway"].text or None, [each["name"].text for each in people]
        ),
    )


def _facts(game: Json, home: Json, away: Json) -> Facts:
    info, chart = game["gmInfo"], game["mtchStatsGrph"]
    first, second = ("teamOne", "teamTwo") if chart["teams"]["teamOne"]["isHome"] else ("teamTwo", "teamOne")
    rows = (row for part in chart["stats"] for row in part["data"])
    return Facts(
        teams=(home["displayName"].text, away["displayName"].text),
        score=score_of(home["score"], away["score"]),
        finished=game["gmStrp"]["statusState"].text == "post",
        date=local_day(game["gmStrp"]["dt"].text, info["locAddr"]["country"].text),
        competition=game["league"].text or None,
        venue=info["loc"].text or None,
        attendance=info["attnd"].count or None,
        referee=info["refs"][0]["dspNm"].text or None,
        lineups={side["team"]["displayName"].text: _players(side) for side in game["lineUps"]} or None,
        statistics=statistics_of((row["name"].text, row[first]["value"], row[second]["value"]) for row in rows),
    )


def _players(side: Json) -> tuple[Player, ...]:
    starters = {player.text for player in side["players"]}
    return tuple(
        Player(
            player["name"].text,
            player["nmbr"].text or None,
            GOALKEEPER if player["frmtnPlc"].text == KEEPERS_PLACE else None,
            player["id"].text in starters,
        )
        for player in side["playersMap"]
    )
