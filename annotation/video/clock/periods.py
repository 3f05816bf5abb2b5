"""Choosing the passages that make one game, and the period of each.

Each passage is worth the seconds for which it was seen, and each break in the game's flow has a cost, also in
seconds. The best chain leaves out misreadings, replays with their own clock, and highlights of this or other games.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz

from annotation.video.clock.notation import Notation
from annotation.video.clock.passages import Passage
from annotation.video.clock.runs import JITTER, Reading, Shown

EDIT_COST = 3  # of a jump forward; a jump back costs its length too, so that no replay is worth it
DISORDER_COST = 300  # the most that a break can cost: files in the wrong order still count
DOUBTFUL_START_COST = 60  # of a period that starts when the last was not seen to end, or is not seen to start
RESTART_COST = 1  # most clocks go on from 45:00, so that reading wins a tie
NEAR_PERIOD_EDGE = 180  # seconds
MOST_EXTRA_PERIODS = 4
SAME_TEAMS = 60  # likeness of two readings of the names, in percent


class Placed(NamedTuple):
    """A passage, with its clock as the sport counts it."""

    period: int | None
    readings: tuple[Reading, ...]


class _Option(NamedTuple):
    """One way to understand a passage."""

    passage: int
    period: int
    restart: float  # to add to a clock that started this period from 0:00
    worth: float
    labelled: bool
    reuses: bool  # values of the clock that earlier periods also show
    start: float
    end: float
    first_elapsed: float
    last_elapsed: float
    left: float  # of the period's regular time, at the end
    first_total: float  # of both scores; NaN if unread
    last_total: float


def place_passages(passages: Sequence[Passage], notation: Notation) -> list[Placed]:
    passages = _of_main_game(passages)
    options = [option for index, passage in enumerate(passages) for option in _options(index, passage, notation)]
    chain = _best_chain(options)
    if not any(passages[option.passage].ticks or option.labelled for option in chain):
        return []
    sure = _periods_are_sure(chain, options, notation)
    return [
        Placed(option.period if sure else None, _shifted(passages[option.passage], option.restart)) for option in chain
    ]


def _of_main_game(passages: Sequence[Passage]) -> list[Passage]:
    """Without those that name other teams, unless their clock fits between two of the main game's."""
    seconds: Counter[str] = Counter()
    for passage in passages:
        if passage.teams:
            seconds[passage.teams] += round(passage.seconds_seen)
    main = max(seconds, key=seconds.__getitem__, default="")
    ours = [p for p in passages if p.teams and fuzz.ratio(p.teams, main) >= SAME_TEAMS]
    return [p._replace(teams=None if not p.teams or p in ours else p.teams) for p in passages]


def _options(index: int, passage: Passage, notation: Notation) -> Iterator[_Option]:
    sport, first, last = notation.sport, passage.readings[0], passage.readings[-1]
    totals = (sum(score) if score else np.nan for score in (passage.first_score, passage.last_score))
    first_total, last_total = totals
    for number in range(1, (sport.shootout_period or sport.regulation_periods + MOST_EXTRA_PERIODS + 1)):
        period = sport.period(number)
        labelled = passage.period == number or sport.regulation_periods < (passage.period or 0) < number
        worth = passage.seconds_seen if (labelled or not passage.period) and not passage.teams else 0
        for restart in {0} if sport.counts_down else {0, period.clock_starts}:
            begun, ended = (sport.time_at(number, r.shown.seconds + restart).elapsed for r in (first, last))
            if begun >= -1 and ended <= period.seconds + notation.longest_stoppage + 1:
                yield _Option(
                    index,
                    number,
                    restart,
                    worth,
                    labelled,
                    sport.counts_down or restart > 0,
                    first.time,
                    last.time,
                    begun,
                    ended,
                    period.seconds - ended,
                    first_total,
                    last_total,
                )


def _best_chain(options: Sequence[_Option]) -> list[_Option]:
    if not options:
        return []
    table = np.rec.fromrecords(options, names=_Option._fields)
    totals, previous = np.zeros(len(options)), np.full(len(options), -1)
    for index, option in enumerate(options):
        earlier = int(np.searchsorted(table.passage, option.passage))
        gains = totals[:earlier] - _costs(table[:earlier], option)
        totals[index] = option.worth - 1e-3 * option.period - RESTART_COST * 1e-2 * bool(option.restart)
        if earlier and gains.max() > -1e-1:
            previous[index] = gains.argmax()
            totals[index] += gains.max()
    chain = [int(totals.argmax())]
    while previous[chain[-1]] >= 0:
        chain.append(previous[chain[-1]])
    return [options[index] for index in reversed(chain)]


def _costs(before: np.recarray, option: _Option) -> NDArray[np.float64]:
    """Of going from each earlier option straight to this one."""
    slack = 1 + JITTER
    waited, progress = option.start - before.end, option.first_elapsed - before.last_elapsed
    within = np.select([progress < -slack, progress > waited + slack], [EDIT_COST - progress, EDIT_COST], 0)
    within = np.where((before.restart > 0) == (option.restart > 0), within, DISORDER_COST)

    unseen_end, unseen_start = before.left > NEAR_PERIOD_EDGE, option.first_elapsed > NEAR_PERIOD_EDGE
    doubts = unseen_end.astype(int) + unseen_start + (option.period - before.period > 1)
    told = option.labelled or not option.reuses
    onward = (
        EDIT_COST * (doubts > 0)
        if told
        else np.choose(doubts, [EDIT_COST, DOUBTFUL_START_COST, DISORDER_COST], mode="clip")
    )
    if not told:
        changes_style = (before.period > 1) & ((before.restart > 0) != (option.restart > 0))
        onward = np.where(changes_style | (option.first_total < before.last_total), DISORDER_COST, onward)
    costs = np.select([before.period == option.period, before.period < option.period], [within, onward], DISORDER_COST)
    return np.minimum(costs, DISORDER_COST)


def _periods_are_sure(chain: Sequence[_Option], options: Sequence[_Option], notation: Notation) -> bool:
    periods = {option.period for option in chain}
    if any(option.labelled for option in chain):
        return True
    if notation.sport.counts_down:
        return len(periods) >= notation.sport.regulation_periods
    # 47:09 alone may be in either half.
    passages = {option.passage for option in chain}
    fits = Counter(option.period for option in options if option.passage in passages and not option.restart)
    return len(periods) > 1 or sum(count == len(passages) for count in fits.values()) <= 1


def _shifted(passage: Passage, seconds: float) -> tuple[Reading, ...]:
    return tuple(Reading(time, Shown(shown.seconds + seconds, shown.step)) for time, shown in passage.readings)
