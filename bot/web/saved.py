"""Saving a reel, and reordering and trimming a saved one."""

import asyncio

from aiohttp import web
from msgspec import Struct
from msgspec.structs import replace

from actions import wording
from actions.answer import saving
from actions.answer.answer import Request
from actions.answer.listing import picks_of
from annotation.errors import MatchreelError
from annotation.model import Span, check_clip
from bot.web.owner import USER, Owner
from bot.web.reels import WantedReel
from bot.web.wire import as_json, body_of
from indexer.library.saved_reels import OWNER, SavedReel, SavedReels
from indexer.query import ChosenClip


class ToSave(WantedReel):
    name: str


class Rearranged(Struct):
    clips: tuple[ChosenClip, ...]
    saved_at: float  # of the version that was edited


class SavedClip(Struct):
    chosen: ChosenClip
    label: str
    game: str | None = None
    fixture: str = ""
    duration: float = 0  # of the game's recording
    span: Span | None = None  # from its first picture to its last
    seconds: float = 0


class Saved:
    def __init__(self, owner: Owner) -> None:
        self._owner, self._reels = owner, SavedReels(owner.library, USER)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/saved", self._list),
            web.post("/api/saved", self._save),
            web.get("/api/saved/clips", self._clips),
            web.put("/api/saved/clips", self._rearrange),
            web.delete("/api/saved", self._delete),
        ]

    async def _list(self, _request: web.Request) -> web.Response:
        own = (reel for reel in await asyncio.to_thread(self._reels.all) if reel.user == OWNER)
        return as_json([self._described(reel) for reel in own])

    async def _save(self, request: web.Request) -> web.Response:
        wanted = await body_of(request, ToSave)
        answer = saving.save(self._reels, self._owner.question(wanted.request(self._owner)), wanted.name.strip())
        if answer.kind != "chat":
            raise MatchreelError(answer.text)
        return as_json({})

    async def _clips(self, request: web.Request) -> web.Response:
        self._owner.check_spoilers()
        reel = self._named(request)
        return as_json(self._described(reel) | {"clips": self._shown(reel), "saved_at": reel.saved_at})

    async def _rearrange(self, request: web.Request) -> web.Response:
        edited, reel = await body_of(request, Rearranged), self._named(request)
        if edited.saved_at != reel.saved_at:
            raise MatchreelError("this reel has been changed elsewhere; reload the page to see it")
        if not edited.clips:
            raise MatchreelError("a reel needs at least one clip")
        reel = replace(reel, query=reel.query.but(edit=replace(reel.query.edit, clips=edited.clips)))
        for clip in self._shown(reel):
            if clip.chosen.span and clip.duration:
                check_clip(clip.chosen.span, clip.duration)
        await asyncio.to_thread(self._reels.save, reel.name, reel.query)
        return await self._clips(request)

    async def _delete(self, request: web.Request) -> web.Response:
        self._reels.delete(self._named(request).name)
        return as_json({})

    def _named(self, request: web.Request) -> SavedReel:
        reel = self._reels.named(request.query.get("name", ""))
        if reel is None or reel.user != OWNER:
            raise MatchreelError("there is no saved reel of that name")
        return reel

    def _described(self, reel: SavedReel) -> dict[str, object]:
        count = len(reel.query.edit.clips or ()) if self._owner.spoilers else None
        return {"name": reel.name, "count": count, "token": self._owner.token_for(Request(reel.query, reveal=True))}

    def _shown(self, reel: SavedReel) -> list[SavedClip]:
        picks = {pick.hit.key: pick for pick in picks_of(self._owner.question(Request(reel.query)))}
        shown = []
        for clip in reel.query.edit.clips or ():
            if (pick := picks.get(clip.key)) is None:
                shown.append(SavedClip(clip, "No longer in the library"))
                continue
            game, span = pick.hit.game, Span(pick.spans[0].start, pick.spans[-1].end) if pick.spans else None
            label, fixture = wording.event_title(*pick.hit), wording.fixture(game)
            shown.append(SavedClip(clip, label, game.id, fixture, game.recorded_seconds, span, pick.seconds))
        return shown
