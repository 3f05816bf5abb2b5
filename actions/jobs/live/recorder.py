"""Recording a stream to an MPEG-TS file, without encoding it. A stream that breaks off is opened again."""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import BinaryIO
from urllib.parse import urlsplit

import av
from av.container import InputContainer

from annotation.errors import MatchreelError
from annotation.video.decoding.container import seconds, timed_packets

SCHEMES = ("http", "https", "rtmp", "rtmps", "rtsp", "rtp", "srt", "tcp", "udp")
# A playlist may lead to other addresses, and never to a file.
OPTIONS = {"protocol_whitelist": ",".join((*SCHEMES, "tls", "crypto", "httpproxy"))}
PATIENCE, LONGEST_PAUSE = 15, 30  # seconds


def is_stream(video: str) -> bool:
    return video.partition("://")[0].lower() in SCHEMES and "://" in video


def file_for(address: str, folder: Path) -> Path:
    """The same all day, so that a restart goes on in it. An address may hold a password, and is never shown."""
    return folder / f"{time.strftime('%Y-%m-%d')} stream {hashlib.sha256(address.encode()).hexdigest()[:6]}.ts"


@contextmanager
def recording(address: str, target: Path, tell: Callable[[str], None]) -> Iterator[None]:
    """Adds to the file for as long as the block lasts."""
    target.parent.mkdir(parents=True, exist_ok=True)
    stop = Event()
    with target.open("ab", buffering=0) as file:
        thread = Thread(target=_keep_recording, args=(address, file, stop, tell), daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join(1)


def _keep_recording(address: str, file: BinaryIO, stop: Event, tell: Callable[[str], None]) -> None:
    pause, trouble = 0.0, ""
    while not stop.wait(pause):
        size = file.tell()
        try:
            with av.open(address, container_options=OPTIONS, timeout=PATIENCE, metadata_errors="replace") as source:
                _copy(source, file, stop)
                if source.duration:  # a finished file, which would only be recorded again
                    return
            cause = "it broke off"
        except (av.FFmpegError, OSError, ValueError, MatchreelError) as error:
            cause = getattr(error, "strerror", None) or str(error).replace(address, "")
        if stop.is_set():
            return
        has_grown = file.tell() > size
        if has_grown or cause != trouble:
            tell(f"The stream from {urlsplit(address).hostname} is not being recorded, and is tried again: {cause}.")
        pause, trouble = 1 if has_grown else min(2 * pause + 1, LONGEST_PAUSE), cause


def _copy(source: InputContainer, file: BinaryIO, stop: Event) -> None:
    if not source.streams.video:
        raise MatchreelError("it holds no video")
    video = max(source.streams.video, key=lambda stream: stream.width * stream.height)
    sound, has_begun = source.streams.best("audio"), False
    with av.open(file, "w", format="mpegts", container_options={"flush_packets": "1"}) as target:
        copies = {each.index: target.add_stream_from_template(each, opaque=True) for each in (video, sound) if each}
        latest: dict[int, float] = {}
        for packet in timed_packets(source, video, sound, origin=(source.start_time or 0) / av.time_base - 1):
            if stop.is_set():
                return
            index, due = packet.stream_index, seconds(packet.dts, packet)
            has_begun |= index == video.index and packet.is_keyframe
            if has_begun and due > latest.get(index, -1):
                packet.stream, latest[index] = copies[index], due
                with suppress(av.InvalidDataError):
                    target.mux(packet)
