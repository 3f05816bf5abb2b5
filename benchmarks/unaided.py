"""What a recording gives by itself, and whether another game's text is told from its own, on held-out broadcasts."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import mean

from msgspec.structs import replace

from annotation.alignment import align
from annotation.alignment.spotting import spot
from annotation.model import UNNAMED, ClockStretch, Game, Scan, ScoreReading
from annotation.webcast import read_game
from benchmarks.alignment import ARCHIVE, DAMAGE, SOCCER, Figure, damaged
from benchmarks.alignment_labels import TYPES, Broadcast, kick_off, shows, split, time_of

BEST = 12  # clips, which is about five minutes
WORTH_SEEING = ("goal", "shot", "yellow_card", "red_card")
EXCERPT = 1500, 2400  # seconds of the first half
BARE = Game(id="", source="", sport="soccer", rules=SOCCER.rules, home=UNNAMED[0], away=UNNAMED[1])


def measure(work: Path) -> Iterator[Figure]:
    if not ARCHIVE.exists():
        return
    shutil.unpack_archive(ARCHIVE, work)
    games = [game for game in split(work)[1] if (game.folder / "flashscore.csv").exists()]
    texts = [read_game(str(game.folder / "flashscore.csv")) for game in games]
    for quality, share in DAMAGE.items():
        plain = [damaged(game.scan(), share) for game in games]
        scored = [replace(scan, scores=_scoreboard(game, scan)) for game, scan in zip(games, plain, strict=True)]
        figures = [*_spotting(games, plain, scored)]
        for name, scans in {"score read": scored, "no score": plain}.items():
            figures += [*_pairing(name, scans, texts), *_pairing(f"{name}, 15 minutes", [*map(_excerpt, scans)], texts)]
        yield from ((f"{quality}: {name} of {len(each)}", 100 * mean(each), "%") for name, each in figures)


def _spotting(
    games: Sequence[Broadcast], plain: Sequence[Scan], scored: Sequence[Scan]
) -> Iterator[tuple[str, list[bool]]]:
    shown, among_best, worthwhile = [], [], []
    for game, without, with_score in zip(games, plain, scored, strict=True):
        goals = [time_of(action) for action in game.labels.actions if action.label == "Goal"]
        worth = [time_of(action) for action in game.labels.actions if TYPES.get(action.label) in WORTH_SEEING]
        stated = [event for event in spot(BARE, with_score, {}).events if event.points]
        best = sorted(spot(BARE, without, {}).events, key=lambda event: (event.priority, -event.drama))[:BEST]
        shown += [any(shows(event.clip, at) for event in stated) for at in goals]
        among_best += [any(shows(event.clip, at) for event in best) for at in goals]
        worthwhile += [any(shows(event.clip, at) for at in worth) for event in best]
    yield "score read, goals shown", shown
    yield f"no score, goals among the {BEST} best clips", among_best
    yield "no score, best clips with an attempt or a card", worthwhile


def _pairing(name: str, scans: Sequence[Scan], texts: Sequence[Game]) -> Iterator[tuple[str, list[bool]]]:
    def gets_clips(order: Sequence[Game]) -> list[bool]:
        return [align(text, scan).report.placed > 0 for text, scan in zip(order, scans, strict=True)]

    yield f"{name}, its own text refused", [not each for each in gets_clips(texts)]
    yield f"{name}, another game given clips", gets_clips([*texts[1:], texts[0]])


def _scoreboard(game: Broadcast, scan: Scan) -> tuple[ScoreReading, ...]:
    """It follows each goal by 4 to 45 s."""
    random, score, start, readings = Random(game.folder.name), (0, 0), kick_off(1), []
    for goal in sorted((action for action in game.labels.actions if action.label == "Goal"), key=time_of):
        readings.append(ScoreReading(start, time_of(goal) + 2, score))
        score = score[0] + (goal.team != "away"), score[1] + (goal.team == "away")
        start = time_of(goal) + random.uniform(4, 45)
    return tuple(each for each in (*readings, ScoreReading(start, scan.duration, score)) if each.start < each.end)


def _excerpt(scan: Scan) -> Scan:
    start, end = EXCERPT
    shots, scores = (
        tuple(
            replace(each, start=max(each.start, start) - start, end=min(each.end, end) - start)
            for each in spans
            if each.end > start and each.start < end
        )
        for spans in (scan.shots, scan.scores)
    )
    clock = ClockStretch(0, end - start, 1, start - kick_off(1), end - kick_off(1))
    return Scan(scan.sport, end - start, (clock,), shots, scores)
