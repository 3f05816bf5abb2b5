"""Putting lines in the order of the game, once each, and giving each its period and time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from annotation.model import GameTime
from annotation.sports import Sport
from annotation.text.draft import TimedLine
from annotation.text.grammar.tagger import Tagged
from annotation.text.periods import Stamp, number_periods
from annotation.text.repeats import Telling, originals
from annotation.text.webcast import Line, Tag

RESTART_MARGIN = 600  # a period's clock this far below its usual start was restarted at 0:00


class Entry(NamedTuple):
    line: Line
    tagged: Tagged


def arrange(tagged: Sequence[tuple[Line, Tagged]], sport: Sport, back_to_back: frozenset[str]) -> list[TimedLine]:
    """A line with no time takes that of the line before it. Those before the first time are dropped."""
    entries = list(map(Entry._make, tagged))
    ordered = entries[::-1] if _newest_first([entry.line for entry in entries], sport) else entries
    timed = list(_with_tags(ordered))
    timed = [timed[at] for at in originals([_telling(*pair, sport, back_to_back) for pair in timed])]
    stamps = [Stamp(tag, entry.line.period, entry.tagged.meaning.terms) for entry, tag in timed]
    periods = number_periods(stamps, sport)
    offsets = _restarts(stamps, periods, sport)
    lines = [
        _timed(entry, _shifted(tag, offsets.get(period, 0)), period, sport)
        for (entry, tag), period in zip(timed, periods, strict=True)
    ]
    return [line for _, line in sorted(zip(_sort_keys(lines), lines, strict=True), key=lambda pair: pair[0])]


def _newest_first(lines: list[Line], sport: Sport) -> bool:
    forward = 0
    for one, following in pairwise(line for line in lines if line.tag):
        if one.tag and following.tag:
            step = (following.tag.seconds - one.tag.seconds) * (-1 if sport.counts_down else 1)
            if one.period and following.period and one.period != following.period:
                step = following.period - one.period
            forward += (step > 0) - (step < 0)
    return forward < 0


def _with_tags(entries: Sequence[Entry]) -> Iterator[tuple[Entry, Tag]]:
    tag = None
    for entry in entries:
        if tag := entry.line.tag or tag:
            yield entry, tag


def _telling(entry: Entry, tag: Tag, sport: Sport, back_to_back: frozenset[str]) -> Telling:
    line = entry.line
    return Telling(
        time=(line.period, tag),
        content=(line.text, line.team, line.score, *line.people.values()),
        time_recurs=sport.counts_down and line.period is None,
        may_follow_itself=not back_to_back.isdisjoint(entry.tagged.meaning.terms),
    )


def _restarts(stamps: list[Stamp], periods: list[int], sport: Sport) -> dict[int, int]:
    """Some leagues count each half from 0:00. Returns the seconds to add, by period."""
    if sport.counts_down:
        return {}
    low = Counter(
        period
        for stamp, period in zip(stamps, periods, strict=True)
        if stamp.tag.seconds < sport.period(period).clock_starts - RESTART_MARGIN
    )
    return {
        period: sport.period(period).clock_starts for period, count in low.items() if 2 * count > periods.count(period)
    }


def _shifted(tag: Tag, seconds: int) -> Tag:
    if not seconds:
        return tag
    minute = None if tag.minute is None else tag.minute + seconds // 60
    return Tag(minute, tag.added, None if tag.clock is None else tag.clock + seconds)


def _timed(entry: Entry, tag: Tag, number: int, sport: Sport) -> TimedLine:
    period = sport.period(number)
    minute: str | None = None
    if sport.counts_down:
        # A lone number is then the seconds left, as in the last minute.
        clock: float | None = float(tag.minute or 0) if tag.clock is None else tag.clock
        time = sport.time_at(number, clock or 0)
    elif number == sport.shootout_period:
        minute, clock, time = str(period.clock_starts // 60), None, GameTime(number, 0)
    else:
        first, last = period.clock_starts // 60 + 1, (period.clock_starts + period.seconds) // 60
        count = max(first, int(tag.seconds // 60) + 1)
        minute = f"{last}+{count - last}" if count > last else str(count)
        clock = None if tag.clock is None else max(tag.clock, period.clock_starts)
        time = sport.time_at(number, 60 * (count - 1) if clock is None else clock)
    return TimedLine(line=entry.line, tagged=entry.tagged, time=time, minute=minute, clock=clock)


def _sort_keys(lines: list[TimedLine]) -> Iterator[GameTime]:
    """A line with only its minute stays behind the line before it in that minute."""
    key = GameTime(0, 0)
    for previous, line in zip([None, *lines], lines, strict=False):
        follows = previous and line.clock is None and (previous.minute, key.period) == (line.minute, line.time.period)
        key = key if follows else line.time
        yield key
