"""Choosing the passages that make one game: no misreadings, no replays with their own clock, no highlights."""

from collections.abc import Sequence
from math import nan
from typing import NamedTuple

from msgspec.structs import replace
from rapidfuzz import fuzz

from annotation.model import Rules, Span
from annotation.reconcile.periods import MOST_OVERTIMES, Habits, PeriodFit, Stretch
from annotation.sports import Sport
from annotation.video.scoreboard.notation import Shown
from annotation.video.scoreboard.passages import Passage
from annotation.video.scoreboard.runs import SLACK, ClockReading

SAME_TEAMS = 60  # likeness of two readings of the names, in percent
OTHER_GAME_SHARE = 0.25  # other names that are seen more, beside the main ones, are the same game misread


class Placed(NamedTuple):
    """A passage, with its clock as the sport counts it."""

    period: int | None
    readings: tuple[ClockReading, ...]


def place_passages(passages: Sequence[Passage], sport: Sport) -> list[Placed]:
    """By the sport's usual periods, unless longer ones explain more of the clock, as college basketball's halves do."""
    longer = (each for each in sport.variants if each.period_seconds > sport.rules.period_seconds)
    ways = [
        sport.rules,
        *(replace(sport.rules, periods=each.periods, period_seconds=each.period_seconds) for each in longer),
    ]
    strangers = _other_teams(passages)
    fits = [PeriodFit([_stretch(each, strangers, rules) for each in passages], rules, Habits(SLACK)) for rules in ways]
    fit = max(fits, key=lambda fit: round(sum(each.worth for each in fit.chain)))
    kept = [passages[each.stretch] for each in fit.chain]
    if not any(passage.ticks or passage.period or passage.first_score for passage in kept):
        return []
    sure = fit.is_sure()
    return [
        Placed(each.period if sure else None, _shifted(passage, each.shift))
        for each, passage in zip(fit.chain, kept, strict=True)
    ]


def _stretch(passage: Passage, strangers: set[tuple[str, str]], rules: Rules) -> Stretch:
    first, last, period = passage.readings[0], passage.readings[-1], passage.period
    worth = 0 if passage.teams in strangers else passage.seconds_seen
    # Past regulation time, a label also stands for every later period.
    in_overtime = period is not None and period >= rules.first_extra_period
    label = range(period, period + (MOST_OVERTIMES if in_overtime else 1)) if period else ()
    if passage.added_time and not period:
        ended = [
            each for each in rules.periods_until(MOST_OVERTIMES) if rules.played_before(each + 1) <= last.shown.seconds
        ]
        label = range(ended[-1], ended[-1] + 1) if ended and not rules.clock_stops else ()
    before, after = (sum(score) if score else nan for score in (passage.first_score, passage.last_score))
    span = Span(first.time, last.time)
    return Stretch(first.shown.seconds, last.shown.seconds, worth, label, span=span, points=(before, after))


def _other_teams(passages: Sequence[Passage]) -> set[tuple[str, str]]:
    seconds: dict[tuple[str, str], float] = {}
    for passage in passages:
        if passage.teams:
            seconds[passage.teams] = seconds.get(passage.teams, 0) + passage.seconds_seen
    main = max(seconds, key=seconds.__getitem__, default=("", ""))
    seldom = (teams for teams in seconds if seconds[teams] < OTHER_GAME_SHARE * seconds[main])
    return {teams for teams in seldom if fuzz.ratio(" ".join(teams), " ".join(main)) < SAME_TEAMS}


def _shifted(passage: Passage, seconds: float) -> tuple[ClockReading, ...]:
    return tuple(ClockReading(time, Shown(shown.seconds + seconds, shown.step)) for time, shown in passage.readings)
