"""Running the bot: connecting, long polling, and stopping."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from telegram import Update
from telegram.error import InvalidToken, TelegramError
from telegram.ext import Application, ContextTypes, TypeHandler

from annotation.errors import MatchreelError
from bot.renderer import Renderer
from bot.telegram.access_control import AccessControl
from bot.telegram.alerting import Alerter
from bot.telegram.announcer import Announcer
from bot.telegram.connection import Connection
from bot.telegram.guests import Guests
from bot.telegram.incoming import conversations_in, request_in
from bot.telegram.phrases import PHRASES
from bot.telegram.responder import Responder
from bot.telegram.sender import Sender
from bot.telegram.settings import Settings
from indexer.library import Library

if TYPE_CHECKING:
    from bot.assistant import Assistant

POLL = timedelta(seconds=25)
WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY)


class Service:
    def __init__(self, library: Library, settings: Settings, tell_owner: Callable[[str], None]) -> None:
        self._library, self._settings = library, settings
        self._connection, self._guests = Connection(settings, tell_owner), Guests(library)

    async def check(self) -> None:
        """Find out about a wrong token before the assistant's slow start."""
        async with self._connected():
            pass

    async def run(self, assistant: "Assistant") -> None:
        """Serve until cancelled."""
        bot = self._connection.bot
        async with self._connected():
            await self._connection.persist(partial(bot.set_my_commands, list(PHRASES.menu.items())))
            self._guests.name_bot(bot.username)
            await self._serve(assistant)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[None]:
        """The library's errors are not passed on, since InvalidToken quotes the token."""
        try:
            await self._connection.persist(self._connection.bot.initialize)
            yield
        except InvalidToken:
            raise MatchreelError("Telegram does not accept this token: ask BotFather for the current one") from None
        except TelegramError as error:
            raise MatchreelError(f"Telegram refused the bot: {self._connection.redacted(error.message)}") from None
        finally:
            await self._connection.bot.shutdown()

    async def _serve(self, assistant: "Assistant") -> None:
        connection, settings = self._connection, self._settings
        sender = Sender(
            connection, settings, self._library.cache / "telegram" / str(connection.bot.id), partial(_move, assistant)
        )
        renderer = Renderer(self._library)
        responder = Responder(assistant, renderer, sender, settings, connection.tell_owner)
        access = AccessControl(responder, sender, self._guests, settings, connection.tell_owner)
        announcer = Announcer(assistant, responder, access.is_guest, settings, connection.tell_owner)
        alerter = Alerter(self._library, assistant.memory, renderer, sender, access.is_guest, connection.tell_owner)

        async def receive(update: Update, _context: object) -> None:
            if update.message and update.message.migrate_to_chat_id:
                _move(assistant, update.message.chat_id, update.message.migrate_to_chat_id)
            elif request := request_in(update, connection.bot.bot):
                await access.receive(request)

        async def report(_update: object, context: ContextTypes.DEFAULT_TYPE) -> None:
            connection.tell_owner(f"A message could not be taken: {context.error}")

        application = Application.builder().bot(connection.bot).job_queue(None).build()
        application.add_handler(TypeHandler(Update, receive))
        application.add_error_handler(report)
        assert application.updater
        await application.initialize()
        connection.tell_owner(self._welcome())
        announcing = [asyncio.create_task(each.run()) for each in (announcer, alerter)]
        try:
            await application.start()
            await application.updater.start_polling(
                timeout=POLL, bootstrap_retries=-1, allowed_updates=WANTED, error_callback=connection.note_trouble
            )
            await connection.until_refused()
        finally:
            for task in announcing:
                task.cancel()
            # Stopping tells Telegram which updates were taken, or the next start would answer them again.
            with suppress(TelegramError, asyncio.TimeoutError, RuntimeError):
                await asyncio.wait_for(application.updater.stop(), settings.stopping_patience)
            await application.stop()
            await access.close()

    def _welcome(self) -> str:
        running, guests = f"{self._connection.bot.name} is running. Stop it with Ctrl-C.", self._guests.read()
        if self._settings.public:
            return f"{running}\nIt is public: anyone who finds it can watch your recordings."
        if guests.names:
            return f"{running}\nIt is private. `{self._guests.command}` shows who may use it, and the invitation link."
        return f"{running}\nIt is private. Open this link to come in, and pass it only to your guests:\n{guests.link}"


def _move(assistant: "Assistant", old: int, new: int) -> None:
    """A group that becomes a supergroup gets a new id."""
    assistant.rename_users(conversations_in(old), conversations_in(new))
