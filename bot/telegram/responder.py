"""Answering requests. Text and video have separate queues, so a user's next answer never waits for their last reel."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from telegram.error import BadRequest, Forbidden, NetworkError, TelegramError

from actions.answer.followers import News
from actions.reel.plan import ReelPlan, plan_reel
from actions.reel.rendition import FILE_LIMIT
from actions.reel.studio import ReelFile
from actions.reply import Reply
from bot.renderer import Renderer
from bot.telegram import layout
from bot.telegram.connection import TooLargeError
from bot.telegram.incoming import Place, Request
from bot.telegram.phrases import PHRASES
from bot.telegram.sender import Sender
from bot.telegram.settings import Settings
from bot.telegram.user_queues import UserQueues

if TYPE_CHECKING:
    from bot.assistant import Assistant


class Order(NamedTuple):
    place: Place
    plan: ReelPlan
    may_have_it: Callable[[], bool] = lambda: True


class Announcement(NamedTuple):
    chat: int
    user: int
    news: News
    may_have_it: Callable[[], bool]  # asked again before each thing is sent

    @property
    def place(self) -> Place:
        return Place(self.chat)


class Responder:
    def __init__(
        self,
        assistant: "Assistant",
        renderer: Renderer,
        sender: Sender,
        settings: Settings,
        tell_owner: Callable[[str], None],
    ) -> None:
        self._assistant, self._renderer, self._sender = assistant, renderer, sender
        self._settings, self._tell_owner = settings, tell_owner
        self._file_limit = settings.upload_limit
        self._requests = UserQueues(self._take_up, settings.waiting_messages)
        self._orders = UserQueues(self._deliver, settings.waiting_videos)

    def take(self, request: Request) -> bool:
        """False if too many of that user's are waiting."""
        return self._requests.join(request.user.id, request)

    def announce(self, announcement: Announcement) -> None:
        """Unless something is on its way to that user: it is then still news at the next look."""
        if not (self._requests.is_busy(announcement.user) or self._orders.is_busy(announcement.user)):
            self._requests.join(announcement.user, announcement)

    async def close(self) -> None:
        """Finish what can be finished soon, and tell those who must ask again."""
        patience = self._settings.stopping_patience
        unfinished: list[Request | Announcement | Order] = [
            *await self._requests.close(patience),
            *await self._orders.close(patience),
        ]
        apologies = (
            self._apologise(job.place, PHRASES.stopping) for job in unfinished if not isinstance(job, Announcement)
        )
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(asyncio.gather(*apologies), patience)

    async def _take_up(self, job: Request | Announcement) -> None:
        await (self._answer(job) if isinstance(job, Request) else self._tell(job))

    async def _tell(self, announcement: Announcement) -> None:
        """One that is cut off by a stop is sent after the next start. One that fails is not tried again."""
        place, news = announcement.place, announcement.news
        async with self._contained(place, None):
            reply = await self._assistant.announcement(news)
            if announcement.may_have_it():
                sent = await self._sender.send_text(place, reply.text, reply.suggestions)
                if reply.plan:
                    order = Order(replace(place, quoted=sent), reply.plan, announcement.may_have_it)
                    self._orders.join(announcement.user, order)
        self._assistant.note_announced(news)

    async def _answer(self, request: Request) -> None:
        async with self._contained(request.place, PHRASES.failed):
            reply = await self._reply_to(request)
            sent = await self._sender.send_text(request.place, reply.text, reply.suggestions)
            under_it = replace(request.place, quoted=sent)
            if reply.plan and not self._orders.join(request.user.id, Order(under_it, reply.plan)):
                await self._sender.send_text(under_it, PHRASES.too_many_videos)

    async def _reply_to(self, request: Request) -> Reply:
        if request.press:
            return await self._assistant.press(request.conversation, request.press.token)
        if message := self._message_in(request):
            return await self._assistant.say(request.conversation, message)
        return Reply("chat", PHRASES.only_text)

    def _message_in(self, request: Request) -> str:
        match request.command, request.text.lower():
            case None, _:
                return request.text
            case "follow" | "unfollow" as command, name if name:
                return f"{command} {request.text}"
            case "ask", question if question:
                return request.text
            case "spoilers", "on" | "off" as wanted:
                return f"spoilers {wanted}"
            case "spoilers", _:
                return "spoilers off" if self._assistant.spoilers(request.conversation) else "spoilers on"
        return PHRASES.meanings.get(str(request.command), PHRASES.meanings["help"])

    async def _deliver(self, order: Order) -> None:
        async with self._contained(order.place, PHRASES.no_video), self._sender.sending_video(order.place):
            try:
                await self._send_parts(order)
            except TooLargeError:
                await self._send_smaller(order)

    async def _send_parts(self, order: Order) -> None:
        place, plan, may_have_it = order
        reels = await self._renderer.render(plan)
        for number, reel in enumerate(reels, 1):
            heading = plan.title.title + f" (part {number} of {len(reels)})" * (len(reels) > 1)
            if may_have_it():
                # With spoilers off, even the number of chapters would tell something.
                await self._send_reel(place, reel, layout.caption(heading, reel.chapters if plan.look.spoilers else ()))

    async def _send_smaller(self, order: Order) -> None:
        """A server of one's own takes no more than Telegram's, unless it was started with `--local`."""
        if self._file_limit > FILE_LIMIT:
            self._file_limit = FILE_LIMIT
            self._assistant.limit_files(FILE_LIMIT)
            self._tell_owner(
                "The Bot API server refused a video as too large. It takes 2 GB only if started with --local."
            )
        plan = order.plan
        smaller = plan_reel(plan.title, plan.picks, plan.look)
        if smaller and len(smaller.parts) > len(plan.parts):
            with suppress(TooLargeError):
                await self._send_parts(order._replace(plan=smaller))
                return
        await self._sender.send_text(order.place, PHRASES.too_large)

    async def _send_reel(self, place: Place, reel: ReelFile, caption: str) -> None:
        if reel.path.stat().st_size > self._file_limit:
            raise TooLargeError(reel.path.name)
        try:
            await self._sender.send_video(place, reel, caption)
        except BadRequest:
            raise
        except NetworkError as error:
            self._tell_owner(f"A video may not have arrived: {error}")
            await self._sender.send_text(place, PHRASES.maybe_sent)

    @asynccontextmanager
    async def _contained(self, place: Place, apology: str | None) -> AsyncIterator[None]:
        """One failure never stops the bot. Its cause may name the owner's files, so only the owner is told."""
        try:
            yield
        except Forbidden:
            pass  # the user has blocked the bot, or it was put out of the group
        except Exception as error:
            self._tell_owner(f"A reply failed: {str(error) or type(error).__name__}")
            if apology:
                await self._apologise(place, apology)

    async def _apologise(self, place: Place, apology: str) -> None:
        with suppress(TelegramError):
            await self._sender.send_text(place, apology)
