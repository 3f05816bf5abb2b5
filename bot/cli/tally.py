"""Telling the user what `add` did."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager

from rich.text import Text

from actions import wording
from actions.jobs.add import AddJob, AddOptions, Stage
from actions.jobs.arrival import Added, PassedOverError
from actions.jobs.pairing import GameFiles
from annotation.errors import MatchreelError
from annotation.progress import Progress
from bot.cli.output import asked, complain, err, out, print_json, progress_bar
from bot.cli.tables import title
from indexer.library import Library
from indexer.location import command_line

MOST_CHANGES_NAMED = 5


class Tally:
    """Errors and JSON are written at once. The report waits until no progress bar is in its way."""

    def __init__(self, *, as_json: bool, brief: bool) -> None:
        self._as_json = as_json
        self._brief = brief  # of many games, name only those that there is something to say about
        self._console = err if as_json else out
        self._outcomes: Counter[str] = Counter()
        self._failures: set[str] = set()
        self._lines: list[Text] = []
        self.awaits_text = False

    @property
    def failed(self) -> bool:
        return bool(self._failures)

    def add(self, library: Library, games: Sequence[GameFiles], options: AddOptions) -> None:
        job = AddJob(library, options, self._watch, err.print)
        for outcome in job.run(games):
            if isinstance(outcome, PassedOverError):
                self.warn([outcome])
            elif isinstance(outcome, MatchreelError):
                self._fail(outcome)
            else:
                self._succeed(library, outcome)
        self._flush()
        if self._brief and not self._as_json:
            counts = [f"{wording.counted(number, 'games')} {each}" for each, number in sorted(self._outcomes.items())]
            failures = [f"{wording.counted(len(self._failures), 'files')} not usable"] if self.failed else []
            self._console.print(f"{', '.join(counts + failures) or 'No games'}.", style="bold")
        self.warn(job.unreadable)

    def show(self, library: Library, added: Added) -> None:
        self._succeed(library, added)
        self._flush()

    def warn(self, problems: Iterable[MatchreelError]) -> None:
        for problem in problems:
            if str(problem) not in self._failures:
                err.print(f"matchreel: {problem}", style="yellow")

    def _watch(self, stage: Stage) -> AbstractContextManager[Progress]:
        self._flush()
        return progress_bar(stage.value)

    def _flush(self) -> None:
        lines, self._lines = self._lines, []
        for line in lines:
            self._console.print(line)

    def _fail(self, error: MatchreelError) -> None:
        if str(error) not in self._failures:
            complain(error)
            self._failures.add(str(error))

    def _succeed(self, library: Library, added: Added) -> None:
        self._outcomes[added.outcome] += 1
        self.awaits_text |= added.awaits_text
        if self._as_json:
            print_json(added.game)
        notes = [] if added.outcome == "unchanged" else [*added.warnings, *added.game.doubts]
        notes = asked(notes, added.questions)
        if added.report or notes or added.changes or not (self._brief or self._as_json):
            self._lines += _account(library, added, notes)


def _account(library: Library, added: Added, notes: Sequence[str]) -> list[Text]:
    game = added.game
    plain = f"{wording.counted(len(game.events), 'events')}{'' if game.recordings else ', and no recording'}."
    return [
        Text.assemble((f"{added.outcome.capitalize()} ", "green"), title(game)),
        Text(f"  {game.id}", "dim"),
        *(Text(f"  {line}") for line in (*(added.report or [plain]), *_changes(library, added))),
        *(Text(f"  {note}", "yellow") for note in notes),
    ]


def _changes(library: Library, added: Added) -> Iterator[str]:
    """How many there were, and which of them are among the events most worth seeing."""
    if not added.changes:
        return
    counts = sorted(Counter(each.change for each in added.changes).items())
    told = ", ".join(f"{number:,} {change}" for change, number in counts)
    yield f"{told}. `{command_line(library.folder, 'restore', added.game.id)}` undoes it."
    for each in [each for each in added.changes if each.event.priority == 1][:MOST_CHANGES_NAMED]:
        what = f"{added.game.rules.when(each.event)} {wording.what(added.game, each.event)}"
        yield f"  {each.change.capitalize()}: {wording.dotted((what, wording.who(each.event)))}"
