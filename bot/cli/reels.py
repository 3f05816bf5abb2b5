"""Commands for video: `prepare` and `export`."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.options import DEFAULT_LIBRARY, AsJson, LibraryFolder
from bot.cli.output import err, out, print_json, progress_bar

if TYPE_CHECKING:
    from actions.export.selection import Selection
    from indexer.library import Library

# Written out, since importing them would slow every command's start.
Shape = Literal["wide", "square", "vertical"]
Style = Literal["television", "cards"]

commands = typer.Typer()


@commands.command()
def prepare(
    games: Annotated[list[str] | None, typer.Argument(help="Ids from `matchreel games`. Default: all.")] = None,
    folder: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Encode the best clips ahead of time, so that reels come at once. Safe to stop and run again."""
    from actions.reel.studio import CACHE_SETTING, Studio
    from indexer.library import Library

    with progress_bar("Preparing clips") as progress:
        share = Studio(Library(folder)).prepare(games or None, progress)
    if as_json:
        return
    if share >= 1:
        out.print(f"The clip cache is full, so older games may not be prepared. {CACHE_SETTING} sets its size.")
    else:
        out.print("The best clips are ready." if share else "There is nothing to prepare: no event is recorded.")


@commands.command()
def export(
    what: Annotated[
        list[str],
        typer.Argument(
            metavar="QUESTION|GAME", help="A question, with any follow-ups; a saved reel's name; or a game's id."
        ),
    ],
    outputs: Annotated[
        list[Path],
        typer.Option(
            "--output",
            "-o",
            help="A reel (.mp4), a folder for separate clips, a table (.csv, .json), chapters (.vtt) "
            "or an editor's timeline (.otio, .fcpxml, .edl). May be repeated.",
        ),
    ],
    shape: Annotated[Shape | None, typer.Option(help="Square and vertical follow the play.")] = None,
    style: Annotated[Style | None, typer.Option(help="Captions over the play, or a card before each.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace files that exist.")] = False,
    folder: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Write events as video at the source's quality, or as a list with the source's times."""
    from actions.export import files
    from indexer.library import Library

    for output in outputs:
        files.check_output(output)
    library = Library(folder)
    selection = _select(what, library)
    look = selection.look
    look = replace(look, shape=shape or look.shape, club=replace(look.club, style=style or look.club.style))
    selection = replace(selection, look=look)
    with _stopping_cleanly(), progress_bar("Exporting") as progress:
        written = list(files.export(selection, outputs, library, overwrite=overwrite, progress=progress))
    for path in written:
        if as_json:
            print_json({"path": str(path)})
        else:
            out.print(str(path))


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    from actions.reel.encoder import stop_encoding

    def stop(number: int, _frame: object) -> None:
        stop_encoding()
        raise typer.Exit(128 + number)

    before = {each: signal.signal(each, stop) for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def _select(messages: list[str], library: "Library") -> "Selection":
    from actions.export.selection import select_answer, select_game
    from actions.reel.look.club import club_of

    club = club_of(library.folder)
    if len(messages) == 1 and messages[0] in library.stamps():
        return select_game(library.game(messages[0]), club)

    import asyncio
    from uuid import uuid4

    from actions.reply import Reply
    from bot.assistant import Assistant

    async def converse(assistant: Assistant, user: str) -> Reply:
        return [await assistant.say(user, message) for message in messages][-1]

    # A new user, so that no earlier conversation narrows the question.
    reply = asyncio.run(converse(Assistant(library), f"export-{uuid4().hex}"))
    selection = select_answer(messages[-1], reply, club)
    if reply.kind != "general" and reply.total > len(reply.hits):
        err.print(f"Only {len(reply.hits)} of the {reply.total} events are exported: narrow the question for the rest.")
    return selection
