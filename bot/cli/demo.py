"""`demo`: the whole product on a made-up cup."""

import asyncio
import os
import shlex
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Annotated

import typer

from bot.cli.output import err, out
from bot.cli.serve import PORT, Port, run_everything

KICK_OFF = 10

commands = typer.Typer()


@commands.command()
def demo(
    folder: Annotated[Path, typer.Option(file_okay=False, help="Where the games and their own library go.")] = Path(
        "matchreel-demo"
    ),
    live: Annotated[
        bool, typer.Option("--live", help="Play the final as if it were on now, to watch on the page.")
    ] = False,
    port: Port = PORT,
) -> None:
    """Draw a made-up cup, annotate it, and ask it four questions. It needs no token, download or footage."""
    if live:
        _air_the_final(folder, port)
        return
    drawn, library = folder / "lantern-cup", folder / "lantern-library"
    _heading("1. Drawing four short games, and webcasts of three")
    _draw(drawn)
    _heading("2. Annotating them, from those files alone")
    _annotate(drawn, library)
    _heading("3. Asking")
    _ask(library)
    _heading("To watch the reels, see each game's timeline and ask your own questions, open the page:")
    out.print(f"  {shlex.join([_this_command(), 'serve', '--library', str(library)])}")


def _air_the_final(folder: Path, port: int) -> None:
    from actions.jobs.lookup.polite import VARIABLE
    from bot.demo.airing import air_with_webcast
    from bot.demo.cup import plan_cup
    from bot.demo.film import film

    os.environ[VARIABLE] = "off"
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="live-", dir=folder) as scratch:
        final, recordings = plan_cup(Path(scratch))["final"], Path(scratch, "recordings")
        with err.status("Drawing the final"):
            film(final.passages, final.video)
        recordings.mkdir()

        async def air() -> None:
            out.print(
                f"The final kicks off in {KICK_OFF} seconds, and lasts three minutes. Each goal comes to the page."
            )
            await asyncio.sleep(KICK_OFF)
            Thread(target=air_with_webcast, args=(final, recordings), daemon=True).start()

        run_everything(Path(scratch, "library"), [recordings], port, quiet=6, beside=[air()])


def _heading(text: str) -> None:
    out.print(f"\n{text}", style="bold cyan")


def _draw(folder: Path) -> None:
    from bot.demo.cup import draw_cup

    with err.status("Drawing"):
        games = draw_cup(folder)
    for game in games.values():
        out.print(f"{game.video}  {game.webcast or '(no text at all)'}")


def _annotate(drawn: Path, folder: Path) -> None:
    from actions.jobs.add import AddOptions
    from actions.jobs.lookup.polite import VARIABLE
    from actions.jobs.pairing import pair_up
    from bot.cli.tally import Tally
    from indexer.library import Library

    os.environ[VARIABLE] = "off"  # no provider has heard of this cup
    library, tally = Library(folder), Tally(as_json=False, brief=False)
    tally.add(library, pair_up(drawn, library.folder).games, AddOptions(prepare=False))
    if tally.failed:
        raise typer.Exit(1)


def _ask(library: Path) -> None:
    from bot.demo.script import cup
    from bot.terminal import Terminal

    terminal = Terminal(library)
    for question in cup().questions:
        out.print(f"> {question}", style="bold yellow")
        if not terminal.answer("demo", question):
            raise typer.Exit(1)


def _this_command() -> str:
    """After `make demo`, matchreel is in .venv and not on the PATH."""
    return "matchreel" if shutil.which("matchreel") == sys.argv[0] else sys.argv[0]
