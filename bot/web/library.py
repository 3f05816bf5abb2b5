"""The list of games, with those that are damaged or removed, and the teams that are followed."""

import asyncio
import datetime
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Literal

import msgspec
from aiohttp import web
from msgspec import Meta, Struct
from msgspec.structs import replace

from actions import wording
from actions.answer.followers import MOST_FOLLOWED, Followed
from actions.answer.text import say
from actions.jobs import upkeep
from annotation.errors import MatchreelError
from annotation.model import Game
from annotation.names import fold
from bot.web.game_view import GameCard
from bot.web.owner import USER, Owner
from bot.web.wire import as_json, body_of
from indexer.library import Register

Only = Literal["all", "recorded", "following", "doubts"]


class Search(Struct):
    words: str = ""
    only: Only = "all"
    most: Annotated[int, Meta(ge=1)] = 48


class Follow(Struct):
    team: Annotated[str, Meta(min_length=1, max_length=200)]
    on: bool


class GameList:
    def __init__(self, owner: Owner) -> None:
        self._owner, self._library, self._reading = owner, owner.library, asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/games", self._list),
            web.delete("/api/games/{game}", self._remove),
            web.get("/api/removed", self._removed),
            web.post("/api/games/{game}/restore", self._restore),
            web.put("/api/following", self._follow),
        ]

    async def _list(self, request: web.Request) -> web.Response:
        search, followed = msgspec.convert(dict(request.query), Search, strict=False), self._owner.followed
        tests: dict[Only, Callable[[Game], object]] = {
            "all": lambda _: True,
            "recorded": lambda game: game.recordings,
            "following": lambda game: any(each.is_among(game.teams, ()) for each in followed),
            "doubts": lambda game: game.doubts,
        }
        async with self._reading:
            games = await asyncio.to_thread(self._found, search.words, tests[search.only])
            size, unreadable = len(self._register.summaries), dict(self._register.unreadable)
        damaged = [
            {"id": key, "cause": str(error), "has_history": bool(self._library.versions(key))}
            for key, error in unreadable.items()
        ]
        spoilers = self._owner.spoilers
        cards = [GameCard.of(game, spoilers=spoilers) for game in games[: search.most]]
        following = list(dict.fromkeys(each.name for each in followed))
        return as_json({"games": cards, "found": len(games), "size": size, "damaged": damaged, "following": following})

    @cached_property
    def _register(self) -> Register:
        return Register(self._library)

    def _found(self, words: str, is_wanted: Callable[[Game], object]) -> list[Game]:
        """Those that are on come first, then those that can be watched, each from the newest."""
        self._register.refresh()
        wanted = [f" {word}" for word in fold(words).split()]
        games = (summary.game for summary in self._register.summaries.values())
        found = [game for game in games if (not wanted or _has_words(game, wanted)) and is_wanted(game)]
        found.sort(key=lambda game: (game.date or datetime.date.max, game.id), reverse=True)
        return sorted(found, key=lambda game: (not game.is_live, not game.recordings))

    async def _remove(self, request: web.Request) -> web.Response:
        await asyncio.to_thread(upkeep.remove, self._library, [request.match_info["game"]])
        return as_json({})

    async def _removed(self, _request: web.Request) -> web.Response:
        return as_json(await asyncio.to_thread(self._removed_games, spoilers=self._owner.spoilers))

    def _removed_games(self, *, spoilers: bool) -> list[GameCard]:
        cards = []
        for game_id in sorted(set(self._library.history.game_ids()) - self._library.stamps().keys(), reverse=True):
            with suppress(MatchreelError, IndexError):  # it was removed for being damaged
                game = self._library.stored_as(self._library.versions(game_id)[0]).corrected()
                cards.append(GameCard.of(game, spoilers=spoilers))
        return cards

    async def _restore(self, request: web.Request) -> web.Response:
        await asyncio.to_thread(upkeep.restore, self._library, request.match_info["game"])
        return as_json({})

    async def _follow(self, request: web.Request) -> web.Response:
        wanted, memory = await body_of(request, Follow), self._owner.assistant.memory
        followed = [each for each in self._owner.followed if not each.is_called(wanted.team)]
        followed += [Followed(wanted.team, time.time_ns(), is_team=True)] * wanted.on
        if len(followed) > MOST_FOLLOWED:
            raise MatchreelError(say("follow_too_many", most=MOST_FOLLOWED))
        memory.keep_follower(USER, replace(memory.follower(USER), followed=tuple(followed)))
        return as_json({})


def _has_words(game: Game, starts: list[str]) -> bool:
    day = f"{game.date} {game.date:%B}" if game.date else None
    words = fold(wording.dotted((*game.teams, game.competition, game.stage, game.season, game.sport, game.venue, day)))
    return all(start in f" {words}" for start in starts)
