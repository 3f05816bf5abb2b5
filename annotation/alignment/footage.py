"""A recording as it is known without any text."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from annotation.alignment.accounts import PERIOD_MARGIN, accounts_of
from annotation.alignment.bounding import with_clips
from annotation.alignment.crowd import roars
from annotation.alignment.director import Director, director_of
from annotation.alignment.grid import Floats
from annotation.alignment.moments import Moment
from annotation.alignment.shot_list import ShotList
from annotation.alignment.timeline import Timeline
from annotation.alignment.timing import timing_of
from annotation.model import Event, GameTime, Rules, Scan

LONGEST_DIRECTED_SHOT = 120  # seconds on average; footage with longer ones has one camera


class Footage:
    def __init__(
        self, scan: Scan, rules: Rules, period_starts: Mapping[int, float], director: Director | None = None
    ) -> None:
        """`director` is for fitting, in place of the sport's."""
        self._director = director or director_of(scan.sport)
        self.scan, self.rules, self.timing = scan, rules, timing_of(scan.sport)
        self.shot_list = ShotList(scan.shots, scan.duration)
        last_period = max([rules.periods, *(stretch.period or 0 for stretch in scan.clock)])
        plain, *later = accounts_of(scan, rules, last_period, period_starts)
        self.timeline = Timeline(plain.runs, self.shot_list, rules)
        self.knows_periods = bool(plain.runs) and all(account.log_prior < -PERIOD_MARGIN for account in later)
        self.roars = roars(scan.loudness, self.timeline)
        self.is_aside = self.shot_list.asides_at(self.timeline.times)

    @cached_property
    def borrowed_cutting(self) -> dict[str, Floats]:
        """For each pattern, the odds that the cuts give each cell. Another sport's director may stand in."""
        lender = self.timing.borrows_from
        director = self._director or (director_of(lender) if lender else None)
        is_directed = self.scan.duration / len(self.shot_list.shots) < LONGEST_DIRECTED_SHOT
        return director.odds(self.shot_list, self.timeline.edits) if director and is_directed else {}

    @property
    def cutting(self) -> dict[str, Floats]:
        """Only by the sport's own director."""
        return self.borrowed_cutting if self._director else {}

    def time_at(self, moment: float) -> GameTime | None:
        return self.timeline.time_at(moment) if self.knows_periods else None

    def placed(self, events: Sequence[Event], moments: Mapping[int, Moment]) -> list[Event]:
        """Each event that has a moment gets its clip and, where the clock tells it, its time in the game."""
        clipped = with_clips(self.scan.sport, events, moments, self.shot_list, self.timeline)
        return [
            self.timed(clipped[at], self.time_at(moments[at].time)) if at in clipped else event
            for at, event in enumerate(events)
        ]

    def timed(self, event: Event, time: GameTime | None) -> Event:
        if time is None:
            return event
        rules, elapsed = self.rules, max(round(time.elapsed), 0)
        clock = max(rules.clock_starts(time.period) + (-elapsed if rules.counts_down else elapsed), 0)
        minute = None if rules.counts_down else rules.minute_at(time.period, clock)
        return replace(event, period=time.period, minute=minute, clock=clock)
