"""The video file of a game that is on."""

import time
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from actions.jobs.recordings import examine
from annotation.errors import BadInputError
from annotation.model import Recording, Scan
from annotation.sports import sport_named
from annotation.video.decoding.growing import ReplacedError, lineage_of
from annotation.video.decoding.probe import probe
from annotation.video.following import LiveScan

# In seconds:
ENOUGH_TO_OPEN = 3  # less may misstate its frame rate
UNSCANNED = 15  # at the end of a file, while the scan waits for the next keyframe
PACE_TIMED = 2

FASTEST_PACE = 30  # seconds of video in one; a stream comes in bursts
NO_VIDEO_IN = 20_000_000  # bytes


class GrowingRecording:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.lineage: str | None = None
        self.live_scan: LiveScan | None = None
        try:
            self._status = self.path.stat()
        except OSError as error:
            raise BadInputError(path, f"cannot be read: {error.strerror}") from error
        self._grew_at = min(self._status.st_mtime, time.time())

    @property
    def idle(self) -> float:
        """Seconds since it last grew."""
        return time.time() - self._grew_at

    @property
    def is_all_scanned(self) -> bool:
        return self.live_scan is None or self.live_scan.reached >= probe(self.path).duration - UNSCANNED

    def look(self) -> None:
        old = self._status
        try:
            self._status = self.path.stat()
        except FileNotFoundError:
            raise ReplacedError(self.path) from None
        if self.lineage and (self._status.st_ino != old.st_ino or self._status.st_size < old.st_size):
            raise ReplacedError(self.path)
        self._grew_at = time.time() if self._status.st_size != old.st_size else self._grew_at

    def has_begun(self) -> bool:
        """Raises for a file that will never be a video that can be followed."""
        try:
            self.lineage = self.lineage or (
                lineage_of(self.path) if probe(self.path).duration >= ENOUGH_TO_OPEN else None
            )
        except BadInputError as error:
            if self._status.st_size > NO_VIDEO_IN:
                raise BadInputError(self.path, f"{error.cause}; record to MPEG-TS or Matroska to follow it") from error
        return self.lineage is not None

    def watch_as(self, sport: str) -> None:
        assert self.lineage
        self.live_scan = LiveScan(probe(self.path), self.lineage, sport_named(sport))

    def so_far(self) -> tuple[Recording, Scan] | None:
        scan, status = self.live_scan.so_far() if self.live_scan else None, self._status
        if scan is None:
            return None
        return Recording(str(self.path), scan.duration, status.st_size, None, status.st_mtime_ns, self.lineage), scan

    def whole(self) -> tuple[Recording, Scan] | None:
        """Once it has stopped growing."""
        with suppress(BadInputError):
            (recording,) = examine([self.path])
            if self.live_scan and (scan := self.live_scan.finish(recording.duration)):
                self.live_scan.forget()
                return replace(recording, lineage=self.lineage), scan
        return self.so_far()

    def close(self) -> None:
        if self.live_scan:
            self.live_scan.abandon()


def is_being_copied(path: Path) -> bool:
    """Whether it grows far faster than any game is played."""
    try:
        before, began = probe(path).duration, time.monotonic()
        time.sleep(PACE_TIMED)
        return probe(path).duration - before > FASTEST_PACE * (time.monotonic() - began)
    except BadInputError:
        return False  # it has hardly begun
