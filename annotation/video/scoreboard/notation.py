"""How a sport's scoreboards write the time, the period, the score and the teams."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from annotation.sports import Sport
from annotation.video.scoreboard.words import Kind, TextLine, Word

# A time of day with seconds is no clock.
MINUTES_AND_SECONDS = r"\d{1,3} ?: ?[0-5]\d(?![:.]?\d)|\d{1,3}[.'][0-5]\d(?![:.]?\d)"
LAST_MINUTE = r"(?:0?0?:)?[0-5]?\d\.\d(?!\d)|(?:0?0?:)[0-5]\d:\d(?!\d)"
WITHOUT_COLON = r"(?<![\d:.])\d{1,2} ?[0-5]\d(?![:.]?\d)"  # that of a stadium's clock may be too faint to see
# Not part of a time, a label or a code (1ST, S04).
NUMBER = r"(?<![\dA-Z.])(?!(?<=\d:)\d\d)\d{1,3}(?![\dA-Z]|:\d\d|\.\d)"
NAME = r"(?<![\dA-Z?])\d*[A-Z?][A-Z?\d.&']*"
# Characters that the reader mixes up in short labels.
LOOKALIKES = {"1": "[1IL]", "O": "[O0]", "S": "[S5]", " ": " ?", ".": r"\.?"}


class Shown(NamedTuple):
    """A time as the clock shows it."""

    seconds: float
    step: float  # between the values that it can show


class _Table(msgspec.Struct, frozen=True):
    biggest_score: int
    periods: dict[int, list[str]]
    not_periods: list[str]
    not_teams: list[str]


class Notation:
    def __init__(self, sport: Sport) -> None:
        table = sport.table("scoreboard.yml", _Table)
        self.rules = rules = sport.rules
        self.biggest_score = table.biggest_score
        self.direction = -1 if rules.counts_down else 1
        # Where a clock may freeze, or start a second count, while play goes on.
        periods = [] if rules.clock_stops else rules.periods_until(rules.shootout_period or rules.periods)
        self.regular_ends: set[float] = {rules.played_before(period + 1) for period in periods}
        labels = _any_of(label for labels in table.periods.values() for label in labels)
        patterns: dict[Kind, str] = {
            "time": rf"(?<!\d)(?<!\d:)(?:{LAST_MINUTE}|{MINUTES_AND_SECONDS})",
            "bare time": WITHOUT_COLON,
            "period": rf"(?<![A-Z\d:.])(?:{labels})(?![A-Z]|[:.]?\d| ?(?:{'|'.join(table.not_periods)}))",
            "number": NUMBER,
            "label": rf"\b(?:{'|'.join(table.not_teams)})\b",
            "name": NAME,
        }
        self.patterns = {kind: re.compile(pattern) for kind, pattern in patterns.items()}
        self._periods = {number: re.compile(_any_of(labels)) for number, labels in table.periods.items()}

    def words_in(self, line: TextLine) -> list[Word]:
        """Digits may be among them twice, since "45 : 38" may be a time or two scores."""
        words: list[Word] = []
        for kind, pattern in self.patterns.items():
            taken = [word.box for word in words if word.kind in ("period", "label")]
            words += (word for word in line.find(kind, pattern) if not any(box.holds(word.box) for box in taken))
        return words

    def time_in(self, text: str) -> Shown:
        digits = re.sub(r"\D", "", text)
        if re.search(r"[.:]\d$", text):
            return Shown(int(digits) / 10, 0.1)
        return Shown(60 * int(digits[:-2] or 0) + int(digits[-2:]), 1)

    def period_in(self, text: str) -> int:
        return next(number for number, labels in self._periods.items() if labels.fullmatch(text))


def _any_of(labels: Iterable[str]) -> str:
    longest_first = sorted(labels, key=len, reverse=True)
    return "|".join("".join(LOOKALIKES.get(character, character) for character in label) for label in longest_first)
