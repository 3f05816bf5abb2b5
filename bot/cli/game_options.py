"""What a person can tell the annotator about a game."""

import datetime
import re
from typing import TYPE_CHECKING, Annotated

import typer

from annotation.errors import MatchreelError
from annotation.model import GivenFacts

if TYPE_CHECKING:
    from annotation.sports import Sport as SportRules

PANEL = "What the webcast lacks or has wrong"
WEBCAST_HELP = "A saved page, feed or text, its address, or a folder with one game's files."
GAME_HELP = "A game's id, as `matchreel games` lists it."
VIDEOS_HELP = "The recording: one file, or several in the order that they play."
PERIOD_START = re.compile(r"([1-9]\d?)=(-?)((?:\d{1,3}:){0,2}\d{1,5}(?:\.\d+)?)")

Home = Annotated[str | None, typer.Option(metavar="TEAM", help="The home team.", rich_help_panel=PANEL)]
Away = Annotated[str | None, typer.Option(metavar="TEAM", help="The away team.", rich_help_panel=PANEL)]
Date = Annotated[
    datetime.datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The day it was played.", rich_help_panel=PANEL),
]
Competition = Annotated[str | None, typer.Option(metavar="NAME", help="The league or cup.", rich_help_panel=PANEL)]
Stage = Annotated[str | None, typer.Option(metavar="NAME", help="Such as Semi-final.", rich_help_panel=PANEL)]
Sport = Annotated[
    str | None,
    typer.Option(metavar="soccer|basketball", help="The sport, where nothing else shows it.", rich_help_panel=PANEL),
]
SameGame = Annotated[
    bool, typer.Option("--same-game", help="The webcast is of this recording, even if it does not seem to fit.")
]
PeriodStarts = Annotated[
    list[str] | None,
    typer.Option(
        "--period-start",
        metavar="PERIOD=TIME",
        help="Where a period starts in a recording that shows no clock, such as 1=1:37. Give one for each period.",
    ),
]


def given_facts(
    home: str | None,
    away: str | None,
    date: datetime.datetime | None,
    competition: str | None,
    stage: str | None,
    sport: str | None = None,
) -> GivenFacts:
    return GivenFacts(home, away, date.date() if date else None, competition, stage, sport and sport_option(sport).name)


def sport_option(name: str) -> "SportRules":
    from annotation.sports import sport_named

    try:
        return sport_named(name.lower())
    except MatchreelError as error:
        raise typer.BadParameter(str(error), param_hint="--sport") from error


def parse_period_starts(texts: list[str] | None) -> dict[int, float]:
    """A time is seconds, m:ss or h:mm:ss; it is negative if the recording begins after the period did."""
    starts = {}
    for text in texts or ():
        if not (match := PERIOD_START.fullmatch(text.replace(" ", ""))):
            raise typer.BadParameter(f"{text!r} is not like 1=1:37 or 2=1:02:10", param_hint="--period-start")
        seconds = sum(float(figure) * 60**place for place, figure in enumerate(reversed(match[3].split(":"))))
        starts[int(match[1])] = -seconds if match[2] else seconds
    if list(dict(sorted(starts.items())).values()) != sorted(set(starts.values())):
        raise typer.BadParameter("each period must start after the one before it", param_hint="--period-start")
    return starts
