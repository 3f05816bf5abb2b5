"""Single pictures from a recording, for thumbnails."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

import av
from PIL.Image import Image

from annotation.errors import BadInputError
from annotation.model import Span
from annotation.video.decoding.container import decoded, open_video, timed_packets, video_at
from annotation.video.decoding.probe import VideoInfo, probe
from annotation.video.decoding.seeking import INDEX_SLACK, reading_from, seekable


def still(path: Path, time: float, height: int) -> Image:
    """The picture on screen at that time of the file: upright, in RGB, and in its displayed shape."""
    info = probe(path)
    time = min(max(time, 0), info.duration)
    with seekable(path, Span(time, time)) as source, open_video(source.path) as container:
        video = video_at(container, source.video_stream)
        video.thread_type = "AUTO"
        timestamp = source.start + (container.start_time or 0) / av.time_base
        if source.start > 2 * INDEX_SLACK:
            with suppress(av.FFmpegError):  # a file without an index is read from its start
                container.seek(round((timestamp - INDEX_SLACK) / (video.time_base or 1)), stream=video)
        shown = None
        for lateness, frame in decoded(video, timed_packets(container, video, None, origin=timestamp)):
            if shown and lateness > 0:
                break
            shown = frame
        if shown is None:
            raise BadInputError(path, f"holds no picture at {time:.0f} s")
        return _upright(shown, info, height)


def keyframe_before(path: Path, time: float, height: int) -> Image:
    """Sooner than a `still`, and up to a few seconds early."""
    info = probe(path)
    with reading_from(info, time) as (video, _, packets):
        for _, frame in decoded(video, islice((each for each in packets if each.stream_index == video.index), 2)):
            return _upright(frame, info, height)
    return still(path, time, height)


def _upright(frame: av.VideoFrame, info: VideoInfo, height: int) -> Image:
    size = max(round(height * info.width / info.height), 1), height
    width, height = reversed(size) if info.rotation % 180 else size
    picture: Image = frame.to_image(width=width, height=height, interpolation="AREA")
    return picture.rotate(info.rotation, expand=True)
