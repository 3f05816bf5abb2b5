"""Which shots are replays: those between a pair of logo wipes, or for which the scoreboard is taken off."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from annotation.model import Span

LONGEST_REPLAY = 120.0  # seconds between two wipes
LONGEST_UNPAIRED_REPLAY = 60.0  # seconds, where one wipe or both are missing
LEAST_HIDING_SHARE = 0.2  # of the spans between wipes lack the scoreboard, if the broadcaster hides it in replays
OFF_FIELD_WORTH = 0.3  # of a span that never shows the field, against one that does


class Evidence(NamedTuple):
    """About one shot."""

    span: Span
    after_wipe: bool
    shows_field: bool
    board_seconds: float  # for how long the scoreboard is on screen


def find_replays(shots: Sequence[Evidence]) -> set[int]:
    """The numbers of the shots."""
    wipes = [number for number, shot in enumerate(shots) if shot.after_wipe]
    between = [run for a, b in pairwise(wipes) if _seconds(shots, run := range(a, b)) <= LONGEST_REPLAY]
    bare = [run for run in between if not _has_board(shots, run)]
    board_seen = any(shot.board_seconds for shot in shots)
    if len(bare) < LEAST_HIDING_SHARE * len(between) or not board_seen:
        return {number for run in _pair_off(shots, between) for number in run}
    pairs = _pair_off(shots, bare)
    lone_wipes = set(wipes).difference(*((run.start, run.stop) for run in pairs))
    paired = {number for run in pairs for number in run}
    unpaired = (
        run
        for gap in _runs([not _has_board(shots, range(n, n + 1)) for n in range(len(shots))])
        for run in _unpaired_replays(shots, gap, paired, lone_wipes, expects_wipes=bool(pairs))
    )
    return paired.union(*unpaired)


def _pair_off(shots: Sequence[Evidence], between: list[range]) -> list[range]:
    """A wipe opens a replay or closes it, never both. Choose the spans that together look most like replays."""
    best: list[tuple[float, list[range]]] = [(0, []), (0, [])]  # without the latest span, and with leave to use it
    for previous, run in pairwise([range(-1, -1), *between]):
        worth = 1 - _seconds(shots, run) / (2 * LONGEST_REPLAY)
        worth *= 1 if any(shots[number].shows_field for number in run) else OFF_FIELD_WORTH
        total, chosen = best[0] if previous.stop == run.start else best[1]
        best = [best[1], max(best[1], (total + worth, [*chosen, run]), key=lambda choice: choice[0])]
    return best[1][1]


def _unpaired_replays(
    shots: Sequence[Evidence], gap: range, paired: set[int], lone_wipes: set[int], *, expects_wipes: bool
) -> Iterator[range]:
    """Shots of the field, in a gap in the scoreboard, that a lone wipe or the gap's shortness marks as a replay."""
    interrupts_play = gap.start > 0 and gap.stop < len(shots) and _seconds(shots, gap) <= LONGEST_UNPAIRED_REPLAY
    for run in _runs([shots[number].shows_field and number not in paired for number in gap], gap.start):
        marked = bool({run.start, run.stop} & lone_wipes) or (interrupts_play and not expects_wipes)
        if marked and _seconds(shots, run) <= LONGEST_UNPAIRED_REPLAY:
            yield run


def _runs(flags: list[bool], first: int = 0) -> Iterator[range]:
    for flag, numbered in groupby(enumerate(flags, first), key=lambda pair: pair[1]):
        if flag:
            numbers = [number for number, _ in numbered]
            yield range(numbers[0], numbers[-1] + 1)


def _seconds(shots: Sequence[Evidence], run: range) -> float:
    return shots[run[-1]].span.end - shots[run[0]].span.start


def _has_board(shots: Sequence[Evidence], run: range) -> bool:
    return sum(shots[number].board_seconds for number in run) > _seconds(shots, run) / 2
