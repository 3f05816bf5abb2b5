"""The steps of alignment, in order."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from annotation.alignment import report
from annotation.alignment.accounts import PERIOD_MARGIN, ClockAccount, accounts_of
from annotation.alignment.bounding import with_clips
from annotation.alignment.director import director_of
from annotation.alignment.evidence import Belief, Evidence, has_time
from annotation.alignment.moments import Moment, settle, solve_together
from annotation.alignment.presence import recorded
from annotation.alignment.report import Reason, Report
from annotation.alignment.shootout import find_kicks
from annotation.alignment.shot_list import ShotList
from annotation.alignment.timeline import Timeline
from annotation.alignment.timing import timing_of
from annotation.drama import rate
from annotation.errors import MatchreelError
from annotation.model import Event, Game, Rules, Scan
from annotation.questions import Question

LONGEST_RECORDING_HOURS = 24
LEAST_FIT = -1.5  # the log of the odds that the text is of this recording; fitted to 112 games and excerpts of them
LEAST_CONFIDENCE = 0.3  # the chance that a clip shows its event, below which no clip is better


class Alignment(NamedTuple):
    game: Game
    report: Report


class _UnplaceableError(Exception):
    """No event at all can be placed."""

    def __init__(self, reason: Reason, *warnings: str | Question, fit: float = 0) -> None:
        super().__init__(reason, *warnings)
        self.reason, self.warnings, self.fit = reason, warnings, fit


def align(
    game: Game, scan: Scan, period_starts: Mapping[int, float] | None = None, *, same_game: bool = False
) -> Alignment:
    """Give each recorded event its moment and its clip. `period_starts` are seconds into the recording.

    With `same_game`, the user vouches that the text is of this recording.
    """
    check_scan(game, scan)
    shot_list = ShotList(scan.shots, scan.duration)
    game = replace(game, events=tuple(map(unplaced, game.events)))
    try:
        evidence = _best_evidence(game, scan, shot_list, period_starts or {}, -math.inf if same_game else LEAST_FIT)
    except _UnplaceableError as error:
        return _finished(game, {}, [error.reason] * len(game.events), error.warnings, error.fit)
    moments = _locate_moments(game, evidence, shot_list)
    clipped = with_clips(game.sport, game.events, moments, shot_list, evidence.timeline)
    placed = {i: event for i, event in clipped.items() if (event.confidence or 0) >= LEAST_CONFIDENCE}
    reasons = [
        Reason.UNSURE if i in clipped else _why_unplaced(event, game.rules, scan, evidence.timeline)
        for i, event in enumerate(game.events)
        if i not in placed
    ]
    notes = (report.NO_CLOCK, report.GIVE_STARTS) if Reason.NO_CLOCK in reasons else ()
    return _finished(game, placed, reasons, notes, evidence.log_odds)


def check_scan(game: Game, scan: Scan) -> None:
    if scan.sport != game.sport:
        raise MatchreelError(f"the webcast is of {game.sport}, but the recording was scanned as {scan.sport}")
    if not 0 < scan.duration <= LONGEST_RECORDING_HOURS * 3600:
        raise MatchreelError(f"a recording must last more than 0 s and at most {LONGEST_RECORDING_HOURS} hours")


def unplaced(event: Event) -> Event:
    return replace(event, moment=None, confidence=None, clip=None, parts=(), replays=0)


def _best_evidence(
    game: Game, scan: Scan, shot_list: ShotList, starts: Mapping[int, float], least_fit: float
) -> Evidence:
    """On the reading of the clock that best explains the events."""
    rules = game.rules
    played = (event.period for event in game.events if event.period != rules.shootout_period)
    readings = accounts_of(scan, rules, max([rules.periods, *played]), starts)
    if not readings[0].runs:
        advice = report.STARTS_DO_NOT_HELP if rules.clock_stops else report.GIVE_STARTS
        raise _UnplaceableError(Reason.NO_CLOCK, report.NO_CLOCK, advice)

    def weigh(reading: ClockAccount) -> tuple[float, Evidence]:
        evidence = Evidence(game, scan, shot_list, Timeline(reading.runs, shot_list, rules))
        return reading.log_prior + evidence.log_odds, evidence

    (odds, best), *others = sorted(map(weigh, readings), key=lambda pair: -pair[0])
    if odds < least_fit:
        cause = report.OTHER_SCOREBOARD if best.scoreboard.log_odds < least_fit else report.NO_FIT
        raise _UnplaceableError(Reason.OTHER_GAME, cause, report.SAME_GAME, fit=odds)
    if others and odds - others[0][0] < PERIOD_MARGIN:
        raise _UnplaceableError(Reason.WHICH_PERIOD, report.WHICH_PERIOD, fit=odds)
    return best


def _locate_moments(game: Game, evidence: Evidence, shot_list: ShotList) -> dict[int, Moment]:
    kinds = [timing_of(game.sport).kind_of(event) for event in game.events]
    beliefs = solve_together(recorded(evidence.beliefs(), evidence.timeline), kinds, director_of(game.sport))
    beliefs |= _shootout(game, shot_list, evidence.timeline)
    return {i: settle(belief, kinds[i]) for i, belief in beliefs.items()}


def _shootout(game: Game, shot_list: ShotList, timeline: Timeline) -> dict[int, Belief]:
    kicks = [i for i, event in enumerate(game.events) if event.type == "shootout_kick"]
    return dict(zip(kicks, find_kicks(len(kicks), shot_list, after=timeline.last_read), strict=False))


def _why_unplaced(event: Event, rules: Rules, scan: Scan, timeline: Timeline) -> Reason:
    if event.period == rules.shootout_period:
        return Reason.SHOOTOUT
    if not has_time(event, rules):
        return Reason.NO_TIME
    return Reason.OUTSIDE if scan.clock or event.period in timeline.periods else Reason.NO_CLOCK


def _finished(
    game: Game, placed: Mapping[int, Event], reasons: list[Reason], notes: tuple[str | Question, ...], fit: float
) -> Alignment:
    events = tuple(placed.get(i, event) for i, event in enumerate(game.events))
    counts = {reason.value: count for reason, count in Counter(reasons).most_common()}
    warnings = tuple(note for note in notes if isinstance(note, str))
    questions = tuple(note for note in notes if isinstance(note, Question))
    return Alignment(
        rate(replace(game, events=events)), Report(len(events), len(placed), counts, warnings, questions, fit)
    )
