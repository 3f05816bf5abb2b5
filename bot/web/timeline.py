"""What the page shows of a game."""

from msgspec import Struct

from actions import wording
from actions.jobs.tagging import is_own_tag
from annotation.model import ClockStretch, Event, Game, Pair, Shot, Span
from annotation.sports import sport_named
from annotation.webcast.notes import kinds_offered
from indexer.library import Correction, StoredGame

DOUBTFUL_BELOW = 0.6  # confidence that the clip shows its event


class GameTitle(Struct):
    id: str
    fixture: str
    occasion: str
    duration: float  # of its recording; 0 without one

    @classmethod
    def of(cls, game: Game) -> "GameTitle":
        duration = sum(recording.duration for recording in game.recordings)
        return cls(game.id, wording.fixture(game), wording.occasion(game), duration)


class EventRow(Struct, kw_only=True):
    id: str
    when: str
    what: str
    how: str
    who: str
    player: str | None
    text: str
    priority: int
    moment: float | None
    clip: Span | None
    doubtful: bool
    correction: Correction
    is_own_tag: bool

    @classmethod
    def of(cls, stored: StoredGame, found: Event) -> "EventRow":
        game, correction = stored.game, stored.corrections.get(found.id, Correction())
        event = correction.applied_to(found)
        what, _, how = wording.what(game, event).partition(" (")
        return cls(
            id=event.id,
            when=game.rules.when(event),
            what=what,
            how=how.removesuffix(")"),
            who=wording.who(event),
            player=event.player or event.goalkeeper,
            text=event.text,
            priority=event.priority,
            moment=event.moment,
            clip=event.clip,
            doubtful=event.clip is not None and event.confidence is not None and event.confidence < DOUBTFUL_BELOW,
            correction=correction,
            is_own_tag=is_own_tag(stored, found),
        )


class Timeline(Struct):
    title: GameTitle
    clock: tuple[ClockStretch, ...]
    shots: tuple[Shot, ...]
    events: list[EventRow]  # the hidden ones too, so that they can be brought back
    teams: Pair
    kinds: list[str]  # that a tag may be of: the sport's, and the labels in use

    @classmethod
    def of(cls, stored: StoredGame) -> "Timeline":
        game, scan = stored.game, stored.scan
        events = [EventRow.of(stored, event) for event in game.events]
        labels = (event.type for event in game.events if event.type not in sport_named(game.sport).events)
        kinds = list(dict.fromkeys([*labels, *kinds_offered(game.sport)]))
        return cls(
            GameTitle.of(game), scan.clock if scan else (), scan.shots if scan else (), events, game.teams, kinds
        )
