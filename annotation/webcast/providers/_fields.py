"""Taking values out of a provider's JSON, in which any of them may be missing or of another kind."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from annotation.model import Role, Rules, Score, Statistics
from annotation.sports import sport_named
from annotation.webcast.time_stamps import parse_stamp
from annotation.webcast.vocabulary import meaning_of, vocabulary

FOOT = 0.3048  # metres
LARGEST_NUMBER = 1e12
LONGEST_PERIOD = 3600  # seconds
_NUMBER = re.compile(r"-?\d{1,12}(?:\.\d+)?")


class Json:
    """`Json(feed)["game"]["actions"]` never fails; a value that is not there is empty, false and has no items."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __getitem__(self, key: str | int) -> "Json":
        value = self.value
        if isinstance(value, dict):
            return Json(value.get(key))
        return Json(value[key] if isinstance(value, list) and isinstance(key, int) and key < len(value) else None)

    def __iter__(self) -> Iterator["Json"]:
        value = self.value
        return map(Json, value.values() if isinstance(value, dict) else value if isinstance(value, list) else ())

    def items(self) -> Iterator[tuple[str, "Json"]]:
        return ((key, Json(item)) for key, item in (self.value.items() if isinstance(self.value, dict) else ()))

    def __bool__(self) -> bool:
        return bool(self.value)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    @property
    def text(self) -> str:
        return str(self.value).strip() if isinstance(self.value, str | int) else ""

    @property
    def number(self) -> float | None:
        value = self.value
        if isinstance(value, str):
            return float(value.rstrip("%")) if _NUMBER.fullmatch(value.rstrip("%")) else None
        return (
            float(value)
            if isinstance(value, int | float) and abs(value) < LARGEST_NUMBER and math.isfinite(value)
            else None
        )

    @property
    def count(self) -> int | None:
        number = self.number
        return None if number is None or number < 0 else int(number)


def score_of(home: Json, away: Json) -> Score | None:
    first, second = home.count, away.count
    return None if first is None or second is None else (first, second)


def statistics_of(rows: Iterable[tuple[str, Json, Json]]) -> Statistics | None:
    """Those of a provider's (label, home, away) rows that facts.yml knows."""
    found: Statistics = {}
    for label, home, away in rows:
        name, first, second = meaning_of(label, vocabulary().statistics), home.number, away.number
        if name and first is not None and second is not None:
            found.setdefault(name, (first, second))
    return found or None


def totals_of(figures: Json, keys: Mapping[str, str]) -> dict[str, int]:
    """A player's box score. `keys` has the provider's key for each of the sport's totals."""
    return {total: count for total, key in keys.items() if (count := figures[key].count)}


def clock_of(time: Json) -> float | None:
    stamp = parse_stamp(time.text)
    return stamp.clock if stamp else None


def people_of(player: str | None = None, assist: str | None = None, replaced: str | None = None) -> dict[Role, str]:
    names: dict[Role, str | None] = {"player": player, "assist": assist, "replaced": replaced}
    return {role: name for role, name in names.items() if name}


def rules_of(sport: str, periods: int | None, period_seconds: int | None, extra_seconds: int | None) -> Rules | None:
    """As a feed states them. None where it does not, or states what cannot be."""
    usual = sport_named(sport).rules
    if not (periods and period_seconds) or periods >= usual.first_extra_period or period_seconds > LONGEST_PERIOD:
        return None
    extra_seconds = min(extra_seconds or usual.extra_seconds, LONGEST_PERIOD)
    return replace(usual, periods=periods, period_seconds=period_seconds, extra_seconds=extra_seconds)
