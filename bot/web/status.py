"""What every open page asks each second, so that it keeps up with other tabs, the watcher and live games."""

from aiohttp import web

from bot.web.adding import Adding
from bot.web.live import LiveGames
from bot.web.owner import Owner
from bot.web.wire import as_json, body_of


class Status:
    def __init__(self, owner: Owner, live: LiveGames, adding: Adding) -> None:
        self._owner, self._live, self._adding = owner, live, adding

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/status", self._status), web.put("/api/spoilers", self._set_spoilers)]

    async def _status(self, _request: web.Request) -> web.Response:
        owner, live = self._owner, self._live.games()
        return as_json(
            {
                "version": owner.library.version(),
                "spoilers": owner.spoilers,
                "live": live,
                "adding": self._adding.is_busy,
            }
        )

    async def _set_spoilers(self, request: web.Request) -> web.Response:
        self._owner.set_spoilers(on=await body_of(request, bool))
        return await self._status(request)
