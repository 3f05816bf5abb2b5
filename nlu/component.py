"""The parser as a Rasa component: like Rasa's DIET, it is both the intent classifier and the entity extractor.

Rasa's own CRF extractor trains itself anew each time that it is loaded, and gives only its first choice.
"""

from contextvars import ContextVar
from functools import cache
from typing import Any

import msgspec
from rasa.core.policies import rule_policy  # noqa: F401  (Rasa knows a component once it has been imported)
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from indexer.index import Index
from indexer.library import Library
from indexer.location import default_folder
from nlu.lookup.lexicon import Lexicon
from nlu.lookup.tokens import tokenise
from nlu.model import training
from nlu.model.parser import Parser
from nlu.parse import CLAUSES, UNLABELLED, Span

LEXICON: ContextVar[Lexicon | None] = ContextVar("lexicon", default=None)
ROLES = DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR


@DefaultV1Recipe.register(list(ROLES), is_trainable=True)
class QuestionParser(GraphComponent, IntentClassifier, EntityExtractorMixin):
    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "QuestionParser":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "QuestionParser":
        component = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            component._parser = Parser(folder)
        return component

    def train(self, training_data: TrainingData) -> Resource:
        examples = [_example(message) for message in training_data.nlu_examples if message.get("text")]
        with self._storage.write_to(self._resource) as folder:
            training.train(examples, self._config, folder)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            text = message.get("text")
            clauses = self._parser.parse(text, LEXICON.get() or _default_lexicon())
            ranked = sorted(clauses[0].intents.items(), key=lambda each: -each[1])
            ranking = [{"name": name, "confidence": odds} for name, odds in ranked]
            entities = [_entity(span) for clause in clauses for span in clause.spans if span.label != UNLABELLED]
            message.set("intent", ranking[0], add_to_output=True)
            message.set("intent_ranking", ranking, add_to_output=True)
            message.set("entities", self.add_extractor_name(entities), add_to_output=True)
            message.set("text_tokens", [Token(each.written, each.start) for each in tokenise(text)])
            message.set(CLAUSES, msgspec.to_builtins(clauses), add_to_output=True)
        return messages


def _example(message: Message) -> training.Example:
    entities = message.get("entities", [])
    labelled = [(each["start"], each["end"], each["entity"]) for each in entities]
    follows = message.get("metadata", {}).get("intent", {}).get("follows", False)
    return training.Example(message.get("text"), message.get("intent"), follows, labelled)


def _entity(span: Span) -> dict[str, Any]:
    entity, _, role = span.label.partition(".")
    found = {"entity": entity, "start": span.start, "end": span.start + len(span.text), "value": span.text}
    return found | {"confidence_entity": span.odds[span.label]} | ({"role": role} if role else {})


@cache
def _default_lexicon() -> Lexicon:
    """For Rasa's own commands, which cannot be handed a library."""
    return Lexicon.of(Index(Library(default_folder())).catalog(), {})
