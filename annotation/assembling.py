"""A game from all that is known of it: its webcasts, its recording, and the user's tags."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from annotation.alignment import Report, align
from annotation.alignment.footage import Footage
from annotation.alignment.report import TAGS_BY_RECORDING, spotted_report
from annotation.alignment.spotting import highlights_in, spot, with_untold_scores
from annotation.alignment.tagging import placed_tags, with_tags
from annotation.drama import rate
from annotation.model import NO_PERIOD, TEAMMATES, UNNAMED, Facts, Game, GivenFacts, Reading, Role, Scan
from annotation.reconcile import doubts
from annotation.reconcile.matching import in_order_of
from annotation.reconcile.reconciling import reconcile


class Assembly(NamedTuple):
    game: Game  # its events still need their ids
    report: Report


def assemble(
    readings: Sequence[Reading], given: GivenFacts, scan: Scan, starts: Mapping[int, float], *, same_game: bool
) -> Assembly:
    has_game_time = bool(scan.clock or starts)
    texts = [each for each in readings if each.kind == "webcast" or (each.kind == "notes" and has_game_time)]
    tags = [each for each in readings if each.kind != "name" and each not in texts]
    if texts:
        game, report = align(reconcile(texts, given), scan, starts, same_game=same_game)
        if game.play_by_play and not (game.finished or report.is_other_game):
            game = with_untold_scores(game, scan, starts)
        if not has_game_time:  # the text cannot be placed, and the recording still has its highlights
            game = replace(game, events=(*game.events, *highlights_in(Footage(scan, game.rules, starts))))
    else:
        sides_given = bool(given.home and given.away)
        game = spot(_without_events(readings, given), scan, starts, sides_given=sides_given)
    if tags:
        game = _tagged(game, tags, Footage(scan, game.rules, starts), keeps_score=bool(texts or scan.scores))
    if not texts:
        report = spotted_report(game, (TAGS_BY_RECORDING,) if any(each.kind == "notes" for each in tags) else ())
    return Assembly(game, report)


def _without_events(readings: Sequence[Reading], given: GivenFacts) -> Game:
    """The teams and the facts: those that notes give, and else those of the recording's name."""
    named = [each for each in readings if each.teams != UNNAMED] or readings
    ranked = sorted(named, key=lambda each: (each.kind != "name", each.saved))
    bare = [
        replace(
            each,
            origin=str(rank),
            saved=rank,
            teams=ranked[-1].teams,
            facts=replace(each.facts, finished=None),
            claims=(),
        )
        for rank, each in enumerate(ranked)
    ]
    return replace(reconcile(bare, given), score=None, doubts=())


def _tagged(game: Game, readings: Sequence[Reading], footage: Footage, *, keeps_score: bool) -> Game:
    tagged = reconcile([_as_one(readings, game)])
    tags = placed_tags(tagged.events, footage)
    if keeps_score:
        events = with_tags(game.events, [replace(tag, score=None) for tag in tags])
        joined = replace(game, events=events)
        is_new = sum(event.points for event in events) > sum(event.points for event in game.events)
        return rate(
            replace(joined, doubts=(*game.doubts, *["A tag tells of a score that no other source has."] * is_new))
        )
    has_scores = any(tag.points for tag in tags)
    game = replace(game, events=with_tags(game.events, tags), score=tagged.score if has_scores else None)
    said = doubts.of_game(game) if has_scores else ()
    return rate(replace(game, finished=tagged.finished or not has_scores, doubts=tuple(said)))


def _named(written: str, role: Role, team: str | None, game: Game) -> str:
    """A shirt number is its wearer, where the line-ups have just one."""
    squads = (
        squad for own, squad in (game.lineups or {}).items() if team is None or (own == team) == (role in TEAMMATES)
    )
    wearers = [player.name for squad in squads for player in squad if f"#{player.number}" == written]
    return wearers[0] if len(wearers) == 1 else written


def _as_one(readings: Sequence[Reading], game: Game) -> Reading:
    """The latest version of each, timed by the recording, with the game's own names for the teams."""
    latest = {each.origin: each for each in sorted(readings, key=lambda each: each.saved)}
    claims = {}
    for reading in latest.values():
        order = reading.teams if reading.teams == UNNAMED else in_order_of(game.teams, reading.teams)
        names: dict[str | None, str] = dict(zip(order, game.teams, strict=True))
        for claim in reading.claims:
            score = claim.score if order == reading.teams or not claim.score else (claim.score[1], claim.score[0])
            timed = replace(claim, period=NO_PERIOD, minute=None, clock=None, team=names.get(claim.team), score=score)
            timed = replace(
                timed, people={role: _named(name, role, timed.team, game) for role, name in claim.people.items()}
            )
            claims[claim.moment, claim.type, claim.people.get("player")] = timed
    is_over = any(each.facts.finished for each in latest.values())
    return Reading(
        source=game.source,
        origin="",
        kind="tags",
        sport=game.sport,
        teams=game.teams,
        home_score_first=True,
        facts=Facts(finished=is_over, rules=game.rules),
        claims=tuple(sorted(claims.values(), key=lambda claim: claim.moment or 0)),
    )
