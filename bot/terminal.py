"""Replies in the terminal, for people or as JSON."""

import asyncio
import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from actions.reel.studio import Studio
from actions.reply import Reply
from annotation.errors import MatchreelError
from bot.cli.output import complain, out, print_json, progress_bar
from bot.starting import start_assistant
from indexer.library import Library


class Terminal:
    def __init__(self, folder: Path, *, as_json: bool = False, conversation: str | None = None) -> None:
        library = Library(folder)
        self._assistant = start_assistant(library)
        self._studio = Studio(library)
        self._as_json, self._conversation = as_json, conversation
        self._loop = asyncio.new_event_loop()
        self._buttons: dict[str, list[str]] = {}

    def answer(self, user: str, text: str) -> bool:
        """Print the reply, then make its video. False if the video could not be made."""
        reply = self._reply(user, text)
        if not self._as_json:
            _print_text(reply)
        videos, failure = [], None
        if reply.plan:
            try:
                with progress_bar("Cutting the reel") as progress:
                    videos = [file.path for file in self._studio.render(reply.plan, progress)]
            except MatchreelError as error:
                complain(failure := error)
        if self._as_json:
            print_json(_as_json(reply, videos, failure))
        else:
            _print_rest(reply, videos)
        return failure is None

    def refuse(self, error: MatchreelError) -> bool:
        """A program that sent a line waits for a line, even if its own was unreadable."""
        complain(error)
        print_json(_as_json(Reply("none", str(error)), [], None))
        return False

    def _reply(self, user: str, text: str) -> Reply:
        buttons = self._buttons.pop(user, [])
        pressed = re.fullmatch(r"#([1-9])", text.strip())
        if pressed and int(pressed[1]) <= len(buttons):
            reply = self._loop.run_until_complete(
                self._assistant.press(user, buttons[int(pressed[1]) - 1], self._conversation)
            )
        else:
            reply = self._loop.run_until_complete(self._assistant.say(user, text, self._conversation))
        self._buttons[user] = [suggestion.token for suggestion in reply.suggestions]
        return reply


def _print_text(reply: Reply) -> None:
    heading, _, body = reply.text.partition("\n")
    out.print(heading, style="bold" if body else None)
    if body:
        out.print(body)


def _print_rest(reply: Reply, videos: Sequence[Path]) -> None:
    for video in videos:
        out.print(f"▶ {video}", style="green")
    if reply.suggestions:
        out.print("   ".join(f"#{n} {each.label}" for n, each in enumerate(reply.suggestions, 1)), style="dim")
    out.print()


def _as_json(reply: Reply, videos: Sequence[Path], failure: MatchreelError | None) -> dict[str, object]:
    events = [
        structs.asdict(event) | {"game": game.id, "date": game.date, "home": game.home, "away": game.away}
        for game, event in reply.hits
    ]
    return {
        "kind": reply.kind,
        "text": f"{reply.text}\n{failure}" if failure else reply.text,
        "doubt": reply.doubt,
        "events": events,
        "total": reply.total,
        "videos": [str(video) for video in videos],
        "suggestions": [suggestion.label for suggestion in reply.suggestions],
    }
