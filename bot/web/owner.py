"""The page's one user. Each tab is a conversation of its own, and all share the choice of spoilers."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from actions.answer.answer import Question, Request
from actions.answer.followers import Followed
from actions.answer.text import say
from annotation.errors import MatchreelError
from indexer.library import Library

if TYPE_CHECKING:
    from bot.assistant import Assistant

USER = "web"


class Owner:
    def __init__(self, library: Library, assistant: "Assistant") -> None:
        self.library = library
        self.assistant = assistant.with_file_limit(sys.maxsize)  # so a reel is one file

    @property
    def spoilers(self) -> bool:
        return self.assistant.spoilers(USER)

    @property
    def followed(self) -> tuple[Followed, ...]:
        return self.assistant.memory.follower(USER).followed

    def set_spoilers(self, *, on: bool) -> None:
        self.assistant.set_spoilers(USER, on=on)

    def check_spoilers(self) -> None:
        if not self.spoilers:
            raise MatchreelError("this is hidden while spoilers are off")

    @contextmanager
    def talking_in(self, tab: str) -> Iterator[str]:
        """Gives the conversation's name. A "spoilers off" in it sets the page's switch."""
        conversation, before = f"{USER}:{tab}", self.spoilers
        self.assistant.set_spoilers(conversation, on=before)
        yield conversation
        if self.assistant.spoilers(conversation) != before:
            self.set_spoilers(on=not before)

    def token_for(self, request: Request) -> str:
        return self.assistant.memory.tokens_for([request])[0]

    def request(self, token: str) -> Request:
        if request := self.assistant.memory.request(token):
            return request
        raise MatchreelError(say("unknown_button"))

    def question(self, request: Request) -> Question:
        return self.assistant.question(request, spoilers=self.spoilers)
