"""The library's recordings, as pictures and as HLS encoded on demand, so that any codec plays in any browser."""

import asyncio
import io
import math
from functools import lru_cache
from pathlib import Path

from aiohttp import web
from PIL.Image import Image

from actions.reel.footage import encode_for_scrubbing
from actions.reel.pick import importance
from actions.reel.recordings import Footage, footage_of, locate, source_at
from actions.reel.rendition import CHAT
from actions.reel.scenes import Cut
from annotation.model import Game, Recording
from annotation.video.decoding.stills import keyframe_before, still
from bot.web.owner import Owner
from indexer.hit import Hit

THUMBNAIL_HEIGHT = 180
THUMBNAILS_KEPT = 2000
SEGMENT_FRAMES = CHAT.frame_at(2)  # a seek waits for one segment
SEGMENTS_AT_ONCE = 2


class Recordings:
    def __init__(self, owner: Owner) -> None:
        self._owner, self._library = owner, owner.library
        self._pictures, self._keyframes = asyncio.Lock(), asyncio.Lock()
        self._segments = asyncio.Semaphore(SEGMENTS_AT_ONCE)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/games/{game}/pictures/best.jpg", self._picture),
            web.get(r"/api/games/{game}/pictures/{tenths:\d{1,8}}.jpg", self._picture),
            web.get(r"/api/games/{game}/keyframes/{second:\d{1,8}}.jpg", self._keyframe),
            web.get("/api/games/{game}/recording.m3u8", self._playlist),
            web.get(r"/api/games/{game}/{frame:\d{1,8}}.ts", self._segment),
        ]

    async def _picture(self, request: web.Request) -> web.Response:
        self._owner.check_spoilers()
        async with self._pictures:
            game, tenths = await self._game(request), request.match_info.get("tenths")
            time = int(tenths) / 10 if tenths else _best_moment(game)
            if time >= game.recorded_seconds:
                raise web.HTTPNotFound
            source = source_at(game, time)
            path = await asyncio.to_thread(locate, source, self._library)
            picture = await asyncio.to_thread(_thumbnail, source.recording, path, time - source.offset)
        return web.Response(body=picture, content_type="image/jpeg", headers={"Cache-Control": "max-age=300"})

    async def _keyframe(self, request: web.Request) -> web.Response:
        async with self._keyframes:
            game = await self._game(request)
            time = min(int(request.match_info["second"]), game.recorded_seconds)
            source = source_at(game, time)
            path = await asyncio.to_thread(locate, source, self._library)
            picture = await asyncio.to_thread(keyframe_before, path, time - source.offset, 2 * THUMBNAIL_HEIGHT)
        return web.Response(body=_jpeg(picture), content_type="image/jpeg")

    async def _playlist(self, request: web.Request) -> web.Response:
        game = await self._game(request)
        frames = CHAT.frame_at(game.recorded_seconds)
        # What a live playlist has listed may not change, so it lists whole segments only.
        count = frames // SEGMENT_FRAMES if game.is_live else math.ceil(frames / SEGMENT_FRAMES)
        cuts = [each.cut for number in range(count) for each in _segments(game, number)]
        lines = ["#EXTM3U", "#EXT-X-VERSION:3", f"#EXT-X-TARGETDURATION:{CHAT.seconds(SEGMENT_FRAMES):.0f}"]
        lines += [f"#EXTINF:{CHAT.seconds(cut.frames)},\n{cut.start}.ts" for cut in cuts]
        lines += [] if game.is_live else ["#EXT-X-ENDLIST"]
        return web.Response(text="\n".join(lines), content_type="application/vnd.apple.mpegurl")

    async def _segment(self, request: web.Request) -> web.Response:
        async with self._segments:
            game, frame = await self._game(request), int(request.match_info["frame"])
            footage = next((each for each in _segments(game, frame // SEGMENT_FRAMES) if each.cut.start == frame), None)
            if footage is None:
                raise web.HTTPNotFound
            path = await asyncio.to_thread(locate, footage.source, self._library)
            segment = await asyncio.to_thread(encode_for_scrubbing, footage, path, CHAT)
        return web.Response(body=segment, content_type="video/mp2t")

    async def _game(self, request: web.Request) -> Game:
        """Whoever scrolls or scrubs gives up on most requests while they wait their turn."""
        if request.transport is None:
            raise web.HTTPRequestTimeout
        game = await asyncio.to_thread(self._library.game, request.match_info["game"])
        if not game.recordings:
            raise web.HTTPNotFound
        return game


def _segments(game: Game, number: int) -> list[Footage]:
    """Two, where the recording goes on in another file."""
    end = min((number + 1) * SEGMENT_FRAMES, CHAT.frame_at(game.recorded_seconds))
    return list(footage_of(game, Cut(number * SEGMENT_FRAMES, end), CHAT))


def _best_moment(game: Game) -> float:
    placed = (Hit(game, event) for event in game.events if event.moment is not None)
    best = min(placed, key=importance, default=None)
    return (best and best.event.moment) or game.recorded_seconds / 3


@lru_cache(THUMBNAILS_KEPT)
def _thumbnail(_recording: Recording, path: Path, time: float) -> bytes:
    """The recording tells a file from another that has taken its place."""
    return _jpeg(still(path, time, THUMBNAIL_HEIGHT))


def _jpeg(picture: Image) -> bytes:
    picture.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()
