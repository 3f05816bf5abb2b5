"""words.yml: the words of recordings' names."""

from functools import cache
from pathlib import Path

import msgspec

from annotation.webcast.vocabulary import Synonyms, first_held, vocabulary


class Words(msgspec.Struct, frozen=True):
    versus: frozenset[str]
    at: frozenset[str]
    languages: tuple[str, ...]
    abbreviations: dict[str, str]
    competitions: Synonyms
    stages: Synonyms
    knockouts: frozenset[str]
    single_games: frozenset[str]
    sports: Synonyms
    other_sports: tuple[str, ...]
    not_games: tuple[str, ...]
    video_games: frozenset[str]
    other_teams: frozenset[str]
    not_names: frozenset[str]


@cache
def words() -> Words:
    return msgspec.yaml.decode(Path(__file__).with_name("words.yml").read_bytes(), type=Words)


@cache
def familiar_words() -> frozenset[str]:
    """Those that say nothing of a game beyond what is read from them."""
    tables = words().competitions, words().stages, words().sports, vocabulary().competitions, vocabulary().stages
    listed = (word for table in tables for phrases in table.values() for phrase in phrases for word in phrase.split())
    return frozenset(listed) | words().not_names | words().versus | words().at


@cache
def competition_in(text: str) -> str | None:
    named = first_held(text, words().competitions | vocabulary().competitions)
    is_qualifier = named and "qualif" in text.lower() and "Qualif" not in named
    return f"{named} Qualifying" if is_qualifier else named


@cache
def stage_in(text: str) -> str | None:
    stages = vocabulary().stages
    lesser = first_held(text, words().stages)
    return lesser if lesser == "Playoffs" and "conference" in text else first_held(text, stages) or lesser
