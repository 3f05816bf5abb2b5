"""Asking, and pressing a reply's buttons."""

from collections.abc import Iterator
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from actions.answer import offers
from actions.answer.answer import Request
from actions.answer.text import event_line
from actions.reply import Reply
from bot.web.owner import USER, Owner
from bot.web.wire import as_json, body_of
from indexer.query import Query

Tab = Annotated[str, Meta(pattern=r"^[\w-]{1,40}$")]


class Said(Struct):
    tab: Tab
    text: str


class Pressed(Struct):
    tab: Tab
    token: str


class ReplyLine(Struct, omit_defaults=True):
    text: str
    key: str | None = None  # these are of the event that it lists
    game: str | None = None
    event: str | None = None
    moment: float | None = None


class Conversation:
    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/examples", self._examples),
            web.post("/api/say", self._say),
            web.post("/api/press", self._press),
        ]

    async def _examples(self, _request: web.Request) -> web.Response:
        question = self._owner.question(Request(Query()))
        return as_json([each.label for each in offers.examples(question.catalog, spoilers=question.spoilers)])

    async def _say(self, request: web.Request) -> web.Response:
        said = await body_of(request, Said)
        with self._owner.talking_in(said.tab) as conversation:
            reply = await self._owner.assistant.say(USER, said.text, conversation)
        return self._shown(reply)

    async def _press(self, request: web.Request) -> web.Response:
        pressed = await body_of(request, Pressed)
        with self._owner.talking_in(pressed.tab) as conversation:
            reply = await self._owner.assistant.press(USER, pressed.token, conversation)
        return self._shown(reply)

    def _shown(self, reply: Reply) -> web.Response:
        """The reel is a token, from which it can be made again at any time."""
        reel = self._owner.token_for(reply.request) if reply.plan and reply.request else None
        lines, spoilers = list(_lines(reply)), self._owner.spoilers
        return as_json({"lines": lines, "suggestions": reply.suggestions, "reel": reel, "spoilers": spoilers})


def _lines(reply: Reply) -> Iterator[ReplyLine]:
    """A line that lists an event is tied to it, so that it can lead to its clip."""
    unlisted = [(hit, event_line(hit)) for hit in reply.hits] if reply.kind in ("general", "specific") else []
    for line in reply.text.splitlines():
        at = next((at for at, (_, words) in enumerate(unlisted) if words in line), None)
        if at is None:
            yield ReplyLine(line)
        else:
            (hit, words), *unlisted = unlisted[at:]
            yield ReplyLine(words, hit.key, hit.game.id, hit.event.id, hit.event.moment if hit.event.clip else None)
