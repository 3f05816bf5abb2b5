"""Deciding which requests reach the responder: those of guests, at a reasonable rate."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress

from aiolimiter import AsyncLimiter
from telegram.error import TelegramError

from bot.telegram.guests import Guests
from bot.telegram.incoming import Request
from bot.telegram.phrases import PHRASES
from bot.telegram.responder import Responder
from bot.telegram.sender import Sender
from bot.telegram.settings import Rate, Settings

NOTICE_RATE = Rate(1, 15)  # of refusals sent to one user, so that a flood is not answered with a flood


class AccessControl:
    def __init__(
        self,
        responder: Responder,
        sender: Sender,
        guests: Guests,
        settings: Settings,
        tell_owner: Callable[[str], None],
    ) -> None:
        self._responder, self._sender, self._guests = responder, sender, guests
        self._public, self._tell_owner = settings.public, tell_owner
        self._allowances, self._notices = settings.user_rate.limiters(), NOTICE_RATE.limiters()
        self._errands: set[asyncio.Task[None]] = set()

    async def receive(self, request: Request) -> None:
        """Never waits for Telegram or for an answer."""
        refusal = await self._hand_in(request)
        if request.press:
            self._run(self._sender.acknowledge(request.press, refusal))
        elif refusal and await _spend(self._notices(request.user.id)):
            self._run(self._sender.send_text(request.place, refusal))

    async def close(self) -> None:
        await self._responder.close()
        for errand in self._errands:
            errand.cancel()
        await asyncio.gather(*self._errands, return_exceptions=True)

    async def _hand_in(self, request: Request) -> str | None:
        """Returns why not, if it is refused."""
        if not self._admits(request):
            return PHRASES.private.format(user=request.user.id)
        if await _spend(self._allowances(request.user.id)) and self._responder.take(request):
            return None
        return PHRASES.too_fast

    def is_guest(self, user: int) -> bool:
        return self._public or user in self._guests.read().names

    def _admits(self, request: Request) -> bool:
        user = request.user
        if self.is_guest(user.id):
            return True
        name = "".join(filter(str.isprintable, user.full_name))  # it will be printed in the owner's terminal
        if request.command == "start" and self._guests.redeem(request.text, user.id, name):
            self._tell_owner(f"{name} ({user.id}) came in by the invitation link.")
            return True
        return False

    def _run(self, call: Coroutine[None, None, object]) -> None:
        async def best_effort() -> None:
            with suppress(TelegramError):
                await call

        errand = asyncio.create_task(best_effort())
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)


async def _spend(allowance: AsyncLimiter) -> bool:
    if not allowance.has_capacity():
        return False
    await allowance.acquire()
    return True
