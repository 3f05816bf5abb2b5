"""WebVTT chapters, which let a player skip from event to event in the recording itself."""

import html
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from actions import wording
from actions.reel.pick import Pick
from actions.reel.recordings import SourceFile, source_at


def by_source(picks: Sequence[Pick]) -> dict[SourceFile, list[Pick]]:
    groups = defaultdict(list)
    for pick in picks:
        groups[source_at(pick.hit.game, pick.spans[0].start)].append(pick)
    return groups


def write_chapters(source: SourceFile, picks: Sequence[Pick], target: Path) -> None:
    """Chapters may not overlap, so each ends where the next starts, and events that start together share one."""
    together = defaultdict(list)
    for pick in picks:
        together[round(pick.spans[0].start - source.offset, 3)].append(pick)
    starts = sorted(together)
    cues = ["WEBVTT"]
    for start, following in zip(starts, [*starts[1:], source.recording.duration], strict=True):
        end = min(following, max(pick.spans[-1].end for pick in together[start]) - source.offset)
        title = " ".join(" / ".join(wording.event_title(*pick.hit) for pick in together[start]).split())
        cues.append(f"{timestamp(start)} --> {timestamp(end)}\n{html.escape(title, quote=False)}")
    target.write_text("\n\n".join(cues) + "\n", encoding="utf-8")


def timestamp(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"
