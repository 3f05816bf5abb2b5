"""Putting transitions, views and replays together as shots."""

from collections.abc import Sequence
from itertools import pairwise

from annotation.model import Shot, Span
from annotation.sports import Sport
from annotation.video.pictures import Picture
from annotation.video.replays import Evidence, find_replays
from annotation.video.transitions import TransitionFinder
from annotation.video.views import ViewPoll
from annotation.video.wipes import find_wipes


class ShotWatcher:
    def __init__(self, sport: Sport) -> None:
        self._finder, self._poll = TransitionFinder(), ViewPoll(sport)

    def see(self, picture: Picture, after_skip: bool) -> None:
        self._finder.see(picture, after_skip)
        self._poll.see(picture)

    def finish(self, duration: float, board_on_screen: Sequence[Span]) -> tuple[Shot, ...]:
        transitions = self._finder.finish()
        wipes = find_wipes(transitions)
        spans = [Span(*ends) for ends in pairwise([0.0, *(transition.time for transition in transitions), duration])]
        verdicts = [self._poll.verdict(span) for span in spans]
        evidence = [
            Evidence(span, span.start in wipes, verdict.shows_field, _overlap(span, board_on_screen))
            for span, verdict in zip(spans, verdicts, strict=True)
        ]
        replays = find_replays(evidence)
        return tuple(
            Shot(round(span.start, 3), round(span.end, 3), verdict.view, number in replays)
            for number, (span, verdict) in enumerate(zip(spans, verdicts, strict=True))
        )


def _overlap(span: Span, others: Sequence[Span]) -> float:
    return sum(max(min(span.end, other.end) - max(span.start, other.start), 0) for other in others)
