"""The addresses for looking at games, correcting and tagging them. Slow work is kept off the event loop."""

import asyncio
import datetime
import io
from functools import lru_cache
from pathlib import Path

from aiohttp import web
from msgspec import Struct

from actions.jobs.tagging import add_tag, remove_tag
from annotation.errors import BadInputError, MatchreelError
from annotation.model import Recording
from annotation.video.decoding.stills import still
from bot.web.media import Media, described
from bot.web.timeline import GameTitle, Timeline
from bot.web.wire import as_json, body_of
from indexer.hit import Hit
from indexer.library import Correction, Library, Register

THUMBNAIL_HEIGHT = 180
THUMBNAILS_KEPT = 2000


class NewTag(Struct):
    moment: float
    what: str
    player: str = ""
    team: str | None = None


class Games:
    def __init__(self, library: Library, media: Media) -> None:
        self._library, self._media = library, media

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/games", self._list),
            web.get("/api/games/{game}", self._timeline),
            web.get(r"/api/games/{game}/pictures/{tenths:\d{1,8}}.jpg", self._picture),
            web.post("/api/games/{game}/events/{event}/play", self._play),
            web.put("/api/games/{game}/events/{event}/correction", self._correct),
            web.post("/api/games/{game}/tags", self._tag),
            web.delete("/api/games/{game}/tags/{event}", self._untag),
        ]

    async def _list(self, _request: web.Request) -> web.Response:
        """Those with a recording first, and then the newest."""
        register = await asyncio.to_thread(Register, self._library)
        games = [summary.game for summary in register.summaries.values()]
        games.sort(key=lambda game: (bool(game.recordings), game.date or datetime.date.min), reverse=True)
        return as_json([GameTitle.of(game) for game in games])

    async def _timeline(self, request: web.Request) -> web.Response:
        return as_json(Timeline.of(await asyncio.to_thread(self._library.stored, request.match_info["game"])))

    async def _picture(self, request: web.Request) -> web.Response:
        game = await asyncio.to_thread(self._library.game, request.match_info["game"])
        time = int(request.match_info["tenths"]) / 10
        for recording in game.recordings:
            if time < recording.duration:
                picture = await asyncio.to_thread(_thumbnail, recording, time)
                return web.Response(body=picture, content_type="image/jpeg", headers={"Cache-Control": "max-age=300"})
            time -= recording.duration
        raise web.HTTPNotFound

    async def _play(self, request: web.Request) -> web.Response:
        hit = await asyncio.to_thread(self._hit, request.match_info["game"], request.match_info["event"])
        if not (hit.event.clip and hit.game.recordings):
            raise MatchreelError("this event is not in the recording")
        return as_json(described(await self._media.renderer.clip(hit.game, hit.event.clip)))

    async def _correct(self, request: web.Request) -> web.Response:
        correction = await body_of(request, Correction)
        await asyncio.to_thread(
            self._library.correct, request.match_info["game"], request.match_info["event"], correction
        )
        return await self._timeline(request)

    async def _tag(self, request: web.Request) -> web.Response:
        tag = await body_of(request, NewTag)
        await asyncio.to_thread(
            add_tag, self._library, request.match_info["game"], tag.moment, tag.what, tag.player, tag.team
        )
        return await self._timeline(request)

    async def _untag(self, request: web.Request) -> web.Response:
        await asyncio.to_thread(remove_tag, self._library, request.match_info["game"], request.match_info["event"])
        return await self._timeline(request)

    def _hit(self, game_id: str, event_id: str) -> Hit:
        """Hidden events are found too."""
        stored = self._library.stored(game_id)
        for event in stored.game.events:
            if event.id == event_id:
                return Hit(stored.game, stored.corrections.get(event_id, Correction()).applied_to(event))
        raise BadInputError(event_id, f"{game_id} has no such event")


@lru_cache(THUMBNAILS_KEPT)
def _thumbnail(recording: Recording, time: float) -> bytes:
    picture = io.BytesIO()
    still(Path(recording.path), time, THUMBNAIL_HEIGHT).save(picture, "JPEG")
    return picture.getvalue()
