"""The annotator's steps, each by itself: `read`, `scan`, `align` and `spot`. None touches the library."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from annotation.errors import BadInputError, MatchreelError
from annotation.model import GivenFacts, Reading, Scan
from annotation.questions import questions_on
from bot.cli import game_options as told
from bot.cli.options import AsJson
from bot.cli.output import asked, complain, err, out, print_json, progress_bar

MOST_SCAN_MEGABYTES = 64
SavedScan = Annotated[Path, typer.Argument(metavar="SCAN.json", help="What `matchreel scan --json` printed.")]

commands = typer.Typer()


@commands.command()
def read(
    webcasts: Annotated[list[str], typer.Argument(metavar="WEBCAST...", help=told.WEBCAST_HELP)],
    home: told.Home = None,
    away: told.Away = None,
    date: told.Date = None,
    competition: told.Competition = None,
    stage: told.Stage = None,
    as_json: AsJson = False,
) -> None:
    """Show the events that webcasts tell of, and store nothing."""
    from actions.jobs.workers import outcome, read_in_order
    from annotation.webcast import read_games
    from bot.cli.tables import show_events

    given, failed = told.given_facts(home, away, date, competition, stage), False
    for webcast, future in read_in_order(partial(read_games, given=given), webcasts):
        games = outcome(future, webcast)
        for game in [games] if isinstance(games, MatchreelError) else games:
            if isinstance(game, MatchreelError):
                complain(game)
                failed = True
            elif as_json:
                print_json(game)
                for question in asked([], questions_on(game)):
                    err.print(f"matchreel: {game.source}: {question}", style="yellow")
            else:
                show_events(game)
                out.print(*asked(game.doubts, questions_on(game)), "", sep="\n", style="yellow")
    raise typer.Exit(int(failed))


@commands.command()
def scan(
    videos: Annotated[list[Path], typer.Argument(metavar="VIDEO...", help=told.VIDEOS_HELP)],
    sport: Annotated[str, typer.Option(metavar="soccer|basketball", help="The sport that it shows.")],
    as_json: AsJson = False,
) -> None:
    """Find the game clock, the cuts and the replays in a recording."""
    rules = told.sport_option(sport)

    from annotation.video.scan import scan_recording
    from bot.cli.tables import show_scan

    with progress_bar("Scanning") as progress:
        found, order = scan_recording(videos, rules, progress)
    if order != sorted(order):
        err.print(f"By their scoreboards, the files play in this order: {', '.join(str(videos[at]) for at in order)}")
    (print_json if as_json else show_scan)(found)


@commands.command()
def align(
    webcast: Annotated[str, typer.Argument(metavar="WEBCAST", help=told.WEBCAST_HELP)],
    scan: SavedScan,
    period_starts: told.PeriodStarts = None,
    home: told.Home = None,
    away: told.Away = None,
    date: told.Date = None,
    competition: told.Competition = None,
    stage: told.Stage = None,
    same_game: told.SameGame = False,
    as_json: AsJson = False,
) -> None:
    """Place a webcast's events in a saved scan."""
    starts, saved = told.parse_period_starts(period_starts), _load_scan(scan)

    from annotation.webcast import read_webcast, tidied

    given = tidied(told.given_facts(home, away, date, competition, stage))
    _show_assembled(read_webcast(webcast, given), given, scan, saved, starts, same_game=same_game, as_json=as_json)


@commands.command()
def spot(
    scan: SavedScan,
    period_starts: told.PeriodStarts = None,
    home: told.Home = None,
    away: told.Away = None,
    as_json: AsJson = False,
) -> None:
    """Find scores and highlights in a saved scan, with no text."""
    starts, saved = told.parse_period_starts(period_starts), _load_scan(scan)

    from actions.jobs.naming import clues_of, name_reading

    given = GivenFacts(home, away)
    reading = name_reading(clues_of(scan, given).title, scan, saved)
    _show_assembled(reading, given, scan, saved, starts, same_game=False, as_json=as_json)


def _show_assembled(
    reading: Reading,
    given: GivenFacts,
    path: Path,
    scan: Scan,
    starts: dict[int, float],
    *,
    same_game: bool,
    as_json: bool,
) -> None:
    from annotation.assembling import assemble
    from annotation.reconcile.changes import with_ids
    from bot.cli.tables import show_events

    try:
        game, report = assemble([reading], given, scan, starts, same_game=same_game)
    except MatchreelError as error:
        raise BadInputError(path, str(error)) from error
    if as_json:
        print_json(with_ids(game))
    else:
        show_events(game)
        out.print("", *asked([*game.doubts, *report.lines()], report.questions), sep="\n")


def _load_scan(path: Path) -> Scan:
    with path.open("rb") as file:
        content = file.read(MOST_SCAN_MEGABYTES * 2**20 + 1)
    if len(content) > MOST_SCAN_MEGABYTES * 2**20:
        raise BadInputError(path, f"is larger than {MOST_SCAN_MEGABYTES} MB, and so is not a scan")
    try:
        # The standard library's parser takes the byte-order marks and UTF-16 that shells and editors write.
        return msgspec.convert(json.loads(content), Scan)
    except (ValueError, RecursionError) as error:
        raise BadInputError(path, f"is not what `matchreel scan --json` prints ({error})") from error
