"""Reels for the page. A request never names a path: only what the studio has made is served."""

import asyncio
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from actions.reel.plan import ReelPlan
from actions.reel.studio import ReelFile
from annotation.errors import MatchreelError
from bot.renderer import Renderer
from bot.web.wire import as_line

PROGRESS_SECONDS = 0.25


class Media:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self._in_the_making: dict[str, ReelPlan] = {}

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/media/{key}/{name}", self._file), web.get("/api/previews/{token}", self._preview)]

    async def stream(self, request: web.Request, first: object, plan: ReelPlan | None) -> web.StreamResponse:
        """A line of JSON at once; then, if there is a plan, a preview, its progress, and its videos or an error."""
        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
        with suppress(ConnectionError):  # the page has moved on
            await response.prepare(request)
            await response.write(as_line(first))
            if plan:
                await response.write(as_line(await self._render(plan, response)))
        return response

    async def _render(self, plan: ReelPlan, response: web.StreamResponse) -> dict[str, object]:
        shares, token = [0.0], secrets.token_urlsafe()
        is_prepared = await asyncio.to_thread(self.renderer.studio.is_prepared, plan)
        rendering = asyncio.create_task(self.renderer.render(plan, shares.append))
        try:
            if not is_prepared:
                self._in_the_making[token] = plan
                await response.write(as_line({"preview": f"/api/previews/{token}", "seconds": plan.parts[0].seconds}))
            while not rendering.done():
                await response.write(as_line({"progress": shares[-1]}))
                await asyncio.wait([rendering], timeout=PROGRESS_SECONDS)
        finally:
            rendering.cancel()
            self._in_the_making.pop(token, None)
        try:
            return {"videos": [described(reel) for reel in rendering.result()]}
        except (MatchreelError, OSError) as error:
            return {"error": str(error)}

    async def _preview(self, request: web.Request) -> web.StreamResponse:
        if not (plan := self._in_the_making.pop(request.match_info["token"], None)):
            raise web.HTTPNotFound
        response = web.StreamResponse(headers={"Content-Type": "video/mp4"})
        await response.prepare(request)
        with suppress(Exception):  # the page has moved on, or is told the cause by the rendering itself
            await self.renderer.stream(plan, response.write)
        return response

    async def _file(self, request: web.Request) -> web.FileResponse:
        path = self.renderer.studio.made(request.match_info["key"], request.match_info["name"])
        if path is None:
            raise web.HTTPNotFound
        return web.FileResponse(path)


def described(reel: ReelFile) -> dict[str, object]:
    def address(path: Path) -> str:
        return f"/media/{reel.key}/{quote(path.name)}"

    return {
        "url": address(reel.path),
        "poster": address(reel.thumbnail),
        "name": reel.path.name,
        "chapters": reel.chapters,
    }
