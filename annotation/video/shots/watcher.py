"""Watching one piece of a recording for its shots."""

from itertools import pairwise

from msgspec import Struct

from annotation.model import Span
from annotation.sports import Sport
from annotation.video.decoding.pictures import Picture
from annotation.video.shots.scenery import Palette, Palettes
from annotation.video.shots.transitions import Cover, TransitionFinder
from annotation.video.shots.views import ViewPoll


class SeenShot(Struct, frozen=True):
    """A shot, or as much of it as lies in one piece."""

    span: Span
    after_transition: bool  # or it goes on from the piece before
    cover: Cover | None  # of that transition
    votes: list[float]  # for each view
    pace: float | None  # how fast its picture changes
    palette: Palette


class ShotWatcher:
    def __init__(self, sport: Sport) -> None:
        self._finder, self._poll, self._palettes = TransitionFinder(), ViewPoll(sport), Palettes()

    def see(self, picture: Picture, after_skip: bool) -> None:
        self._finder.see(picture, after_skip)
        self._poll.see(picture, after_skip)
        self._palettes.see(picture)

    def finish(self, piece: Span) -> list[SeenShot]:
        self._finder.finish()
        return self.so_far(piece)

    def so_far(self, piece: Span) -> list[SeenShot]:
        covers = {time: cover for time, cover in self._finder.found if piece.start <= time < piece.end}
        shots = []
        for span in map(Span._make, pairwise(sorted({*piece, *covers}))):
            looks = self._poll.votes_in(span), self._poll.pace_in(span), self._palettes.of(span)
            shots.append(SeenShot(span, span.start in covers, covers.get(span.start), *looks))
        return shots
