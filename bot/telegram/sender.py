"""Sending text and video within Telegram's flood limits."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

from telegram import InlineKeyboardMarkup, InputFile, LinkPreviewOptions, Message
from telegram.constants import ChatAction
from telegram.error import BadRequest, ChatMigrated, TelegramError

from actions.reel.studio import ReelFile
from actions.reply import Suggestion
from bot.telegram import layout
from bot.telegram.connection import Connection
from bot.telegram.incoming import Place, Press
from bot.telegram.settings import Settings

ACTION_SECONDS = 4.5  # Telegram shows an action for five
TEXT_TRIES = 10  # a text that comes twice does less harm than one that is lost; with a video it is the reverse


class Sender:
    def __init__(
        self, connection: Connection, settings: Settings, file_ids: Path, on_move: Callable[[int, int], None]
    ) -> None:
        """`on_move` is told a group's old id and its new one."""
        self._connection, self._bot, self._upload_timeout = connection, connection.bot, settings.upload_timeout
        # The library keeps to the limits on all chats together and on groups, and has none on one chat.
        self._videos, self._chats, self._on_move = settings.video_rate.limiter(), settings.chat_rate.limiters(), on_move
        self._file_ids = file_ids  # a file for each reel that Telegram already has

    async def send_text(self, place: Place, text: str, suggestions: Sequence[Suggestion] = ()) -> int | None:
        """Returns the id of the last message, which has the buttons."""
        pages, sent = list(layout.pages(text)), None
        for number, page in enumerate(pages, 1):
            buttons = layout.keyboard(suggestions) if number == len(pages) else None
            sent = (await self._send(place, partial(self._post_text, page, buttons), TEXT_TRIES)).id
        return sent

    async def send_video(self, place: Place, reel: ReelFile, caption: str) -> int:
        """Returns the message's id. A NetworkError from here means that the video may have arrived."""
        known = self._file_ids / reel.key
        await self._videos.acquire()
        with suppress(FileNotFoundError, BadRequest):  # never sent, or Telegram has forgotten it
            return (await self._send(place, partial(self._post_video, reel, caption, known.read_text()), tries=1)).id
        sent = await self._send(place, partial(self._upload, reel, caption), tries=1)
        if sent.video:
            with suppress(OSError):  # on a full disk, the next asker waits for an upload
                known.parent.mkdir(parents=True, exist_ok=True)
                known.write_text(sent.video.file_id)
        return sent.id

    async def edit_caption(self, chat: int, message: int, caption: str) -> None:
        await self._chats(chat).acquire()
        with suppress(BadRequest):  # the user has deleted it
            edit = partial(self._bot.edit_message_caption, chat, message, caption=caption)
            await self._connection.persist(edit, tries=TEXT_TRIES)

    async def acknowledge(self, press: Press, notice: str | None = None) -> None:
        """Stops the button's spinner. Telegram refuses this for a press that waited out a restart."""
        with suppress(BadRequest):
            await self._connection.persist(partial(self._bot.answer_callback_query, press.id, notice), tries=TEXT_TRIES)

    @asynccontextmanager
    async def sending_video(self, place: Place) -> AsyncIterator[None]:
        async def keep_showing() -> None:
            while True:
                with suppress(TelegramError):
                    await self._bot.send_chat_action(place.chat, ChatAction.UPLOAD_VIDEO, place.topic)
                await asyncio.sleep(ACTION_SECONDS)

        showing = asyncio.create_task(keep_showing())
        try:
            yield
        finally:
            showing.cancel()

    async def _send(self, place: Place, post: Callable[[Place], Awaitable[Message]], tries: int) -> Message:
        await self._chats(place.chat).acquire()
        try:
            return await self._connection.persist(partial(post, place), tries=tries)
        except ChatMigrated as moved:
            self._on_move(place.chat, moved.new_chat_id)
            return await self._connection.persist(partial(post, Place(moved.new_chat_id)), tries=tries)

    async def _post_text(self, text: str, buttons: InlineKeyboardMarkup | None, place: Place) -> Message:
        return await self._bot.send_message(
            place.chat,
            text,
            reply_markup=buttons,
            message_thread_id=place.topic,
            reply_parameters=place.reply_parameters,
            link_preview_options=LinkPreviewOptions(is_disabled=True),
        )

    async def _upload(self, reel: ReelFile, caption: str, place: Place) -> Message:
        with reel.path.open("rb") as file:
            return await self._post_video(reel, caption, InputFile(file, reel.path.name, read_file_handle=False), place)

    async def _post_video(self, reel: ReelFile, caption: str, video: str | InputFile, place: Place) -> Message:
        # Telegram draws a large video as a square unless it is told the size.
        return await self._bot.send_video(
            place.chat,
            video,
            duration=timedelta(seconds=round(reel.seconds)),
            width=reel.width,
            height=reel.height,
            thumbnail=reel.thumbnail.read_bytes() if isinstance(video, InputFile) else None,
            supports_streaming=True,
            caption=caption,
            message_thread_id=place.topic,
            reply_parameters=place.reply_parameters,
            read_timeout=self._upload_timeout,
            write_timeout=self._upload_timeout,
        )
