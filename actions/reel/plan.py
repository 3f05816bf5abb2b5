"""What a reel will hold and where each event will start, worked out without touching a video."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from actions.reel.edit_list import divided
from actions.reel.look.graphics import Look, Title
from actions.reel.pick import Pick
from actions.reel.rendition import CHAT, CHAT_CAP, FILE_LIMIT
from actions.reel.scenes import Cards, ReelPart, Scene, join_scenes
from indexer.hit import Hit

__all__ = ["Pick", "ReelPlan", "plan_reel"]

MOST_PARTS = 4  # past this, only the first part is made
CARD_BYTES = 100_000  # more than any card takes
FILE_OVERHEAD = 900_000  # the title, the closing card, the index and the chapters


@dataclass(frozen=True)
class ReelPlan:
    title: Title
    look: Look
    parts: tuple[ReelPart, ...]
    rest: tuple[Pick, ...] = ()  # past the limit on a reel's length; plan these to go on

    @property
    def seconds(self) -> float:
        return sum(part.seconds for part in self.parts)

    @property
    def left_over(self) -> tuple[Hit, ...]:
        return tuple(pick.hit for pick in self.rest)

    @property
    def picks(self) -> tuple[Pick, ...]:
        """All that was asked for and is recorded, whatever the limit."""
        return (*(pick for part in self.parts for scene in part.scenes for pick in scene.picks), *self.rest)

    def start_of(self, hit: Hit) -> tuple[int, float] | None:
        """The part, counted from 1, and the seconds into it."""
        return self._starts.get((hit.game.id, hit.event.id))

    @cached_property
    def _starts(self) -> dict[tuple[str, str], tuple[int, float]]:
        return {
            (hit.game.id, hit.event.id): (number, seconds)
            for number, part in enumerate(self.parts, 1)
            for hit, seconds in part.starts()
        }


def plan_reel(title: Title, picks: Sequence[Pick], look: Look, file_limit: int = FILE_LIMIT) -> ReelPlan | None:
    """None if nothing picked is recorded. A higher `file_limit` gives fewer parts, but no longer a reel."""
    scenes = join_scenes(picks, CHAT.in_shape(look.shape), Cards.of(look.club))
    if not scenes:
        return None
    first, *later = _split(scenes, FILE_LIMIT - FILE_OVERHEAD)
    if len(later) < MOST_PARTS:
        return ReelPlan(title, look, _split_evenly(scenes, file_limit - FILE_OVERHEAD))
    rest = tuple(pick for part in later for scene in part.scenes for pick in scene.picks)
    return ReelPlan(title, look, (first,), rest)


def _split(scenes: Sequence[Scene], room: float) -> tuple[ReelPart, ...]:
    parts: list[list[Scene]] = []
    used = 0.0
    for scene in scenes:
        size = _most_bytes(scene)
        if not parts or used + size > room:
            parts.append([])
            used = 0
        parts[-1].append(scene)
        used += size
    return tuple(ReelPart(tuple(part)) for part in parts)


def _split_evenly(scenes: Sequence[Scene], room: float) -> tuple[ReelPart, ...]:
    """Six minutes come as two parts of three, not as five and a stub."""
    sizes = [_most_bytes(scene) for scene in scenes]
    return _split(scenes, min(room, sum(sizes) / len(_split(scenes, room)) + max(sizes)))


def _most_bytes(scene: Scene) -> float:
    """The encoder is held to these rates, so a part's size is known before it is made."""
    seconds = CHAT.seconds(scene.frames - scene.card_frames)
    bursts = sum(1 for _ in divided(scene)) * CHAT_CAP.burst
    return CARD_BYTES * bool(scene.card_frames) + (seconds * (CHAT_CAP.rate + CHAT.sound_rate) + bursts) / 8
