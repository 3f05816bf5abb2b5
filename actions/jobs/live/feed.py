"""A play-by-play that is still being written, polled in a thread of its own."""

from collections.abc import Callable
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from msgspec.structs import replace

from actions.jobs.recordings import file_stamp
from annotation.errors import BadInputError, MatchreelError
from annotation.model import GivenFacts, Reading
from annotation.sports import sport_named
from annotation.webcast import read_webcasts
from annotation.webcast.content import UnreadableError
from annotation.webcast.downloading import BusyError
from annotation.webcast.loading import is_address, load
from annotation.webcast.reading import Loader

# In seconds:
USUAL_POLL, FILE_POLL = 15.0, 0.5
LONGEST_PAUSE = 120  # after failures, unless the server asks for more
ROLLED_ON = 300  # of the game; a page whose first line is now so much later shows only its latest posts
LULL = 20  # polls with nothing new, as at half-time, after which they come half as often
FEWEST_TO_TRUST = 10  # claims; a version with under half of so many is cut off or stale


class Version(NamedTuple):
    reading: Reading
    stamp: str | None


class Feed:
    def __init__(
        self, source: str, given: GivenFacts, poll: float, tell: Callable[[str], None], loader: Loader = load
    ) -> None:
        self._source, self._given, self._tell, self._loader = source, given, tell, loader
        self._poll = poll if is_address(source) else min(poll, FILE_POLL)
        self.latest: Version | None = None
        self.has_been_tried = False
        self._texts: object = None
        self._closed = Event()
        Thread(target=self._keep_polling, daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _keep_polling(self) -> None:
        pause, unchanged, trouble = 0.0, 0, ""
        while not self._closed.wait(pause):
            try:
                unchanged = 0 if self._read() else unchanged + 1
            except Exception as error:  # whatever one version does to the reader, the next may be sound
                cause = error.cause if isinstance(error, BadInputError) else str(error)
                if cause != trouble:
                    self._tell(f"The play-by-play cannot be read, and is asked for again: {cause}.")
                longer = min(max(2 * pause, self._poll), LONGEST_PAUSE) if isinstance(error, UnreadableError) else 0
                asked = error.seconds if isinstance(error, BusyError) else None
                pause, trouble = max(longer * is_address(self._source), self._poll, asked or 0), cause
            else:
                if trouble:
                    self._tell("The play-by-play can be read.")
                pause, trouble = self._poll * (1 + (unchanged > LULL)), ""
            self.has_been_tried = True

    def _read(self) -> bool:
        """Whether it has changed."""
        stamp = file_stamp(Path(self._source))
        if (texts := self._loader(self._source)) == self._texts:
            return False
        reading, *others = read_webcasts(self._source, self._given, loader=lambda _: texts)
        if others or not isinstance(reading, Reading):
            raise MatchreelError("it holds several games")
        self.latest = Version(_following_on(self.latest.reading, reading) if self.latest else reading, stamp)
        self._texts = texts
        return True


def _following_on(old: Reading, new: Reading) -> Reading:
    if old.claims and new.claims and old.sport == new.sport:
        time_of = (new.facts.rules or sport_named(new.sport).rules).time_of
        (period, elapsed), first = time_of(old.claims[0]), time_of(new.claims[0])
        if first > (period, elapsed + ROLLED_ON) and time_of(new.claims[-1]) >= time_of(old.claims[-1]):
            told = {claim.text for claim in new.claims}
            earlier = (claim for claim in old.claims if time_of(claim) <= first and claim.text not in told)
            new = replace(new, claims=(*earlier, *new.claims))
    if len(old.claims) >= FEWEST_TO_TRUST and 2 * len(new.claims) < len(old.claims):
        raise MatchreelError("it has lost most of its plays")
    return new
