"""english.yml and each sport's notes.yml: the words of notes. Phrases are parted by commas.

One in capitals must be written so.
"""

from functools import cache
from pathlib import Path

import msgspec

from annotation.model import Role
from annotation.sports import sport_named

Phrase = tuple[str, ...]


class Kind(msgspec.Struct, frozen=True):
    say: str
    type: str | None = None  # None where the phrase only sounds like a kind, as a goal kick does
    tags: tuple[str, ...] = ()
    role: Role = "player"  # of whoever is named
    needs: tuple[str, ...] = ()  # types, one of which the row must also name: "wide" alone may be a position


class SportWords(msgspec.Struct, frozen=True):
    kinds: tuple[Kind, ...]  # the first that a row names is its kind
    details: dict[str, str]  # tags of an attempt
    near_miss: str  # the type of a score that is doubted


class English(msgspec.Struct, frozen=True):
    assist: str
    doubting: str
    turning: str
    shirts: frozenset[str]
    us: frozenset[str]
    them: frozenset[str]
    conceded: frozenset[str]
    away: frozenset[str]
    game_over: str
    no_events: str


@cache
def sport_words(sport: str) -> SportWords:
    return sport_named(sport).table("notes.yml", SportWords)


@cache
def english() -> English:
    return msgspec.yaml.decode(Path(__file__).with_name("english.yml").read_bytes(), type=English)


@cache
def phrases(listed: str) -> list[Phrase]:
    """The longest first."""
    return sorted((tuple(phrase.split()) for phrase in listed.split(",")), key=len, reverse=True)


def kinds_offered(sport: str) -> list[str]:
    """The first phrase of each."""
    return [kind.say.partition(",")[0] for kind in sport_words(sport).kinds if kind.type and not kind.needs]
