"""Joining picks whose clips overlap, so that nothing is shown twice."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from actions.reel.look.club import Club
from actions.reel.pick import Pick, importance
from actions.reel.rendition import CHAT, Rendition
from annotation.model import LONGEST_CLIP, Game, Span
from indexer.hit import Hit

# Events that run into one another start a new scene after this many seconds, which is where a reel can be split.
SCENE_INTERVAL = 90
SLIVER = 0.5  # seconds


class Cards(NamedTuple):
    """The seconds that each takes. Television has none, unless the club closes with one."""

    opening: float = 0
    event: float = 0
    closing: float = 0

    @classmethod
    def of(cls, club: Club) -> "Cards":
        closing = 3 * bool(club.closing)
        return cls(3, 2, closing) if club.style == "cards" else cls(closing=closing)


NO_CARDS = Cards()


class Cut(NamedTuple):
    """Frames of a game's recording, counted at the rendition's rate. Each cut is encoded and cached by itself."""

    start: int
    end: int

    @property
    def frames(self) -> int:
        return self.end - self.start


@dataclass(frozen=True)
class Scene:
    """The footage of one event or of several that overlap, after its card if it has one."""

    picks: tuple[Pick, ...]  # in the order shown
    cuts: tuple[Cut, ...]
    rendition: Rendition
    cards: Cards

    @property
    def game(self) -> Game:
        return self.picks[0].hit.game

    @property
    def card_frames(self) -> int:
        return self.rendition.frame_at(self.cards.event)

    @property
    def frames(self) -> int:
        return self.card_frames + sum(cut.frames for cut in self.cuts)

    def starts(self) -> Iterator[tuple[Pick, int]]:
        """Each pick with its first frame in the scene. The card belongs to the first."""
        yield self.picks[0], 0
        for pick in self.picks[1:]:
            yield pick, self.card_frames + self.shown_before(pick.spans[0].start)

    def shown_before(self, seconds: float) -> int:
        """The frames of its footage that come before that time of the recording."""
        frame = self.rendition.frame_at(seconds)
        return sum(min(cut.end, frame) - cut.start for cut in self.cuts if cut.start < frame)


@dataclass(frozen=True)
class ReelPart:
    """One file."""

    scenes: tuple[Scene, ...]

    @property
    def rendition(self) -> Rendition:
        return self.scenes[0].rendition

    @property
    def opening_frames(self) -> int:
        return self.rendition.frame_at(self.scenes[0].cards.opening)

    @property
    def closing_frames(self) -> int:
        return self.rendition.frame_at(self.scenes[0].cards.closing)

    @property
    def seconds(self) -> float:
        return self.rendition.seconds(
            self.opening_frames + sum(each.frames for each in self.scenes) + self.closing_frames
        )

    def starts(self) -> Iterator[tuple[Hit, float]]:
        frame = self.opening_frames
        for scene in self.scenes:
            yield from ((pick.hit, self.rendition.seconds(frame + offset)) for pick, offset in scene.starts())
            frame += scene.frames


class _Wanted(NamedTuple):
    place: int  # among the picks as they were given
    pick: Pick
    cuts: list[Cut]


def join_scenes(picks: Iterable[Pick], rendition: Rendition = CHAT, cards: Cards = NO_CARDS) -> list[Scene]:
    """Scenes come in the order of their picks. Picks with nothing to show are left out."""
    by_game = defaultdict(list)
    for place, pick in enumerate(picks):
        if cuts := _cuts_of(pick, rendition):
            by_game[pick.hit.game.id].append(_Wanted(place, pick, cuts))
    placed = [scene for wanted in by_game.values() for scene in _scenes_of_one_game(wanted, rendition, cards)]
    return [scene for _, scene in sorted(placed, key=lambda pair: pair[0])]


def _cuts_of(pick: Pick, rendition: Rendition) -> list[Cut]:
    joins = list(accumulate(recording.duration for recording in pick.hit.game.recordings[:-1]))
    spans = [_without_slivers(span, joins) for span in pick.spans]
    cuts = [Cut(rendition.frame_at(span.start), rendition.frame_at(span.end)) for span in spans]
    capped = (Cut(cut.start, min(cut.end, cuts[0].start + rendition.frame_at(LONGEST_CLIP))) for cut in cuts)
    return [cut for cut in capped if cut.frames > 0]


def _without_slivers(span: Span, joins: Sequence[float]) -> Span:
    """A few frames of the file before or after would be a flash of something else."""
    inside = [join for join in joins if span.start < join < span.end]
    start = max([span.start, *(join for join in inside if join - span.start < SLIVER)])
    return Span(start, min([span.end, *(join for join in inside if start < join > span.end - SLIVER)]))


def _scenes_of_one_game(wanted: Sequence[_Wanted], rendition: Rendition, cards: Cards) -> Iterator[tuple[int, Scene]]:
    groups = _overlapping(wanted, rendition.frame_at(SCENE_INTERVAL))
    starts = [group[0].cuts[0].start for group in groups]
    footage: list[list[Cut]] = [[] for _ in groups]
    for cut in _shown_once(wanted):
        while cut.frames > 0:
            following = bisect_right(starts, cut.start)
            end = min([cut.end, *starts[following : following + 1]])
            footage[following - 1].append(Cut(cut.start, end))
            cut = Cut(end, cut.end)
    for group, cuts in zip(groups, footage, strict=True):
        yield min(one.place for one in group), Scene(tuple(one.pick for one in group), tuple(cuts), rendition, cards)


def _overlapping(wanted: Iterable[_Wanted], interval: int) -> list[list[_Wanted]]:
    groups: list[list[_Wanted]] = []
    end = 0
    for one in sorted(wanted, key=lambda one: one.cuts[0].start):
        start = one.cuts[0].start
        if not groups or start >= min(end, groups[-1][0].cuts[0].start + interval):
            groups.append([])
        groups[-1].append(one)
        end = max(end, one.cuts[-1].end)
    return groups


def _shown_once(wanted: Iterable[_Wanted]) -> list[Cut]:
    """The greater event keeps its cuts as they are, since those are the likeliest to be in the cache."""
    shown: list[Cut] = []
    for one in sorted(wanted, key=lambda one: importance(one.pick.hit)):
        for cut in one.cuts:
            _fill_gaps(shown, cut)
    return shown


def _fill_gaps(shown: list[Cut], cut: Cut) -> None:
    start = cut.start
    index = bisect_right(shown, start, key=lambda other: other.end)
    while start < cut.end:
        taken = shown[index].start if index < len(shown) else cut.end
        if start < taken:
            shown.insert(index, Cut(start, min(taken, cut.end)))
        start = shown[index].end
        index += 1
