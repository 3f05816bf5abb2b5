"""What the page shows of a game. With spoilers off, whatever could tell how it went is not sent."""

from msgspec import Struct

from actions import wording
from actions.jobs.tagging import is_own_tag
from actions.reel.recordings import source_files
from annotation.model import NO_PERIOD, ClockStretch, Event, Game, Pair, Shot, Span
from annotation.sports import sport_named
from annotation.webcast.notes import kinds_offered
from indexer.library import Correction, StoredGame
from indexer.library.corrections import corrected

DOUBTFUL_BELOW = 0.6  # confidence that the clip shows its event


class GameCard(Struct, kw_only=True):
    id: str
    fixture: str
    teams: Pair
    occasion: str
    duration: float  # of its recording; 0 without one
    is_live: bool
    doubts: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, *, spoilers: bool) -> "GameCard":
        return cls(
            id=game.id,
            fixture=wording.fixture(game, spoilers=spoilers),
            teams=game.teams,
            occasion=wording.occasion(game),
            duration=game.recorded_seconds,
            is_live=game.is_live,
            doubts=game.doubts if spoilers else (),
        )


class EventRow(Struct, kw_only=True):
    id: str
    when: str
    period: str | None
    what: str
    kind: str
    who: str
    player: str | None
    team: str | None
    text: str
    priority: int
    moment: float | None
    clip: Span | None
    doubtful: bool
    correction: Correction
    is_corrected: bool
    is_own_tag: bool

    @classmethod
    def of(cls, stored: StoredGame, found: Event, event: Event) -> "EventRow":
        game, sport = stored.game, sport_named(stored.game.sport)
        return cls(
            id=event.id,
            when=game.rules.when(event),
            period=None if event.period == NO_PERIOD else _period_name(game, event.period),
            what=wording.what(game, event),
            kind=sport.event_type(event.type).one,
            who=wording.who(event),
            player=event.player,
            team=event.team,
            text=event.text,
            priority=event.priority,
            moment=event.moment,
            clip=event.clip,
            doubtful=event.clip is not None and event.confidence is not None and event.confidence < DOUBTFUL_BELOW,
            correction=stored.corrections.get(event.id, Correction()),
            is_corrected=event.id in stored.corrections,
            is_own_tag=is_own_tag(stored, found),
        )


class GameView(Struct, kw_only=True):
    card: GameCard
    missing: list[str]  # the files of its recording that have moved or changed
    clock: tuple[ClockStretch, ...] = ()
    shots: tuple[Shot, ...] = ()
    events: list[EventRow] = []  # the hidden ones too, so that they can be brought back
    players: dict[str, str | None] = {}  # each with a team
    kinds: list[str] = []  # that an event may be corrected to: the sport's, and the labels in use
    tags: list[str] = []  # what a new tag may say

    @classmethod
    def of(cls, stored: StoredGame, *, spoilers: bool) -> "GameView":
        game, scan, sport = corrected(stored.game, stored.corrections), stored.scan, sport_named(stored.game.sport)
        card = GameCard.of(game, spoilers=spoilers)
        missing = [source.path.name for source in source_files(game) if not source.is_at(source.path)]
        if not spoilers:
            return cls(card=card, missing=missing)
        labels = sorted({event.type for event in game.events} - sport.events.keys())
        listed = {player.name: team for team, players in (game.lineups or {}).items() for player in players}
        return cls(
            card=card,
            missing=missing,
            clock=scan.clock if scan else (),
            shots=scan.shots if scan else (),
            events=[EventRow.of(stored, *pair) for pair in zip(stored.game.events, game.events, strict=True)],
            players={event.player: event.team for event in game.events if event.player} | listed,
            kinds=[*(each.one for each in sport.events.values()), *labels],
            tags=[*labels, *kinds_offered(game.sport)],
        )


def _period_name(game: Game, period: int) -> str:
    sport = sport_named(game.sport)
    if game.rules.periods != sport.rules.periods:
        return f"Period {period}"
    return wording.capitalised(sport.period_names[min(period, len(sport.period_names)) - 1])
