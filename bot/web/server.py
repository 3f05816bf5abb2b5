"""The page's server, which answers only its own page on this computer."""

import asyncio
import os
import re
import socket
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from annotation.errors import MatchreelError
from bot.renderer import Renderer
from bot.web.adding import Adding
from bot.web.conversation import Conversation
from bot.web.files import Files
from bot.web.games import Games
from bot.web.library import GameList
from bot.web.live import LiveGames
from bot.web.owner import Owner
from bot.web.recordings import Recordings
from bot.web.reels import Reels
from bot.web.saved import Saved
from bot.web.status import Status
from bot.web.wire import as_json
from indexer.library import Library, UnknownGameError

if TYPE_CHECKING:
    from bot.assistant import Assistant

LOOPBACK = "127.0.0.1"
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")  # any port, so that a tunnel may use another
STATIC = Path(__file__).parent / "static"
LARGEST_REQUEST = 256_000  # bytes
STOPPING_SECONDS = 1
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; media-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise MatchreelError(f"port {port}: {os.strerror(error.errno or 0)}; choose another with --port") from error


async def serve(
    listener: socket.socket,
    library: Library,
    assistant: "Assistant",
    tell_owner: Callable[[str], None],
    folders: Sequence[Path] = (),
) -> None:
    """Serve until cancelled. The page may add what lies below `folders`."""
    application = _application(Owner(library, assistant), folders)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=STOPPING_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        tell_owner(f"Open http://{LOOPBACK}:{listener.getsockname()[1]} in your browser. Stop with Ctrl-C.")
        await asyncio.Future()
    finally:
        await runner.cleanup()


def _application(owner: Owner, folders: Sequence[Path]) -> web.Application:
    app = web.Application(middlewares=[_refuse_other_sites, _explain_errors], client_max_size=LARGEST_REQUEST)
    renderer, files = Renderer(owner.library), Files(owner.library, folders)
    live, adding = LiveGames(owner, renderer), Adding(owner, files)
    watching = Conversation(owner), Reels(owner, renderer), Saved(owner), live, Status(owner, live, adding)
    for part in (*watching, GameList(owner), Games(owner), Recordings(owner), files, adding):
        app.add_routes(part.routes())
    app.add_routes([web.get("/", _page), web.static("/static", STATIC)])
    app.on_response_prepare.append(_add_headers)  # type: ignore[arg-type]  # aiohttp 3.9 misdeclares its signals
    return app


async def _page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")


@web.middleware
async def _refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site that the owner visits can aim requests at loopback, or point its own name there."""
    host = request.headers.get("Host", "")
    own_origin = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
    own_page = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    if not (OWN_HOST.fullmatch(host) and own_origin and (own_page or request.path == "/")):
        return as_json({"error": "matchreel answers only its own page, on this computer"}, 403)
    return await handler(request)


@web.middleware
async def _explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except UnknownGameError as error:
        return as_json({"error": str(error)}, 404)
    except (MatchreelError, msgspec.DecodeError, UnicodeError) as error:
        return as_json({"error": str(error)}, 400)
    except OSError as error:
        return as_json({"error": error.strerror or str(error)}, 500)
