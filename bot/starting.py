"""Starting the Assistant with something on screen, since importing Rasa alone takes seconds."""

from typing import TYPE_CHECKING

from actions.reel.rendition import FILE_LIMIT
from bot.cli.output import complain, err
from indexer.library import Library

if TYPE_CHECKING:
    from bot.assistant import Assistant


def start_assistant(library: Library, file_limit: int = FILE_LIMIT) -> "Assistant":
    with err.status("Starting (the first time, this trains the language model)"):
        from bot.assistant import Assistant

        assistant = Assistant(library, file_limit)
    for error in assistant.unreadable:
        complain(error)
    return assistant
