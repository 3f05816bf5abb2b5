"""Opening a video file safely, and reading its packets on a timeline without jumps."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias, cast

import av
from av.container import InputContainer
from av.stream import Stream

from annotation.errors import BadInputError

Packet: TypeAlias = "av.Packet[Any]"

# FFmpeg goes by a file's content, and would follow a playlist or a concat script to other files and addresses.
SAFE_OPTIONS = {
    "format_whitelist": "mov,matroska,avi,mpegts,mpeg,flv,asf,mxf,nut,gif",
    "protocol_whitelist": "file",
}
LONGEST_PAUSE = 10.0  # seconds between pictures; in a broadcast stream, more is a jump in the timestamps
LARGEST_STEP_BACK = 0.25  # seconds; less is jitter
MOST_FAILURES_IN_A_ROW = 1000  # unreadable packets after which the rest of a file counts as lost


@contextmanager
def open_video(path: Path, first_byte: int = 0) -> Iterator[InputContainer]:
    options = SAFE_OPTIONS | {"skip_initial_bytes": str(first_byte)}
    try:
        container = av.open(f"file:{path}", container_options=options, metadata_errors="replace")
    except OSError as error:
        raise BadInputError(path, f"cannot be read: {error.strerror}") from error
    except av.FFmpegError as error:
        raise BadInputError(path, "is not a video file, or is cut off before its index") from error
    with container:
        yield container


def video_at(container: InputContainer, index: int) -> av.VideoStream:
    return next(stream for stream in container.streams.video if stream.index == index)


def may_jump(container: InputContainer) -> bool:
    """Broadcast streams (MPEG-TS and its kin) carry the sender's timestamps, which restart at every splice."""
    return bool(container.format.flags & cast(int, av.format.Flags.ts_discont.value))


def seconds(ticks: int | None, packet: Packet) -> float:
    return (ticks or 0) * float(packet.time_base)


def timed_packets(container: InputContainer, video: Stream, sound: Stream | None, origin: float) -> Iterator[Packet]:
    """The streams' packets, restamped so that the timestamp `origin` becomes 0 and jumps are closed up."""
    jumps = may_jump(container)
    streams = [video, sound] if sound else [video]
    ticks = {stream.index: float(stream.time_base or 0) for stream in streams}  # a packet's own is slow to get
    shift, due = -origin, None  # `due` is when the next picture should be decoded
    for packet in _readable_packets(container, streams):
        tick = ticks[packet.stream_index]
        if packet.dts is None and packet.pts is None:
            packet.dts = round(((due or 0) - shift) / tick)
        pts, dts = packet.pts, packet.dts
        # One damaged timestamp must not stretch the recording by hours.
        if dts is not None and (pts is None or (jumps and abs(pts - dts) * tick > LONGEST_PAUSE)):
            packet.pts = dts
        time = ((pts if dts is None else dts) or 0) * tick + shift
        if packet.stream_index == video.index:
            if jumps and due is not None and not -LARGEST_STEP_BACK <= time - due <= LONGEST_PAUSE:
                shift, time = shift + due - time, due
            due = time + (packet.duration or 0) * tick
        elif jumps and due is not None and abs(time - due) > LONGEST_PAUSE:
            continue  # sound from the other side of a jump
        if shift:
            _delay(packet, round(shift / tick))
        yield packet


def _delay(packet: Packet, ticks: int) -> None:
    packet.pts = None if packet.pts is None else packet.pts + ticks
    packet.dts = None if packet.dts is None else packet.dts + ticks


def _readable_packets(container: InputContainer, streams: list[Stream]) -> Iterator[Packet]:
    failures = 0
    while failures < MOST_FAILURES_IN_A_ROW:
        try:
            for packet in container.demux(streams):
                if packet.size:
                    failures = 0
                    yield packet
        except av.FFmpegError:
            failures += 1
        else:
            return


def decoded(video: av.VideoStream, packets: Iterable[Packet]) -> Generator[tuple[float, av.VideoFrame], None, None]:
    """The pictures in a run of packets, less the damaged ones, with their times. Another run may follow."""
    tick = float(video.time_base or 0)
    try:
        for packet in chain(packets, [None]):
            with suppress(av.FFmpegError):
                yield from ((frame.pts * tick, frame) for frame in video.decode(packet) if frame.pts is not None)
    finally:
        video.codec_context.flush_buffers()
