"""Reels for the page. A request never names a path: only what the studio has made for this page is served."""

import asyncio
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from actions.reel.plan import ReelPlan
from actions.reel.studio import ReelFile
from annotation.errors import MatchreelError
from bot.renderer import Renderer
from bot.web.wire import as_line

PROGRESS_SECONDS = 0.25


class Media:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._files: dict[str, Path] = {}

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/media/{name}", self._file)]

    async def stream(self, request: web.Request, first: object, plan: ReelPlan | None) -> web.StreamResponse:
        """A line of JSON at once; then, if there is a plan, its progress, and its videos or an error."""
        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
        with suppress(ConnectionError):  # the page has moved on
            await response.prepare(request)
            await response.write(as_line(first))
            if plan:
                await response.write(as_line(await self._render(plan, response)))
        return response

    async def _render(self, plan: ReelPlan, response: web.StreamResponse) -> dict[str, object]:
        shares = [0.0]
        rendering = asyncio.create_task(self._renderer.render(plan, shares.append))
        try:
            while not rendering.done():
                await response.write(as_line({"progress": shares[-1]}))
                await asyncio.wait([rendering], timeout=PROGRESS_SECONDS)
        finally:
            rendering.cancel()
        try:
            return {"videos": [self._video(reel) for reel in rendering.result()]}
        except (MatchreelError, OSError) as error:
            return {"error": str(error)}

    def _video(self, reel: ReelFile) -> dict[str, object]:
        return {"url": self._offer(reel.path), "poster": self._offer(reel.thumbnail), "chapters": reel.chapters}

    def _offer(self, path: Path) -> str:
        self._files[path.name] = path
        return f"/media/{path.name}"

    async def _file(self, request: web.Request) -> web.FileResponse:
        path = self._files.get(request.match_info["name"])
        if path is None or not path.exists():
            raise web.HTTPNotFound
        return web.FileResponse(path)
