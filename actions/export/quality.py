"""The rendition that loses nothing of a set of recordings."""

from collections.abc import Iterable
from fractions import Fraction

from actions.reel.pick import Pick
from actions.reel.recordings import locate, source_at
from actions.reel.rendition import CHAT, Rendition
from annotation.video.decoding.probe import VideoInfo, probe
from indexer.library import Library

QUALITY = 17  # x264's CRF at which the eye sees no loss
SOUND_RATE = 192_000
STANDARD_RATES = tuple(map(Fraction, ("24000/1001", "24", "25", "30000/1001", "30", "50", "60000/1001", "60")))
SLOWEST_RATE = 20  # below this, a recording is a series of stills, and has no rate worth keeping


def source_rendition(picks: Iterable[Pick], library: Library, *, by_field: bool) -> Rendition:
    """The size and rate of the best source. With `by_field`, an interlaced one gives a frame for each field."""
    sources = dict.fromkeys(source_at(pick.hit.game, pick.spans[0].start) for pick in picks)
    best = max((probe(locate(source, library)) for source in sources), key=_detail)
    rate = standard_rate(best.rate * (2 if by_field and best.interlaced else 1))
    return Rendition(best.width + best.width % 2, best.height + best.height % 2, rate, QUALITY, SOUND_RATE)


def _detail(info: VideoInfo) -> tuple[int, float]:
    return info.width * info.height, info.rate


def standard_rate(rate: float) -> Fraction:
    return CHAT.rate if rate < SLOWEST_RATE else min(STANDARD_RATES, key=lambda standard: abs(standard - rate))
