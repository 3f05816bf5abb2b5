"""Starting in the middle of a recording: to read it, or to point FFmpeg's command line at a span."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import chain, dropwhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, cast

import av
from av.container import InputContainer
from av.stream import Stream

from annotation.model import Span
from annotation.video.decoding.container import SAFE_OPTIONS, Packet, open_video, seconds, timed_packets, video_at
from annotation.video.decoding.probe import Keyframe, VideoInfo, probe

MARGIN = 2.0  # seconds copied on either side of a span, since sound is stored a little apart from its pictures
INDEX_SLACK = 0.25  # seconds; an index goes by when pictures are decoded, which is before they are shown
# FFmpeg aims a little before the time asked for, and in these formats overshoots if that is before the first picture.
EARLIEST_SEEK = {"avi": 0.2, "flv": 0.2}


class Source(NamedTuple):
    path: Path
    start: float  # for `-ss` before the input
    video_stream: int
    sound_stream: int | None

    @property
    def options(self) -> dict[str, str]:
        return dict(SAFE_OPTIONS)


class Streams(NamedTuple):
    video: av.VideoStream
    sound: Stream | None
    packets: Iterator[Packet]  # of both


def reading_from(info: VideoInfo, time: float, file_start: float = 0) -> AbstractContextManager[Streams]:
    """From a keyframe at or before that time of the file. The packets are timed as if it began at `file_start`."""
    if keyframe := _keyframe_before(info, time):
        return _from_byte(info, keyframe, file_start)
    return _by_index(info, 0 if info.keyframes else time, file_start)


def sampling(info: VideoInfo, count: int) -> Iterator[tuple[float, Streams]]:
    """Times spread over the file, each read from about its keyframe. A long file is slow to open, so it stays open."""
    times = (info.duration * (number + 0.5) / count for number in range(count))
    if info.keyframes:
        for time in times:
            with reading_from(info, time) as streams:
                yield time, streams
        return
    with _by_index(info, 0, 0) as (video, sound, _):
        container = cast(InputContainer, video.container)
        for time in times:
            with suppress(av.FFmpegError):
                container.seek(round((info.origin + time) / (video.time_base or 1)), stream=video)
            yield time, Streams(video, sound, timed_packets(container, video, sound, info.origin))


@contextmanager
def _from_byte(info: VideoInfo, keyframe: Keyframe, file_start: float) -> Iterator[Streams]:
    # Streams are numbered as they are met, so only their ids are the same from the middle of a file.
    with open_video(info.path) as whole:
        ids = [whole.streams[index].id for index in (info.video_stream, info.sound_stream) if index is not None]

    def streams(rest: InputContainer, origin: float) -> Streams:
        picture, *others = (stream for stream_id in ids for stream in rest.streams if stream.id == stream_id)
        video, sound = video_at(rest, picture.index), next(iter(others), None)
        return Streams(video, sound, _from_keyframe(timed_packets(rest, video, sound, origin), video))

    with open_video(info.path, keyframe.byte) as rest:
        timestamp = next((seconds(packet.pts, packet) for packet in streams(rest, 0).packets), 0)
    with open_video(info.path, keyframe.byte) as rest:
        yield streams(rest, timestamp - keyframe.time - file_start)


@contextmanager
def _by_index(info: VideoInfo, time: float, file_start: float) -> Iterator[Streams]:
    with open_video(info.path) as container:
        video = video_at(container, info.video_stream)
        sound = None if info.sound_stream is None else container.streams[info.sound_stream]
        packets = timed_packets(container, video, sound, info.origin - file_start)
        if time <= 0:
            yield Streams(video, sound, packets)
            return
        with suppress(av.FFmpegError):
            container.seek(round((info.origin + time) / (video.time_base or 1)), stream=video)
        first = next(_from_keyframe(packets, video), None)
        if first and seconds(first.pts, first) <= file_start + time + MARGIN:
            yield Streams(video, sound, chain([first], packets))
            return
    with _by_index(info, 0, file_start) as streams:  # a damaged index has misled
        yield streams


def _keyframe_before(info: VideoInfo, time: float) -> Keyframe | None:
    before = bisect_right(info.keyframes, time, key=lambda keyframe: keyframe.time)
    return info.keyframes[before - 1] if before > 1 else None


def _from_keyframe(packets: Iterator[Packet], video: av.VideoStream) -> Iterator[Packet]:
    return dropwhile(lambda packet: packet.stream_index != video.index or not packet.is_keyframe, packets)


@contextmanager
def seekable(path: Path, span: Span) -> Iterator[Source]:
    """The file itself, or a copy of just that span where FFmpeg could not seek to it."""
    info = probe(path)
    if not info.keyframes:
        yield _source(info, span.start)
        return
    keyframe = _keyframe_before(info, span.start - MARGIN) or info.keyframes[0]
    with TemporaryDirectory(prefix="matchreel-") as folder:
        excerpt = Path(folder) / "excerpt.nut"
        _copy(info, keyframe, span.end + MARGIN, excerpt)
        yield _source(probe(excerpt), max(span.start - keyframe.time, 0))


def _source(info: VideoInfo, time: float) -> Source:
    """`-ss` counts from the start of the earliest stream, which need not be the video."""
    start = max(time + info.lead, EARLIEST_SEEK.get(info.format, 0))
    return Source(info.path, start, info.video_stream, info.sound_stream)


def _copy(info: VideoInfo, keyframe: Keyframe, end: float, excerpt: Path) -> None:
    # The excerpt's timestamps begin at MARGIN, since sound that is stored later may be due before its picture.
    with (
        reading_from(info, keyframe.time, MARGIN - keyframe.time) as (video, _, packets),
        open_video(info.path) as whole,
        av.open(excerpt, "w") as out,
    ):
        wanted = [whole.streams[index] for index in (info.video_stream, info.sound_stream) if index is not None]
        copies = {stream.id: out.add_stream_from_template(stream, opaque=True) for stream in wanted}
        for packet in _from_keyframe(packets, video):
            if seconds(packet.dts, packet) - MARGIN > end - keyframe.time:
                break
            packet.stream = copies[packet.stream.id]
            with suppress(av.FFmpegError):  # a damaged packet, or one that overlaps a splice
                out.mux(packet)
