"""Rasa's custom actions. Each hands the message to a Turn."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import msgspec
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions.answer.dialogue import Turn
from actions.answer.memory import Conversation
from actions.answer.open_library import OpenLibrary, default_library
from actions.reel.rendition import FILE_LIMIT
from actions.reply import Reply
from indexer.catalog import Catalog
from nlu.parse import CLAUSES, Clause

SLOT = "conversation"


@dataclass
class Exchange:
    """Rasa carries only JSON, and swallows an action's errors. Replies and errors travel beside it."""

    open_library: OpenLibrary
    catalog: Catalog
    user: str  # who may have several conversations
    file_limit: int = FILE_LIMIT
    outcome: list[Reply | Exception] = field(default_factory=list)


EXCHANGE: ContextVar[Exchange] = ContextVar("exchange")


class Hear(Action):
    def name(self) -> str:
        return "action_answer"

    def play(self, turn: Turn, message: dict[str, Any]) -> Reply:
        return turn.hear(message["text"], msgspec.convert(message[CLAUSES], list[Clause]))

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        exchange = EXCHANGE.get(None) or Exchange(
            default_library(), default_library().index.catalog(), tracker.sender_id
        )
        before = msgspec.json.decode(tracker.get_slot(SLOT) or "{}", type=Conversation)
        turn = Turn(exchange.open_library, exchange.catalog, exchange.user, before, exchange.file_limit)
        try:
            reply = self.play(turn, tracker.latest_message)
        except Exception as error:
            exchange.outcome.append(error)
            return []
        exchange.outcome.append(reply)
        dispatcher.utter_message(text=reply.text)
        return [SlotSet(SLOT, msgspec.json.encode(turn.conversation).decode())]


class Press(Hear):
    def name(self) -> str:
        return "action_press"

    def play(self, turn: Turn, message: dict[str, Any]) -> Reply:
        return turn.press(message["text"])
