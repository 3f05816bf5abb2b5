"""Phrases with numbers in them: lengths, minutes, dates, and "the second one". Their patterns are in numbers.yml."""

import calendar
import datetime
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace
from spacy.matcher import Matcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from indexer.document import STOPPAGE
from indexer.filters import Dates, Distance, Edge, Filter, Fixture, Makes, Minutes, NthGame, Stoppage
from indexer.query import Pick
from nlu.lookup.tokens import number_words
from nlu.parse import Sense

YEARS = range(1870, 2100)
EARLY_OR_LATE, THE_VERY_END = 10, 3  # minutes
BRIEF_SECONDS = 120
FULL_TIME, LAST_MINUTE = 120, 999  # the 123rd minute is 120+3
METRES = {"FEET": 0.3048, "YARDS": 0.9144, "METRES": 1}
TIMES = {"once": 1, "twice": 2, "thrice": 3, "double": 10}
MONTHS = {name.lower()[:size]: n for n, name in enumerate(calendar.month_name) if name for size in (3, 4, 9)}
_NUMBER = re.compile(r"(\d+(?:\.\d)?)(st|nd|rd|th)?", re.ASCII)


class Match(NamedTuple):
    words: Sequence[str]

    @property
    def numbers(self) -> list[float]:
        return [float(found[1]) for word in self.words if (found := _NUMBER.fullmatch(word))]

    @property
    def whole(self) -> list[int]:
        return [int(number) for number in self.numbers]

    def number(self, default: float = 0) -> float:
        """The plain number in it: 5 in "the first 5 minutes"."""
        plain = (TIMES.get(word) or float(word) for word in self.words if word in TIMES or shape(word) == "N")
        return next(plain, default)

    def has(self, *words: str) -> bool:
        """Each may be one of the classes."""
        return any(word in self.words for each in words for word in number_words().classes.get(each, each).split())


def quantities(words: Sequence[str]) -> Iterator[tuple[int, int, Sense]]:
    """Every reading of every run of words, with where it starts and ends."""
    matcher, vocab = _matcher(), _matcher().vocab
    with vocab.memory_zone():  # or spaCy would remember every word that it was ever sent
        doc = Doc(vocab, list(words), tags=[shape(word) for word in words])
        matches = [(vocab.strings[name], start, end) for name, start, end in matcher(doc)]
    for name, start, end in sorted(matches, key=lambda match: _PRECEDENCE[match[0]]):
        with suppress(ValueError, OverflowError):  # such as the 31st of February
            sense = READINGS[name](Match(words[start:end]))
            yield (
                start,
                end,
                replace(sense, bare=True) if end == start + 1 and shape(words[start]) in ("N", "LETTER") else sense,
            )


def shape(word: str) -> str:
    if found := _NUMBER.fullmatch(word):
        return "NTH" if found[2] else "YEAR" if float(word) in YEARS else "N"
    return "MONTH" if word in MONTHS else "LETTER" if len(word) == 1 and word.isalpha() else "word"


@cache
def _matcher() -> Matcher:
    matcher = Matcher(Vocab(), validate=False)
    for name, patterns in number_words().patterns.items():
        matcher.add(name, [steps for pattern in patterns for steps in _compile(pattern.split())])
    return matcher


def _compile(steps: list[str]) -> list[list[dict[str, Any]]]:
    """A step such as `NTH|FIRST` mixes shapes and words, which spaCy tests apart: it becomes two patterns."""
    if not steps:
        return [[]]
    choices = steps[0].removesuffix("?").split("|")
    shapes = [choice for choice in choices if choice in ("N", "NTH", "YEAR", "MONTH", "LETTER")]
    words = [word for each in choices if each not in shapes for word in number_words().classes.get(each, each).split()]
    operator = {"OP": "?"} if steps[0].endswith("?") else {}
    tests = [{key: {"IN": values}, **operator} for key, values in (("TAG", shapes), ("ORTH", words)) if values]
    return [[test, *rest] for test in tests for rest in _compile(steps[1:])]


def _time(each: Filter) -> Sense:
    return Sense("time", filters=(each,))


def _game(*filters: Filter) -> Sense:
    return Sense("game", filters=filters)


def _minutes_long(match: Match) -> Sense:
    return Sense("length", seconds=60 * match.number(2 if match.has("couple") else 3 if match.has("few") else 1))


def _edge(end: Literal["first", "last"], unit_seconds: int) -> Callable[[Match], Sense]:
    def read(match: Match) -> Sense:
        vague = match.has("early", "late", "minutes", "mins", "stretch") or unit_seconds == 1
        usual = EARLY_OR_LATE if vague else THE_VERY_END if match.has("end", "death", "moments") else 1
        return _time(Edge(end, unit_seconds * match.number(usual)))

    return read


def _minute_in(match: Match) -> int:
    if match.words[-1] in ("1st", "2nd", "3rd", "4th"):
        raise ValueError  # "after the first goal", "in the 4th"
    return 60 if match.has("hour") else min(match.whole[0], FULL_TIME)


def _after_minute(match: Match) -> Sense:
    return _time(
        Minutes(_minute_in(match) + (0 if match.has("from", "onwards", "onward", "+") else STOPPAGE), LAST_MINUTE)
    )


def _on_day(day: datetime.date) -> Dates:
    return Dates(str(day), str(day))


def _on_day_of(year: Sequence[int], month: int, day: int) -> Dates:
    if year:
        return _on_day(datetime.date(year[0], month, day))
    any_year = f"{datetime.date(2000, month, day):%m-%d}"  # a leap year
    return Dates(any_year, any_year)


def _month_in(match: Match) -> int:
    return next(MONTHS[word] for word in match.words if word in MONTHS)


def _day_in_figures(match: Match) -> Sense:
    """2/6/2025 is a day in February or in June, and the reply shows that it took both."""
    first, second, *rest = match.whole
    if first in YEARS:
        return _game(_on_day(datetime.date(first, second, rest[0])))
    if not (pairs := sorted({pair for pair in ((first, second), (second, first)) if pair[0] <= 12})):
        raise ValueError
    return _game(*(_on_day_of(rest, *pair) for pair in pairs))


def _month(match: Match) -> Sense:
    month = "-".join((*map(str, match.whole), f"{_month_in(match):02}"))
    return _game(Dates(f"{month}-01", f"{month}-31"))


def _season(match: Match) -> Sense:
    first, second = match.whole
    if second % 100 != (first + 1) % 100:
        raise ValueError
    return _game(Fixture("season", (f"{first}-{second % 100:02}",)))


def _year(year: int) -> Sense:
    return _game(Fixture("year", (str(year),)))


def _short_year(match: Match) -> Sense:
    if len(match.words[0]) != len("22"):
        raise ValueError
    return _year(datetime.datetime.strptime(match.words[0], "%y").year)


def _recent_day(match: Match) -> Sense:
    today = datetime.date.today()
    if match.has("year"):
        return _year(today.year - match.has("last"))
    return _game(_on_day(today - datetime.timedelta(days=not match.words[0].startswith("to"))))


def _nth(match: Match) -> Pick:
    head, count = match.words[0], int(match.number(1))
    count = 1 if match.words[1:] == ["1"] else count
    if head == "penultimate" or (head == "2nd" and match.has("last")):
        return Pick(first=-2)
    if head in ("most", "bottom") or match.has("LAST"):
        return Pick(first=-max(count, 1), count=max(count, 1))
    place = int(head[:-2]) if shape(head) == "NTH" else 1
    if head in ("number", "#", "clip", "game", "match") or shape(head) == "N":
        place, count = int(match.number()), 1
    if not place or not count or (place > 1 and count > 1):
        raise ValueError
    return Pick(first=place - 1, count=count)


def _nth_game(match: Match) -> Sense:
    nth = _nth(match)
    return replace(_game(NthGame(nth.first, nth.count)), bare=not match.has("GAME", "opener", "debut"))


def _distance(match: Match) -> Sense:
    metres = match.number() * next(size for unit, size in METRES.items() if match.has(unit))
    return Sense("amount", filters=(Distance(0, metres) if match.has("less") else Distance(metres),))


def _amount(least: float, most: float | None = None) -> Sense:
    return Sense("amount", bounds=(least, most))


# Where two patterns of one entity fit the same words, the earlier one wins.
READINGS: dict[str, Callable[[Match], Sense]] = {
    "minutes_long": _minutes_long,
    "seconds_long": lambda match: Sense("length", seconds=90 if match.has("and") else match.number(30)),
    "brief": lambda _: Sense("length", seconds=BRIEF_SECONDS, bare=True),
    "nth": lambda match: Sense("order", pick=_nth(match)),
    "best_few": lambda match: Sense("order", pick=Pick("worth", count=max(match.whole[0], 1))),
    "opening_minutes": _edge("first", 60),
    "opening_seconds": _edge("first", 1),
    "closing_minutes": _edge("last", 60),
    "closing_seconds": _edge("last", 1),
    "stoppage": lambda _: _time(Stoppage()),
    "scoreline": lambda match: _game(Fixture("score", ("-".join(map(str, sorted(match.whole))),))),
    "running_score": lambda match: _time(Makes(*sorted(match.whole))),
    "clock_long": lambda match: Sense("length", seconds=60 * match.whole[0] + match.whole[1], bare=True),
    "minute_range": lambda match: _time(Minutes(min(match.whole), max(match.whole) + STOPPAGE)),
    "after_minute": _after_minute,
    "before_minute": lambda match: _time(Minutes(0, _minute_in(match) - STOPPAGE * match.has("before"))),
    "at_minute": lambda match: _time(Minutes(_minute_in(match), _minute_in(match) + STOPPAGE)),
    "day": lambda match: _game(_on_day_of(match.whole[1:], _month_in(match), match.whole[0])),
    "day_in_figures": _day_in_figures,
    "month": _month,
    "season": _season,
    "year": lambda match: _year(match.whole[0]),
    "short_year": _short_year,
    "recent_day": _recent_day,
    "group": lambda match: _game(Fixture("group", ("".join(match.words[1:] or match.words),))),
    "nth_game": _nth_game,
    "numbered": lambda match: Sense("order", pick=_nth(match)),
    "distance": _distance,
    "at_least": lambda match: _amount(match.number(), None if match.number() else 0),
    "more_than": lambda match: _amount(int(match.number()) + 1),
    "at_most": lambda match: _amount(0, match.number()),
    "less_than": lambda match: _amount(0, match.number() - 1),
    "exactly": lambda match: _amount(match.number(), match.number()),
}
_PRECEDENCE = {name: place for place, name in enumerate(READINGS)}
