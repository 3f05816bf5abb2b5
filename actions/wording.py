"""The words for a game and an event, shared by replies, cards, captions and exports."""

import re
from collections.abc import Iterable

from annotation.model import Event, Game
from annotation.sports import sport_named

HIDDEN_EVENT = "Key moment"


def what(game: Game, event: Event, *, spoilers: bool = True) -> str:
    """Goal (penalty, left foot)."""
    if not spoilers:
        return HIDDEN_EVENT
    sport = sport_named(game.sport)
    name = capitalised(sport.event_type(event.type).one)
    details = [words for tag, words in sport.tags.items() if tag in event.tags]
    del details[2:-1]  # the first say how it was done, and the last what it meant
    return f"{name} ({', '.join(details)})" if details else name


def who(event: Event) -> str:
    """Ana Reed (Northport), or whichever of the two is known."""
    if event.player and event.team:
        return f"{event.player} ({event.team})"
    return event.player or event.team or ""


def event_title(game: Game, event: Event) -> str:
    """23' Goal (penalty) · Ana Reed (Northport)."""
    return dotted((f"{game.rules.when(event)} {what(game, event)}", who(event)))


def score_text(score: tuple[int, int]) -> str:
    return f"{score[0]}–{score[1]}"


def fixture(game: Game, *, spoilers: bool = True) -> str:
    """Northport 2–2 Eastvale (4–3 on penalties), or Northport v Eastvale."""
    if not spoilers or game.score is None:
        return f"{game.home} v {game.away}"
    shootout = f" ({score_text(game.shootout)} on penalties)" if game.shootout else ""
    return f"{game.home} {score_text(game.score)} {game.away}{shootout}"


def day(game: Game) -> str | None:
    return f"{game.date.day} {game.date:%b %Y}" if game.date else None


def occasion(game: Game) -> str:
    return dotted((game.competition, game.stage, day(game)))


def counted(count: int, many: str) -> str:
    """1 miss, 1 penalty awarded, 2,048 goals."""
    one = re.sub(r"ies\b|(?<=ss)es\b|(?<!s)s\b", lambda ending: "y" * (ending[0] == "ies"), many, count=1)
    return f"{count:,} {one if count == 1 else many}"


def dotted(parts: Iterable[str | None]) -> str:
    return " · ".join(part for part in parts if part)


def capitalised(text: str) -> str:
    """Unlike str.capitalize, leaves VAR and names as they are."""
    return text[:1].upper() + text[1:]
