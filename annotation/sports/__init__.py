"""The sports. Each is a folder of data beside this file; `sport.yml` describes its time and its events."""

from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from annotation.errors import MatchreelError
from annotation.model import Event, GameTime

FOLDER = Path(__file__).parent
Table = TypeVar("Table")


class Period(msgspec.Struct, frozen=True):
    name: str
    seconds: int
    clock_starts: int


class EventType(msgspec.Struct, frozen=True):
    one: str
    many: str
    usual_seconds: float  # of a clip; stands in where there is no recording


class Sport(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    counts_down: bool  # such a clock also stops with play
    regulation_periods: int
    periods: tuple[Period, ...]  # the last one repeats as often as needed
    shootout_period: int | None = None
    events: dict[str, EventType]
    tags: dict[str, str]  # each with the words that a reply uses for it

    def period(self, number: int) -> Period:
        return self.periods[min(number, len(self.periods)) - 1]

    def time_at(self, period: int, clock: float) -> GameTime:
        run = clock - self.period(period).clock_starts
        return GameTime(period, -run if self.counts_down else run)

    def time_of(self, event: Event) -> GameTime:
        """An event tagged only with its minute is put at the start of that minute."""
        if event.clock is not None:
            return self.time_at(event.period, event.clock)
        if event.minute is None:
            return GameTime(event.period, 0)
        return self.time_at(event.period, 60 * (sum(map(int, event.minute.split("+"))) - 1))

    def table(self, file: str, shape: type[Table]) -> Table:
        """Load one of this sport's other YAML files."""
        return msgspec.yaml.decode((FOLDER / self.name / file).read_bytes(), type=shape)


@cache
def all_sports() -> dict[str, Sport]:
    sports = (msgspec.yaml.decode(path.read_bytes(), type=Sport) for path in sorted(FOLDER.glob("*/sport.yml")))
    return {sport.name: sport for sport in sports}


def sport_named(name: str) -> Sport:
    if name not in all_sports():
        raise MatchreelError(f"{name!r} is not a known sport: choose {' or '.join(all_sports())}")
    return all_sports()[name]
