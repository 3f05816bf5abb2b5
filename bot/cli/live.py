"""`live`: following one game as it is played."""

import signal
from contextlib import nullcontext
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import game_options as told
from bot.cli.options import DEFAULT_LIBRARY, AsJson, LibraryFolder
from bot.cli.output import err, out, print_json

if TYPE_CHECKING:
    from actions.jobs.live.job import LiveJob

commands = typer.Typer()


@commands.command()
def live(
    webcast: Annotated[
        str, typer.Argument(metavar="[WEBCAST]", help="The feed's address or file. Without it, it is looked up.")
    ],
    video: Annotated[
        str | None, typer.Argument(metavar="VIDEO", help="A growing MPEG-TS or Matroska file, or a stream's address.")
    ] = None,
    poll: Annotated[float, typer.Option(min=1, max=600, metavar="SECONDS", help="Between requests for the feed.")] = 15,
    record_to: Annotated[
        Path | None, typer.Option(metavar="FILE.ts", help="Where a stream is recorded, if not in the library.")
    ] = None,
    home: told.Home = None,
    away: told.Away = None,
    date: told.Date = None,
    competition: told.Competition = None,
    stage: told.Stage = None,
    sport: told.Sport = None,
    same_game: told.SameGame = False,
    game_id: Annotated[
        str | None, typer.Option("--game", metavar="GAME|new", help="The stored game that it is, or `new`.")
    ] = None,
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Follow a game as it is played, until it ends or Ctrl-C. A running bot sends its followers each goal."""
    stop = Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stop.set())

    from actions.jobs.live import recorder
    from actions.jobs.live.job import LiveJob, LiveOptions
    from indexer.library import Library

    games, (feed, source) = Library(library), (webcast, video) if video else (None, webcast)
    given = told.given_facts(home, away, date, competition, stage, sport)
    options = LiveOptions(given=given, game_id=game_id, same_game=same_game, poll=poll)
    is_stream = recorder.is_stream(source)
    if record_to and not (is_stream and record_to.suffix.lower() == ".ts"):
        raise typer.BadParameter("it takes a name that ends in .ts, and needs a stream", param_hint="--record-to")
    path = (record_to or recorder.file_for(source, games.folder / "recordings")) if is_stream else Path(source)
    with recorder.recording(source, path, err.print) if is_stream else nullcontext():
        show(LiveJob(games, feed, path, options, err.print), stop, as_json=as_json, opening=f"Following {path}.")


def show(job: "LiveJob", stop: Event, *, as_json: bool, opening: str) -> None:
    from actions.answer.text import event_line
    from bot.cli.tables import title
    from indexer.hit import Hit

    console = err if as_json else out
    console.print(opening)
    for change in job.run(stop):
        if as_json:
            print_json(change)
        elif job.game:
            mark = {"clip": "", "revised": "Revised: ", "withdrawn": "Taken back: "}[change.change]
            out.print(f"{mark}{event_line(Hit(job.game, change.event))}", f"\n  ▶ {change.video}" * bool(change.video))
    if job.game:
        console.print("Stopped:" if job.game.live_at else "Stored:", title(job.game))
        for doubt in job.game.doubts:
            console.print(f"  {doubt}", style="yellow")
