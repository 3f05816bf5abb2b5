"""What every front end draws."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from actions.reel.plan import ReelPlan
from indexer.hit import Hit

if TYPE_CHECKING:
    from actions.answer.answer import Request

Kind = Literal["general", "specific", "fact", "clarify", "none", "chat"]


@dataclass(frozen=True)
class Suggestion:
    """A next step, shown as a button. It points to a stored request, and so outlives the conversation."""

    label: str
    token: str  # ASCII, well within the 64 bytes that Telegram allows a button


@dataclass(frozen=True)
class Reply:
    kind: Kind
    text: str
    hits: tuple[Hit, ...] = ()  # what the answer rests on, in game order
    total: int = 0
    suggestions: tuple[Suggestion, ...] = ()
    plan: ReelPlan | None = None  # rendered as a second step, so that text never waits for video
    doubt: str | None = None  # what was guessed, not used or not understood, as the text says near its top
    request: "Request | None" = None  # that gives its reel again
