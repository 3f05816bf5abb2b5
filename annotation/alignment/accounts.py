"""The accounts of a scan's clock that alignment chooses from, given what the user says of the periods' starts."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from annotation.errors import MatchreelError
from annotation.model import ClockStretch, Rules, Scan, Span
from annotation.reconcile.periods import LONGEST_STOPPAGE, Habits, Option, PeriodFit, Stretch

CLOCK_SLACK = 4  # seconds by which two readings of one clock may disagree
GIVEN_START_SLACK = 30  # seconds by which a start that the user gives may miss the clock's
LONGEST_CORRECTION = 60  # seconds that referees may put back on the clock
SCAN = Habits(CLOCK_SLACK, trust=0.6)  # a scan's periods may be guesses themselves

# The log of the odds that the recording starts in a later period than it seems to.
LATER_IF_RESTARTED = -4.0
LATER_THAN_SHOWN = -8.0
PERIOD_MARGIN = 2.5  # by which one account must beat the others


class ClockRun(NamedTuple):
    """A stretch of the clock, in seconds since its period began."""

    start: float
    end: float
    period: int
    elapsed_from: float
    elapsed_to: float


class ClockAccount(NamedTuple):
    runs: list[ClockRun]
    log_prior: float


def accounts_of(scan: Scan, rules: Rules, last_period: int, starts: Mapping[int, float]) -> list[ClockAccount]:
    """The plain reading first. A recording of part of a game may have others, which start in later periods."""
    seen = sorted(
        (s for s in scan.clock if s.start < min(s.end, scan.duration) and _is_game_clock(s, rules)),
        key=lambda s: s.start,
    )
    stretches = _with_starts(seen, starts, rules, scan.duration)
    last_period = max([last_period, *(stretch.period or 1 for stretch in stretches if starts)])
    fit = PeriodFit(list(map(_stretch, stretches)), rules, SCAN, last_period)
    shown = any(stretch.period for stretch in stretches)
    log_prior = (0 if rules.counts_down else LATER_IF_RESTARTED) + (LATER_THAN_SHOWN if shown else 0)
    later = [] if starts else [_account(chain, log_prior) for chain in fit.later_chains()]
    return [_account(fit.chain, 0), *later]


def _stretch(seen: ClockStretch) -> Stretch:
    span = Span(seen.start, seen.end)
    return Stretch(seen.clock_from, seen.clock_to, span.seconds, [seen.period] if seen.period else [], span=span)


def _account(chain: Sequence[Option], log_prior: float) -> ClockAccount:
    return ClockAccount([ClockRun(o.start, o.end, o.period, o.first_elapsed, o.last_elapsed) for o in chain], log_prior)


def _is_game_clock(stretch: ClockStretch, rules: Rules) -> bool:
    """A clock that never stops in play stands only outside it or through stoppage time, where it tells nothing."""
    advance = _advance(stretch.clock_from, stretch.clock_to, rules)
    return advance >= 0 if rules.clock_stops else advance > 0


def _advance(earlier: float, later: float, rules: Rules) -> float:
    return earlier - later if rules.counts_down else later - earlier


def _with_starts(
    stretches: list[ClockStretch], starts: Mapping[int, float], rules: Rules, duration: float
) -> list[ClockStretch]:
    """The user's starts name the periods, and stand in for a clock that is missing or disagrees with them."""
    given = sorted(starts.items())
    for (period, start), end in zip(given, [*(start for _, start in given[1:]), duration], strict=False):
        if period < 1 or not start < min(end, duration):
            raise MatchreelError(
                f"period {period} cannot start {start:g} s in: periods count from 1, "
                f"and start in order within the recording's {duration:.0f} s"
            )
        inside = [stretch for stretch in stretches if start < (stretch.start + stretch.end) / 2 < end]
        if rules.clock_stops:
            named = [replace(stretch, period=period) for stretch in inside[: _until_reset(inside, rules)]]
            stretches = [s for s in stretches if s not in inside[: len(named)]] + named
        else:
            stretches = _from_start(stretches, period, start, end, rules)
    return sorted(stretches, key=lambda stretch: stretch.start)


def _until_reset(stretches: Sequence[ClockStretch], rules: Rules) -> int:
    steps = (_advance(one.clock_to, following.clock_from, rules) for one, following in pairwise(stretches))
    return next((at for at, step in enumerate(steps, 1) if step < -LONGEST_CORRECTION), len(stretches))


def _from_start(
    stretches: list[ClockStretch], period: int, start: float, end: float, rules: Rules
) -> list[ClockStretch]:
    length, zero = rules.length(period), rules.clock_starts(period)

    def agrees(stretch: ClockStretch) -> bool:
        played = stretch.start - start
        return any(abs(stretch.clock_from - origin - played) < GIVEN_START_SLACK for origin in (zero, 0))

    if any(map(agrees, stretches)):
        return [replace(stretch, period=period) if agrees(stretch) else stretch for stretch in stretches]
    end = min(end, start + length + LONGEST_STOPPAGE)
    others = [stretch for stretch in stretches if not start < (stretch.start + stretch.end) / 2 < end]
    return [*others, ClockStretch(start, end, period, zero, zero + end - start)]
