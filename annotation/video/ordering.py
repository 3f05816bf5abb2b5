"""The order in which a recording's files play, by the clock and the score that each shows."""

from collections.abc import Sequence
from itertools import pairwise

from annotation.model import Rules
from annotation.video.scoreboard.fit import Scoreboard

OVERLAP = 120  # game seconds that two files may share

Course = tuple[tuple[float, float], tuple[float, float]]  # how far the game is at a file's start, and at its end


def playing_order(boards: Sequence[Scoreboard], rules: Rules) -> list[int]:
    """As given, unless another order is the only one in which the game goes forward."""
    given = list(range(len(boards)))
    by_clock = {at: course for at, board in enumerate(boards) if (course := _by_clock(board, rules))}
    by_score = {at: course for at, board in enumerate(boards) if (course := _by_score(board))}
    for courses, slack in ((by_clock, OVERLAP), (by_score, 0)):
        order = sorted(courses, key=courses.__getitem__)
        if len(courses) > 1 and _goes_forward([courses[at] for at in order], slack):
            if _goes_forward(list(courses.values()), slack):
                break
            # A file that shows neither, as a pregame show does, keeps its place.
            moved = iter(order)
            return [next(moved) if at in courses else at for at in given]
    return given


def _by_clock(board: Scoreboard, rules: Rules) -> Course | None:
    if not (board.clock and (first := board.clock[0]).period and (last := board.clock[-1]).period):
        return None
    return rules.time_at(first.period, first.clock_from), rules.time_at(last.period, last.clock_to)


def _by_score(board: Scoreboard) -> Course | None:
    return ((0, sum(board.scores[0].score)), (0, sum(board.scores[-1].score))) if board.scores else None


def _goes_forward(courses: Sequence[Course], slack: float) -> bool:
    return all(end <= (start[0], start[1] + slack) for (_, end), (start, _) in pairwise(courses))
