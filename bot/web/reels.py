"""Reels for the page. A request never names a path: only what the studio has made is served."""

import asyncio
import secrets
from concurrent.futures import TimeoutError
from contextlib import suppress
from urllib.parse import quote

import av
from aiohttp import web
from msgspec import Struct
from msgspec.structs import replace

from actions.answer.answer import Request
from actions.answer.respond import respond
from actions.reel.plan import ReelPlan
from annotation.errors import MatchreelError
from bot.renderer import Renderer
from bot.web.owner import Owner
from bot.web.wire import as_line, body_of
from indexer.query import Shape

PROGRESS_SECONDS = 0.25


class WantedReel(Struct, kw_only=True):
    token: str
    shape: Shape | None = None

    def request(self, owner: Owner) -> Request:
        asked = owner.request(self.token)
        edit = asked.query.edit
        return replace(asked, query=asked.query.but(edit=replace(edit, shape=self.shape or edit.shape)))


class Reels:
    def __init__(self, owner: Owner, renderer: Renderer) -> None:
        self._owner, self._renderer = owner, renderer
        self._in_the_making: dict[str, ReelPlan] = {}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/reels", self._make),
            web.get("/api/previews/{token}", self._preview),
            web.get("/media/{key}/{name}", self._file),
        ]

    async def _make(self, request: web.Request) -> web.StreamResponse:
        """Lines of JSON: what it holds; a preview, if it is not prepared; its progress; and its file or an error."""
        answer = respond(self._owner.question((await body_of(request, WantedReel)).request(self._owner)))
        if not (plan := answer.plan):
            raise MatchreelError(answer.text.strip().rpartition("\n")[2])
        starts = {hit.key: start for hit, start in plan.parts[0].starts()} if self._owner.spoilers else {}
        rest = self._owner.token_for(answer.more) if plan.rest and answer.more else None
        contents = {"title": plan.title.title, "shape": plan.look.shape, "starts": starts, "rest": rest}
        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
        with suppress(ConnectionError):  # the page has moved on
            await response.prepare(request)
            await response.write(as_line(contents))
            try:
                await response.write(as_line(await self._render(plan, response)))
            except (MatchreelError, OSError) as error:
                await response.write(as_line({"error": str(error)}))
        return response

    async def _render(self, plan: ReelPlan, response: web.StreamResponse) -> dict[str, object]:
        shares, token = [0.0], secrets.token_urlsafe()
        is_prepared = await asyncio.to_thread(self._renderer.studio.is_prepared, plan)
        rendering = asyncio.create_task(self._renderer.render(plan, shares.append, is_watched=not is_prepared))
        try:
            if not is_prepared:
                self._in_the_making[token] = plan
                await response.write(as_line({"preview": f"/api/previews/{token}", "seconds": plan.seconds}))
            while not rendering.done():
                await response.write(as_line({"progress": shares[-1]}))
                await asyncio.wait([rendering], timeout=PROGRESS_SECONDS)
        finally:
            rendering.cancel()
            self._in_the_making.pop(token, None)
        (reel,) = rendering.result()
        return {"url": f"/media/{reel.key}/{quote(reel.path.name)}"}

    async def _preview(self, request: web.Request) -> web.StreamResponse:
        if not (plan := self._in_the_making.pop(request.match_info["token"], None)):
            raise web.HTTPNotFound
        response = web.StreamResponse(headers={"Content-Type": "video/mp4"})
        await response.prepare(request)
        # The page has moved on, or is told the cause by the rendering itself.
        with suppress(OSError, MatchreelError, av.FFmpegError, TimeoutError):
            await self._renderer.stream(plan, response.write)
        return response

    async def _file(self, request: web.Request) -> web.FileResponse:
        path = self._renderer.studio.made(request.match_info["key"], request.match_info["name"])
        if path is None:
            raise web.HTTPNotFound
        return web.FileResponse(path)
