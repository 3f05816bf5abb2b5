"""Telling notes from a webcast, and reading them as a whole."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from msgspec.structs import replace

from annotation.model import NO_PERIOD, RIVALS, SCORE_CHECK, UNNAMED, Claim, GivenFacts, Pair, Reading
from annotation.names import fold
from annotation.sports import Sport, all_sports, sport_named
from annotation.webcast.content import Line, UnreadableError, Webcast
from annotation.webcast.layouts.summary import find_facts
from annotation.webcast.layouts.titles import titled_teams
from annotation.webcast.notes.row import THEM, US, Row
from annotation.webcast.notes.words import english
from annotation.webcast.teams import Sides, find_sides

MOST_ROWS = 300  # a provider's table of every play has more
USUAL_WORDS = 10  # of a row, at most
SENTENCE_SHARE = 0.3  # of the rows end as sentences do, in a webcast
MOST_SENTENCES, OWN_SHARE = 40, 0.2  # a few sentences are notes too, if so many are of no known kind
IN_ORDER_SHARE = 0.8


def are_notes(webcast: Webcast) -> bool:
    """Terse rows under times of minutes and seconds, which rise also from one period to the next."""
    lines = webcast.lines
    times = [line.stamp.clock for line in lines if line.stamp and line.stamp.clock is not None]
    if webcast.facts.sport or not 0 < len(times) == len(lines) <= MOST_ROWS:
        return False
    steps = [(one < after, a.period != b.period) for (one, a), (after, b) in pairwise(zip(times, lines, strict=True))]
    periods = [line.period for line in lines if line.period]
    return (
        periods == sorted(periods)
        and all(rises for rises, is_break in steps if is_break)
        and median(len(line.text.split()) for line in lines) <= USUAL_WORDS
        and sum(rises for rises, _ in steps) >= IN_ORDER_SHARE * len(steps)
        and (sum(line.text.endswith(".") for line in lines) <= SENTENCE_SHARE * len(lines) or _has_own_labels(lines))
    )


def read_notes(webcast: Webcast, given: GivenFacts, likely_teams: Pair | None) -> Reading | None:
    """Without its source. None if nothing tells the sport."""
    if untimed := [line.text for line in webcast.lines if not (line.stamp and line.stamp.clock is not None)]:
        raise UnreadableError(
            f"each row needs its time in the recording, such as 12:40, and “{untimed[0][:40]}” has none"
        )
    sport = sport_named(given.sport) if given.sport else _sport_of(webcast.lines)
    if sport is None:
        return None
    sides = _sides_of(webcast, sport, given, likely_teams)
    names = {word for line in webcast.lines for name in Row(line, sport, sides).names for word in fold(name).split()}
    rows = [Row(line, sport, sides, names) for line in webcast.lines]
    ours = _writers_team(rows, sides.teams, webcast.headings)
    claims = [
        _timed(_sided(row.claim(), row, ours, sides.teams), line.stamp.seconds, line.period, sport)
        for row, line in zip(rows, webcast.lines, strict=True)
        if line.stamp
    ]
    told = [_unless_no_event(claim, row) for claim, row in zip(claims, rows, strict=True)]
    facts = find_facts(webcast, sides, sport.name)
    return Reading(
        source="",
        origin="",
        kind="tags" if sport.rules.counts_down else "notes",
        sport=sport.name,
        teams=sides.teams,
        home_score_first=True,
        facts=replace(facts, sport=None, teams=None, finished=rows[-1].is_only(english().game_over)),
        claims=tuple(sorted(filter(None, told), key=lambda claim: claim.moment or 0)),
    )


def tag_of(line: Line, moment: float, sport: Sport, teams: Pair) -> Claim:
    """One row that is typed into a form."""
    row = Row(line, sport, Sides(teams, True, {fold(team): team for team in teams}))
    return replace(_sided(row.claim(), row, None, teams), moment=moment)


def _has_own_labels(lines: Sequence[Line]) -> bool:
    known = max(_known_rows(lines, sport) for sport in all_sports().values())
    return len(lines) <= MOST_SENTENCES and known < (1 - OWN_SHARE) * len(lines)


def _known_rows(lines: Sequence[Line], sport: Sport) -> int:
    return sum(bool(Row(line, sport, Sides(UNNAMED, False, {})).kind()) for line in lines)


def _sport_of(lines: Sequence[Line]) -> Sport | None:
    known = {name: _known_rows(lines, sport) for name, sport in all_sports().items()}
    best = max(reversed(known), key=known.__getitem__)
    return sport_named(best) if known[best] else None


def _sides_of(webcast: Webcast, sport: Sport, given: GivenFacts, likely: Pair | None) -> Sides:
    """Notes need not name the teams, and what stands in their brackets is seldom one."""
    bare = replace(
        webcast, lines=[Line(text="", team=line.team) for line in webcast.lines if not _is_a_side(line.team)]
    )
    titled = titled_teams(webcast.headings, sport.name, away_first=False)
    in_columns = len({fold(line.team) for line in bare.lines if line.team}) > 1
    return find_sides(bare, sport.name, given, titled or likely or (None if in_columns else UNNAMED))


def _is_a_side(team: str | None) -> bool:
    return fold(team or "") in english().us | english().them


def _writers_team(rows: Sequence[Row], teams: Pair, headings: Sequence[str]) -> str | None:
    """A writer knows the names of one team's players, and names the other team to tell its own apart."""
    with_names = {row.team for row in rows if row.team in teams and row.names_someone}
    without = {row.team for row in rows if row.team in teams} - with_names
    if len(with_names) == 1 or (len(without) == 1 and not with_names):
        return with_names.pop() if with_names else _rival(without.pop(), teams)
    if with_names or not any(row.team in (US, THEM) for row in rows):
        return None
    return teams[not english().away.isdisjoint(fold(" ".join(headings)).split())]


def _sided(claim: Claim, row: Row, ours: str | None, teams: Pair) -> Claim:
    team = {US: ours, THEM: _rival(ours, teams), None: ours if row.names_someone else None}.get(row.team, row.team)
    # A save is an event of the team that shot.
    return replace(claim, team=_rival(team, teams) if _is_save(row) else team)


def _is_save(row: Row) -> bool:
    return (kind := row.kind()) is not None and kind.role in RIVALS


def _rival(team: str | None, teams: Pair) -> str | None:
    return teams[team == teams[0]] if team else None


def _timed(claim: Claim, seconds: float, period: int | None, sport: Sport) -> Claim:
    """A clock that never stops may have been noted in place of the recording's time."""
    rules = sport.rules
    if rules.counts_down:
        return replace(claim, period=NO_PERIOD, moment=seconds)
    period = period or min(int(seconds // rules.period_seconds) + 1, rules.periods)
    return replace(claim, period=period, minute=rules.minute_at(period, seconds), clock=seconds, moment=seconds)


def _unless_no_event(claim: Claim, row: Row) -> Claim | None:
    if not (row.is_only(english().no_events) or (row.is_only(english().game_over) and not claim.people)):
        return claim
    return replace(claim, type=SCORE_CHECK, tags=(), team=None, score=row.score) if row.score else None
