"""Reading a file as groups of packets, each from one keyframe to the next, with that keyframe decoded."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import av
import numpy as np

from annotation.video.decoding.container import Packet, decoded, seconds
from annotation.video.decoding.pictures import Picture, Shrinker
from annotation.video.decoding.seeking import Streams

SHORTEST_GROUP = 1.4  # seconds; keyframes that come sooner are passed over
LARGEST_GROUP = 12_000_000  # bytes; more are handed on without waiting for a keyframe
LONGEST_BETWEEN_ANCHORS = 0.21  # seconds
BURST_PACKETS = 8
LEAST_BURST = 2.5  # times the usual size of that many packets


class Frame(NamedTuple):
    full: av.VideoFrame
    picture: Picture


class Group(NamedTuple):
    packets: list[Packet]
    keyframe: Frame | None  # None if the first packet gives no picture by itself
    goal: Frame | None  # the next group's keyframe

    def last_burst(self) -> float:
        """When the encoder last had far more than usual to say, as in a wipe between two alike shots."""
        between = [packet for packet in self.packets if not packet.is_keyframe]
        if len(between) < 3 * BURST_PACKETS:
            return -math.inf
        sizes = np.convolve([packet.size for packet in between], np.ones(BURST_PACKETS), "valid")
        bursts = np.flatnonzero(sizes > LEAST_BURST * np.median(sizes))
        return seconds((last := between[bursts[-1]]).pts, last) if len(bursts) else -math.inf

    def has_frequent_anchors(self) -> bool:
        """Whether the frames that are not B-frames come often enough to place a cut by."""
        shown = np.maximum.accumulate([packet.pts or 0 for packet in self.packets])
        return seconds(int(np.diff(shown).max(initial=0)), self.packets[0]) <= LONGEST_BETWEEN_ANCHORS


def read_groups(streams: Streams, rotation: int, end: float, hear: Callable[[Packet], None]) -> Iterator[Group]:
    """Those that start by `end`. Each comes as soon as the next one's first packet has. Sound is handed to `hear`."""
    video, shrinker = streams.video, Shrinker(rotation)
    video.codec_context.thread_count = 1  # threads only delay a single picture

    def video_packets() -> Iterator[Packet]:
        for packet in streams.packets:
            if packet.stream_index == video.index:
                yield packet
            else:
                hear(packet)

    def keyframe(packet: "Packet | None") -> Frame | None:
        frames = list(decoded(video, [packet])) if packet is not None and packet.is_keyframe else []
        return next((Frame(frame, shrinker.picture(time, frame)) for time, frame in frames), None)

    group = None
    for packets, following in _split(video_packets()):
        yield (group := Group(packets, group.goal if group else keyframe(packets[0]), keyframe(following)))
        if following is not None and seconds(following.pts, following) > end:
            return


def _split(packets: Iterable[Packet]) -> Iterator[tuple[list[Packet], "Packet | None"]]:
    """Each group with the packet that follows it."""
    group: list[Packet] = []
    size, opened = 0, 0.0
    for packet in packets:
        at_keyframe = packet.is_keyframe and seconds(packet.pts, packet) - opened >= SHORTEST_GROUP
        if group and (at_keyframe or size > LARGEST_GROUP):
            yield group, packet
            group, size = [], 0
        if not group:
            opened = seconds(packet.pts, packet)
        group.append(packet)
        size += packet.size
    if group:
        yield group, None
