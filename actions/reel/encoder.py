"""Running FFmpeg. Every piece is encoded with the same settings, which is what lets them be joined by copying."""

import errno
import os
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from threading import Event

import ffmpeg
from imageio_ffmpeg import get_ffmpeg_exe
from PIL import Image

from actions.reel.captions import TITLE_SECONDS
from actions.reel.crossfade import REACH, SETTLING
from actions.reel.rendition import SAMPLE_RATE, SAMPLES_PER_PACKET, Rendition
from annotation.errors import MatchreelError

# A piece's sound starts this many packets early and ends as many late, to settle the encoder and to fade a join.
SOUND_MARGIN = REACH + SETTLING + 1
REORDERED_FRAMES = 2  # the most by which x264 stores frames out of order
NICENESS = 10  # replies come before encoding
PATIENCE = 120  # seconds for each second of output, after which FFmpeg is taken to be stuck
DISK_FULL = -errno.ENOSPC % 256  # FFmpeg exits with its error number
INTERRUPTED = 255

_running: set["subprocess.Popen[bytes]"] = set()
_stopping = Event()


class EncodingError(MatchreelError):
    """FFmpeg could make nothing of its input. A run that was merely stopped is not this."""


def encode_piece(
    picture: ffmpeg.Stream,
    sound: ffmpeg.Stream | None,
    frames: int,
    rendition: Rendition,
    target: Path,
    feed: bytes = b"",
) -> None:
    """Exactly `frames` frames, and sound to match, even where the inputs end early."""
    samples = (rendition.packet_at(frames) + 2 * SOUND_MARGIN + 1) * SAMPLES_PER_PACKET
    output = ffmpeg.output(
        held(picture, frames),
        padded(sound, samples),
        f"file:{target}",
        format="mp4",
        map_metadata=-1,
        map_chapters=-1,
        vcodec="libx264",
        preset="superfast",
        crf=rendition.quality,
        pix_fmt="yuv420p",
        chroma_sample_location="left",
        r=rendition.rate,
        g=rendition.frame_at(TITLE_SECONDS),
        x264opts=_x264_options(rendition),
        **sound_settings(rendition),
    )
    run(output, rendition.seconds(frames), feed)


def encode_pictures(pictures: Iterable[Image.Image], frames: int, rendition: Rendition, target: Path) -> None:
    """A silent piece that plays the pictures and holds the last."""
    size = f"{rendition.width}x{rendition.height}"
    picture = ffmpeg.input("pipe:", format="rawvideo", pix_fmt="rgb24", s=size, framerate=rendition.rate)
    feed = b"".join(picture.tobytes() for picture in pictures)
    encode_piece(to_television_colour(picture), None, frames, rendition, target, feed)


def to_television_colour(picture: ffmpeg.Stream, pixels: str = "yuv420p", **size: int) -> ffmpeg.Stream:
    # Without accurate rounding, a change of matrix darkens the picture.
    scaled = picture.filter("scale", out_color_matrix="bt709", out_range="tv", flags="bicubic+accurate_rnd", **size)
    return scaled.filter("format", pixels)


def to_stereo(sound: ffmpeg.Stream) -> ffmpeg.Stream:
    return sound.filter("aformat", sample_fmts="fltp", sample_rates=SAMPLE_RATE, channel_layouts="stereo")


def held(picture: ffmpeg.Stream, frames: int) -> ffmpeg.Stream:
    """To just that length, with its last frame."""
    return (
        picture.filter("setsar", 1)
        .filter("setparams", range="tv", color_primaries="bt709", color_trc="bt709", colorspace="bt709")
        .filter("tpad", stop=-1, stop_mode="clone")
        .filter("trim", end_frame=frames)
    )


def padded(sound: ffmpeg.Stream | None, samples: int) -> ffmpeg.Stream:
    """To just that length, with silence."""
    sound = sound or ffmpeg.input(f"anullsrc=r={SAMPLE_RATE}:cl=stereo", format="lavfi")
    return sound.filter("apad").filter("atrim", end_sample=samples)


def sound_settings(rendition: Rendition) -> dict[str, object]:
    return {"acodec": "aac", "aac_coder": "fast", "audio_bitrate": rendition.sound_rate, "ar": SAMPLE_RATE, "ac": 2}


def run(output: ffmpeg.Stream, seconds: float, feed: bytes = b"", niceness: int = NICENESS) -> bytes:
    """Returns what FFmpeg printed. `seconds` is the length of the output."""
    if _stopping.is_set():
        raise MatchreelError("FFmpeg was stopped before it had begun")
    command = output.compile([get_ffmpeg_exe(), "-nostdin", "-loglevel", "error", "-abort_on", "empty_output_stream"])
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        _running.add(process)
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
        try:
            printed, complaints = process.communicate(feed, timeout=PATIENCE * (1 + seconds))
        except subprocess.TimeoutExpired:
            raise MatchreelError("FFmpeg got stuck, and was stopped") from None
        finally:
            process.kill()
            _running.discard(process)
    if process.returncode < 0 or process.returncode == INTERRUPTED:
        raise MatchreelError("FFmpeg was stopped before it had finished")
    if process.returncode == DISK_FULL:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    if process.returncode:
        lines = complaints.decode(errors="replace").splitlines()
        raise EncodingError(f"FFmpeg failed: {lines[-1] if lines else f'exit status {process.returncode}'}")
    return printed


def stop_encoding() -> None:
    """For a process that is ending. Threads that wait for FFmpeg then fail at once, and tidy up."""
    _stopping.set()
    for process in _running.copy():
        process.kill()


def _x264_options(rendition: Rendition) -> str:
    options = "stitchable=1"  # the same headers whatever the content
    # With its look-ahead back, "superfast" is nearly as good as "veryfast" at these rates, for two thirds of the work.
    options += ":mbtree=1:rc-lookahead=10:b-adapt=0:weightp=0:scenecut=0"
    if cap := rendition.cap:
        options += ":bframes=0"  # a sixth less work, for an SSIM of 0.988 in place of 0.989
        options += f":vbv-maxrate={cap.rate // 1000}:vbv-bufsize={cap.buffer // 1000}:vbv-init={cap.burst / cap.buffer}"
    return options
