"""Games and scans, laid out for people."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from rich import box
from rich.table import Table
from rich.text import Text

from actions import wording
from annotation.model import Game, Scan, Span, minutes_and_seconds
from bot.cli.output import out
from indexer.library import GameSummary, Version
from indexer.location import command_line

STYLE_OF_PRIORITY = {1: "bold", 2: "", 3: "dim"}


def timecode(seconds: float) -> str:
    """1:37 or 1:02:10, as a player shows it."""
    hours, rest = divmod(round(seconds), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else minutes_and_seconds(rest)


def title(game: Game) -> Text:
    occasion = ", ".join(filter(None, (game.competition, game.stage)))
    facts = filter(None, (occasion, wording.day(game), None if game.finished else "unfinished"))
    return Text.assemble((wording.fixture(game), "bold"), *(f" · {fact}" for fact in facts))


def show_events(game: Game) -> None:
    clips = any(event.clip for event in game.events)
    table = _table("Time", "Event", "Who", "Score", *(["Clip"] if clips else []))
    for event in game.events:
        score = wording.score_text(event.score) if event.score and event.points else ""
        cells = game.rules.when(event), wording.what(game, event), wording.who(event), score
        table.add_row(*cells, *([_span(event.clip)] if clips else []), style=STYLE_OF_PRIORITY.get(event.priority))
    out.print(title(game))
    out.print(table, soft_wrap=False)


def show_scan(scan: Scan) -> None:
    views = Counter(shot.view for shot in scan.shots)
    by_view = ", ".join(f"{number:,} {view}" for view, number in views.most_common())
    replays = sum(shot.replay for shot in scan.shots)
    out.print(f"{timecode(scan.duration)} of {scan.sport}", style="bold")
    out.print(f"{wording.counted(len(scan.shots), 'shots')}: {by_view}; {replays:,} in replays")
    if scan.teams or scan.scores:
        one, other = scan.teams or ("", "")
        score = "–".join(map(str, scan.scores[-1].score)) if scan.scores else "v"
        out.print(Text(f"Last on the scoreboard: {f'{one} {score} {other}'.strip()}"))
    if not scan.clock:
        out.print("No game clock was found. `add` and `align` take each period's start instead: --period-start 1=1:37")
        return
    table = _table("Period", "In the recording", "Game clock")
    for period, run in groupby(scan.clock, key=lambda stretch: stretch.period):
        stretches = list(run)
        first, last = stretches[0], stretches[-1]
        clock = " to ".join(map(minutes_and_seconds, (first.clock_from, last.clock_to)))
        table.add_row(str(period or "?"), _span(Span(first.start, last.end)), clock)
    out.print(table, soft_wrap=False)


def show_games(summaries: Sequence[GameSummary], library: Path) -> None:
    """Two lines a game, and no table: an id is there to be copied, so it must not be cut or wrapped."""
    for summary in summaries:
        video = _video(summary, library)
        out.print(Text.assemble(title(summary.game), "\n  ", (f"{summary.game.id} · ", "dim"), video))
    recorded = sum(bool(summary.game.recordings) for summary in summaries)
    out.print(f"\n{wording.counted(len(summaries), 'games')}, {recorded:,} with a recording.")


def show_versions(versions: Sequence[tuple[str, int, Version]]) -> None:
    """Each with the words that restore it."""
    for game_id, steps, version in versions:
        fate = f"written {version.time:%Y-%m-%d %H:%M}, then {'removed' if version.removed else 'replaced'}"
        out.print(Text.assemble(game_id, f" --back {steps}" * (steps > 1), (f"  {fate}", "dim")))


def _video(summary: GameSummary, library: Path) -> Text:
    if not summary.game.recordings:
        return Text("no recording", "dim")
    if not all(Path(recording.path).exists() for recording in summary.game.recordings):
        relink = command_line(library, "relink", summary.game.id, "VIDEO...")
        return Text(f"its recording has moved: use `{relink}`", "yellow")
    return Text(wording.counted(summary.clips, "clips"), "green" if summary.clips else "yellow")


def _span(span: Span | None) -> str:
    return f"{timecode(span.start)}–{timecode(span.end)}" if span else ""


def _table(*columns: str) -> Table:
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, highlight=False)
    for column in table.columns:
        column.overflow = "fold"
    return table
