"""A library's reels: made on request, from clips that are encoded ahead of time where possible."""

import math
import os
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from PIL import ImageOps

from actions import wording
from actions.reel.cache import Cache, key_of
from actions.reel.clip_encoder import ClipEncoder, encoders, first_picture
from actions.reel.edit_list import Chapter, EditList, bare_footage, edit_list
from actions.reel.look.club import club_of
from actions.reel.look.graphics import Look, Title
from actions.reel.plan import ReelPlan
from actions.reel.prefetch import likely_recipes
from actions.reel.recordings import footage_of
from actions.reel.rendition import CHAT, Rendition
from actions.reel.scenes import Cut
from annotation.errors import MatchreelError
from annotation.model import Game, Span
from annotation.names import fold
from annotation.progress import Progress
from indexer.library import Library

__all__ = ["CACHE_SETTING", "Chapter", "ReelFile", "Studio"]

CACHE_SETTING = "MATCHREEL_CACHE_GB"
DEFAULT_CACHE_GB = 10
REELS_SHARE = 0.1  # of the cache; a reel is stitched again in a moment, and a clip is not
DELIVERY_SECONDS = 15 * 60  # a finished reel stays this long, whatever the limit, while it is sent or watched
PREPARING_SHARE = 0.05  # of a game's length, after which no more of its clips are begun
MADE = re.compile(r"[0-9a-f]{32}/[^/.\0]{1,200}\.(mp4|jpg)")
POSTER = "poster.jpg"
LONGEST_NAME = 100  # bytes
THUMBNAIL_SIZE = 320, 320  # Telegram takes none over 320 a side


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

    def render(self, plan: ReelPlan, progress: Progress | None = None) -> list[ReelFile]:
        """A file for each part. `progress` is called as clips are encoded, and so not at all for a cached reel."""
        edits, rendition = edits_of(plan), plan.parts[0].rendition
        with self._reels.lease(), self._clips.lease():
            unmade = (edit for name, edit in edits.items() if not self._reels.find(_place(edit, rendition, name)))
            self._encoder(rendition).encode([recipe for edit in unmade for recipe in edit.recipes], progress)
            return [self._finished(edit, rendition, name) for name, edit in edits.items()]

    def is_prepared(self, plan: ReelPlan) -> bool:
        """But for its title."""
        encoder = self._encoder(plan.parts[0].rendition)
        with self._clips.lease():
            return all(encoder.has(piece) for edit in edits_of(plan).values() for piece in edit.pieces)

    def begin(self, plan: ReelPlan) -> None:
        """Its opening, and then the piece that follows, each with the whole processor, for someone who is waiting."""
        encoder, recipes = self._encoder(plan.parts[0].rendition), next(iter(edits_of(plan).values())).recipes
        with self._clips.lease():
            encoder.encode(recipes[:2])
            encoder.encode(recipes[2:3])

    def stream(self, plan: ReelPlan, target: BinaryIO) -> None:
        """Its first part, as fast as the pieces come. Those that `render` is making are not made twice."""
        with self._clips.lease():
            self._encoder(plan.parts[0].rendition).stream(next(iter(edits_of(plan).values())), target)

    def made(self, key: str, name: str) -> Path | None:
        """A reel or its poster, while the cache still has it."""
        with self._reels.lease():
            return self._reels.find(f"{key}/{name}") if MADE.fullmatch(f"{key}/{name}") else None

    def clip(self, game: Game, span: Span) -> ReelFile:
        """The bare footage, with no words in it that could have to be taken back."""
        cut, fixture = Cut(CHAT.frame_at(span.start), CHAT.frame_at(span.end)), wording.fixture(game, spoilers=False)
        with self._reels.lease(), self._clips.lease():
            edit = bare_footage(fixture, list(footage_of(game, cut, CHAT)))
            return self._finished(
                edit, CHAT, file_name(f"{fixture} at {span.start // 60:.0f}m{int(span.start % 60):02}")
            )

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
        began, budget = time.monotonic(), PREPARING_SHARE * game.recorded_seconds
        recipes, encoder = likely_recipes(game, Look(club_of(self._library.folder))), self._encoder(CHAT)
        with self._clips.lease(), encoders() as pool:
            ready = set(filter(encoder.has, recipes))
            for done, (recipe, piece) in enumerate(zip(recipes, pool.map(encoder.piece, recipes), strict=True), 1):
                spent = (time.monotonic() - began) / budget
                yield min(1, max(spent, done / len(recipes))), piece.stat().st_size
                if spent >= 1 and recipe not in ready:
                    return

    def _encoder(self, rendition: Rendition) -> ClipEncoder:
        return ClipEncoder(self._library, self._clips, rendition)

    def _finished(self, edit: EditList, rendition: Rendition, name: str) -> ReelFile:
        place, seconds = _place(edit, rendition, name), rendition.seconds(sum(each.cut.frames for each in edit.pieces))
        key = place.partition("/")[0]
        video = self._reels.get(place, lambda target: self._encoder(rendition).write(edit, target))
        thumbnail = self._reels.get(
            f"{key}/{POSTER}", lambda target: ImageOps.contain(first_picture(video), THUMBNAIL_SIZE).save(target)
        )
        return ReelFile(video, *rendition.size, seconds, thumbnail, edit.chapters, key)


def edits_of(plan: ReelPlan) -> dict[str, EditList]:
    """By the names of their files."""
    edits, (title, subtitle), shape = {}, (plan.title.title, plan.title.subtitle), plan.look.shape
    for number, part in enumerate(plan.parts, 1):
        which = f"Part {number} of {len(plan.parts)}" if len(plan.parts) > 1 else ""
        name = file_name(f"{title} {subtitle}", f"{which} {shape if shape != 'wide' else ''}")
        edits[name] = edit_list(part, Title(title, wording.dotted((subtitle, which))), plan.look)
    return edits


def file_name(words: str, ending: str = "") -> str:
    """ana-reeds-goals-part-1-of-2.mp4."""
    start = fold(words.replace("’", "")).encode()[:LONGEST_NAME].decode(errors="ignore")
    return f"{'-'.join([*start.split(), *fold(ending).split()]) or 'reel'}.mp4"


def _place(edit: EditList, rendition: Rendition, name: str) -> str:
    return f"{key_of((edit, rendition))}/{name}"


def _cache_limit() -> float:
    setting = os.environ.get(CACHE_SETTING) or DEFAULT_CACHE_GB
    try:
        gigabytes = float(setting)
    except ValueError:
        gigabytes = math.nan
    if not gigabytes > 0:
        raise MatchreelError(f"{CACHE_SETTING} is {setting!r}: give a number of gigabytes, such as 10")
    return gigabytes * 1e9
