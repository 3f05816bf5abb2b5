"""Telling a feed of a game that is still to come from one that holds no game."""

import re

from annotation.webcast.content import UnreadableError
from annotation.webcast.providers._fields import Json
from annotation.webcast.providers._nba import GAME_SCHEDULED

_UTC = re.compile(r"(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::\d\d)?Z")


class NotStartedError(UnreadableError):
    def __init__(self, start: str) -> None:
        due = _UTC.fullmatch(start)
        super().__init__("the game has not started" + (f"; it is due on {due[1]} at {due[2]} UTC" if due else ""))


def refuse_unstarted(data: object) -> None:
    """`data` is an ESPN summary or an NBA feed in which no plays were found."""
    contest, game = Json(data)["header"]["competitions"][0], Json(data)["game"]
    if contest["status"]["type"]["state"].text == "pre":
        raise NotStartedError(contest["date"].text)
    status = game["gameStatus"].count  # only a box score or a scoreboard has it
    if status == GAME_SCHEDULED or (status is None and game["gameId"] and game["actions"].value == []):
        raise NotStartedError(game["gameTimeUTC"].text)
