"""The commands that keep running, `telegram` and `web`, and the bot's `guests`."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from annotation.errors import MatchreelError
from bot.cli.options import DEFAULT_LIBRARY, AsJson, LibraryFolder
from bot.cli.output import err, out, print_json
from bot.telegram.settings import TELEGRAM_URL, Settings

if TYPE_CHECKING:
    from bot.telegram.guests import GuestList

TOKEN_VARIABLE = "TELEGRAM_BOT_TOKEN"

commands = typer.Typer()


@commands.command()
def telegram(
    public: Annotated[bool, typer.Option("--public", help="Serve anyone, not only your guests.")] = False,
    api_url: Annotated[
        str, typer.Option(metavar="URL", help="A Bot API server of your own, which takes videos of up to 2 GB.")
    ] = TELEGRAM_URL,
    library: LibraryFolder = DEFAULT_LIBRARY,
) -> None:
    """Run the Telegram bot. It takes BotFather's token from TELEGRAM_BOT_TOKEN, or asks for it."""
    if not re.fullmatch(r"https?://[^\s/]\S*", api_url):
        raise typer.BadParameter("give an address such as http://127.0.0.1:8081", param_hint="--api-url")
    settings = Settings(_token(), api_url.rstrip("/"), public)

    from bot.starting import start_assistant
    from bot.telegram.service import Service
    from indexer.library import Library

    games = Library(library)
    service = Service(games, settings, out.print)
    asyncio.run(service.check())
    _run_until_stopped(service.run(start_assistant(games, settings.upload_limit)))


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
def web(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8750,
    library: LibraryFolder = DEFAULT_LIBRARY,
) -> None:
    """Serve a page, to this computer only, where you can ask questions and check and correct each game's clips."""
    from bot.starting import start_assistant
    from bot.web.server import listen, serve
    from indexer.library import Library

    games = Library(library)
    with listen(port) as listener:
        _run_until_stopped(serve(listener, games, start_assistant(games), out.print))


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
    out.print(f"Invitation link: {listed.link or 'made when `matchreel telegram` first starts'}")


def _run_until_stopped(server: Coroutine[None, None, None]) -> None:
    """Ctrl-C and a service manager's stop both cancel the server, which then tidies up."""

    async def run() -> None:
        serving = asyncio.create_task(server)
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, serving.cancel)
        with suppress(asyncio.CancelledError):
            await serving

    asyncio.run(run())
    err.print("Stopped.")
