"""What a video file holds, and whether it can be used."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import dropwhile, islice
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import av
from av.container import InputContainer
from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from annotation.errors import BadInputError
from annotation.video.decoding.container import Packet, decoded, may_jump, open_video, seconds, timed_packets

VIDEO_SUFFIXES = frozenset(
    {".asf", ".avi", ".flv", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".mxf", ".ts"}
    | {".vob", ".webm", ".wmv"}
)
MOST_GIGABYTES = 500
MOST_HOURS = 12
LARGEST_PICTURE = (5120, 2880)
MOST_PACKETS_BEFORE_A_PICTURE = 4000  # over a minute at 60 frames a second
USUAL_RATE = 25.0  # stands in where a file states none
TAIL = 4096  # bytes by which a file is known to have only grown


class Keyframe(NamedTuple):
    time: float
    byte: int


class VideoInfo(Struct, frozen=True, kw_only=True):
    path: Path
    format: str  # FFmpeg's name for its container
    duration: float  # from the first picture to the end of the last that is really in the file
    width: int  # as displayed: after pixel aspect and rotation
    height: int
    rate: float  # frames a second, on average
    interlaced: bool
    rotation: int  # degrees anticlockwise that set the picture upright: 0, 90, 180 or 270
    transfer: int  # code points of ITU-T H.273
    matrix: int
    video_stream: int
    sound_stream: int | None
    origin: float  # the first picture's timestamp
    lead: float  # seconds by which another stream starts before that
    keyframes: tuple[Keyframe, ...]  # only where timestamps may jump, and so cannot be sought

    @property
    def has_sound(self) -> bool:
        return self.sound_stream is not None


class _Probed(NamedTuple):
    info: VideoInfo
    size: int
    modified: int
    tail: bytes


_probed: LRUCache[tuple[Path, int], _Probed] = LRUCache(64)
_lock = Lock()


def probe(path: Path) -> VideoInfo:
    """Raises BadInputError for anything but a video within the limits."""
    try:
        status = path.stat()
    except OSError as error:
        raise BadInputError(path, f"cannot be read: {error.strerror}") from error
    if not path.is_file():
        raise BadInputError(path, "is not a file")
    if not status.st_size:
        raise BadInputError(path, "is empty")
    if status.st_size > MOST_GIGABYTES * 1e9:
        raise BadInputError(path, f"is larger than {MOST_GIGABYTES} GB")
    with _lock:
        old = _probed.get((path, status.st_ino))
    if old and (old.size, old.modified) == (status.st_size, status.st_mtime_ns):
        return old.info
    has_grown = old and old.info.keyframes and old.size < status.st_size and old.tail == _tail(path, old.size)
    info = _read_on(old.info) if old and has_grown else _probe(path)
    if info.duration > MOST_HOURS * 3600:
        raise BadInputError(path, f"is longer than {MOST_HOURS} hours")
    with _lock:
        _probed[path, status.st_ino] = _Probed(info, status.st_size, status.st_mtime_ns, _tail(path, status.st_size))
    return info


def _tail(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        file.seek(start := max(size - TAIL, 0))
        return file.read(size - start)


def _read_on(old: VideoInfo) -> VideoInfo:
    """From its last keyframe, so that following a recording does not cost more the longer it gets."""
    *earlier, last = old.keyframes
    with open_video(old.path) as whole, open_video(old.path, last.byte) as rest:
        wanted = whole.streams[old.video_stream].id
        videos = [stream for stream in rest.streams.video if stream.id == wanted]
        packets = timed_packets(rest, videos[0], None, origin=0) if videos else ()
        end, keyframes = _walk(dropwhile(lambda packet: not packet.is_keyframe, packets))
    if not keyframes:
        return _probe(old.path)
    shift = last.time - keyframes[0].time
    later = (Keyframe(time + shift, byte) for time, byte in keyframes)
    return replace(old, duration=round(end + shift, 3), keyframes=(*earlier, *later))


def _probe(path: Path) -> VideoInfo:
    with open_video(path) as container:
        video = _video_stream(path, container)
        first, origin = _first_picture(path, container, video)
        duration, keyframes = _extent(path, video.index, origin)
        rotation = round(first.rotation / 90) % 4 * 90
        size = round(first.width * (video.sample_aspect_ratio or 1)), first.height
        width, height = reversed(size) if rotation % 180 else size
        sound = container.streams.best("audio")
        return VideoInfo(
            path=path,
            format=container.format.name,
            duration=round(duration or 1 / USUAL_RATE, 3),
            width=width,
            height=height,
            rate=float(video.average_rate or video.guessed_rate or USUAL_RATE),
            interlaced=bool(first.interlaced_frame),
            rotation=rotation,
            transfer=video.codec_context.color_trc,
            matrix=video.codec_context.colorspace,
            video_stream=video.index,
            sound_stream=sound.index if sound and sound.codec_context else None,
            origin=origin,
            lead=origin - (container.start_time or 0) / av.time_base,
            keyframes=keyframes,
        )


def _video_stream(path: Path, container: InputContainer) -> av.VideoStream:
    streams = [s for s in container.streams.video if not s.disposition & av.stream.Disposition.attached_pic]
    if not streams:
        raise BadInputError(path, "holds no video")
    streams = [s for s in streams if s.codec_context]
    if not streams:
        raise BadInputError(path, "holds video in a format that cannot be decoded")
    video = max(streams, key=lambda s: s.width * s.height)
    if video.width * video.height > LARGEST_PICTURE[0] * LARGEST_PICTURE[1]:
        raise BadInputError(path, "has pictures larger than {}×{}".format(*LARGEST_PICTURE))
    return video


def _first_picture(path: Path, container: InputContainer, video: av.VideoStream) -> tuple[av.VideoFrame, float]:
    """And its timestamp. A capture may begin between keyframes, with packets that give no picture."""
    packets = islice(timed_packets(container, video, None, origin=0), MOST_PACKETS_BEFORE_A_PICTURE)
    for time, frame in decoded(video, packets):
        return frame, time
    raise BadInputError(path, "holds no picture that can be decoded")


def _extent(path: Path, stream: int, origin: float) -> tuple[float, tuple[Keyframe, ...]]:
    """Headers overstate a cut-off file and know nothing of jumps, so the end is read from the packets."""
    with open_video(path) as container:
        if not (jumps := may_jump(container)) and (end := _end_from_last_keyframe(container, stream, origin)):
            return end, ()
    with open_video(path) as container:
        end, keyframes = _walk(timed_packets(container, container.streams[stream], None, origin))
    return end, keyframes if jumps else ()


def _walk(packets: Iterable[Packet]) -> tuple[float, tuple[Keyframe, ...]]:
    """Their end, and their keyframes."""
    end, keyframes = 0.0, []
    for packet in packets:
        end = max(end, _end(packet))
        if packet.is_keyframe and packet.pos is not None:
            keyframes.append(Keyframe(seconds(packet.pts, packet), packet.pos))
    return end, tuple(keyframes)


def _end_from_last_keyframe(container: InputContainer, stream: int, origin: float) -> float | None:
    video = container.streams[stream]
    with suppress(av.FFmpegError):
        container.seek(round((origin + MOST_HOURS * 3600) / (video.time_base or 1)), stream=video)
        packets = timed_packets(container, video, None, origin)
        return max((_end(packet) for packet in packets if not packet.is_discard), default=None)
    return None


def _end(packet: Packet) -> float:
    return seconds(packet.pts, packet) + seconds(packet.duration, packet)
