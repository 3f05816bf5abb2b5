"""Sentences for the user on what was left out, guessed or does not add up."""

from collections.abc import Iterable, Iterator, Sequence

from annotation.model import Event, Game
from annotation.reconcile.box_score import comparisons
from annotation.reconcile.credit import credited_side
from annotation.reconcile.draft import Draft
from annotation.reconcile.score import SURE, Scoring
from annotation.sports import sport_named

MOST_OF_A_KIND = 5  # named in one sentence


def of_claims(game: Game, scoring: Scoring, disputed: Sequence[tuple[Draft, str]]) -> Iterator[str]:
    def named(drafts: Iterable[Draft]) -> list[str]:
        return [_named(game, draft.event()) for draft in drafts]

    kinds = {
        "Left out, since the score has no room": named(
            d for d in scoring.dropped if d not in scoring.unsure and _is_firm(d)
        ),
        "Left out, since the words leave it unsure": named(scoring.unsure),
        "Left out, since no minute is told": [
            _named(game, each.event(), "after") for each in scoring.untimed if each.points or each.type == "red_card"
        ],
        "The sources differ on who scored": [
            f"{_named(game, each.event())}, or by {other}" for each, other in disputed
        ],
    }
    yield from (f"{kind}: {_listed(items)}." for kind, items in kinds.items() if items)


def of_game(game: Game) -> Iterator[str]:
    points = dict.fromkeys((0, 1, None), 0)
    for event in game.events:
        points[credited_side(event.team, event.tags, game.teams)] += event.points
    if unnamed := [_named(game, event) for event in game.events if event.points and not event.player]:
        yield f"The scorer is unknown: {_listed(unnamed)}."
    if game.score is None:
        yield from ["The score is unknown, since it is not sure who made each score."] * (
            game.play_by_play or any(points.values())
        )
    elif (points[0], points[1]) != game.score or points[None]:
        told = f"{points[0]}–{points[1]}" + (f", with {points[None]} more by an unknown team" if points[None] else "")
        yield f"The score is {game.score[0]}–{game.score[1]}, but its events add up to {told}."
    elif differing := [each for each in comparisons(game, only_exact=True) if each.listed != each.counted]:
        named = [
            f"{each.player}'s {each.total.replace('_', ' ')} ({each.listed}, not {each.counted})" for each in differing
        ]
        yield f"The box score differs on {_listed(named)}."


def _is_firm(dropped: Draft) -> bool:
    """Prose is full of near misses and recaps that only the score tells from goals."""
    return dropped.claim.certainty == 1 or ("announced" in dropped.claim.cues and dropped.claim.certainty >= SURE)


def _named(game: Game, event: Event, when: str = "at") -> str:
    kind = sport_named(game.sport).event_type(event.type).one
    return f"the {kind} {when} {game.rules.when(event)}" + (f" by {event.player}" if event.player else "")


def _listed(items: Sequence[str]) -> str:
    more = len(items) - MOST_OF_A_KIND
    return "; ".join(items[:MOST_OF_A_KIND]) + (f"; and {more} more" if more > 0 else "")
