"""The games in ESPN's and the NBA's lists."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from annotation.model import Pair, Score
from annotation.names import same_team
from annotation.webcast.providers._fields import Json, score_of
from annotation.webcast.providers._nba import GAME_OVER
from annotation.webcast.stages import local_day, season_in

ESPN = "https://site.api.espn.com/apis"
NBA = "https://cdn.nba.com/static/json"


class Listed(NamedTuple):
    address: str  # of its play-by-play
    sport: str
    teams: Pair
    date: datetime.date | None
    season: str | None
    competition: str | None
    stage: str | None
    score: Score | None
    is_over: bool


def espn_league(sport: str, league: str) -> str:
    return f"{ESPN}/site/v2/sports/{sport}/{league}"


def espn_games(answer: Json, sport: str, league: str) -> Iterator[Listed]:
    """Of a scoreboard, or of a team's schedule."""
    for event in answer["events"]:
        contest, season = event["competitions"][0], event["season"]
        sides = {side["homeAway"].text: side for side in contest["competitors"]}
        if not (sides.keys() >= {"home", "away"} and event["id"].text.isdecimal()):
            continue
        home, away, slug = sides["home"], sides["away"], season["slug"].text.replace("-", " ")
        is_over = bool(contest["status"]["type"]["completed"])
        yield Listed(
            address=f"{espn_league(sport, league)}/summary?event={event['id'].text}",
            sport=sport,
            teams=(home["team"]["displayName"].text, away["team"]["displayName"].text),
            date=local_day(event["date"].text, contest["venue"]["address"]["country"].text),
            season=season_in(season["slug"].text) or season["year"].text or None,
            competition=event["league"]["name"].text or _league_name(answer["leagues"][0], sport) or slug or None,
            stage=slug or event["seasonType"]["name"].text or None,
            score=score_of(_points(home), _points(away)) if is_over else None,
            is_over=is_over,
        )


def espn_team(answer: Json, sport: str, name: str) -> str | None:
    """Its id, from a search. The men's side is listed before the women's."""
    teams = (item for item in answer["items"] if item["type"].text == "team" and item["sport"].text == sport)
    ids = (team["id"].text for team in teams if same_team(team["displayName"].text, name))
    return next(filter(str.isdecimal, ids), None)


def nba_games(answer: Json) -> Iterator[Listed]:
    """Of today's scoreboard, or of the season's schedule."""
    days = [answer["scoreboard"], *answer["leagueSchedule"]["gameDates"]]
    for game in (game for day in days for game in day["games"] if game["gameId"].text.isdecimal()):
        home, away, is_over = game["homeTeam"], game["awayTeam"], game["gameStatus"].count == GAME_OVER
        day = game["gameCode"].text[:8]  # 20230420/SACGSW
        yield Listed(
            address=f"{NBA}/liveData/playbyplay/playbyplay_{game['gameId'].text}.json",
            sport="basketball",
            teams=(_nba_team(home), _nba_team(away)),
            date=local_day(f"{day[:4]}-{day[4:6]}-{day[6:]}"),
            season=None,
            competition="NBA",
            stage=None,
            score=score_of(home["score"], away["score"]) if is_over else None,
            is_over=is_over,
        )


def _league_name(league: Json, sport: str) -> str:
    return league["abbreviation" if sport == "basketball" else "name"].text


def _points(side: Json) -> Json:
    return side["score"]["value"] if "value" in side["score"] else side["score"]


def _nba_team(team: Json) -> str:
    return f"{team['teamCity'].text} {team['teamName'].text}"
