"""A Rasa agent whose actions run in this process, and whose trackers stay small."""

from typing import Any

import msgspec
from rasa.core.actions.action import Action, RemoteAction
from rasa.core.agent import Agent
from rasa.core.processor import MessageProcessor
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import ActionExecuted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor

from actions.answer import rasa_actions
from actions.answer.memory import Conversation, Memory
from actions.answer.rasa_actions import SLOT
from bot.assistant.training import trained_model


class LocalActions(EndpointConfig):
    """Stands where the action server's address would be."""

    def __init__(self) -> None:
        super().__init__(url="in-process", enable_selective_domain=True)
        self._executor = ActionExecutor()
        for action in (rasa_actions.Hear, rasa_actions.Press):
            self._executor.register_action(action)

    async def request(self, *, json: dict[str, Any], **_: Any) -> Any:
        return await self._executor.run(json)


class LocalAction(RemoteAction):
    def _validate_action_result(self, result: dict[str, Any]) -> bool:
        """Rasa builds a schema validator anew for each reply, which is most of a turn. Ours come from our own code."""
        return True


class LocalProcessor(MessageProcessor):
    def predict_next_with_tracker_if_should(self, tracker: DialogueStateTracker) -> tuple[Action, Any]:
        action, prediction = super().predict_next_with_tracker_if_should(tracker)
        local = LocalAction(action.name(), self.action_endpoint) if isinstance(action, RemoteAction) else action
        return local, prediction


class SlotStore(TrackerStore):
    """Keeps only the conversation's slot. The stock stores replay every past event at each turn."""

    def __init__(self, memory: Memory) -> None:
        super().__init__(domain=None)
        self._memory = memory

    async def retrieve(self, sender_id: str) -> DialogueStateTracker:
        conversation = msgspec.json.encode(self._memory.conversation(sender_id)).decode()
        events = [SlotSet(SLOT, conversation), ActionExecuted(ACTION_LISTEN_NAME)]
        return DialogueStateTracker.from_events(sender_id, events, self.domain.slots)

    async def save(self, tracker: DialogueStateTracker) -> None:
        self._memory.keep(tracker.sender_id, msgspec.json.decode(tracker.get_slot(SLOT), type=Conversation))


def load_agent(memory: Memory) -> Agent:
    agent = Agent(tracker_store=SlotStore(memory), action_endpoint=LocalActions())
    agent.processor = LocalProcessor(
        trained_model(), agent.tracker_store, agent.lock_store, agent.nlg, agent.action_endpoint
    )
    agent.domain = agent.tracker_store.domain = agent.processor.domain
    return agent
