"""An event chosen for a reel, and how much of its clip is shown."""

from dataclasses import dataclass
from enum import IntEnum

from annotation.model import ClipPart, Event, Span
from indexer.hit import Hit

GLIMPSE_SECONDS = 11.0
GLIMPSE_BUILD_UP = 7.0  # of those, before the moment


class Form(IntEnum):
    """The lengths that a clip comes in. Each holds the one before."""

    GLIMPSE = 0  # the seconds around the moment
    ACTION = 1
    REPLAYED = 2  # the action and its first replay
    WHOLE = 3


@dataclass(frozen=True)
class Pick:
    hit: Hit
    spans: tuple[Span, ...]  # in order; none if the event is not recorded
    form: Form = Form.WHOLE

    @classmethod
    def whole(cls, hit: Hit) -> "Pick":
        return cls.of(hit, Form.WHOLE)

    @classmethod
    def of(cls, hit: Hit, form: Form, replays: bool | None = None) -> "Pick":
        """`replays` are wanted, or not; with None, the form decides."""
        spans = _spans(hit.event, max(form, Form.REPLAYED) if replays else form) if is_recorded(hit) else ()
        unwanted = [part.span for part in hit.event.parts if part.role == "replay" and replays is False]
        return cls(hit, tuple(span for span in spans if span not in unwanted), form)

    @property
    def seconds(self) -> float:
        return sum(span.seconds for span in self.spans)


def is_recorded(hit: Hit) -> bool:
    return hit.event.clip is not None and bool(hit.game.recordings)


def importance(hit: Hit) -> tuple[int, float]:
    """Sorts the most worth seeing first."""
    return hit.event.priority, -hit.event.drama


def _spans(event: Event, form: Form) -> tuple[Span, ...]:
    if event.clip is None:
        return ()
    parts = event.parts or (ClipPart("action", event.clip),)
    action = [part.span for part in parts if part.role == "action"]
    if form is Form.WHOLE or not action:
        return tuple(part.span for part in parts)
    if form is Form.GLIMPSE:
        return (_glimpse(Span(action[0].start, action[-1].end), event.moment),)
    replays = [part.span for part in parts if part.role == "replay" and form is Form.REPLAYED]
    return tuple(sorted(action + replays[:1]))


def _glimpse(action: Span, moment: float | None) -> Span:
    wanted = action.end if moment is None else moment - GLIMPSE_BUILD_UP
    start = max(action.start, min(wanted, action.end - GLIMPSE_SECONDS))
    return Span(start, min(action.end, start + GLIMPSE_SECONDS))
