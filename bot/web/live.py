"""The games that are on, and their clips."""

from aiohttp import web
from msgspec import Struct

from actions import wording
from actions.answer.alerts import caption_of
from actions.bulletins import BulletinBoard, Bulletins
from bot.renderer import Renderer
from bot.web.owner import Owner

MOST_CLIPS = 12  # of each game


class LiveClip(Struct):
    id: str
    caption: str
    withdrawn: bool


class LiveGame(Struct):
    id: str
    fixture: str
    is_live: bool
    clips: list[LiveClip]  # the newest first


class LiveGames:
    def __init__(self, owner: Owner, renderer: Renderer) -> None:
        self._board, self._renderer, self._owner = BulletinBoard(owner.library), renderer, owner

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/live/{game}/{event}", self._clip)]

    def games(self) -> list[LiveGame]:
        return [_shown(bulletins, spoilers=self._owner.spoilers) for bulletins in self._board.fresh()]

    async def _clip(self, request: web.Request) -> web.FileResponse:
        wanted = request.match_info["game"], request.match_info["event"]
        for bulletins in self._board.fresh():
            for bulletin in (each for each in bulletins.items if (bulletins.game.id, each.event.id) == wanted):
                return web.FileResponse((await self._renderer.clip(bulletins.game, bulletin.action)).path)
        raise web.HTTPNotFound


def _shown(bulletins: Bulletins, *, spoilers: bool) -> LiveGame:
    game = bulletins.game
    ready = sorted((each for each in bulletins.items if each.has_video and spoilers), key=lambda each: -each.at)
    clips = [LiveClip(each.event.id, caption_of(game, each), each.withdrawn) for each in ready[:MOST_CLIPS]]
    return LiveGame(game.id, wording.fixture(game, spoilers=spoilers), game.is_live, clips)
