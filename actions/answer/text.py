"""The pieces that replies are written from."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from actions import wording
from annotation.model import Game, minutes_and_seconds
from indexer.hit import Hit

LONGEST_LABEL = 80  # characters of the user's own words that a reply repeats


@cache
def phrases() -> dict[str, Any]:
    return msgspec.yaml.decode(Path(__file__).with_name("phrases.yml").read_bytes(), type=dict[str, Any])


def say(name: str, /, **values: object) -> str:
    return str(phrases()[name]).format(**values)


def button(name: str, /, **values: object) -> str:
    return str(phrases()["buttons"][name]).format(**values)


def and_more(count: int) -> str:
    return say("and_more", count=f"{count:,}") if count > 0 else ""


def counted_over(games: int) -> str:
    return say("counted", games=wording.counted(games, "games"))


def paging(first: int, count: int, total: int) -> str:
    return say("page", first=first + 1, last=first + count, total=f"{total:,}") if first + count < total else ""


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LABEL else f"{text[: LONGEST_LABEL - 1]}…"


def length(seconds: float) -> str:
    return minutes_and_seconds(round(seconds))


def occasion(game: Game) -> str:
    group = f"Group {game.group}" if game.group else None
    return wording.dotted((game.competition, group or game.stage, wording.day(game)))


def edition(game: Game) -> str:
    return " ".join(filter(None, (game.competition, game.season)))


def summary(game: Game, *, spoilers: bool, venue: bool = True) -> str:
    state = "live" if game.is_live else None if game.finished else "unfinished"
    return wording.dotted(
        (wording.fixture(game, spoilers=spoilers), state, occasion(game), game.venue if venue else None)
    )


def event_line(hit: Hit) -> str:
    game, event = hit
    others = [
        f"{words} {name}"
        for words, name in (("assist", event.assist), ("for", event.replaced), ("on", event.fouled))
        if name
    ]
    if event.goalkeeper and "saved" in event.tags:
        others.append(f"saved by {event.goalkeeper}")
    score = wording.score_text(event.score) if event.score and event.points else None
    return wording.dotted((wording.event_title(game, event), *others, score))


def clip_name(hit: Hit) -> str:
    return f"{hit.when} {hit.event.player or wording.what(*hit)}"


def dated_fixture(game: Game) -> str:
    return wording.dotted((wording.fixture(game), wording.day(game)))


def some(items: Sequence[str], most: int, joiner: str = "\n") -> str:
    return joiner.join(filter(None, [*items[:most], and_more(len(items) - most)]))
