"""Cutting H.264 exactly to the frame, by copying whole groups of pictures and encoding only the ends."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import av
from av.bitstream import BitStreamFilterContext

from actions.export.h264 import headers_in, is_a_clean_start
from actions.reel.footage import HDR_TRANSFERS, encode_sound
from actions.reel.recordings import Footage, locate
from actions.reel.rendition import SAMPLING_DELAY, Rendition
from annotation.video.decoding.container import Packet, decoded, seconds
from annotation.video.decoding.probe import VideoInfo, probe
from annotation.video.decoding.seeking import INDEX_SLACK, reading_from
from indexer.library import Library

JITTER = 0.2  # of a frame's length; timestamps that stray further are a variable rate
# The ends have headers of their own, under an id that sources do not use, so that one file can hold both.
ENDS = {"preset": "superfast", "x264-params": "sps-id=31:stitchable=1:bframes=0"}
COLOUR = ("color_range", "color_primaries", "color_trc", "colorspace")


class _Stored(NamedTuple):
    time: float
    packet: Packet
    content: bytes  # as a byte stream


class _Frame(NamedTuple):
    number: int  # in the clip
    content: bytes
    is_key: bool


def copy_footage(footage: Sequence[Footage], rendition: Rendition, title: str, library: Library, target: Path) -> bool:
    """False for footage that has to be encoded whole."""
    source, first = footage[0].source, footage[0].cut.start
    info, count = probe(locate(source, library)), footage[-1].cut.end - first
    is_one_run = all(earlier.runs_into(later) and later.source == source for earlier, later in pairwise(footage))
    if not is_one_run or info.interlaced or info.rotation or (info.width, info.height) != rendition.size:
        return False
    start, sound = rendition.seconds(first) - source.offset, target.with_suffix(".m4a")
    # Whatever is wrong with the stream, FFmpeg itself copes with it better.
    with ThreadPoolExecutor(1) as beside, suppress(av.FFmpegError, ValueError):
        sounding = beside.submit(encode_sound, info, start, rendition.seconds(count), rendition, sound)
        if frames := _spliced(info, start, count, rendition):
            sounding.result()
            _write(frames, sound, rendition, title, target)
            return True
    return False


def _spliced(info: VideoInfo, start: float, count: int, rendition: Rendition) -> list[_Frame]:
    with reading_from(info, start - INDEX_SLACK) as (video, _, packets):
        codec = video.codec_context
        is_plain = (codec.name, codec.pix_fmt, codec.width, codec.height) == ("h264", "yuv420p", *rendition.size)
        if not is_plain or codec.color_trc in HDR_TRANSFERS:
            return []
        groups, step = _groups(video, packets, start + rendition.seconds(count)), rendition.seconds(1)
        times = sorted(each.time for group in groups for each in group)
        first = sum(time <= start + SAMPLING_DELAY * step for time in times) - 1
        shown = times[first : first + count] if first >= 0 else []
        if len(shown) < count or any(abs(time - shown[0] - n * step) > JITTER * step for n, time in enumerate(shown)):
            return []
        frames: list[_Frame] = []
        for group in groups:
            numbers = [round((each.time - shown[0]) / step) for each in group]
            if min(numbers) >= 0 and max(numbers) < count and is_a_clean_start(group[0].content):
                frames += (_Frame(n, each.content, each is group[0]) for n, each in zip(numbers, group, strict=True))
            elif max(numbers) >= 0 and min(numbers) < count:
                frames += _encoded(video, group, shown[0], count, rendition)
    return frames if sorted(frame.number for frame in frames) == list(range(count)) else []


def _groups(video: av.VideoStream, packets: Iterator[Packet], end: float) -> list[list[_Stored]]:
    """Each can be decoded by itself."""
    groups: list[list[_Stored]] = []
    as_byte_stream = BitStreamFilterContext("h264_mp4toannexb", video)
    for packet in (each for each in packets if each.stream_index == video.index):
        content = b"".join(map(bytes, as_byte_stream.filter(av.Packet(bytes(packet)))))
        if not groups or (packet.is_keyframe and is_a_clean_start(content)):
            groups.append([])
        groups[-1].append(_Stored(seconds(packet.pts, packet), packet, content))
        if seconds(packet.dts, packet) > end + INDEX_SLACK:
            break
    return groups


def _encoded(
    video: av.VideoStream, group: list[_Stored], start: float, count: int, rendition: Rendition
) -> list[_Frame]:
    encoder, packets = av.CodecContext.create("libx264", "w"), []
    assert isinstance(encoder, av.VideoCodecContext)
    encoder.width, encoder.height, encoder.pix_fmt = *rendition.size, "yuv420p"
    encoder.time_base, encoder.framerate, encoder.thread_type = 1 / rendition.rate, rendition.rate, "FRAME"
    encoder.options = ENDS | {"crf": str(rendition.quality)}
    for name in COLOUR:
        setattr(encoder, name, getattr(video.codec_context, name))
    for time, frame in decoded(video, (each.packet for each in group)):
        if 0 <= (number := round((time - start) * rendition.rate)) < count:
            frame.pts, frame.time_base, frame.pict_type = number, 1 / rendition.rate, av.video.frame.PictureType.NONE
            packets += encoder.encode(frame)
    return [_Frame(each.pts or 0, bytes(each), each.is_keyframe) for each in (*packets, *encoder.encode(None))]


def _write(frames: list[_Frame], sound: Path, rendition: Rendition, title: str, target: Path) -> None:
    # The file's own header is made from those in its first frame.
    headers = headers_in(frame.content for frame in frames if frame.is_key)
    delay = max(place - frame.number for place, frame in enumerate(frames))
    options = {"movflags": "+faststart", "max_interleave_delta": "0"}
    with av.open(f"file:{target}", "w", "mp4", container_options=options) as output, av.open(f"file:{sound}") as heard:
        output.metadata["title"] = title
        picture = output.add_mux_stream("h264", rendition.rate, width=rendition.width, height=rendition.height)
        copy = output.add_stream_from_template(heard.streams.audio[0])
        for place, frame in enumerate(frames):
            packet = av.Packet(frame.content if place else headers + frame.content)
            packet.pts, packet.dts, packet.duration, packet.is_keyframe = frame.number, place - delay, 1, frame.is_key
            packet.time_base, packet.stream = 1 / rendition.rate, picture
            output.mux_one(packet)
        for packet in (each for each in heard.demux() if each.size):
            packet.stream = copy
            output.mux_one(packet)
