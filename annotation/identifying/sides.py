"""The two teams in a recording's name. Each is read outwards from the word between them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, takewhile
from string import capwords
from typing import NamedTuple

from babel import Locale
from rapidfuzz.distance import OSA

from annotation.identifying.words import competition_in, words
from annotation.names import (
    NATIONS,
    REMEMBERED_NAMES,
    Team,
    all_teams,
    category_in,
    fold,
    is_filler,
    is_mascot,
    is_nation,
    known_team,
    short_forms,
    team_aliases,
    without_category,
)

Phrase = tuple[str, ...]
LONGEST_NAME = 5  # words
SHORTEST_MISSPELT = 7  # letters; Iran and Iraq differ by one
_DOUBLED = re.compile(r"(?<=..)(.)\1")


class Side(NamedTuple):
    written: Phrase  # from the middle outwards, as far as the next break
    is_first: bool

    def phrases(self) -> Iterator[tuple[str, str]]:
        """The keys of what the team's name may be, the longest first, each with the word beyond it."""
        plain = [fold(word) for word in self.written if not _says_nothing(fold(word))]
        for count in range(min(len(plain), LONGEST_NAME), 0, -1):
            name = plain[:count]
            yield _key(" ".join(name[::-1] if self.is_first else name)), plain[count] if count < len(plain) else ""

    def known_teams(self) -> list[Team]:
        """Those of the longest phrase that is any known team's."""
        for phrase, beyond in self.phrases():
            if teams := _teams_by_name().get(phrase):
                return [] if beyond in words().other_teams else teams
        return []

    def may_be(self, team: str) -> bool:
        club = without_category(team)
        known, ours = known_team(club), self.known_teams()
        if known and ours:
            return known in ours
        fitting = (beyond for phrase, beyond in self.phrases() if _is_name_of(phrase, club))
        return any(beyond not in words().other_teams for beyond in islice(fitting, 1))

    def names_outright(self, team: Team) -> bool:
        """By more than a nickname or a mascot."""
        names = {_key(name) for name in (team.name, *team.other_names, *team.codes) if not is_mascot(name)}
        return team.league == NATIONS or any(phrase in names for phrase, _ in self.phrases())

    def as_written(self) -> str:
        """For a team that is not known."""
        name = list(takewhile(lambda word: fold(word) not in words().not_names and not word.isdecimal(), self.written))
        text = " ".join(name[:LONGEST_NAME][:: -1 if self.is_first else 1])
        return capwords(text) if text.islower() else text


class Meeting(NamedTuple):
    first: Side
    second: Side
    visitors_first: bool = False  # "A at B"
    score: tuple[int, int] | None = None


def meetings_in(passages: Sequence[Phrase]) -> list[Meeting]:
    """Those with a word or a score between the teams."""
    return [meeting for passage in passages for at in range(1, len(passage)) for meeting in _stated(passage, at)]


def meeting_of(home: str, away: str) -> Meeting:
    return _meeting(tuple(home.split()), tuple(away.split()))


def meetings_of(club: Phrase, passages: Sequence[Phrase]) -> list[Meeting]:
    """In a club's own folder, a file names only the other side: "Rovers/vs United"."""
    starts = ((passage, at) for passage in passages for at in range(len(passage)))
    unopposed = (passage[at:] for passage, at in starts if not _meeting(passage[:at], ()).first.as_written())
    return [meeting for rest in unopposed for meeting in _stated((*club, *rest), len(club))]


def neighbours_in(passages: Sequence[Phrase]) -> list[Meeting]:
    """Every two neighbouring words, as in "spain-italy" and "Spain - Italy": a meeting if both prove to be teams."""
    inside = (_meeting(passage[:at], passage[at:]) for passage in passages for at in range(1, len(passage)))
    return [*inside, *map(_meeting, passages, passages[1:])]


def _stated(passage: Phrase, at: int) -> Iterator[Meeting]:
    before, word, after = passage[:at], passage[at].lower(), passage[at + 1 :]
    if not after:
        return
    if word in words().versus | words().at and not (word == "x" and after[0].isdecimal()):
        yield _meeting(before, after)._replace(visitors_first=word in words().at)
    is_between_words = len(before[-1]) > 1 and before[-1].isalpha() and after[1:] and after[1].isalpha()
    if is_between_words and _is_points(word) and _is_points(after[0]) and not competition_in(" ".join(before[-2:])):
        yield _meeting(before, after[1:])._replace(score=(int(word), int(after[0])))


def _meeting(before: Phrase, after: Phrase) -> Meeting:
    return Meeting(Side(before[::-1], is_first=True), Side(after, is_first=False))


def _is_points(word: str) -> bool:
    return word.isdecimal() and len(word) <= 3


def _says_nothing(word: str) -> bool:
    """Of which club or country it is: FC, Women, U21, a ranking or a score."""
    return is_filler(word) or bool(category_in(word)) or word == "s" or word.isdecimal()


def _key(name: str) -> str:
    """Without spaces or doubled letters, which people often get wrong."""
    return _DOUBLED.sub(r"\1", "".join(word for word in fold(name).split() if not _says_nothing(word)))


def _is_name_of(phrase: str, club: str) -> bool:
    names = _names_of(club)
    return phrase in names or (
        len(phrase) >= SHORTEST_MISSPELT and any(OSA.distance(phrase, name, score_cutoff=1) <= 1 for name in names)
    )


@lru_cache(REMEMBERED_NAMES)
def _names_of(club: str) -> frozenset[str]:
    """A club that is not known also goes by the first words of its name: Preston, for Preston North End."""
    known, parts = known_team(club), [word for word in fold(club).split() if not _says_nothing(word)]
    starts = () if known else (" ".join(parts[:count]) for count in range(1, len(parts)))
    names = (
        club,
        *(team_aliases(known.name) if known else ()),
        *(each for each in starts if each not in words().other_teams),
    )
    return frozenset(_key(form) for name in (*names, known.name if known else club) for form in short_forms(name)) - {
        ""
    }


@cache
def _foreign_names() -> dict[Team, list[str]]:
    locales = [Locale(language).territories for language in words().languages]
    countries = ((code, known_team(name)) for code, name in Locale("en").territories.items() if is_nation(name))
    return {team: [names[code] for names in locales if code in names] for code, team in countries if team}


@cache
def _teams_by_name() -> dict[str, list[Team]]:
    teams: dict[str, list[Team]] = {}
    for team in all_teams():
        names = (team.name, *team.other_names, *team.codes, *team.nicknames, *_foreign_names().get(team, ()))
        for key in {_key(form) for name in names for form in short_forms(name)} - {""}:
            teams.setdefault(key, []).append(team)
    return teams
