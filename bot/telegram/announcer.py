"""Sending followers the highlights of each new game."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bot.telegram.incoming import FRONT_END, chat_and_user
from bot.telegram.responder import Announcement, Responder
from bot.telegram.settings import Settings

if TYPE_CHECKING:
    from bot.assistant import Assistant


class Announcer:
    def __init__(
        self,
        assistant: "Assistant",
        responder: Responder,
        is_guest: Callable[[int], bool],
        settings: Settings,
        tell_owner: Callable[[str], None],
    ) -> None:
        self._assistant, self._responder, self._is_guest = assistant, responder, is_guest
        self._seconds, self._tell_owner = settings.news_interval, tell_owner

    async def run(self) -> None:
        """Until cancelled. What came while the bot was stopped is sent when it starts."""
        trouble = ""
        while True:
            try:
                self._hand_in()
                trouble = ""
            except Exception as error:
                if str(error) != trouble:
                    self._tell_owner(f"Followers could not be told of new games: {error}")
                trouble = str(error)
            await asyncio.sleep(self._seconds)

    def _hand_in(self) -> None:
        for news in self._assistant.news(FRONT_END):
            chat, user = chat_and_user(news.user)
            if self._is_guest(user):
                self._responder.announce(Announcement(chat, user, news, partial(self._is_guest, user)))
            else:  # nor is it sent should they ever be let in again
                self._assistant.note_announced(news)
