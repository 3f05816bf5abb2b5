"""Pointing FFmpeg's command line at a span of a recording."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import av

from annotation.model import Span
from annotation.video.container import SAFE_OPTIONS, open_video, seconds, timed_packets
from annotation.video.probe import Keyframe, VideoInfo, probe

MARGIN = 2.0  # seconds copied on either side of a span, since sound is stored a little apart from its pictures


class Source(NamedTuple):
    path: Path
    start: float  # for `-ss` before the input
    video_stream: int
    sound_stream: int | None

    @property
    def options(self) -> dict[str, str]:
        return dict(SAFE_OPTIONS)


@contextmanager
def seekable(path: Path, span: Span) -> Iterator[Source]:
    """The file itself, or a copy of just that span where FFmpeg could not seek to it."""
    info = probe(path)
    if not info.keyframes:
        yield _source(info, span.start)
        return
    before = bisect_right(info.keyframes, span.start - MARGIN, key=lambda keyframe: keyframe.time)
    keyframe = info.keyframes[max(before - 1, 0)]
    with TemporaryDirectory(prefix="matchreel-") as folder:
        excerpt = Path(folder) / "excerpt.nut"
        _copy(info, keyframe, span.end + MARGIN, excerpt)
        yield _source(probe(excerpt), max(span.start - keyframe.time, 0))


def _source(info: VideoInfo, time: float) -> Source:
    # `-ss` counts from the start of the earliest stream, which need not be the video.
    with open_video(info.path) as container:
        lead = info.origin - (container.start_time or 0) / av.time_base
    return Source(info.path, max(time + lead, 0), info.video_stream, info.sound_stream)


def _copy(info: VideoInfo, keyframe: Keyframe, end: float, excerpt: Path) -> None:
    with open_video(info.path) as whole:
        wanted = [whole.streams[index].id for index in (info.video_stream, info.sound_stream) if index is not None]
    with open_video(info.path, keyframe.byte) as container, av.open(excerpt, "w") as out:
        # Streams are numbered as they are met, so only their ids are the same from the middle of a file.
        video, *sound = (stream for number in wanted for stream in container.streams if stream.id == number)
        copies = {stream.index: out.add_stream_from_template(stream, opaque=True) for stream in (video, *sound)}
        origin = float((video.start_time or 0) * (video.time_base or 0)) - MARGIN
        for packet in timed_packets(container, video, next(iter(sound), None), origin):
            if seconds(packet.dts, packet) - MARGIN > end - keyframe.time:
                break
            packet.stream = copies[packet.stream_index]
            with suppress(av.FFmpegError):  # a damaged packet, or one that overlaps a splice
                out.mux(packet)
