"""Whether two tellings are of one game. Each thing that they agree or differ on moves the log of the odds."""

import math
import sys
import zlib
from collections.abc import Sequence

from annotation.model import NO_PERIOD, ROLES, UNNAMED, Event, Game, GameTime, Pair, Rules
from annotation.names import category_in, fold, same_team, slug, surname, team_key, without_category
from annotation.reconcile.matching import in_order_of, respelled, same_player, twins

SURE = 2.0  # odds beyond this, either way, settle it
DAYS_APART = 1  # one game's date differs by no more between time zones

SAME_MINUTE = 60  # seconds
MOSTLY = 0.8

BY_DAYS_APART = (4.0, 1.0)
SAME_COMPETITION, OTHER_COMPETITION = 1.0, -2.0  # sources name one competition in many ways
OTHER_STAGE = -2.0
OTHER_CATEGORY = -6.0  # women and men, or two age groups
OTHER_GROUND = -1.5  # on neutral ground, sources differ on who is at home

SAME_SCORE = 5.0  # a goal or basket, by the same player at the same time
UNNAMED_SCORE = 1.5  # at the same time, where either names nobody
LONE_SCORE = -2.5  # one that the other lacks, as when a page has missed a goal
RIVAL_SCORES = -5.0  # each has one that the other lacks, and they share none
SAME_HAPPENING, MOST_FROM_HAPPENINGS = 4.0, 6.0  # any other event, by the same player at the same time
OTHER_PERSON, MOST_PEOPLE = -2.5, 2  # where no name is in both: for each in the one that has fewer


def game_id(game: Game) -> str:
    """Readable, and safe as a file name. Without a date, the scoring tells one meeting from the next."""
    teams = "-".join(slug(team_key(team)) for team in game.teams)
    if game.date:
        return f"{game.date}-{teams}"
    story = [(event.period, event.minute, event.score) for event in game.events if event.points]
    return f"{teams}-{zlib.crc32(repr(story or len(game.events)).encode()):08x}"


def may_be_same(one: Game, other: Game) -> bool:
    """By the sport, the clubs and the day alone, so it needs no events."""
    if UNNAMED in (one.teams, other.teams):
        return False
    if one.sport != other.sport or (one.date and other.date and abs((one.date - other.date).days) > DAYS_APART):
        return False
    ours, theirs = _clubs(one), _clubs(other)
    return any(all(map(same_team, ours, order)) for order in (theirs, theirs[::-1]))


def odds_of_same(one: Game, other: Game, *, same_footage: bool = False) -> float:
    """Clubs may meet twice in a day, so where both tell of events and none agrees, the facts settle nothing."""
    if not may_be_same(one, other):
        return -math.inf
    by_events, any_agrees = _by_events(one, other)
    odds = odds_by_facts(one, other) + by_events
    return odds if any_agrees or same_footage or not (one.events and other.events) else min(odds, 0)


def scores_alike(spotted: Game, told: Game) -> bool:
    """Whether the text has each score that the scoreboard showed, at about its time, whatever the teams are called."""

    def scores(game: Game) -> list[tuple[list[int], GameTime]]:
        return [(sorted(each.score), game.rules.time_of(each)) for each in game.events if each.points and each.score]

    def is_near(one: GameTime, other: GameTime) -> bool:
        return one.period == NO_PERIOD or (
            one.period == other.period and abs(one.elapsed - other.elapsed) < 3 * SAME_MINUTE
        )

    seen, theirs = scores(spotted), scores(told)
    alike = sum(any(score == other and is_near(time, then) for other, then in theirs) for score, time in seen)
    return spotted.sport == told.sport and alike > MOSTLY * len(seen)


def _clubs(game: Game) -> Pair:
    return without_category(game.home), without_category(game.away)


def odds_by_facts(one: Game, other: Game) -> float:
    odds = BY_DAYS_APART[abs((one.date - other.date).days)] if one.date and other.date else 0
    if one.competition and other.competition:
        shorter, longer = sorted((set(fold(game.competition or "").split()) for game in (one, other)), key=len)
        odds += SAME_COMPETITION if shorter <= longer else OTHER_COMPETITION
    if one.stage and other.stage and one.stage != other.stage:
        odds += OTHER_STAGE
    categories = [category_in(f"{game.home} {game.away} {game.competition or ''}") for game in (one, other)]
    # With no competition named, plain names may be those of any side of the clubs.
    if categories[0] != categories[1] and all(
        each or game.competition for each, game in zip(categories, (one, other), strict=True)
    ):
        odds += OTHER_CATEGORY
    return odds + OTHER_GROUND * (in_order_of(_clubs(one), _clubs(other)) != _clubs(other))


def _by_events(one: Game, other: Game) -> tuple[float, bool]:
    """And whether any event is in both. Unnamed corners a few minutes apart are in any two games."""
    ours, theirs = one.events, respelled(other.events, other.teams, one.teams)
    pairs = twins(ours, theirs, one.teams, one.rules)
    scores = [same_player(ours[at], theirs[twin]) for at, twin in pairs.items() if ours[at].points]
    happenings = sum(_alike(ours[at], theirs[twin], one.rules) for at, twin in pairs.items() if not ours[at].points)
    both_reach = min(_reach(one), _reach(other))
    lone = [
        sum(
            bool(event.points) and at not in paired and one.rules.time_of(event) <= both_reach
            for at, event in enumerate(events)
        )
        for events, paired in ((ours, pairs.keys()), (theirs, set(pairs.values())))
    ]
    names = [_surnames(ours), _surnames(theirs)]
    odds = (
        SAME_SCORE * scores.count(True)
        + UNNAMED_SCORE * scores.count(None)
        + LONE_SCORE * (scores.count(False) + sum(lone))
        + RIVAL_SCORES * (all(lone) and not any(scores))
        + min(SAME_HAPPENING * happenings, MOST_FROM_HAPPENINGS)
        + OTHER_PERSON * min(*map(len, names), MOST_PEOPLE) * names[0].isdisjoint(names[1])
    )
    return odds, bool(scores or happenings) or any(same_player(ours[at], theirs[twin]) for at, twin in pairs.items())


def _alike(one: Event, other: Event, rules: Rules) -> bool:
    """Closely enough not to be chance: two sides that meet again have the same players fouling and shooting."""
    close = abs(rules.time_of(one).elapsed - rules.time_of(other).elapsed) <= SAME_MINUTE
    return close and (same_player(one, other) or one.text == other.text)


def _reach(game: Game) -> GameTime:
    if game.finished:
        return GameTime(sys.maxsize, 0)
    return game.rules.time_of(game.events[-1]) if game.events else GameTime(0, 0)


def _surnames(events: Sequence[Event]) -> set[str]:
    return {surname(name) for event in events for role in ROLES if (name := getattr(event, role))}
