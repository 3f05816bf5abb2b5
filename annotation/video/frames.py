"""The only decoder. Decoding is the cost of a scan, so it looks between keyframes only where they differ.

A file is read once, from start to end, with no seeking. One thread reads it, cuts it into groups of packets at
keyframes, and decodes each group's keyframe. Another decodes the groups that need it, on all cores.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, groupby, pairwise
from typing import NamedTuple

import av

from annotation.video.background import in_background
from annotation.video.change import may_hold_transition
from annotation.video.container import Packet, decoded, open_video, seconds, timed_packets
from annotation.video.pictures import Image, Picture, Shrinker
from annotation.video.probe import VideoInfo

LOWEST_RATE_TO_SKIP = 10.0  # frames a second; slower recordings are decoded whole
SHORTEST_TO_SKIP = 180.0  # seconds; shorter recordings are decoded whole
LEAST_PICTURE_GAP = 1 / 32  # seconds; closer frames tell nothing new
SHORTEST_GROUP = 0.7  # in luma steps; keyframes that come sooner are passed over
LONGEST_SKIP = 1.55  # in luma steps; keyframes further apart are too few for the scoreboard
LARGEST_GROUP = 12_000_000  # bytes; more are handed on without waiting for a keyframe
GROUPS_AHEAD = 8
SAMPLES_AHEAD = 64


class Sample(NamedTuple):
    picture: Picture
    luma: Image | None  # at full size, about once a luma step
    after_skip: bool  # the frames before it were not decoded, since nothing changed


class _Group(NamedTuple):
    packets: list[Packet]
    keyframe: av.VideoFrame | None  # None if the first packet cannot be decoded by itself
    picture: Picture | None


def read_samples(
    info: VideoInfo, start: float, luma_step: float, hear: Callable[[Packet], None]
) -> Generator[Sample, None, None]:
    """A file's pictures in order, timed from `start`. Its sound is handed to `hear` on the way."""
    with ExitStack() as stack:
        groups = stack.enter_context(in_background(_groups(info, luma_step, hear), GROUPS_AHEAD))
        samples = _samples(info, _frames(info, groups, luma_step), start, luma_step)
        yield from stack.enter_context(in_background(samples, SAMPLES_AHEAD))


def _decodes_whole(info: VideoInfo) -> bool:
    return info.duration < SHORTEST_TO_SKIP or info.rate < LOWEST_RATE_TO_SKIP


def _groups(info: VideoInfo, luma_step: float, hear: Callable[[Packet], None]) -> Generator[_Group, None, None]:
    with open_video(info.path) as container:
        video = container.streams[info.video_stream]
        video.codec_context.thread_count = 1
        sound = None if info.sound_stream is None else container.streams[info.sound_stream]
        shrinker = Shrinker(info.rotation)

        def video_packets() -> Iterator[Packet]:
            for packet in timed_packets(container, video, sound, info.origin):
                if packet.stream_index == video.index:
                    yield packet
                else:
                    hear(packet)

        for packets in _split(video_packets(), SHORTEST_GROUP * luma_step):
            first = packets[0]
            wanted = first.is_keyframe and not _decodes_whole(info)
            frames = list(decoded(video.codec_context, [first])) if wanted else []
            picture = shrinker.picture(seconds(first.pts, first), frames[0]) if frames else None
            yield _Group(packets, frames[0] if frames else None, picture)


def _split(packets: Iterable[Packet], shortest: float) -> Iterator[list[Packet]]:
    group: list[Packet] = []
    size = 0
    for packet in packets:
        at_keyframe = group and packet.is_keyframe and seconds(packet.pts - group[0].pts, packet) >= shortest
        if at_keyframe or size > LARGEST_GROUP:
            yield group
            group, size = [], 0
        group.append(packet)
        size += packet.size
    if group:
        yield group


def _can_skip(group: _Group, following: _Group | None, longest: float) -> bool:
    if group.picture is None or following is None or following.picture is None:
        return False
    near = following.picture.time - group.picture.time <= longest
    return near and not may_hold_transition(group.picture, following.picture)


def _frames(info: VideoInfo, groups: Iterator[_Group], luma_step: float) -> Iterator[tuple[float, av.VideoFrame, bool]]:
    """Each with its time, and whether the frames after it are skipped."""
    with open_video(info.path) as container:
        video = container.streams[info.video_stream]
        decoder, tick = video.codec_context, float(video.time_base)
        decoder.thread_type = "AUTO"
        if not _decodes_whole(info):
            decoder.skip_frame = "NONREF"
            decoder.options = {"skip_loop_filter": "nokey"}
        pairs = pairwise(chain(groups, [None]))
        for skip, run in groupby(pairs, lambda pair: _can_skip(*pair, LONGEST_SKIP * luma_step)):
            if skip:
                yield from ((group.picture.time, group.keyframe, True) for group, _ in run)
            else:
                frames = decoded(decoder, chain.from_iterable(group.packets for group, _ in run))
                yield from ((frame.pts * tick, frame, False) for frame in frames if frame.pts is not None)


def _samples(
    info: VideoInfo, frames: Iterator[tuple[float, av.VideoFrame, bool]], start: float, luma_step: float
) -> Generator[Sample, None, None]:
    shrinker = Shrinker(info.rotation)
    last_picture = last_luma = -float("inf")
    after_skip = False
    for time, frame, skips in frames:
        if time - last_picture >= LEAST_PICTURE_GAP and 0 <= time <= info.duration:
            # Keyframes are the sharpest, so one is taken even if it comes early.
            luma_due = time - last_luma >= luma_step * (0.5 if frame.key_frame else 0.999)
            yield Sample(shrinker.picture(start + time, frame), shrinker.luma(frame) if luma_due else None, after_skip)
            last_picture, last_luma = time, time if luma_due else last_luma
        after_skip = skips
