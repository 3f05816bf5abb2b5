"""The steps of spotting, in order."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from annotation.alignment.footage import Footage
from annotation.alignment.moments import settle
from annotation.alignment.placing import LEAST_CONFIDENCE, check_scan, unplaced
from annotation.alignment.scoreboard import standing_scores
from annotation.alignment.spotting.highlights import highlights_in
from annotation.alignment.spotting.scores import ScoreSpotter, SpottedScore
from annotation.drama import rate, score_changes
from annotation.model import HIGHLIGHT, UNNAMED, Event, Game, Pair, Scan, Score, ScoreReading
from annotation.reconcile.changes import with_ids
from annotation.reconcile.rules import rules_for
from annotation.sports import sport_named
from annotation.team_labels import order_odds

SURE_OF_ORDER = 1.5  # the log of the odds by which the names on screen must favour one order of the teams
LAST_SECONDS = 30  # a scoreboard may go this long before the clock runs out


def spot(game: Game, scan: Scan, period_starts: Mapping[int, float], *, sides_given: bool = False) -> Game:
    """Give a game that has no events those of its recording.

    `sides_given` says that its teams stand as scoreboards usually put them, should this one's names be unreadable.
    """
    check_scan(game, scan)
    sport = sport_named(game.sport)
    rules = rules_for(sport, game.competition, (stretch.clock_from for stretch in scan.clock))
    footage, readings = Footage(scan, rules, period_starts), standing_scores(scan.scores)
    usual = game.teams[::-1] if sport.away_first else game.teams
    on_screen = _as_on_screen(game, scan) or (usual if sides_given else None)

    spotted = list(ScoreSpotter(footage).scores(readings))
    scores = [_sided(*pair, on_screen, game) for pair in zip(_placed(spotted, footage), spotted, strict=True)]
    events = _in_order(scores, spotted, highlights_in(footage, scores))

    final = _home_first(readings[-1].score, on_screen, game) if readings else None
    game = replace(game, rules=rules, events=events, score=final, finished=_is_over(footage, readings))
    assumed = on_screen if on_screen and not _as_on_screen(game, scan) else None
    return rate(with_ids(replace(game, doubts=(*game.doubts, *_doubts(game, readings, assumed)))))


def with_untold_scores(game: Game, scan: Scan, period_starts: Mapping[int, float]) -> Game:
    """Add the scores that the screen shows beyond the end of an unfinished text."""
    told = [(0, 0), *(after for _, _, after in score_changes(game))]
    total = max(sum(told[-1]), sum(event.points for event in game.events))
    readings = standing_scores(scan.scores)
    if not readings or sum(readings[-1].score) <= total:
        return game
    known = [reading for reading in readings if sum(reading.score) <= total]
    on_screen = _as_on_screen(game, scan) or _by_scores(game, {reading.score for reading in known}, told)
    footage = Footage(scan, game.rules, period_starts)
    spotted = list(ScoreSpotter(footage).scores(readings[max(len(known) - 1, 0) :]))
    if known:  # in a leap, the text may have told the first
        spotted = [each for each in spotted if not each.event.score or sum(each.event.score) > total]
    scores = (_sided(*pair, on_screen, game) for pair in zip(_placed(spotted, footage), spotted, strict=True))
    score = _home_first(readings[-1].score, on_screen, game)
    return rate(with_ids(replace(game, events=(*game.events, *scores), score=score)))


def _by_scores(game: Game, seen: set[Score], told: Sequence[Score]) -> Pair | None:
    """The teams in the order of the scoreboard, if only one order gives the scores that the text tells."""
    straight, crossed = (len(seen.intersection(each)) for each in (told, [score[::-1] for score in told]))
    return None if straight == crossed else game.teams if straight > crossed else (game.away, game.home)


def _placed(spotted: Sequence[SpottedScore], footage: Footage) -> Iterator[Event]:
    """A score that the recording does not show keeps the time at which it was first seen to stand."""
    beliefs = {at: each.belief for at, each in enumerate(spotted) if each.belief}
    moments = {at: settle(belief, footage.timing.kind_of(spotted[at].event)) for at, belief in beliefs.items()}
    for event, each in zip(footage.placed([each.event for each in spotted], moments), spotted, strict=True):
        if (event.confidence or 0) >= LEAST_CONFIDENCE:
            yield event
            continue
        before, after = (footage.time_at(time) for time in each.change)
        is_near = before and after and before.period == after.period and after.elapsed - before.elapsed < 60
        yield footage.timed(unplaced(each.event), before if is_near else None)


def _as_on_screen(game: Game, scan: Scan) -> Pair | None:
    """The teams in the order of the scoreboard, if its names tell that."""
    if game.teams == UNNAMED:
        return UNNAMED
    straight, crossed = order_odds(scan.teams, game.teams, game.sport) if scan.teams else (0, 0)
    if abs(straight - crossed) < SURE_OF_ORDER or max(straight, crossed) < 0:
        return None
    return game.teams if straight > crossed else (game.away, game.home)


def _home_first(score: Score | None, on_screen: Pair | None, game: Game) -> Score | None:
    if score is None or (on_screen is None and score[0] != score[1]):
        return None
    return score if on_screen == game.teams else (score[1], score[0])


def _sided(event: Event, spotted: SpottedScore, on_screen: Pair | None, game: Game) -> Event:
    if on_screen is None:
        return replace(event, score=None)
    return replace(event, team=on_screen[spotted.side], score=_home_first(event.score, on_screen, game))


def _in_order(scores: Sequence[Event], spotted: Sequence[SpottedScore], others: Sequence[Event]) -> tuple[Event, ...]:
    """The scores keep the scoreboard's order, whatever their moments."""
    ordered, waiting = [], list(others)
    for event, each in zip(scores, spotted, strict=True):
        while waiting and (waiting[0].moment or 0) < (event.moment or each.change.end):
            ordered.append(waiting.pop(0))
        ordered.append(event)
    return *ordered, *waiting


def _is_over(footage: Footage, readings: Sequence[ScoreReading]) -> bool:
    """With no score on screen, there is no result that could be unfinished."""
    if not readings:
        return True
    rules, end = footage.rules, footage.time_at(readings[-1].end)
    end = end or footage.time_at(footage.timeline.last_read - 1)
    is_level = readings[-1].score[0] == readings[-1].score[1]
    if end is None or (is_level and rules.shootout_period is None):
        return False
    is_last = end.period >= rules.periods and (end.period != rules.first_extra_period or not rules.shootout_period)
    return is_last and end.elapsed >= rules.length(end.period) - (1 if rules.clock_stops else LAST_SECONDS)


def _doubts(game: Game, readings: Sequence[ScoreReading], assumed: Pair | None) -> Iterator[str]:
    scores = [event for event in game.events if event.type != HIGHLIGHT]
    if not readings:
        yield "There is no play-by-play, and no score on screen, so what each highlight shows is unknown."
        return
    yield "There is no play-by-play: the scores are read from the screen, and no player is known."
    if scores and not scores[0].team:
        yield "The names on the scoreboard could not be read, so it is unknown which team made each score."
    if assumed and scores:
        yield f"The names on the scoreboard could not be read, so its first number is taken to be {assumed[0]}'s."
    total = sum(readings[-1].score)
    if missing := total - sum(event.points for event in scores):
        yield f"Left out, since they are not seen to be scored: {missing} of the {total} on the scoreboard."
