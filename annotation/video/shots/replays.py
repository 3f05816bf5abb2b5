"""Which shots are replays. No one sign is needed: each run of shots is weighed by all that speaks for it and against.

Weights are logs of odds against the run being live. The runs that are worth most together are the replays.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from annotation.video.shots.evidence import Evidence, runs_of, seconds_of

RARITY = -5.0  # of any run
NO_PLAY_BEFORE = -8.0  # there is nothing to replay in a pregame show, nor deep in half-time
# At either end of it:
WIPE = 4.5
CAPTION = 2.6  # or a fade, in a wipe's place
BOARD_CHANGE = 2.3  # the scoreboard leaves as it starts, or is back as it ends
UNSEEN_END = 1.9  # the recording starts or stops there
NO_WIPE_EXPECTED = 1.0  # in a broadcast that has hardly any
# Within it:
INNER_WIPE = -1.5
INNER_FADE = -4.0
BOARD_KEPT = -6.0  # over a shot, by a broadcaster who takes it off for replays
CLOCK_RUNS = -3.0  # through a shot with the scoreboard, in a sport whose clock stops with play
SLOW_MOTION = 0.5  # in a shot
ELSEWHERE = -0.7  # for each second away from the venue
LENGTH = -1 / 25  # for each second
LONG_SHOT = -1 / 5  # for each second by which one shot is longer than usual

# In seconds:
LONGEST_REPLAY = 120.0
LONGEST_USUAL_SHOT = 20.0
LONGEST_CAPTION = 12.0
SINCE_PLAY = 60.0, 150.0  # from which a run is late for a replay, and far too late
LINGERING = 0.25  # share of a replayed shot, for which the scoreboard may still be seen
HIDING_SHARE = 0.4  # of wipes have no scoreboard on one side, if the broadcaster takes it off for replays
WIPED_SHARE = 0.3  # wipes to each of the scoreboard's absences, in a broadcast that uses them


class _Choice(NamedTuple):
    worth: float
    last: range
    earlier: "_Choice | None"


def find_replays(shots: Sequence[Evidence], clock_stops: bool) -> set[int]:
    """The numbers of the shots."""
    scales = _Scales(shots, clock_stops)
    best = [_Choice(0, range(0), None)] * (len(shots) + 1)  # of the runs that end by each shot's start
    for stop in range(1, len(shots) + 1):
        best[stop] = best[stop - 1]
        for run, worth in scales.runs_until(stop):
            earlier = best[scales.free_until(run.start)]
            if earlier.worth + worth > best[stop].worth:
                best[stop] = _Choice(earlier.worth + worth, run, earlier)
    replays: set[int] = set()
    choice: _Choice | None = best[-1]
    while choice:
        replays.update(choice.last)
        choice = choice.earlier
    return replays


class _Scales:
    def __init__(self, shots: Sequence[Evidence], clock_stops: bool) -> None:
        self._shots, self._clock_stops = shots, clock_stops
        bare = [not shot.has_board for shot in shots]
        wipes = sum(shot.wipe for shot in shots)
        hidden = sum(shot.wipe for number, shot in enumerate(shots) if bare[number] or bare[max(number - 1, 0)])
        self._hides_board = hidden >= HIDING_SHARE * wipes
        self._unmarked = NO_WIPE_EXPECTED * (wipes <= WIPED_SHARE * len(list(runs_of(bare))))
        self._lateness = list(_lateness(shots))
        elsewhere = runs_of([not shot.in_venue and not shot.has_board for shot in shots])
        self._captions = {n: run for run in elsewhere if seconds_of(shots, run) <= LONGEST_CAPTION for n in run}

    def runs_until(self, stop: int) -> Iterator[tuple[range, float]]:
        """Each begins and ends in the venue."""
        if not self._shots[stop - 1].in_venue:
            return
        worth = RARITY + self._end(stop, outside=stop)
        for start in range(stop - 1, -1, -1):
            if seconds_of(self._shots, run := range(start, stop)) > LONGEST_REPLAY:
                return
            worth += self._shot(shot := self._shots[start])
            if shot.in_venue and len(run) < len(self._shots):
                yield run, worth + self._end(start, outside=start - 1) + NO_PLAY_BEFORE * self._lateness[start]
            worth += INNER_WIPE * shot.wipe + INNER_FADE * shot.after_fade

    def free_until(self, start: int) -> int:
        """A wipe or a caption opens a replay or closes it, never both, so a live shot lies between two."""
        return max((self._captions[start - 1].start if start - 1 in self._captions else start) - 1, 0)

    def _end(self, boundary: int, outside: int) -> float:
        """`boundary` is the shot after this end of a run, and `outside` the run's neighbour there."""
        shots = self._shots
        if not 0 <= outside < len(shots):
            return UNSEEN_END
        mark = max(WIPE * shots[boundary].wipe, CAPTION * shots[boundary].after_fade)
        if caption := self._captions.get(outside):
            mark = max(mark, CAPTION, WIPE * shots[caption.start].wipe)
            outside = caption.stop if outside == boundary else caption.start - 1
        if not (self._hides_board and 0 <= outside < len(shots) and shots[outside].has_board):
            return mark
        return BOARD_CHANGE + max(mark, self._unmarked)

    def _shot(self, shot: Evidence) -> float:
        seconds, board = shot.span.seconds, max(shot.board - LINGERING, 0) / (1 - LINGERING)
        kept = BOARD_KEPT if self._hides_board else CLOCK_RUNS * shot.running * self._clock_stops
        elsewhere = ELSEWHERE * seconds * (1 - shot.venue)
        length = LENGTH * seconds + LONG_SHOT * max(seconds - LONGEST_USUAL_SHOT, 0)
        return kept * board + elsewhere + length + SLOW_MOTION * shot.slowness * shot.venue


def _lateness(shots: Sequence[Evidence]) -> Iterator[float]:
    """For each shot, from 0 to 1. A recording whose scoreboard comes soon may have begun in the middle of play."""
    live = [shot.has_board or shot.running > 0.5 for shot in shots]
    first = next((shot.span.start for shot, is_live in zip(shots, live, strict=True) if is_live), None)
    played = shots[0].span.start if first is not None and first - shots[0].span.start <= SINCE_PLAY[0] else -np.inf
    for shot, is_live in zip(shots, live, strict=True):
        yield 0 if first is None else float(np.interp(shot.span.start - played, SINCE_PLAY, (0, 1)))
        played = shot.span.end if is_live else played
