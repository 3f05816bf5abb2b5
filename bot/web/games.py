"""One game: its events, and correcting and tagging them. Slow work is kept off the event loop."""

import asyncio
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from actions.answer.following import highlights_of
from actions.jobs.tagging import add_tag, remove_tag
from annotation.sports import sport_named
from bot.web.game_view import GameView
from bot.web.owner import Owner
from bot.web.wire import as_json, body_of
from indexer.library import Correction

CORRECTION = "/api/games/{game}/events/{event}/correction"


class NewTag(Struct):
    moment: float
    what: str


class Games:
    def __init__(self, owner: Owner) -> None:
        self._owner, self._library = owner, owner.library

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/games/{game}", self._view),
            web.patch(CORRECTION, self._correct),
            web.delete(CORRECTION, self._undo),
            web.post("/api/games/{game}/tags", self._tag),
            web.delete("/api/games/{game}/tags/{event}", self._untag),
        ]

    async def _view(self, request: web.Request) -> web.Response:
        stored = await asyncio.to_thread(self._library.stored, request.match_info["game"])
        view = await asyncio.to_thread(GameView.of, stored, spoilers=self._owner.spoilers)
        followed = [team for team in stored.game.teams if any(each.is_called(team) for each in self._owner.followed)]
        highlights = self._owner.token_for(highlights_of(stored.game.id))
        return as_json(msgspec.structs.asdict(view) | {"followed": followed, "highlights": highlights})

    async def _correct(self, request: web.Request) -> web.Response:
        changes = await body_of(request, dict[str, Any])
        await asyncio.to_thread(self._amend, request.match_info["game"], request.match_info["event"], changes)
        return await self._view(request)

    def _amend(self, game_id: str, event_id: str, changes: dict[str, Any]) -> None:
        """Only what the page names is changed, so that another tab's work stays."""
        with self._library.writing():
            stored = self._library.without_scan(game_id)
            tidy = {name: " ".join(each.split()) if isinstance(each, str) else each for name, each in changes.items()}
            if isinstance(kind := tidy.get("type"), str):
                types = {each.one.lower(): name for name, each in sport_named(stored.game.sport).events.items()}
                tidy["type"] = types.get(kind.lower(), kind.lower())
            before = msgspec.to_builtins(stored.corrections.get(event_id, Correction()))
            self._library.correct(game_id, event_id, msgspec.convert(before | tidy, Correction))

    async def _undo(self, request: web.Request) -> web.Response:
        game_id, event_id = request.match_info["game"], request.match_info["event"]
        await asyncio.to_thread(self._library.correct, game_id, event_id, Correction())
        return await self._view(request)

    async def _tag(self, request: web.Request) -> web.Response:
        tag = await body_of(request, NewTag)
        await asyncio.to_thread(add_tag, self._library, request.match_info["game"], tag.moment, tag.what)
        return await self._view(request)

    async def _untag(self, request: web.Request) -> web.Response:
        await asyncio.to_thread(remove_tag, self._library, request.match_info["game"], request.match_info["event"])
        return await self._view(request)
