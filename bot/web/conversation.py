"""The conversation's addresses."""

from typing import TYPE_CHECKING

from aiohttp import web
from msgspec import Struct

from actions.reply import Reply
from bot.web.media import Media
from bot.web.wire import as_json, body_of

if TYPE_CHECKING:
    from bot.assistant import Assistant

USER = "web"  # the page has one user, its owner


class Said(Struct):
    text: str


class Pressed(Struct):
    token: str


class Conversation:
    def __init__(self, assistant: "Assistant", media: Media) -> None:
        self._assistant, self._media = assistant, media

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/examples", self._examples),
            web.post("/api/say", self._say),
            web.post("/api/press", self._press),
        ]

    async def _examples(self, _request: web.Request) -> web.Response:
        return as_json(self._assistant.examples())

    async def _say(self, request: web.Request) -> web.StreamResponse:
        said = await body_of(request, Said)
        return await self._answer(request, await self._assistant.say(USER, said.text))

    async def _press(self, request: web.Request) -> web.StreamResponse:
        pressed = await body_of(request, Pressed)
        return await self._answer(request, await self._assistant.press(USER, pressed.token))

    async def _answer(self, request: web.Request, reply: Reply) -> web.StreamResponse:
        return await self._media.stream(request, {"text": reply.text, "suggestions": reply.suggestions}, reply.plan)
