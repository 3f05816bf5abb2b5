"""Which period each line belongs to, where the source does not say."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from annotation.sports import Sport
from annotation.text.tags import FIRST_OVERTIME
from annotation.text.webcast import Tag

LONGEST_STOPPAGE = 20 * 60  # seconds that a clock may run on past the end of its period
CLOCK_RESET = 120  # seconds: a clock that jumps back by more, and stays there, has begun a new period
RESET_WITNESSES = 2  # lines on either side that must agree, so that one row out of order starts no period
LONGEST_QUARTER = 15 * 60  # a clock that shows more counts down a half
HALVES = 2
SHORTEST_SHOOTOUT = 6  # kicks


class Stamp(NamedTuple):
    tag: Tag
    period: int | None  # as the source gives it
    terms: Container[str]


def number_periods(stamps: Sequence[Stamp], sport: Sport) -> list[int]:
    """The stamps are in the order of the game, give or take a few rows."""
    if sport.counts_down:
        return _overtime_renumbered(_given(stamps) or _by_resets(stamps), stamps, sport)
    play = stamps[: _shootout_start(stamps, sport)]
    given = _given(play)
    if given and min(given) > sport.regulation_periods:  # the provider's own codes: 3 and 5 for the halves
        given = None
    return (given or _by_running_clock(play, sport)) + [sport.shootout_period or 0] * (len(stamps) - len(play))


def played_in_halves(clocks: Sequence[float | None], sport: Sport) -> bool:
    return sport.counts_down and any(clock and clock > LONGEST_QUARTER for clock in clocks)


def _given(stamps: Sequence[Stamp]) -> list[int] | None:
    """The source's own periods, if it gives most of them."""
    known = [stamp.period for stamp in stamps if stamp.period]
    if 2 * len(known) <= len(stamps):
        return None
    periods = [known[0]]
    for stamp in stamps:
        periods.append(stamp.period or periods[-1])
    return periods[1:]


def _overtime_renumbered(periods: list[int], stamps: Sequence[Stamp], sport: Sport) -> list[int]:
    """After two halves, the third period is overtime."""
    if HALVES + 1 not in periods or not played_in_halves([stamp.tag.clock for stamp in stamps], sport):
        return periods
    return [period if period <= HALVES else period - HALVES - 1 + FIRST_OVERTIME for period in periods]


def _by_resets(stamps: Sequence[Stamp]) -> list[int]:
    clocks = [stamp.tag.clock or 0 for stamp in stamps]
    periods, period = [], 1
    for at, clock in enumerate(clocks):
        before = clocks[max(at - RESET_WITNESSES, 0) : at]
        ended = at > 0 and "period_end" in stamps[at - 1].terms and clock > clocks[at - 1]
        if before and (ended or _is_reset(before, clocks[at : at + RESET_WITNESSES])):
            period += 1
        periods.append(period)
    return periods


def _is_reset(before: list[float], after: list[float]) -> bool:
    """One row out of order is no new period: the clock then goes on from where it was."""
    early_row = len(before) > 1 and 0 <= before[-2] - after[0] <= CLOCK_RESET
    late_row = len(after) > 1 and 0 <= before[-1] - after[1] <= CLOCK_RESET
    return after[0] > before[-1] + CLOCK_RESET and not (early_row or late_row)


def _by_running_clock(stamps: Sequence[Stamp], sport: Sport) -> list[int]:
    """47:09 may be in either half: it depends on which side of the break its line stands."""
    if restarted := _by_restarts(stamps, sport):
        return restarted
    last = (sport.shootout_period or len(sport.periods) + 1) - 1
    if not _has_extra_time(stamps, sport):
        last = sport.regulation_periods
    periods = [1] * len(stamps)
    for number in range(1, last):
        boundary = sport.period(number + 1).clock_starts
        split = _break_at(stamps, boundary)
        for at, stamp in enumerate(stamps):
            periods[at] += _is_past(stamp.tag, boundary, after_break=at >= split)
    return periods


def _by_restarts(stamps: Sequence[Stamp], sport: Sport) -> list[int] | None:
    """For a clock that starts each half at 0:00, and so never gets far past the length of one."""
    seconds = [stamp.tag.seconds for stamp in stamps]
    half = sport.period(1).seconds
    if max(seconds, default=0) > half + LONGEST_STOPPAGE:
        return None
    for at in range(RESET_WITNESSES, len(seconds) - RESET_WITNESSES + 1):
        if min(seconds[at - 2 : at]) - max(seconds[at : at + 2]) > half / 2:
            return [1] * at + [2] * (len(seconds) - at)
    return None


def _has_extra_time(stamps: Sequence[Stamp], sport: Sport) -> bool:
    full_time = sport.period(sport.regulation_periods + 1).clock_starts
    return any(
        ("extra_time" in stamp.terms and stamp.tag.seconds >= full_time - 60)
        or 60 * (stamp.tag.minute or 0) > full_time + (0 if stamp.tag.added else LONGEST_STOPPAGE * 0.75)
        or (stamp.tag.minute is None and stamp.tag.seconds > full_time + LONGEST_STOPPAGE)
        for stamp in stamps
    )


def _is_past(tag: Tag, boundary: int, after_break: bool) -> bool:
    if tag.added:
        return 60 * (tag.minute or 0) > boundary
    if boundary - 60 <= tag.seconds < boundary + LONGEST_STOPPAGE:
        return after_break
    return tag.seconds > boundary


def _break_at(stamps: Sequence[Stamp], boundary: int) -> int:
    """The position of the first line after the break at this reading of the clock."""
    near = [
        at
        for at, (tag, _, _) in enumerate(stamps)
        if boundary - 60 <= tag.seconds < boundary + LONGEST_STOPPAGE
        and (not tag.added or 60 * (tag.minute or 0) == boundary)
    ]
    for at in near:
        if "period_end" in stamps[at].terms:
            return at + 1
        if "period_start" in stamps[at].terms:
            return at
    if stoppage := [at for at in near if stamps[at].tag.added]:
        return stoppage[-1] + 1
    past = [at for at in near if stamps[at].tag.seconds >= boundary]
    steps_back = (
        at for at in near if past and at > past[0] and _steps_back(stamps[at - 1].tag, stamps[at].tag, boundary)
    )
    return next(steps_back, past[0] if past else len(stamps))


def _steps_back(previous: Tag, tag: Tag, boundary: int) -> bool:
    return previous.seconds - tag.seconds >= 30 and tag.seconds <= boundary + CLOCK_RESET


def _shootout_start(stamps: Sequence[Stamp], sport: Sport) -> int:
    """Once play has run its time, a shoot-out is announced, or shows in its score or in a run of penalties."""
    if sport.shootout_period is None:
        return len(stamps)
    full_time = sport.period(sport.regulation_periods + 1).clock_starts
    for at, stamp in enumerate(stamps):
        if "extra_time" in stamp.terms and stamp.tag.seconds >= full_time - 60:
            full_time = sport.period(sport.shootout_period).clock_starts
        if stamp.tag.seconds >= full_time - 60 and (
            stamp.period == sport.shootout_period or _opens_shootout(stamps, at)
        ):
            return at
    return len(stamps)


def _opens_shootout(stamps: Sequence[Stamp], at: int) -> bool:
    kicks = [stamp.terms for stamp in stamps[at : at + SHORTEST_SHOOTOUT]]
    if "shootout_start" in kicks[0] or "shootout_score" in kicks[0]:
        return True
    return len(kicks) == SHORTEST_SHOOTOUT and all("penalty" in kick and "penalty_given" not in kick for kick in kicks)
