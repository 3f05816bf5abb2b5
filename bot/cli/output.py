"""Writing to the terminal. Results go to standard output; progress and complaints to standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import msgspec
from rich.console import Console

from actions.wording import capitalised
from annotation.model import Game
from annotation.questions import Question, UnansweredError, Wanted

ANSWERS = {
    Wanted.TEAMS: "name the teams with --home and --away",
    Wanted.DATE: "give the day with --date YYYY-MM-DD",
    Wanted.GAME: "say which game it is with --game, such as --game {choice}",
    Wanted.SAME_GAME: "pass --same-game if you know that they are one game",
    Wanted.SPORT: "if it is a game, give its sport with --sport",
    Wanted.PERIOD_STARTS: "give the starts, such as --period-start 1=1:37 --period-start 2=52:10",
    Wanted.OVERWRITE: "choose another name, or pass --overwrite",
}

# Commentary and names are text, never Rich markup.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


def without_events(game: Game) -> dict[str, object]:
    return {name: fact for name, fact in msgspec.structs.asdict(game).items() if name != "events"}


def complain(error: Exception) -> None:
    named = isinstance(error, OSError) and error.filename
    message = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and named else str(error)
    if isinstance(error, UnansweredError):
        message += f": {_how_to_answer(error.question)}"
    err.print(f"matchreel: {' '.join(message.splitlines())}", style="red")


def asked(notes: Sequence[str], questions: Iterable[Question]) -> list[str]:
    """The notes, and each question with the way to answer it. A note may be the reason for a question."""
    answers = {question.reason: f"{question.reason} {capitalised(_how_to_answer(question))}." for question in questions}
    return list((dict(zip(notes, notes, strict=True)) | answers).values())


def _how_to_answer(question: Question) -> str:
    return ANSWERS[question.wanted].format(choice=next(iter(question.choices), "ID"))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the share done, from 0 to 1."""
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=err, transient=True, redirect_stdout=False, disable=not err.is_terminal) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share)
