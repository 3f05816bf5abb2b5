"""What each event meant to its game, and so how much it is worth seeing. The weights are in each sport's drama.yml."""

import math
import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from annotation.model import HIGHLIGHT, NO_PERIOD, Event, Game, Score
from annotation.reconcile.credit import credited_side
from annotation.sports import Sport, sport_named

Fact = tuple[int, str]  # an event's position in the game, and something that is true of it

# These facts become tags where the sport has them. The others only weigh on priority and drama.
MEANINGS = ("equaliser", "go_ahead", "winner", "buzzer_beater", "clutch")


class Rank(Struct, frozen=True):
    types: frozenset[str]
    priority: int
    drama: tuple[float, float]  # with no weighty fact, and the most that such facts can raise it to
    any_of: frozenset[str] = frozenset()
    all_of: frozenset[str] = frozenset()

    def fits(self, event: Event, facts: set[str]) -> bool:
        has_any = not self.any_of or not self.any_of.isdisjoint(facts)
        return event.type in self.types and has_any and self.all_of <= facts


class SetPieces(Struct, frozen=True):
    attempts: frozenset[str]
    credited_by: dict[str, frozenset[str]]  # each set piece, and the tags of an attempt that came from it
    credited_within: float  # seconds between their tags
    obvious_within: float  # an attempt that follows this soon needs no such tag


class DramaTable(Struct, frozen=True):
    ranks: tuple[Rank, ...]  # the first that fits
    weights: dict[str, float]  # the share of a rank's remaining range that a fact adds
    replay_weight: float
    late_seconds: float  # left in the last period of regulation time, or in a later one
    close_margin: int
    winner_seconds: float = math.inf  # a lead taken with more than this left is no winner, even if it lasts
    buzzer_seconds: float = -math.inf
    phrases: dict[str, tuple[str, ...]] = {}
    set_pieces: SetPieces | None = None


ORDINARY = Rank(frozenset(), priority=3, drama=(0.0, 0.3))
OWN_LABEL = Rank(frozenset(), priority=2, drama=(0.1, 0.3))


def rate(game: Game) -> Game:
    """Set each event's priority, drama and the tags that say what it meant."""
    sport, table = sport_named(game.sport), _table(game.sport)
    facts = [set(event.tags).difference(MEANINGS) for event in game.events]
    for finder in (_score_facts, _shootout_facts, _set_piece_facts, _phrase_facts):
        for position, fact in finder(game, table):
            facts[position].add(fact)
    return replace(game, events=tuple(_rated(*pair, sport, table) for pair in zip(game.events, facts, strict=True)))


def score_changes(game: Game) -> Iterator[tuple[int, Score, Score]]:
    """The position of each event that scored, with the score before and after it."""
    before = (0, 0)
    for position, event in enumerate(game.events):
        if not event.points or not (event.score or event.team):
            continue
        side = credited_side(event.team, event.tags, game.teams)
        for_home = side == 0 or (side is None and event.score is not None and event.score[0] > before[0])
        home, away = (event.points, 0) if for_home else (0, event.points)
        after = event.score or (before[0] + home, before[1] + away)
        yield position, (after[0] - home, after[1] - away), after
        before = after


@cache
def _table(sport: str) -> DramaTable:
    return sport_named(sport).table("drama.yml", DramaTable)


def _rated(event: Event, facts: set[str], sport: Sport, table: DramaTable) -> Event:
    if event.type == HIGHLIGHT:  # rated by whatever found it
        return event
    unranked = ORDINARY if event.type in sport.events else OWN_LABEL
    rank = next((rank for rank in table.ranks if rank.fits(event, facts)), unranked)
    unreached = math.prod(1 - weight for fact, weight in table.weights.items() if fact in facts)
    unreached *= (1 - table.replay_weight) ** event.replays
    least, most = rank.drama
    tags = [tag for tag in event.tags if tag not in MEANINGS]
    tags += [tag for tag in MEANINGS if tag in facts and tag in sport.tags]
    return replace(event, tags=tuple(tags), priority=rank.priority, drama=round(most - (most - least) * unreached, 3))


def _score_facts(game: Game, table: DramaTable) -> Iterator[Fact]:
    changes = {position: (before, after) for position, before, after in score_changes(game)}
    if any(event.points and not (event.score or event.team) for event in game.events):
        # After a score by nobody knows whom, only a stated score tells who leads.
        changes = {position: change for position, change in changes.items() if game.events[position].score}
    score, lasting_lead = (0, 0), None
    for position, event in enumerate(game.events):
        before, score = changes.get(position, (score, score))
        played = -math.inf if event.period == NO_PERIOD else game.rules.time_of(event).elapsed
        left = game.rules.length(event.period) - played
        left_in_game = left if event.period >= game.rules.periods else math.inf
        late, close = left_in_game <= table.late_seconds, abs(before[0] - before[1]) <= table.close_margin
        lead_changed = _leader(before) != _leader(score)
        holds = {
            "late": late,
            "close": close,
            "clutch": late and close,
            "equaliser": lead_changed and not _leader(score),
            "go_ahead": lead_changed and bool(_leader(score)),
            "buzzer_beater": event.points > 1 and event.clock is not None and left <= table.buzzer_seconds,
        }
        yield from ((position, fact) for fact, true in holds.items() if true)
        if lead_changed:
            lasting_lead = position if holds["go_ahead"] and left_in_game <= table.winner_seconds else None
    if lasting_lead is not None and game.finished and _leader(game.score or score) == _leader(score):
        yield lasting_lead, "winner"


def _leader(score: Score) -> int:
    """1 for the home side, -1 for the away side, 0 when they are level."""
    return (score[0] > score[1]) - (score[0] < score[1])


def _shootout_facts(game: Game, table: DramaTable) -> Iterator[Fact]:
    kicks = [i for i, event in enumerate(game.events) if event.period == game.rules.shootout_period]
    kicks = [i for i in kicks if game.events[i].type == "shootout_kick"]
    if kicks and game.finished:
        yield kicks[-1], "decider"


def _set_piece_facts(game: Game, table: DramaTable) -> Iterator[Fact]:
    if not (pieces := table.set_pieces):
        return
    latest = None
    for position, event in enumerate(game.events):
        if event.type in pieces.credited_by:
            latest = position
        elif event.type in pieces.attempts and latest is not None:
            if _came_from(game.events[latest], event, game, pieces):
                yield latest, "led_to_attempt"
            latest = None


def _came_from(piece: Event, attempt: Event, game: Game, pieces: SetPieces) -> bool:
    if piece.period != attempt.period or (piece.team and attempt.team and piece.team != attempt.team):
        return False
    wait = game.rules.time_of(attempt).elapsed - game.rules.time_of(piece).elapsed
    if not pieces.credited_by[piece.type].isdisjoint(attempt.tags):
        return wait <= pieces.credited_within
    return None not in (piece.clock, attempt.clock) and wait <= pieces.obvious_within


def _phrase_facts(game: Game, table: DramaTable) -> Iterator[Fact]:
    for fact, phrases in table.phrases.items():
        pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b")
        yield from ((i, fact) for i, event in enumerate(game.events) if pattern.search(event.text.lower()))
