"""The slow steps of adding a game. They take and return plain values, so any process on any machine can run them."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from actions.jobs.arrival import Scanned
from annotation.errors import BadInputError
from annotation.model import GivenFacts, Pair, Reading, Recording
from annotation.progress import Progress
from annotation.reconcile.reconciling import reconcile
from annotation.sports import sport_named
from annotation.webcast import read_webcasts
from indexer.library import Library


class ReadTask(NamedTuple):
    webcast: str
    videos: tuple[Path, ...]
    file_stamp: str | None
    given: GivenFacts
    likely_teams: Pair | None = None


class ScanTask(NamedTuple):
    sport: str
    recordings: tuple[Recording, ...]


def read(task: ReadTask) -> list[bytes | BadInputError]:
    """Packed, since pickling a game takes a tenth as long as reading it."""
    return [
        msgspec.msgpack.encode((each, reconcile([each], task.given))) if isinstance(each, Reading) else each
        for each in read_webcasts(task.webcast, task.given, likely_teams=task.likely_teams)
    ]


def scan(task: ScanTask, progress: Progress | None) -> Scanned:
    from annotation.video.likeness import glimpses_of
    from annotation.video.scan import scan_recording

    found, order = scan_recording([Path(each.path) for each in task.recordings], sport_named(task.sport), progress)
    recordings = tuple(task.recordings[at] for at in order)
    return Scanned(found, glimpses_of(recordings), recordings)


def prepare(folder: Path, game_id: str, progress: Progress | None) -> float:
    from actions.reel.studio import Studio

    return Studio(Library(folder)).prepare([game_id], progress)
