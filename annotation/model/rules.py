"""How a game is timed. The rules belong to its competition, and are stored with it."""

from typing import Protocol

from msgspec import Struct

from annotation.model.time import NO_PERIOD, GameTime, minutes_and_seconds


class Stamped(Protocol):
    """An event or a claim."""

    @property
    def period(self) -> int: ...
    @property
    def minute(self) -> str | None: ...
    @property
    def clock(self) -> float | None: ...
    @property
    def moment(self) -> float | None: ...


class Rules(Struct, frozen=True, kw_only=True):
    periods: int  # in regulation time
    period_seconds: int
    first_extra_period: int  # overtime is period 5 after two halves as after four quarters
    extra_seconds: int
    shootout_period: int | None = None  # without one, extra periods go on until a side leads
    counts_down: bool  # from each period's length; otherwise the clock counts on from period to period
    clock_stops: bool  # with play; otherwise it runs on into stoppage time

    def length(self, period: int) -> int:
        if period == self.shootout_period:
            return 0
        return self.period_seconds if period < self.first_extra_period else self.extra_seconds

    def periods_until(self, last: int) -> list[int]:
        """The numbers of the periods that have a clock, in order."""
        extra = range(self.first_extra_period, self.shootout_period or last + 1)
        return [period for period in (*range(1, self.periods + 1), *extra) if period <= last]

    def played_before(self, period: int) -> int:
        """In seconds, without stoppage time."""
        regular, extra = min(period - 1, self.periods), max(period - self.first_extra_period, 0)
        return regular * self.period_seconds + extra * self.extra_seconds

    def clock_starts(self, period: int) -> int:
        return self.length(period) if self.counts_down else self.played_before(period)

    def time_at(self, period: int, clock: float) -> GameTime:
        run = clock - self.clock_starts(period)
        return GameTime(period, -run if self.counts_down else run)

    def time_of(self, event: Stamped) -> GameTime:
        """An event stamped only with its minute is put at the start of that minute."""
        if event.period == NO_PERIOD:
            return GameTime(NO_PERIOD, event.moment or 0)
        if event.clock is not None:
            return self.time_at(event.period, event.clock)
        if event.minute is None:
            return GameTime(event.period, 0)
        return self.time_at(event.period, 60 * (sum(map(int, event.minute.split("+"))) - 1))

    def minute_at(self, period: int, clock: float) -> str:
        """As fans say it, of a clock that counts up: 22:10 is "23", and 46:30 in the first half is "45+2"."""
        first, last = self.played_before(period) // 60 + 1, self.played_before(period + 1) // 60
        if period == self.shootout_period:
            return str(first - 1)
        count = max(first, int(clock // 60) + 1)
        return f"{last}+{count - last}" if count > last else str(count)

    def when(self, event: Stamped) -> str:
        """45+2' or Q2 7:41. A minute keeps its mark, so that nobody takes it for a place in a video."""
        if event.period == self.shootout_period:
            return "Pens"
        if event.period == NO_PERIOD:
            return "?" if event.moment is None else minutes_and_seconds(event.moment)
        if event.minute is not None:
            return f"{event.minute}'"
        if (overtime := event.period - self.first_extra_period + 1) > 0:
            period = f"OT{overtime}" if overtime > 1 else "OT"
        else:
            period = f"{'H' if self.periods == 2 else 'Q'}{event.period}"
        return period if event.clock is None else f"{period} {minutes_and_seconds(event.clock)}"
