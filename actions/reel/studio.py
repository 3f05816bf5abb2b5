"""A library's reels: made on request, from clips that are encoded ahead of time where possible."""

import math
import os
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from actions import wording
from actions.reel.cache import Cache, key_of
from actions.reel.cards import Chapter, opening_card
from actions.reel.clip_encoder import ClipEncoder, EditList, edit_list, encoders, first_picture
from actions.reel.plan import ReelPlan
from actions.reel.prefetch import likely_recipes
from actions.reel.recordings import footage_of
from actions.reel.rendition import CHAT
from actions.reel.scenes import Cut
from annotation.errors import MatchreelError
from annotation.model import Game, Span
from annotation.progress import Progress
from indexer.library import Library

__all__ = ["CACHE_SETTING", "Chapter", "ReelFile", "Studio"]

CACHE_SETTING = "MATCHREEL_CACHE_GB"
DEFAULT_CACHE_GB = 10
REELS_SHARE = 0.1  # of the cache; a reel is stitched again in a moment, and a clip is not
DELIVERY_SECONDS = 15 * 60  # a finished reel stays this long, whatever the limit, while it is sent or watched
PREPARING_SHARE = 0.05  # of a game's length, after which no more of its clips are begun
THUMBNAIL_SIZE = 320, 180  # Telegram takes none over 320 a side


@dataclass(frozen=True)
class ReelFile:
    path: Path
    width: int
    height: int
    seconds: float
    thumbnail: Path
    chapters: tuple[Chapter, ...]
    key: str  # the same whenever the content is


class Studio:
    def __init__(self, library: Library) -> None:
        limit = _cache_limit()
        self._library = library
        self._clips = Cache(library.cache / "clips", limit * (1 - REELS_SHARE))
        self._reels = Cache(library.cache / "reels", limit * REELS_SHARE, grace=DELIVERY_SECONDS)
        self._encoder = ClipEncoder(library, self._clips, CHAT)

    def render(self, plan: ReelPlan, progress: Progress | None = None) -> list[ReelFile]:
        """A file for each part. `progress` is called as clips are encoded, and so not at all for a cached reel."""
        edits = [
            edit_list(part, opening_card(plan.title, plan.subtitle, number, len(plan.parts)), spoilers=plan.spoilers)
            for number, part in enumerate(plan.parts, 1)
        ]
        with self._reels.lease(), self._clips.lease():
            unmade = (edit for edit in edits if not self._reels.find(f"{_key(edit)}.mp4"))
            self._encoder.encode([recipe for edit in unmade for recipe in edit.recipes], progress)
            return [self._finished(edit, part.seconds) for edit, part in zip(edits, plan.parts, strict=True)]

    def clip(self, game: Game, span: Span) -> ReelFile:
        """The bare footage, with no words in it that could have to be taken back."""
        cut = Cut(CHAT.frame_at(span.start), CHAT.frame_at(span.end))
        edit = EditList(wording.fixture(game, spoilers=False), tuple(footage_of(game, cut, CHAT)))
        with self._reels.lease(), self._clips.lease():
            return self._finished(edit, CHAT.seconds(cut.frames))

    def prepare(self, game_ids: Iterable[str] | None = None, progress: Progress | None = None) -> float:
        """Encode what is likeliest to be asked for, and return the share of the cache that it takes.

        What is done stays done, so a second run carries on. A game that fails does not hold up the others.
        """
        ids = sorted(self._library.stamps(), reverse=True) if game_ids is None else list(game_ids)
        used, errors = 0, {}
        for number, game_id in enumerate(ids):
            if used >= self._clips.limit:
                break  # any more would push out what this run has made
            try:
                for share, size in self._prepare_game(self._library.game(game_id)):
                    used += size
                    if progress:
                        progress((number + share) / len(ids))
            except MatchreelError as error:
                errors[game_id] = error
        if errors:
            first, *others = errors
            also = f" (also not prepared: {', '.join(others)})" if others else ""
            raise MatchreelError(f"{errors[first]}{also}")
        return used / self._clips.limit

    def _prepare_game(self, game: Game) -> Iterator[tuple[float, int]]:
        """Yields the share done and the bytes of each piece."""
        began, budget = time.monotonic(), PREPARING_SHARE * sum(recording.duration for recording in game.recordings)
        recipes = likely_recipes(game)
        with self._clips.lease(), encoders() as pool:
            ready = set(filter(self._encoder.has, recipes))
            for done, (recipe, piece) in enumerate(
                zip(recipes, pool.map(self._encoder.piece, recipes), strict=True), 1
            ):
                spent = (time.monotonic() - began) / budget
                yield min(1, max(spent, done / len(recipes))), piece.path.stat().st_size
                if spent >= 1 and recipe not in ready:
                    return

    def _finished(self, edit: EditList, seconds: float) -> ReelFile:
        key = _key(edit)
        video = self._reels.get(f"{key}.mp4", lambda target: self._encoder.write(edit, target))
        thumbnail = self._reels.get(
            f"{key}.jpg", lambda target: first_picture(video).resize(THUMBNAIL_SIZE).save(target)
        )
        return ReelFile(video, CHAT.width, CHAT.height, seconds, thumbnail, edit.chapters, key)


def _key(edit: EditList) -> str:
    return key_of((edit, CHAT))


def _cache_limit() -> float:
    setting = os.environ.get(CACHE_SETTING) or DEFAULT_CACHE_GB
    try:
        gigabytes = float(setting)
    except ValueError:
        gigabytes = math.nan
    if not gigabytes > 0:
        raise MatchreelError(f"{CACHE_SETTING} is {setting!r}: give a number of gigabytes, such as 10")
    return gigabytes * 1e9
