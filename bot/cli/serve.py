"""The commands that keep running, `serve`, `telegram` and `web`, and the bot's `guests`."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from actions.reel.rendition import FILE_LIMIT
from annotation.errors import MatchreelError
from bot.cli.options import DEFAULT_LIBRARY, AsJson, LibraryFolder
from bot.cli.output import complain, err, out, print_json
from bot.telegram.settings import TELEGRAM_URL, Settings

if TYPE_CHECKING:
    from bot.telegram.guests import GuestList

TOKEN_VARIABLE = "TELEGRAM_BOT_TOKEN"
PORT = 8750

Port = Annotated[int, typer.Option(min=0, max=65535, help="The page's. 0 takes any free one.")]
Public = Annotated[bool, typer.Option("--public", help="The bot serves anyone, not only your guests.")]
ApiUrl = Annotated[
    str, typer.Option(metavar="URL", help="A Bot API server of your own, which takes videos of up to 2 GB.")
]
Browsed = Annotated[
    list[Path] | None,
    typer.Option(
        "--browse",
        metavar="FOLDER",
        exists=True,
        file_okay=False,
        help="The page may add games from it. It is not watched.",
    ),
]

commands = typer.Typer()


@commands.command()
def serve(
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FOLDER]...", exists=True, file_okay=False, help="Where your recordings appear."),
    ] = None,
    port: Port = PORT,
    public: Public = False,
    api_url: ApiUrl = TELEGRAM_URL,
    quiet: Annotated[
        float,
        typer.Option("--settle", min=1, metavar="SECONDS", help="A file that is unchanged for so long is complete."),
    ] = 30,
    browsed: Browsed = None,
    library: LibraryFolder = DEFAULT_LIBRARY,
) -> None:
    """Add each recording that appears in these folders, and run the page and, with TELEGRAM_BOT_TOKEN, the bot."""
    settings = _settings(_token(), api_url, public) if os.environ.get(TOKEN_VARIABLE) else None
    run_everything(library, folders or [], port, quiet, settings, browsed=browsed or [])


def run_everything(
    library: Path,
    folders: Sequence[Path],
    port: int,
    quiet: float,
    settings: Settings | None = None,
    beside: Sequence[Coroutine[None, None, None]] = (),
    browsed: Sequence[Path] = (),
) -> None:
    from bot.starting import start_assistant
    from bot.telegram.service import Service
    from bot.watcher import Watcher
    from bot.web import server
    from indexer.library import Library

    games = Library(library)
    service = Service(games, settings, out.print) if settings else None
    with server.listen(port) as listener:
        assistant = start_assistant(games, settings.upload_limit if settings else FILE_LIMIT)
        if not service:
            out.print(f"The Telegram bot is off, since {TOKEN_VARIABLE} is not set.")
        _run_until_stopped(
            server.serve(listener, games, assistant, out.print, [*folders, *browsed]),
            *([Watcher(games, folders, quiet).run()] if folders else ()),
            *([_outlived(service.run(assistant))] if service else ()),
            *beside,
        )


@commands.command()
def telegram(public: Public = False, api_url: ApiUrl = TELEGRAM_URL, library: LibraryFolder = DEFAULT_LIBRARY) -> None:
    """Run the Telegram bot alone. It takes BotFather's token from TELEGRAM_BOT_TOKEN, or asks for it."""
    settings = _settings(_token(), api_url, public)

    from bot.starting import start_assistant
    from bot.telegram.service import Service
    from indexer.library import Library

    games = Library(library)
    asyncio.run(Service(games, settings, out.print).check())
    _run_until_stopped(Service(games, settings, out.print).run(start_assistant(games, settings.upload_limit)))


@commands.command()
def guests(
    allow: Annotated[list[int] | None, typer.Option(metavar="ID", min=1, help="Let this Telegram user in.")] = None,
    revoke: Annotated[
        list[int] | None, typer.Option(metavar="ID", help="Put this user out, and replace the link.")
    ] = None,
    new_link: Annotated[bool, typer.Option("--new-link", help="Replace the invitation link. Guests stay.")] = False,
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Show or change who may use the Telegram bot. A running bot obeys at once."""
    from bot.telegram.guests import Guests
    from indexer.library import Library

    book = Guests(Library(library))
    for user in allow or ():
        book.allow(user)
    for user in revoke or ():
        book.revoke(user)
    if new_link:
        book.replace_link()
    listed = book.read()
    if as_json:
        print_json({"link": listed.link, "guests": [{"id": user, "name": name} for user, name in listed.names.items()]})
    else:
        _show_guests(listed)


@commands.command()
def web(port: Port = PORT, browsed: Browsed = None, library: LibraryFolder = DEFAULT_LIBRARY) -> None:
    """Serve the page alone, to this computer only."""
    from bot.starting import start_assistant
    from bot.web.server import listen, serve
    from indexer.library import Library

    games = Library(library)
    with listen(port) as listener:
        _run_until_stopped(serve(listener, games, start_assistant(games), out.print, browsed or []))


def _settings(token: str, api_url: str, public: bool) -> Settings:
    if not re.fullmatch(r"https?://[^\s/]\S*", api_url):
        raise typer.BadParameter("give an address such as http://127.0.0.1:8081", param_hint="--api-url")
    return Settings(token, api_url.rstrip("/"), public)


def _token() -> str:
    """Never an option, which the process list would show. It leaves the environment, which FFmpeg inherits."""
    token = os.environ.pop(TOKEN_VARIABLE, "")
    if not token and sys.stdin.isatty():
        token = typer.prompt("The token from @BotFather", hide_input=True, err=True)
    if not token:
        raise MatchreelError(f"{TOKEN_VARIABLE} is not set: send /newbot to @BotFather in Telegram to get a token")
    return token.strip().strip("\"'")


def _show_guests(listed: "GuestList") -> None:
    for user, name in listed.names.items():
        out.print(f"{user:>12}  {name}")
    if not listed.names:
        out.print("No guests yet.")
    out.print(f"Invitation link: {listed.link or 'made when the bot first starts'}")


async def _outlived(bot: Coroutine[None, None, None]) -> None:
    """A revoked token is no reason to stop adding games."""
    try:
        await bot
    except MatchreelError as error:
        complain(MatchreelError(f"the bot has stopped, and the rest goes on: {error}"))


def _run_until_stopped(*servers: Coroutine[None, None, None]) -> None:
    """Ctrl-C and a service manager's stop both cancel the servers, which then tidy up."""
    from actions.jobs.workers import stop_processes

    async def run() -> None:
        tasks = [asyncio.create_task(server) for server in servers]
        waiting = asyncio.create_task(asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION))
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, waiting.cancel)
        with suppress(asyncio.CancelledError):
            await waiting
        for task in tasks:
            task.cancel()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        stop_processes()
        for outcome in outcomes:
            if isinstance(outcome, Exception):
                raise outcome

    asyncio.run(run())
    err.print("Stopped.")
