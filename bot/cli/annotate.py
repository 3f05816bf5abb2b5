"""The annotator's three steps, each by itself: `read`, `scan` and `align`."""

from pathlib import Path
from typing import Annotated

import typer

from annotation.errors import MatchreelError
from bot.cli.options import AsJson
from bot.cli.output import complain, print_json, progress_bar

commands = typer.Typer()


@commands.command()
def read(webcasts: list[str], as_json: AsJson = False) -> None:
    """Find the events in webcasts, and store nothing."""
    from annotation.text import read_webcast

    failed = False
    for webcast in webcasts:
        try:
            print_json(read_webcast(webcast))
        except (MatchreelError, OSError) as error:
            complain(error)
            failed = True
    raise typer.Exit(failed)


@commands.command()
def scan(videos: list[Path], sport: Annotated[str, typer.Option()], as_json: AsJson = False) -> None:
    """Find the clock, the cuts and the replays in a recording."""
    from annotation.sports import sport_named
    from annotation.video.scan import scan_recording

    with progress_bar("Scanning") as progress:
        found = scan_recording(videos, sport_named(sport), progress)
    print_json(found)


@commands.command()
def align(webcast: str, scan: Path, as_json: AsJson = False) -> None:
    """Place a webcast's events in a saved scan."""
    import msgspec

    from annotation import alignment
    from annotation.model import Scan
    from annotation.text import read_webcast

    print_json(alignment.align(read_webcast(webcast), msgspec.json.decode(scan.read_bytes(), type=Scan)).game)
