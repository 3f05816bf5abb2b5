"""What a front end calls."""

from typing import Any

from rasa.core.channels.channel import UserMessage

from actions.answer import offers
from actions.answer.open_library import OpenLibrary
from actions.answer.rasa_actions import EXCHANGE, Exchange
from actions.reel.rendition import FILE_LIMIT
from actions.reply import Reply
from annotation.errors import MatchreelError
from bot.assistant.agent import load_agent
from indexer.catalog import Catalog, DamagedIndexError
from indexer.library import Library
from nlu.component import LEXICON

LONGEST_TEXT = 4096  # characters, as in Telegram


class Assistant:
    def __init__(self, library: Library, file_limit: int = FILE_LIMIT) -> None:
        self._open_library = OpenLibrary(library, file_limit)
        self._open_library.lexicon(self._open_library.index.catalog())
        self._agent = load_agent(self._open_library.memory)

    async def say(self, user: str, text: str) -> Reply:
        # To Rasa a leading slash sets the intent and the entities directly.
        plain = " ".join(text[:LONGEST_TEXT].split()).lstrip("/ ")
        return await self._exchange(UserMessage(plain or "…", sender_id=user))

    async def press(self, user: str, token: str) -> Reply:
        parsed: dict[str, Any] = {"text": token, "intent": {"name": "press", "confidence": 1.0}, "entities": []}
        return await self._exchange(UserMessage(token, sender_id=user, parse_data=parsed))

    @property
    def unreadable(self) -> list[MatchreelError]:
        """Stored games that could not be opened, and so are in no answer."""
        return self._open_library.index.damaged

    def examples(self) -> list[str]:
        return [example.label for example in offers.examples(self._open_library.index.catalog())]

    def spoilers(self, user: str) -> bool:
        return self._open_library.memory.conversation(user).spoilers

    async def _exchange(self, message: UserMessage) -> Reply:
        try:
            return await self._through_rasa(message, self._open_library.index.catalog())
        except DamagedIndexError:
            self._open_library.index.discard()
            return await self._through_rasa(message, self._open_library.index.catalog())

    async def _through_rasa(self, message: UserMessage, catalog: Catalog) -> Reply:
        exchange = Exchange(self._open_library, catalog)
        EXCHANGE.set(exchange)
        LEXICON.set(self._open_library.lexicon(catalog))
        await self._agent.handle_message(message)
        (outcome,) = exchange.outcome
        if isinstance(outcome, Exception):
            raise outcome
        return outcome
