"""One happening in a game."""

from typing import Literal

from msgspec import Struct

from annotation.model.time import Span

Score = tuple[int, int]
Role = Literal["player", "assist", "replaced", "goalkeeper", "fouled", "opponent"]
TEAMMATES: tuple[Role, ...] = ("player", "assist", "replaced")
RIVALS: tuple[Role, ...] = ("goalkeeper", "fouled", "opponent")
ROLES = TEAMMATES + RIVALS
PartRole = Literal["action", "reaction", "replay"]
HIGHLIGHT = "highlight"  # the type of a moment that is worth seeing, and of no known kind


class ClipPart(Struct, frozen=True):
    """A piece of a clip that a reel may keep or drop. The action alone is the clip's short form."""

    role: PartRole
    span: Span


class Event(Struct, frozen=True, kw_only=True):
    id: str  # unique in its game; given when the event is first stored, and kept whatever is read later
    type: str  # types and tags are listed in each sport's sport.yml; any other type is a label of the user's own
    tags: tuple[str, ...] = ()
    text: str = ""  # the source's own words

    period: int  # NO_PERIOD where only its moment in the recording is known
    minute: str | None = None  # as fans say it: "23" is 22:00 to 22:59; "45+2"
    clock: float | None = None  # seconds on the game clock, if the source gives more than the minute

    player: str | None = None
    team: str | None = None  # the player's own, also for an own goal; always the game's `home` or `away`
    assist: str | None = None
    goalkeeper: str | None = None
    fouled: str | None = None
    replaced: str | None = None
    opponent: str | None = None  # the other player in a block or a steal

    place: str | None = None  # where on the pitch or court, in words
    distance: float | None = None  # metres from the goal or basket
    points: int = 0
    score: Score | None = None  # home and away just after it, without a shoot-out

    priority: int = 3  # 1 is the most worth seeing
    drama: float = 0.0  # from 0 to 1: orders events of one priority

    moment: float | None = None
    confidence: float | None = None  # from 0 to 1: that the clip shows the event
    clip: Span | None = None
    parts: tuple[ClipPart, ...] = ()  # in order; together they are the clip
    replays: int = 0  # how many replay shots the director gave it
