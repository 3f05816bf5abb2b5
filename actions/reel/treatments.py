"""What must be learnt of a recording before a piece of it is encoded. Each thing is learnt once, and cached."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from actions.reel.cache import Cache, key_of
from actions.reel.edit_list import Passage
from actions.reel.footage import Treatment
from actions.reel.framing import follow_the_play
from actions.reel.loudness import measure_gain
from actions.reel.recordings import SourceFile, locate
from actions.reel.rendition import SAMPLING_DELAY, Rendition
from actions.reel.scenes import Cut
from actions.reel.scoreboard_rows import Rows, scoreboard_rows
from annotation.video.decoding.probe import probe
from indexer.library import Library

WIDEST_CROP = 0.98  # of the picture; any wider, and there is nowhere to move it


class Treatments:
    def __init__(self, library: Library, cache: Cache, rendition: Rendition) -> None:
        self._library, self._cache, self._rendition = library, cache, rendition

    def of(self, passage: Passage) -> Treatment:
        (source, cut), run = passage.footage, passage.followed_over
        gain = self._note(("gain", source), float, lambda: measure_gain(locate(source, self._library)))
        centres = self._centres(source, run)[cut.start - run.start : cut.end - run.start] if run else []
        return Treatment(gain, self.scoreboard(source) if passage.overlays else None, centres)

    def scoreboard(self, source: SourceFile) -> Rows | None:
        rows: Rows | None = self._note(
            ("rows", source), Rows | None, lambda: scoreboard_rows(locate(source, self._library))
        )
        return rows

    def _centres(self, source: SourceFile, run: Cut) -> list[float]:
        rendition, path = self._rendition, locate(source, self._library)
        info = probe(path)
        share = rendition.width / rendition.height * info.height / info.width

        def follow() -> list[float]:
            stored = self._library.stored(source.game_id)
            shots = stored.scan.shots if stored.scan else ()
            in_file = [replace(shot, start=shot.start - source.offset) for shot in shots]
            times = [rendition.seconds(frame + SAMPLING_DELAY) - source.offset for frame in range(*run)]
            return follow_the_play(path, stored.game.sport, in_file, times, share)

        return self._note((source, run, rendition.rate, share), list[float], follow) if share < WIDEST_CROP else []

    def _note(self, subject: object, shape: Any, learn: Callable[[], object]) -> Any:
        name = f"{key_of(subject)}.json"
        if path := self._cache.find(name):
            with suppress(msgspec.DecodeError):
                return msgspec.json.decode(path.read_bytes(), type=shape)
            path.unlink(missing_ok=True)
        path = self._cache.get(name, lambda target: target.write_bytes(msgspec.json.encode(learn())))
        return msgspec.json.decode(path.read_bytes(), type=shape)
