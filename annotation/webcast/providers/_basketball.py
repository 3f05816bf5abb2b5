"""What basketball's providers share: their labels for shots and fouls, which are in the sport's labels.yml."""

import re
from functools import cache, lru_cache

import msgspec

from annotation.sports import sport_named
from annotation.webcast.vocabulary import Synonyms

SPORT = "basketball"
FREE_THROW, THREE = 1, 3  # points

Kind = tuple[str, tuple[str, ...]]  # a type, and its tags


class _Labels(msgspec.Struct, frozen=True):
    two_pointers: Synonyms
    shots: Synonyms
    places: Synonyms
    free_throws: Synonyms
    fouls: Synonyms
    rebounds: Synonyms


@lru_cache(maxsize=4096)
def shot(points: int, made: bool, label: str) -> Kind:
    """`points` are those that it would score."""
    if points == FREE_THROW:
        name, tags = "free_throw", _held(label, _labels().free_throws)
    else:
        name = "three_pointer" if points == THREE else (*_held(label, _labels().two_pointers), "jumper")[0]
        tags = _held(label, _labels().shots)
    return (name, tags) if made else ("miss", (name, *tags))


def place(label: str) -> str | None:
    return next(iter(_held(label, _labels().places)), None)


def foul(label: str) -> Kind:
    return "foul", _held(label, _labels().fouls)[:1]


def rebound(label: str) -> Kind | None:
    """A dead ball's rebound is only bookkeeping."""
    held = _held(label, _labels().rebounds)
    return None if "dead_ball" in held else ("rebound", held[:1])


def _held(label: str, table: Synonyms) -> tuple[str, ...]:
    letters = re.sub("[^a-z]", "", label.lower())
    return tuple(name for name, synonyms in table.items() if any(synonym in letters for synonym in synonyms))


@cache
def _labels() -> _Labels:
    return sport_named(SPORT).table("labels.yml", _Labels)
