"""What the titles, captions and cards say."""

from dataclasses import dataclass, field

from actions import wording
from actions.reel.look.club import Club
from annotation.drama import MEANINGS
from annotation.model import HIGHLIGHT, ROLES, Event, Game, Role, Score
from annotation.names import same_person
from annotation.sports import sport_named
from indexer.hit import Hit
from indexer.query import Shape

MOST_OTHERS = 2  # lines for the lesser events of a scene


@dataclass(frozen=True)
class Look:
    club: Club = field(default_factory=Club)
    shape: Shape = "wide"
    spoilers: bool = True
    players: tuple[str, ...] = ()  # whose reel it is
    teams: tuple[str, ...] = ()
    role: Role = "player"  # whose part it is about, as a reel of saves is about the keepers'


@dataclass(frozen=True)
class Title:
    title: str
    subtitle: str = ""


@dataclass(frozen=True)
class Caption:
    when: str
    what: str
    who: str
    team: str = ""
    detail: str = ""
    score: str = ""


@dataclass(frozen=True)
class ScoreBand:
    home: str
    score: str
    away: str


@dataclass(frozen=True)
class EventCard:
    caption: Caption
    standing: ScoreBand
    others: tuple[str, ...] = ()


@dataclass(frozen=True)
class ClosingCard:
    lines: tuple[str, ...]


Card = Title | EventCard | ClosingCard
Graphic = Title | Caption | ScoreBand


def highlights_title(game: Game) -> Title:
    return Title(wording.fixture(game, spoilers=False), wording.dotted(("Highlights", wording.occasion(game))))


def caption_of(hit: Hit, look: Look) -> Caption | None:
    """It comes after the play, so with spoilers off it may tell that play, and nothing of the rest of the game."""
    game, event = hit
    if event.type == HIGHLIGHT and not event.player:
        return None
    sport = sport_named(game.sport)
    what = sport.event_type(event.type).one
    details = [words for tag, words in sport.tags.items() if tag in event.tags and tag not in MEANINGS][:2]
    when = game.rules.when(event) if event.period else ""
    score = wording.score_text(event.score) if look.spoilers and event.points and event.score else ""
    if featured := _featured(game, event, look):
        role, part = featured
        detail = f"{what} by {event.player}" if event.player else what
        return Caption(when, part, getattr(event, role), game.team_of(event, role) or "", detail, score)
    if "own_goal" in event.tags:
        what, details = sport.tags["own_goal"], []
    detail = wording.dotted((*details[: 1 if event.assist else 2], event.assist and f"assist {event.assist}"))
    who, team = (event.player, event.team or "") if event.player else (event.team or wording.capitalised(what), "")
    return Caption(when, what if event.player or event.team else "", who, team, detail, score)


def _featured(game: Game, event: Event, look: Look) -> tuple[Role, str] | None:
    """The role of the one whom the reel is about, and the name of that part, unless the play is their own."""
    theirs = [role for role in ROLES if any(same_person(name, getattr(event, role) or "") for name in look.players)]
    if look.teams and not theirs:
        theirs = [role for role in ROLES if game.team_of(event, role) in look.teams and getattr(event, role)]
    role = look.role if look.role in theirs or not theirs else theirs[0]
    parts = sport_named(game.sport).parts.items()
    names = [name for name, part in parts if part.role == role and event.type in part.of and part.tags <= {*event.tags}]
    return (role, names[-1].replace("_", " ")) if names and role != "player" and getattr(event, role) else None


def score_band(hit: Hit, look: Look, *, is_over: bool) -> ScoreBand:
    """Before the play, or after it."""
    score = hit.event.score if is_over else _score_before(*hit)
    return ScoreBand(hit.game.home, wording.score_text(score) if score and look.spoilers else "v", hit.game.away)


def _score_before(game: Game, event: Event) -> Score | None:
    if not (event.points and event.score):
        return event.score
    if event.team is None:
        return None
    home, away = event.score
    is_homes = (event.team == game.home) != ("own_goal" in event.tags)
    return (home - event.points, away) if is_homes else (home, away - event.points)


def event_card(lead: Hit, others: list[Hit], look: Look) -> EventCard:
    """It comes before the play, so with spoilers off it tells nothing of it."""
    band, caption = score_band(lead, look, is_over=True), caption_of(lead, look)
    if not (look.spoilers and caption):
        return EventCard(Caption(lead.when, "", wording.HIDDEN_EVENT), band)
    lines = [wording.event_title(*hit) for hit in others]
    if len(lines) > MOST_OTHERS:
        lines[MOST_OTHERS - 1 :] = [f"and {len(lines) - MOST_OTHERS + 1} more"]
    return EventCard(caption, band, tuple(lines))
