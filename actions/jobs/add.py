"""Adding games, as a job that any front end can run: read, scan, align and store each; then index and prepare them.

A game reaches the library in one write, when all of it is known, so a run that is stopped loses only the games in hand.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from enum import Enum
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from actions.jobs import tasks
from actions.jobs.arrival import Added, Arrival, PassedOverError, Scanned
from actions.jobs.filing import combined, file_game
from actions.jobs.footage import check_period_starts
from actions.jobs.pairing import GameFiles
from actions.jobs.recognising import recognise
from actions.jobs.recordings import examine, file_stamp, in_order_of, same_files, untouched
from actions.jobs.tasks import ReadTask, ScanTask
from actions.jobs.workers import VideoWorkers, outcome, read_in_order, video_workers
from annotation.errors import BadInputError, MatchreelError
from annotation.identifying import read_title
from annotation.model import Game, GivenFacts, Pair, Reading, Recording
from annotation.progress import Progress
from annotation.reconcile.reconciling import NOTHING_GIVEN
from annotation.webcast import origin_of, tidied
from indexer.index import Index
from indexer.library import GameSummary, Library, Register

if TYPE_CHECKING:
    from actions.jobs.lone import Identifier, LoneRecording


class Stage(Enum):
    READING = "Reading"
    SCANNING = "Scanning"
    INDEXING = "Indexing"
    PREPARING = "Preparing clips"


Outcome = Added | MatchreelError
Watcher = Callable[[Stage], AbstractContextManager[Progress]]  # shows a stage's progress while it lasts
Tell = Callable[[str], None]
AfterScan = Callable[[Scanned | MatchreelError], Iterator[Outcome]]


class AddOptions(Struct, frozen=True, kw_only=True):
    """The first four are the answers to a job's questions."""

    given: GivenFacts = NOTHING_GIVEN
    game_id: str | None = None
    period_starts: dict[int, float] = {}
    same_game: bool = False
    reread: bool = True  # False passes over the games that are done
    rescan: bool = False
    prepare: bool = True
    without_bad_videos: bool = False  # True stores a game's text even if its recording cannot be used
    only_games: bool = False  # True passes over a video that does not seem to be a game
    scheduler: str | None = None  # a Dask cluster's address


def _unwatched(_stage: Stage) -> AbstractContextManager[Progress]:
    return nullcontext(lambda _share: None)


def _untold(_news: str) -> None:
    pass


class AddJob:
    """To answer a question, run another job for that game with the answer in its options."""

    def __init__(
        self, library: Library, options: AddOptions, watcher: Watcher = _unwatched, tell: Tell = _untold
    ) -> None:
        """`tell` hears of each look-up, as it is sent."""
        self._library, self._watch, self._tell = library, watcher, tell
        self._options = replace(options, given=tidied(options.given))
        self._register = Register(library)
        self._to_scan: dict[ScanTask, list[AfterScan]] = defaultdict(list)
        self._any_stored = False
        self._with_clips: set[str] = set()

    def run(self, games: Sequence[GameFiles]) -> Iterator[Outcome]:
        """Yield what became of each game. A bad file is yielded as its error, and the rest go on."""
        with video_workers(self._options.scheduler) as workers:
            to_read = []
            for task, done in (self._task(webcast, videos) for webcast, videos in games if webcast is not None):
                if done:
                    yield self._noted(Added(self._library.game(done.game.id), "unchanged"))
                else:
                    to_read.append(task)
            yield from self._read(to_read)
            yield from self._scan(workers)
            # These come last, so that each can be of any game that was just read.
            for videos in (files.videos for files in games if files.webcast is None):
                yield from self._receive_alone(videos)
            yield from self._scan(workers)
            if self._any_stored:
                self._index()
            if self._options.prepare and self._with_clips:
                yield from self._prepare(workers)

    @property
    def unreadable(self) -> list[MatchreelError]:
        """Stored games that could not be opened."""
        return list(self._register.unreadable.values())

    def _task(self, webcast: str, videos: tuple[Path, ...]) -> tuple[ReadTask, GameSummary | None]:
        """What to read, and the stored game that makes it needless, if there is one."""
        options, stamp = self._options, file_stamp(Path(webcast))
        task = ReadTask(webcast, videos, stamp, options.given, self._likely_teams(videos))
        before = self._register.read_from(origin_of(webcast), stamp) if stamp else None
        if before is None:
            return task, None
        teams = GivenFacts(home=before.given.home, away=before.given.away)
        return task._replace(given=combined(teams, options.given)), before if self._is_done(before, videos) else None

    def _likely_teams(self, videos: Sequence[Path]) -> Pair | None:
        """For notes that name none."""
        if stored := self._register.summaries.get(self._options.game_id or ""):
            return stored.game.teams
        return read_title(videos[0]).teams if videos else None

    def _is_done(self, before: GameSummary, videos: Sequence[Path]) -> bool:
        options = self._options
        return (
            before.has_readings
            and not (options.reread or options.rescan or options.period_starts or options.game_id or options.same_game)
            and combined(before.given, options.given) == before.given
            and (not videos or untouched(before.game.recordings, videos))
        )

    def _read(self, to_read: Sequence[ReadTask]) -> Iterator[Outcome]:
        with self._watch(Stage.READING) as progress:
            for number, (task, future) in enumerate(read_in_order(tasks.read, to_read), start=1):
                read = outcome(future, task.webcast)
                if isinstance(read, MatchreelError):
                    yield read
                else:
                    yield from self._read_file(task, read)
                progress(number / len(to_read))

    def _read_file(self, task: ReadTask, games: Sequence[bytes | BadInputError]) -> Iterator[Outcome]:
        options, videos, several = self._options, task.videos, len(games) > 1
        if several and (videos or options.game_id or options.period_starts):
            cause = f"it holds {len(games):,} games, and a recording, its periods or a stored game fit only one"
            yield BadInputError(task.webcast, cause)
            if not options.without_bad_videos:
                return
        for packed in games:
            if isinstance(packed, MatchreelError):
                yield packed
                continue
            reading, game = msgspec.msgpack.decode(packed, type=tuple[Reading, Game])
            # Only reading the file tells which games it has, and so whether a stopped run stored them all.
            before = self._register.read_from(reading.origin, task.file_stamp) if several else None
            if before and self._is_done(before, ()):
                yield self._noted(Added(self._library.game(before.game.id), "unchanged"))
                continue
            arrival = replace(self._arrival(reading, game), given=task.given, file_stamp=task.file_stamp)
            yield from self._receive(arrival, () if several else videos)

    def _arrival(self, reading: Reading, game: Game) -> Arrival:
        options = self._options
        return Arrival(
            reading=reading,
            game=game,
            given=options.given,
            game_id=options.game_id,
            period_starts=options.period_starts,
            same_game=options.same_game,
        )

    def _receive(self, arrival: Arrival, videos: Sequence[Path]) -> Iterator[Outcome]:
        """Store a game now, or queue it behind the scan that it needs."""
        try:
            arrival, needs_scan = self._with_recordings(replace(arrival, recordings=examine(videos)))
        except MatchreelError as error:
            yield from self._without_video(error, arrival)
            return
        if needs_scan:
            self._to_scan[ScanTask(arrival.game.sport, arrival.recordings)].append(partial(self._file_scanned, arrival))
        else:
            yield self._file(arrival)

    def _with_recordings(self, arrival: Arrival) -> tuple[Arrival, bool]:
        """And whether they are still to be scanned."""
        if not (arrival.recordings or self._options.rescan):
            return arrival, False
        self._register.refresh()
        check_period_starts(arrival, arrival.recordings)
        old = recognise(self._register, arrival).stored
        scanned = old.game.recordings if old and old.scan else ()
        recordings = arrival.recordings or examine([Path(recording.path) for recording in scanned])
        recordings = in_order_of(scanned, recordings)
        needs_scan = bool(recordings) and (self._options.rescan or not same_files(scanned, recordings))
        return replace(arrival, recordings=recordings), needs_scan

    def _scan(self, workers: VideoWorkers) -> Iterator[Outcome]:
        if not self._to_scan:
            return
        with self._watch(Stage.SCANNING) as progress:
            for task, future in workers.run(tasks.scan, list(self._to_scan), progress):
                scanned = outcome(future, task.recordings[0].path)
                for waiting in self._to_scan.pop(task):
                    yield from waiting(scanned)

    def _file_scanned(self, arrival: Arrival, scanned: Scanned | MatchreelError) -> Iterator[Outcome]:
        if isinstance(scanned, MatchreelError):
            yield from self._without_video(scanned, arrival)
        else:
            filed = self._file(replace(arrival, recordings=scanned.recordings, scanned=scanned))
            yield _warned(filed, _order_put_right(arrival.recordings, scanned.recordings))

    def _receive_alone(self, videos: Sequence[Path]) -> Iterator[Outcome]:
        """Store a recording that has no webcast now, or queue it behind its scan."""
        from actions.jobs.lone import wants_text

        options = self._options
        try:
            lone = self._identifier.before_scanning(videos, options.game_id, only_games=options.only_games)
        except MatchreelError as error:
            yield error
            return
        stored = lone.stored
        if not (stored and stored.scan and same_files(stored.game.recordings, lone.recordings)) or options.rescan:
            self._to_scan[ScanTask(lone.clues.sport or "", lone.recordings)].append(partial(self._file_alone, lone))
        elif self._is_done(self._register.summaries[stored.game.id], videos) and not wants_text(stored):
            yield self._noted(Added(stored.corrected(), "unchanged"))
        else:
            yield from self._file_alone(lone, Scanned(stored.scan, stored.glimpses, lone.recordings))

    def _file_alone(self, lone: "LoneRecording", scanned: Scanned | MatchreelError) -> Iterator[Outcome]:
        if isinstance(scanned, MatchreelError):
            yield scanned
            return
        if self._options.only_games and not (lone.is_surely_a_game or scanned.scan.clock):
            cause = "passed over: neither its name nor a game clock shows it to be a game"
            yield PassedOverError(lone.recordings[0].path, cause)
            return

        def arrival_of(reading: Reading, game: Game) -> Arrival:
            return replace(self._arrival(reading, game), recordings=scanned.recordings, scanned=scanned)

        try:
            found = self._identifier.after_scanning(lone, scanned.scan, arrival_of)
        except MatchreelError as error:
            yield error
            return
        filed = _warned(
            self._file(found.arrival), (*_order_put_right(lone.recordings, scanned.recordings), *found.notes)
        )
        if isinstance(filed, Added):
            is_same = lone.stored and not self._options.reread and filed.game == lone.stored.corrected()
            filed = Added(filed.game, "unchanged") if is_same else filed
            filed = filed._replace(awaits_text=found.awaits_text)
        yield filed

    @cached_property
    def _identifier(self) -> "Identifier":
        from actions.jobs.lone import Identifier  # slow to import, and most games have no recording

        return Identifier(self._register, self._options.given, self._tell)

    def _index(self) -> None:
        self._register.save()
        with self._watch(Stage.INDEXING):
            Index(self._library).refresh()

    def _prepare(self, workers: VideoWorkers) -> Iterator[MatchreelError]:
        # Ids begin with the date, and the newest games are the likeliest to be asked for.
        game_ids, cache_used = sorted(self._with_clips, reverse=True), 0.0
        with self._watch(Stage.PREPARING) as progress:
            for game_id, future in workers.run(partial(tasks.prepare, self._library.folder), game_ids, progress):
                share = outcome(future, game_id)
                if isinstance(share, MatchreelError):
                    yield share
                elif (cache_used := cache_used + share) >= 1:
                    return  # any more would push out the clips just made

    def _without_video(self, error: MatchreelError, arrival: Arrival) -> Iterator[Outcome]:
        yield error
        if self._options.without_bad_videos:
            yield self._file(replace(arrival, recordings=()))

    def _file(self, arrival: Arrival) -> Outcome:
        try:
            return self._noted(file_game(self._register, arrival))
        except MatchreelError as error:
            return error

    def _noted(self, added: Added) -> Added:
        self._any_stored = True
        if any(event.clip for event in added.game.events):
            self._with_clips.add(added.game.id)
        return added


def _warned(filed: Outcome, warnings: Sequence[str]) -> Outcome:
    return filed._replace(warnings=(*warnings, *filed.warnings)) if isinstance(filed, Added) else filed


def _order_put_right(given: Sequence[Recording], played: Sequence[Recording]) -> list[str]:
    names = ", then ".join(Path(each.path).name for each in played)
    return [f"By their scoreboards, the files play in another order: {names}."] * (list(given) != list(played))
