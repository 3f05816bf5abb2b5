"""What a recording's path says, as recorders, media servers and people write it."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from pathlib import PurePath
from urllib.parse import unquote

from annotation.identifying.days import ANY_YEAR, take_days
from annotation.identifying.sides import Meeting, Phrase, Side, meetings_in, meetings_of, neighbours_in
from annotation.identifying.words import competition_in, familiar_words, stage_in, words
from annotation.model import Pair
from annotation.names import Team, category_in, fold
from annotation.webcast.refusals import other_sports
from annotation.webcast.stages import GROUP_STAGE, group_in
from annotation.webcast.vocabulary import first_held

FOLDERS_READ = 3  # above the file: a sport, a competition and a season
LONGEST_PART = 255  # characters, as in file systems

_NOISE = re.compile(
    r"\[[\w-]{11}\]|\[\d{6,}\]"  # a video site's id
    r"|\b(?:\d{3,4}[pi]\d*|[xh]\.?26[45]|\d\dfps|4k|aac[\d.]*|ddp?\d\.\d|mp4)\b",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"\b(?:[A-UW-Z]\.)+[A-UW-Z]\b")
_DATED_FOLDERS = re.compile(r"\b(20\d\d)/([01]\d)/([0-3]\d)\b")
_EPISODE = re.compile(r"\bs(\d{1,4})e\d+\b", re.IGNORECASE)
_SEASON = re.compile(r"(?<!\d)(?:20)?([12]\d)[-–⧸._](?:20)?([123]\d)(?!\d)")
_BREAK = re.compile(r"\s[-–—]\s|_ |_-_|--|[|｜:：;,()\[\]{}]")
_WORD = re.compile(r"76ers|[Uu]-?[012]\d(?!\d)|\d+|[^\W\d_]+(?:['’]s)?|@")
_HUMP = re.compile(r"(?<=[A-Z]{2})(?=(?:vs?|at)[A-Z]{2})|(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=(?!at[A-Z])[A-Z][a-uw-z])")
_SHORT_YEAR = re.compile(r"\b(?:cup|euro|qatar|league) ([012]\d)\b")
_NUMBERED = re.compile(r"\b(?:game|gm|g) [1-7]\b")


@dataclass(frozen=True)
class Title:
    text: str  # folded, the file's name first, and without dates
    meetings: tuple[Meeting, ...] = ()
    is_stated: bool = False  # else the meetings are only neighbouring words
    days: frozenset[datetime.date] = frozenset()  # that its date may mean; in ANY_YEAR if it gives none
    years: frozenset[int] = frozenset()  # named apart from the date
    competition: str | None = None
    stage: str | None = None
    other_words: frozenset[str] = frozenset()  # of the file's own name: the teams, and whatever was not understood

    @cached_property
    def category(self) -> frozenset[str]:
        return category_in(self.text)

    @cached_property
    def named_sport(self) -> str | None:
        return first_held(self.text, dict(reversed(words().sports.items())))

    @cached_property
    def other_sport(self) -> str | None:
        return _held(self.text, (*other_sports(), *words().other_sports))

    @cached_property
    def not_a_game(self) -> str | None:
        """The words that say so."""
        pairs = pairwise(self.text.split())
        played = (f"{a} {b}" for a, b in pairs if a in words().video_games and re.fullmatch(r"[12]\d", b))
        return _held(self.text, words().not_games) or next(played, None)

    @property
    def is_of_a_series(self) -> bool:
        return bool(_NUMBERED.search(self.text))

    @cached_property
    def date(self) -> datetime.date | None:
        """Where it reads only one way."""
        days = [day for day in self.days if day.year != ANY_YEAR]
        return days[0] if len(days) == 1 else None

    @cached_property
    def known_teams(self) -> tuple[Team, Team] | None:
        """As written. Of the teams that share a name, those that could play each other."""
        return next((teams for _, teams in self._known_meetings()), None)

    @property
    def sport(self) -> str | None:
        return self.named_sport or (
            self.known_teams[0].sport if self._are_surely_known() and self.known_teams else None
        )

    @cached_property
    def teams(self) -> Pair | None:
        """The home side first, as far as the name tells."""
        meeting = next((each for each, _ in self._known_meetings()), self.meetings[0] if self.is_stated else None)
        if meeting is None:
            return None
        first, second = meeting.first.as_written(), meeting.second.as_written()
        if self.known_teams and self._are_surely_known() and not self.category:
            first, second = (team.name for team in self.known_teams)
        if not (first and second) or fold(first) == fold(second):
            return None
        return (second, first) if meeting.visitors_first else (first, second)

    def _known_meetings(self) -> Iterator[tuple[Meeting, tuple[Team, Team]]]:
        for meeting in self.meetings:
            pairs = product(meeting.first.known_teams(), meeting.second.known_teams())
            rivals = [
                (a, b) for a, b in pairs if a is not b and a.sport == b.sport and self.named_sport in (None, a.sport)
            ]
            rivals = [(a, b) for a, b in rivals if a.league == b.league] or rivals
            if len(rivals) > 1:
                rivals = [(a, b) for a, b in rivals if (a.league == "WNBA") == bool(self.category)]
            if len(rivals) == 1:
                yield meeting, rivals[0]

    def _are_surely_known(self) -> bool:
        """Any town has its City and its United, and any school its Hawks, unless a competition says which."""
        for meeting, teams in self._known_meetings():
            return bool(self.competition) or any(map(Side.names_outright, (meeting.first, meeting.second), teams))
        return False


def read_title(path: str | PurePath) -> Title:
    """Each fact is taken from the part of the path nearest to the file that has it."""
    path = PurePath(_DATED_FOLDERS.sub(r"\1-\2-\3", unquote(str(path)).replace("\\", "/")))
    parts = [_Part(text[:LONGEST_PART]) for text in (path.stem, *path.parent.parts[: -FOLDERS_READ - 1 : -1])]
    text = " | ".join(part.text for part in parts)
    stated = next(filter(None, (meetings_in(part.passages) for part in parts)), [])
    clubs = (tuple(word for word in passage if not word.isdecimal()) for part in parts[1:] for passage in part.passages)
    stated = [each for each in stated if each.first.as_written() or each.first.known_teams()]
    stated = stated or [
        each for club in filter(None, clubs) for each in meetings_of(club, parts[0].passages) if each.first.as_written()
    ]
    meetings = stated or [meeting for part in parts for meeting in neighbours_in(part.passages)]
    if stated and not any(map(_is_plain, stated)):  # "Spain - Italy at Wembley"
        meetings = [*stated, *neighbours_in(parts[0].passages)]
    return Title(
        text=text,
        meetings=tuple(meetings),
        is_stated=bool(stated)
        and not all(meeting.visitors_first and not _has_known_side(meeting) for meeting in stated),
        days=next((part.days for part in parts if part.days), frozenset()),
        years=next((part.years for part in parts if part.years), frozenset()),
        competition=next(filter(None, (competition_in(part.text) for part in parts)), None),
        stage=next(filter(None, (GROUP_STAGE if group_in(part.text) else stage_in(part.text) for part in parts)), None),
        other_words=frozenset(filter(_is_unfamiliar, parts[0].text.split())),
    )


class _Part:
    """A file's or a folder's name."""

    def __init__(self, name: str) -> None:
        self.days, rest = take_days(
            _NOISE.sub(" | ", _INITIALS.sub(lambda match: match[0].replace(".", "") + " ", name))
        )
        rest = _EPISODE.sub(lambda episode: f" | {episode[1]} | " if len(episode[1]) == 4 else " | episode | ", rest)
        seasons = [(2000 + int(a), 2000 + int(b)) for a, b in _SEASON.findall(rest) if int(b) == int(a) + 1]
        self.passages: list[Phrase] = [*filter(None, map(_words_of, _BREAK.split(rest)))]
        plain = (fold(word) for passage in self.passages for word in passage)
        self.text = " ".join(words().abbreviations.get(word, word) for word in plain)
        years = [*map(int, re.findall(r"\b(?:19|20)\d\d\b", self.text)), *(year for pair in seasons for year in pair)]
        self.years = frozenset([*years, *(2000 + int(short) for short in _SHORT_YEAR.findall(self.text))])


def _words_of(passage: str) -> Phrase:
    return tuple("at" if word == "@" else word.replace("-", "") for word in _WORD.findall(_HUMP.sub(" ", passage)))


def _is_unfamiliar(word: str) -> bool:
    """Two digits may be a year."""
    return len(word) == 2 if word.isdecimal() else len(word) > 1 and word not in familiar_words()


def _held(text: str, phrases: Sequence[str]) -> str | None:
    return next((phrase for phrase in phrases if f" {phrase} " in f" {text} "), None)


def _is_plain(meeting: Meeting) -> bool:
    has_known_sides = meeting.first.known_teams() and meeting.second.known_teams()
    return bool(has_known_sides or not (meeting.visitors_first or meeting.score))


def _has_known_side(meeting: Meeting) -> bool:
    return bool(meeting.first.known_teams() or meeting.second.known_teams())
