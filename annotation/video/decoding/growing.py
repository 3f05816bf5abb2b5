"""Reading a file that a recorder is still writing."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import dropwhile
from pathlib import Path
from threading import Event
from typing import BinaryIO

import av

from annotation.errors import BadInputError
from annotation.video.decoding.container import SAFE_OPTIONS, Packet, seconds, timed_packets, video_at
from annotation.video.decoding.probe import VideoInfo
from annotation.video.decoding.seeking import Streams

GROWING_SUFFIXES = frozenset({".ts", ".m2ts", ".mts", ".mkv"})  # an MP4 cannot be read before its end is written
LOOK_EVERY = 0.1  # seconds
OPENING_BYTES = 8192, 32768  # a Matroska file's header is written again when it is finished


class ReplacedError(BadInputError):
    def __init__(self, source: Path, cause: str = "it was deleted or written anew while it was being followed") -> None:
        super().__init__(source, cause)


class _Tail:
    """At the end of the file it waits for more, until it is told that there will be none."""

    def __init__(self, file: BinaryIO, is_complete: Event) -> None:
        self._file, self._is_complete = file, is_complete

    def read(self, size: int) -> bytes:
        while not (content := self._file.read(size)) and not self._is_complete.wait(LOOK_EVERY):
            pass
        return content or self._file.read(size)


@contextmanager
def following(info: VideoInfo, time: float, is_complete: Event) -> Iterator[Streams]:
    """From the first keyframe after that time. The packets before it are read for their timestamps alone."""
    with (
        info.path.open("rb", buffering=0) as file,
        av.open(_Tail(file, is_complete), "r", container_options=SAFE_OPTIONS, metadata_errors="replace") as container,
    ):
        video = video_at(container, info.video_stream)
        sound = None if info.sound_stream is None else container.streams[info.sound_stream]

        def is_earlier(packet: Packet) -> bool:
            is_keyframe = packet.stream_index == video.index and packet.is_keyframe
            return time > 0 and not (is_keyframe and seconds(packet.pts, packet) >= time)

        yield Streams(video, sound, dropwhile(is_earlier, timed_packets(container, video, sound, info.origin)))


def lineage_of(path: Path) -> str | None:
    """Names a file at every length that it grows to. None while it is too short."""
    start, end = OPENING_BYTES
    with path.open("rb") as file:
        opening = os.pread(file.fileno(), end - start, start)
    return hashlib.blake2b(opening, digest_size=12).hexdigest() if len(opening) == end - start else None
