"""What a front end calls."""

import copy
import gc
import time
from dataclasses import replace
from typing import Any

from msgspec import structs
from rasa.core.channels.channel import UserMessage

from actions.answer import offers
from actions.answer.answer import Question, Request
from actions.answer.followers import News, news_for
from actions.answer.following import highlights_of
from actions.answer.memory import Memory
from actions.answer.open_library import OpenLibrary
from actions.answer.rasa_actions import EXCHANGE, Exchange
from actions.answer.text import say
from actions.reel.rendition import FILE_LIMIT
from actions.reply import Reply
from annotation.errors import MatchreelError
from bot.assistant.agent import load_agent
from indexer.catalog import Catalog, DamagedIndexError
from indexer.library import Library
from nlu.component import LEXICON

LONGEST_TEXT = 4096  # characters, as in Telegram
NEWS_SECONDS = 60  # a game may become ready with no change to the library, when its second half never comes


class Assistant:
    def __init__(self, library: Library, file_limit: int = FILE_LIMIT) -> None:
        self._open_library, self._file_limit = OpenLibrary(library), file_limit
        self._open_library.lexicon(self._open_library.index.catalog())
        self._open_library.index.keep_up_with_live_games()
        self._agent = load_agent(self._open_library.memory)
        self._without_news: object = None
        gc.freeze()  # or each full collection stops a reply while it goes through all of Rasa

    async def say(self, user: str, text: str, conversation: str | None = None) -> Reply:
        """A user has one conversation, unless another is named."""
        # To Rasa a leading slash sets the intent and the entities directly.
        plain = " ".join(text[:LONGEST_TEXT].split()).lstrip("/ ")
        return await self._exchange(user, UserMessage(plain or "…", sender_id=conversation or user))

    async def press(self, user: str, token: str, conversation: str | None = None) -> Reply:
        parsed: dict[str, Any] = {"text": token, "intent": {"name": "press", "confidence": 1.0}, "entities": []}
        return await self._exchange(user, UserMessage(token, sender_id=conversation or user, parse_data=parsed))

    @property
    def unreadable(self) -> list[MatchreelError]:
        """Stored games that could not be opened, and so are in no answer."""
        return self._open_library.index.damaged

    def examples(self) -> list[str]:
        return [example.label for example in offers.examples(self._open_library.index.catalog())]

    @property
    def memory(self) -> Memory:
        return self._open_library.memory

    def spoilers(self, user: str) -> bool:
        return self._open_library.memory.conversation(user).spoilers

    def set_spoilers(self, conversation: str, *, on: bool) -> None:
        self.memory.keep(conversation, structs.replace(self.memory.conversation(conversation), spoilers=on))

    def question(self, request: Request, *, spoilers: bool) -> Question:
        """Outside any conversation."""
        library = self._open_library
        return Question(request, library.index.catalog(), library.library, spoilers, self._file_limit)

    def news(self, users: str) -> list[News]:
        """The followed games that are ready and not yet announced, for the users whose names start so."""
        memory, catalog = self._open_library.memory, self._open_library.index.catalog()
        state = catalog, users, time.time() // NEWS_SECONDS
        if state == self._without_news:
            return []
        found = (
            news for user, follower in memory.followers(users).items() for news in news_for(user, follower, catalog)
        )
        unsent = [news for news in found if not memory.was_announced(news.user, news.game_id)]
        self._without_news = None if unsent else state
        return unsent

    async def announcement(self, news: News) -> Reply:
        """As if the follower had asked for the game's highlights."""
        (token,) = self._open_library.memory.tokens_for([highlights_of(news.game_id)])
        reply = await self.press(news.user, token)
        return replace(reply, text=f"{say('announcement', name=news.followed)}\n{reply.text}")

    def note_announced(self, news: News) -> None:
        self._open_library.memory.note_announced(news.user, news.game_id)

    def rename_users(self, old: str, new: str) -> None:
        """All whose names start so."""
        self._open_library.memory.rename(old, new)

    def limit_files(self, size: int) -> None:
        self._file_limit = size

    def with_file_limit(self, size: int) -> "Assistant":
        """For another front end. They share all else."""
        other = copy.copy(self)
        other.limit_files(size)
        return other

    async def _exchange(self, user: str, message: UserMessage) -> Reply:
        try:
            return await self._through_rasa(user, message, self._open_library.index.catalog())
        except DamagedIndexError:
            self._open_library.index.discard()
            return await self._through_rasa(user, message, self._open_library.index.catalog())

    async def _through_rasa(self, user: str, message: UserMessage, catalog: Catalog) -> Reply:
        exchange = Exchange(self._open_library, catalog, user, self._file_limit)
        EXCHANGE.set(exchange)
        LEXICON.set(self._open_library.lexicon(catalog))
        await self._agent.handle_message(message)
        (outcome,) = exchange.outcome
        if isinstance(outcome, Exception):
            raise outcome
        return outcome
