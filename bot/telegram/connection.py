"""The connection to the Bot API: its timeouts, what is tried again, and keeping the token out of sight."""

import asyncio
import logging
import math
import os
import re
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from http import HTTPStatus
from typing import Any, TypeVar, cast

import httpx
from telegram import Update
from telegram.error import BadRequest, Conflict, InvalidToken, NetworkError, RetryAfter, TelegramError
from telegram.ext import AIORateLimiter, ExtBot
from telegram.request import HTTPXRequest

from annotation.errors import MatchreelError
from bot.telegram.settings import Settings

Result = TypeVar("Result")

TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
CONNECT_SECONDS = 10
ANSWER_SECONDS = 30
LONGEST_PAUSE = 30  # seconds between tries in an outage
RIVAL_NOTICE_SECONDS = 3600  # two bots take turns, so each has a conflict every few seconds
NEVER_LEFT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)


class TooLargeError(BadRequest):
    """The server takes no upload of that size."""


class _Transport(HTTPXRequest):
    """`heard` is told the status of each answer."""

    def __init__(self, heard: Callable[[int], None]) -> None:
        super().__init__(
            connect_timeout=CONNECT_SECONDS,
            read_timeout=ANSWER_SECONDS,
            write_timeout=ANSWER_SECONDS,
            pool_timeout=None,
        )
        self._heard = heard

    async def do_request(self, *arguments: Any, **options: Any) -> tuple[int, bytes]:
        status, payload = await super().do_request(*arguments, **options)
        self._heard(status)
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            raise TooLargeError(HTTPStatus(status).phrase)
        return status, payload


class _UpdatesTransport(_Transport):
    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library gives up on a whole batch for one update that it cannot parse, and is then sent it for ever."""
        answer = HTTPXRequest.parse_json_payload(payload)
        return answer | {"result": list(map(_parsable, answer["result"]))} if answer.get("ok") else answer


def _parsable(update: dict[str, Any]) -> dict[str, Any]:
    try:
        Update.de_json(update)
    except Exception:
        return {"update_id": update["update_id"]}
    return update


class _FloodLimits(AIORateLimiter):
    async def process_request(
        self, callback: Any, args: Any, kwargs: Any, endpoint: str, *rest: Any, **more: Any
    ) -> Any:
        """Showing that a video is on its way is no message, and must not use up a group's few."""
        if endpoint == "sendChatAction":
            return await callback(*args, **kwargs)
        return await super().process_request(callback, args, kwargs, endpoint, *rest, **more)


class Connection:
    def __init__(self, settings: Settings, tell_owner: Callable[[str], None]) -> None:
        if not TOKEN.fullmatch(settings.token):
            raise MatchreelError("that is not a bot token: BotFather gives one that looks like 123456:ABC-def")
        os.environ["PTB_TIMEDELTA"] = "1"  # without it, reading `retry_after` warns
        for library in ("httpx", "httpcore", "telegram"):
            logging.getLogger(library).setLevel(logging.CRITICAL + 1)  # they log addresses, which hold the token
        self._settings, self._tell_owner = settings, tell_owner
        self._is_down, self._rival_noted = False, -math.inf
        self._token_refused = asyncio.Event()
        overall, group = settings.overall_rate, settings.group_rate
        self.bot: ExtBot[int] = ExtBot(
            settings.token,
            f"{settings.api_url}/bot",
            request=_Transport(self._hear),
            get_updates_request=_UpdatesTransport(self._hear),
            rate_limiter=_FloodLimits(overall.count, overall.seconds, group.count, group.seconds),
        )

    def redacted(self, text: str) -> str:
        """The library changes the case of the errors that it passes on."""
        return re.sub(self._settings.token.partition(":")[2], "<token>", text, flags=re.IGNORECASE)

    def tell_owner(self, news: str) -> None:
        self._tell_owner(self.redacted(news))

    async def until_refused(self) -> None:
        """The library's polling ends without a word when the token is revoked."""
        await self._token_refused.wait()
        raise InvalidToken

    async def persist(self, call: Callable[[], Awaitable[Result]], *, tries: float = math.inf) -> Result:
        """Ride out flood limits and outages. Only the failures that Telegram may have acted on use up `tries`."""
        pause = self._settings.first_pause
        while True:
            try:
                return await call()
            except RetryAfter as flood:
                await asyncio.sleep(cast(timedelta, flood.retry_after).total_seconds())
            except BadRequest:  # a NetworkError by descent only: it would fail again
                raise
            except NetworkError as error:
                tries -= not isinstance(error.__cause__, NEVER_LEFT)
                if not tries:
                    raise
                self.note_trouble(error)
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)

    def note_trouble(self, error: TelegramError) -> None:
        if not isinstance(error, Conflict):
            if not self._is_down:
                self.tell_owner(f"Cannot reach Telegram ({error.message}). Trying again until it works.")
            self._is_down = True
        elif time.monotonic() - self._rival_noted > RIVAL_NOTICE_SECONDS:
            self._rival_noted = time.monotonic()
            self.tell_owner(
                "Another program is using this bot's token, and takes some of its messages. Stop one of them."
            )

    def _hear(self, status: int) -> None:
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND):
            self._token_refused.set()
        elif status == HTTPStatus.OK and self._is_down:
            self._is_down = False
            self.tell_owner("Telegram answers again.")
