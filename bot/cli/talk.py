"""`ask` and `chat`."""

import os
import runpy
import sys
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from annotation.errors import BadInputError
from bot.cli.options import DEFAULT_LIBRARY, AsJson, LibraryFolder

Message = tuple[str, str] | BadInputError  # a user and a text, or why a line could not be read

commands = typer.Typer()


@commands.command()
def ask(
    messages: Annotated[list[str], typer.Argument(metavar="MESSAGE...", help="One conversation, a message each.")],
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Ask for highlights, events or facts, and get the answers and their videos."""
    _converse(
        library, [("terminal", message) for message in messages], as_json=as_json, conversation=f"ask:{uuid.uuid4()}"
    )


@commands.command()
def chat(library: LibraryFolder = DEFAULT_LIBRARY, as_json: AsJson = False) -> None:
    """Talk in the terminal. With --json, read {"user": "...", "text": "..."} lines."""
    _converse(library, _json_lines() if as_json else _typed_lines(), as_json=as_json)


@commands.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True}, add_help_option=False)
def rasa(context: typer.Context) -> None:
    """Run one of Rasa's own commands, without TensorFlow or telemetry: `matchreel rasa train --data nlu/data`."""
    os.environ.setdefault("SANIC_HOST", "127.0.0.1")  # or its servers listen on every interface
    import bot.assistant  # noqa: F401

    sys.argv = ["matchreel rasa", *context.args]
    runpy.run_module("rasa", run_name="__main__")


def _converse(folder: Path, messages: Iterable[Message], *, as_json: bool, conversation: str | None = None) -> None:
    from bot.terminal import Terminal

    terminal = Terminal(folder, as_json=as_json, conversation=conversation)
    answered = [terminal.answer(*each) if isinstance(each, tuple) else terminal.refuse(each) for each in messages]
    if not all(answered):
        raise typer.Exit(1)


def _typed_lines() -> Iterator[tuple[str, str]]:
    import readline  # noqa: F401  (gives input() its history and editing)

    print('Ask away. Type "help" for examples, #2 for the second suggestion, and Ctrl-D to leave.', file=sys.stderr)
    while True:
        try:
            yield "terminal", input("\n> ")
        except EOFError:
            return


def _json_lines() -> Iterator[Message]:
    class Line(msgspec.Struct):
        text: str
        user: str | int = "terminal"

    for number, raw in enumerate(sys.stdin.buffer, 1):
        if raw.strip():
            try:
                line = msgspec.json.decode(raw, type=Line)
            except ValueError as error:
                yield BadInputError("standard input", f"line {number}: {error}")
            else:
                yield str(line.user), line.text
