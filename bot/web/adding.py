"""Adding games from the page, one job at a time, with each job's progress and questions."""

import asyncio
import itertools
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Annotated
from urllib.parse import urlparse
from urllib.request import url2pathname

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.structs import replace

from actions.jobs.add import AddOptions
from actions.jobs.arrival import Added
from actions.jobs.filing import combined
from actions.jobs.reported import Report, Step, add_reporting
from actions.jobs.workers import apart
from annotation.errors import BadInputError, MatchreelError
from annotation.model import GivenFacts
from annotation.questions import UnansweredError
from annotation.sports import sport_named
from bot.web.files import Files
from bot.web.game_view import GameCard
from bot.web.owner import Owner
from bot.web.wire import as_json, body_of
from indexer.library import GameSummary, Register, StoredGame

MOST_JOBS = 100
MOST_TROUBLES, MOST_SETTLED = 200, 10  # that are shown, of one job's reports
LOOK_SECONDS, STOPPING_SECONDS = 0.1, 30
WAITING = Step("Waiting")


class Answers(Struct, kw_only=True):
    given: GivenFacts = GivenFacts()
    game_id: str | None = None
    period_starts: dict[int, float] = {}
    same_game: bool = False

    def added_to(self, options: AddOptions) -> AddOptions:
        if self.given.sport:
            sport_named(self.given.sport)
        return replace(
            options,
            given=combined(options.given, self.given),
            game_id=self.game_id or options.game_id,
            period_starts=self.period_starts or options.period_starts,
            same_game=self.same_game or options.same_game,
        )


class NewJob(Answers):
    paths: Annotated[list[str], Meta(max_length=100)] = []  # none, for the files that the game already has


@dataclass
class Job:
    paths: list[Path]
    options: AddOptions
    step: Step | None = WAITING  # None once it is over
    reports: dict[int, Report] = field(default_factory=dict)
    task: "asyncio.Task[None] | None" = None


class Adding:
    def __init__(self, owner: Owner, files: Files) -> None:
        self._owner, self._files, self._turn = owner, files, asyncio.Lock()
        self._jobs: dict[str, Job] = {}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/jobs", self._list),
            web.post("/api/jobs", self._add),
            web.post(r"/api/jobs/{job}/reports/{report:\d{1,9}}", self._answer),
            web.delete("/api/jobs/{job}", self._dismiss),
        ]

    @property
    def is_busy(self) -> bool:
        return any(job.step for job in self._jobs.values())

    async def _list(self, _request: web.Request) -> web.Response:
        spoilers = self._owner.spoilers
        return as_json([_shown(key, job, spoilers=spoilers) for key, job in reversed(self._jobs.items())])

    async def _add(self, request: web.Request) -> web.Response:
        wanted = await body_of(request, NewJob)
        paths = [self._files.allowed(name) for name in wanted.paths] or self._files_of(wanted.game_id or "")
        self._begin(Job(paths, wanted.added_to(AddOptions())))
        return await self._list(request)

    async def _answer(self, request: web.Request) -> web.Response:
        answers, key = await body_of(request, Answers), request.match_info["job"]
        job, number = self._job(key), int(request.match_info["report"])
        if not (number in job.reports and (files := job.reports[number].files)):
            raise MatchreelError("that question has been answered already")
        paths = [*([Path(files.webcast)] if files.webcast else []), *files.videos]
        self._begin(Job(paths, answers.added_to(job.options)))
        del job.reports[number]
        if not (job.reports or job.step):
            del self._jobs[key]
        return await self._list(request)

    async def _dismiss(self, request: web.Request) -> web.Response:
        """One that is running is stopped. What it was sent goes too, unless a game or another job has it."""
        job = self._job(request.match_info["job"])
        del self._jobs[request.match_info["job"]]
        if job.task:
            job.task.cancel()
            await asyncio.wait([job.task])
        used = {path for other in self._jobs.values() for path in other.paths}
        await asyncio.to_thread(lambda: self._files.discard_unused(job.paths, used | self._files_in_use()))
        return await self._list(request)

    def _job(self, key: str) -> Job:
        if key not in self._jobs:
            raise MatchreelError("that job is over")
        return self._jobs[key]

    def _files_of(self, game_id: str) -> list[Path]:
        stored = self._owner.library.stored(game_id)
        webcasts = [path for path in _webcasts_of(stored) if path.exists()][-1:]
        if paths := [*webcasts, *(Path(each.path) for each in stored.game.recordings)]:
            return paths
        raise MatchreelError("its webcast is no longer there, so add that again")

    def _files_in_use(self) -> set[Path]:
        """Also by a removed game, which may be restored."""
        library = self._owner.library
        register = Register(library)
        kept = (library.stored_as(each) for key in library.history.game_ids() for each in library.versions(key))
        games: list[GameSummary | StoredGame] = [*register.summaries.values(), *kept]
        recordings = {Path(file.path) for each in games for file in each.game.recordings}
        return recordings.union(*map(_webcasts_of, games))

    def _begin(self, job: Job) -> None:
        if len(self._jobs) >= MOST_JOBS:
            raise MatchreelError(f"{MOST_JOBS} jobs are listed, so dismiss some first")
        self._jobs[secrets.token_hex(6)] = job
        job.task = asyncio.create_task(self._run(job))

    async def _run(self, job: Job) -> None:
        numbers = itertools.count()
        async with self._turn:
            job.step = Step("Starting")
            ours, theirs = Pipe(duplex=False)
            work = asyncio.create_task(
                apart(partial(add_reporting, self._owner.library.folder, job.paths, job.options, theirs))
            )
            try:
                while not work.done() or ours.poll():
                    await asyncio.wait([work], timeout=LOOK_SECONDS)
                    _hear(ours, job, numbers)
            finally:
                ours.close()
                await asyncio.wait([work], timeout=STOPPING_SECONDS)  # it notices at its next step
                work.cancel()
                error = work.exception() if work.done() else None
            if error:
                job.reports[next(numbers)] = Report(MatchreelError(str(error)), None)
            job.step = None


def _webcasts_of(game: GameSummary | StoredGame) -> list[Path]:
    return [Path(url2pathname(urlparse(origin).path)) for origin in game.webcasts if origin.startswith("file:")]


def _hear(pipe: Connection, job: Job, numbers: Iterator[int]) -> None:
    while pipe.poll():
        if isinstance(message := pipe.recv(), Step):
            job.step = message
        else:
            job.reports[next(numbers)] = message


def _shown(key: str, job: Job, *, spoilers: bool) -> dict[str, object]:
    def is_settled(number: int) -> bool:
        outcome = job.reports[number].outcome
        return isinstance(outcome, Added) and not outcome.questions

    troubles = [number for number in job.reports if not is_settled(number)]
    first = troubles[:MOST_TROUBLES] + list(filter(is_settled, job.reports))[:MOST_SETTLED]
    return {
        "id": key,
        "name": ", ".join(path.name for path in job.paths),
        "step": job.step and job.step._asdict(),
        "reports": [{"number": number} | _told(job.reports[number], spoilers=spoilers) for number in first],
        "more": len(job.reports) - len(first),
    }


def _told(report: Report, *, spoilers: bool) -> dict[str, object]:
    outcome = report.outcome
    if isinstance(outcome, Added):
        notes = (*outcome.report, *outcome.warnings, *outcome.game.doubts) if spoilers else ()
        card, questions = GameCard.of(outcome.game, spoilers=spoilers), outcome.questions if report.files else ()
        return {"game": card, "outcome": outcome.outcome, "notes": notes, "questions": questions}
    error = f"{Path(outcome.source).name}: {outcome.cause}" if isinstance(outcome, BadInputError) else str(outcome)
    return {"error": error, "questions": [outcome.question] if isinstance(outcome, UnansweredError) else []}
