"""All that goes into one file, as a list of pieces. Each piece is encoded and cached by itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from actions import wording
from actions.reel.captions import TITLE_SECONDS, caption_slots
from actions.reel.look.club import Brand
from actions.reel.look.graphics import Card, ClosingCard, Graphic, Look, Title, caption_of, event_card, score_band
from actions.reel.pick import importance
from actions.reel.recordings import Footage, footage_of
from actions.reel.scenes import Cut, ReelPart, Scene

# In seconds:
LONGEST_PIECE = 15  # so that a reel can start to play while the rest is encoded
SHORTEST_PIECE = 1.5  # of those that a caption makes
LONG_SCENE = 9  # if shorter ones had a piece more, five minutes of them might not fit one upload


class Overlay(NamedTuple):
    graphic: Graphic
    brand: Brand
    fades_in: int | None  # frames from the piece's start; None where it is already on
    fades_out: int | None  # and where it stays on


@dataclass(frozen=True)
class Passage:
    footage: Footage
    overlays: tuple[Overlay, ...] = ()
    followed_over: Cut | None = None  # the unbroken footage around it, through which a crop must move smoothly

    @property
    def cut(self) -> Cut:
        return self.footage.cut


@dataclass(frozen=True)
class CardOverFootage:
    card: Card
    brand: Brand
    behind: Passage
    cut: Cut


@dataclass(frozen=True)
class TitleOverFootage:
    """Takes the place of a passage's first group of pictures. So a new title costs three seconds of encoding."""

    overlay: Overlay
    behind: Passage
    cut: Cut


Recipe = Passage | CardOverFootage | TitleOverFootage


@dataclass(frozen=True)
class Chapter:
    start: float
    title: str


@dataclass(frozen=True)
class EditList:
    """Equal lists give the same video."""

    name: str
    pieces: tuple[Passage | CardOverFootage, ...]
    title: TitleOverFootage | None = None
    chapters: tuple[Chapter, ...] = ()

    @property
    def recipes(self) -> list[Recipe]:
        """In the order in which they are needed."""
        return [self.pieces[0], *filter(None, [self.title]), *self.pieces[1:]]


def edit_list(part: ReelPart, title: Title, look: Look) -> EditList:
    pieces, brand = [piece for scene in part.scenes for piece in scene_pieces(scene, look)], look.club.brand
    first, last = (next(each for each in order if isinstance(each, Passage)) for order in (pieces, pieces[::-1]))
    over = None
    if part.opening_frames:
        pieces.insert(0, CardOverFootage(title, brand, first, Cut(0, part.opening_frames)))
    else:
        frames = min(part.rendition.frame_at(TITLE_SECONDS), first.cut.frames)
        captions = (each.fades_in for each in first.overlays if each.fades_in is not None)
        over = TitleOverFootage(Overlay(title, brand, None, min([frames, *captions])), first, Cut(0, frames))
    if part.closing_frames:
        pieces.append(CardOverFootage(ClosingCard(look.club.closing), brand, last, Cut(0, part.closing_frames)))
    return EditList(title.title, tuple(pieces), over, _chapters(part, spoilers=look.spoilers))


def bare_footage(name: str, footage: Sequence[Footage], *, is_cropped: bool = False) -> EditList:
    runs = _runs(footage) if is_cropped else {}
    return EditList(name, tuple(Passage(each, (), runs.get(each.cut)) for each in footage))


def scene_footage(scene: Scene) -> list[Footage]:
    return [footage for cut in scene.cuts for footage in footage_of(scene.game, cut, scene.rendition)]


def scene_pieces(scene: Scene, look: Look) -> list[Passage | CardOverFootage]:
    passages = list(_passages(scene, look))
    if not scene.card_frames:
        return [*passages]
    lead, *others = sorted((pick.hit for pick in scene.picks), key=importance)
    card = event_card(lead, others, look)
    return [CardOverFootage(card, look.club.brand, passages[0], Cut(0, scene.card_frames)), *passages]


def divided(scene: Scene) -> Iterator[tuple[Footage, int]]:
    """Its pieces, each with the frames before it. A caption starts one, so another wording costs only that piece."""
    frames, before = scene.rendition.frame_at, 0
    starts = [] if scene.card_frames else [slot.start for slot in caption_slots(scene)]
    # A reel starts to play once its first piece is made, so that one is short.
    if scene.frames >= frames(LONG_SCENE) and all(at >= frames(TITLE_SECONDS + SHORTEST_PIECE) for at in starts):
        starts.insert(0, frames(TITLE_SECONDS))
    for source, cut in scene_footage(scene):
        inside = [
            at - before for at in starts if frames(SHORTEST_PIECE) <= at - before <= cut.frames - frames(SHORTEST_PIECE)
        ]
        for start, end in pairwise([0, *inside, cut.frames]):
            count = -((start - end) // frames(LONGEST_PIECE))
            for first, last in pairwise(start + (end - start) * number // count for number in range(count + 1)):
                yield Footage(source, Cut(cut.start + first, cut.start + last)), before + first
        before += cut.frames


def _passages(scene: Scene, look: Look) -> Iterator[Passage]:
    slots, brand, is_cropped = caption_slots(scene), look.club.brand, scene.rendition.is_cropped
    shown: list[tuple[Graphic | None, int, int, bool]] = []  # each with its frames, and whether it fades
    if is_cropped:
        bands = [score_band(slots[0].pick.hit, look, is_over=False)]
        bands += (score_band(slot.pick.hit, look, is_over=True) for slot in slots)
        changes = pairwise([0, *(slot.start for slot in slots), scene.frames])
        shown += ((band, start, end, False) for band, (start, end) in zip(bands, changes, strict=True))
    if not scene.card_frames:
        shown += ((caption_of(slot.pick.hit, look), slot.start, slot.end, True) for slot in slots)
    pieces = list(divided(scene))
    runs = _runs([footage for footage, _ in pieces]) if is_cropped else {}
    for footage, before in pieces:
        after = before + footage.cut.frames
        overlays = (
            Overlay(
                graphic,
                brand,
                start - before if start >= before + (not fades) else None,
                end - before if fades else None,
            )
            for graphic, start, end, fades in shown
            if graphic and start < after and end > before
        )
        yield Passage(footage, tuple(overlays), runs.get(footage.cut))


def _runs(footage: Sequence[Footage]) -> dict[Cut, Cut]:
    """For each cut, all that it runs on from and into."""
    runs: list[list[Footage]] = []
    for each in footage:
        if not runs or (runs[-1][-1].source, runs[-1][-1].cut.end) != (each.source, each.cut.start):
            runs.append([])
        runs[-1].append(each)
    return {each.cut: Cut(run[0].cut.start, run[-1].cut.end) for run in runs for each in run}


def _chapters(part: ReelPart, *, spoilers: bool) -> tuple[Chapter, ...]:
    """A player lists its chapters up front, where even a minute would give away extra time."""
    return tuple(
        Chapter(start, wording.event_title(*hit) if spoilers else f"{wording.HIDDEN_EVENT} {number}")
        for number, (hit, start) in enumerate(part.starts(), 1)
    )
