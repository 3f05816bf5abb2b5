"""The one conversation behind every front end: a Rasa agent, in process."""

from bot.assistant import no_tensorflow, quiet  # noqa: F401  (before Rasa is imported)
from bot.assistant.assistant import Assistant

__all__ = ["Assistant"]
