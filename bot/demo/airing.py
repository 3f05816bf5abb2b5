"""Playing a finished game as if it were on now: a recording that grows, and a webcast that lags."""

import math
import time
from collections.abc import Callable
from pathlib import Path

import av
from msgspec.structs import replace

from bot.demo.cup import DrawnGame
from bot.demo.webcast import webcast

FEED_LAG = 6  # seconds


def air(video: Path, target: Path, speed: float = 1, reached: Callable[[float], None] = lambda _: None) -> None:
    """Copy it at the pace at which it plays, as a recorder would. `reached` is told each second."""
    began, told = time.monotonic(), -1
    kind = "matroska" if target.suffix == ".mkv" else "mpegts"
    options = {"flush_packets": "1"} | ({"live": "1", "cluster_time_limit": "1000"} if kind == "matroska" else {})
    with (
        av.open(str(video)) as source,
        target.open("ab", buffering=0) as file,
        av.open(file, "w", format=kind, container_options=options) as out,
    ):
        copies = {stream.index: out.add_stream_from_template(stream) for stream in source.streams}
        for packet in (each for each in source.demux() if each.dts is not None):
            due = float((packet.dts or 0) * packet.time_base)
            if int(due) > told:
                time.sleep(max(due / speed - (time.monotonic() - began), 0))
                reached(told := int(due))
            packet.stream = copies[packet.stream_index]
            out.mux(packet)


def air_with_webcast(game: DrawnGame, folder: Path, speed: float = 1) -> None:
    fixture, page = game.passages[0].fixture, folder / f"{game.video.stem}.html"

    def write(seconds: float) -> None:
        told = (passage.index + 1 for passage in game.passages if passage.moment + FEED_LAG <= seconds)
        count = max(told, default=game.passages[0].index) if seconds < math.inf else len(fixture.lines)
        content = webcast(replace(fixture, lines=fixture.lines[:count]))
        if not page.exists() or page.read_text(encoding="utf-8") != content:
            page.write_text(content, encoding="utf-8")

    air(game.video, page.with_suffix(".ts"), speed, write)
    write(math.inf)
