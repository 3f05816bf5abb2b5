"""Encoding a cut of any recording to the rendition, exact to the frame."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import ffmpeg

from actions.reel.edit_list import Passage, TitleOverFootage
from actions.reel.encoder import (
    SOUND_MARGIN,
    EncodingError,
    encode_piece,
    held,
    padded,
    run,
    sound_settings,
    to_stereo,
    to_television_colour,
)
from actions.reel.loudness import levelled
from actions.reel.overlays import overlaid
from actions.reel.recordings import Footage, opened
from actions.reel.rendition import SAMPLE_RATE, SAMPLES_PER_PACKET, SAMPLING_DELAY, Rendition
from actions.reel.scoreboard_rows import Rows
from annotation.errors import BadInputError
from annotation.model import Span
from annotation.video.decoding.probe import VideoInfo, probe

# Seconds read on either side of a cut, for the picture that is on screen as it starts and for the sound's margins.
READ_AROUND = 0.25
SOUND_TOLERANCE = 0.02  # seconds by which sound may stray from its timestamps before it is put back
BARS_TOO_THIN = 0.01  # of the picture's size; stretching it by this much is unseen
STANDARD_DEFINITION = 576  # lines
HDR_WHITE = 203  # nits

# Code points of ITU-T H.273
HDR_TRANSFERS = 16, 18  # PQ and HLG
UNSTATED_MATRIX = 2


class Treatment(NamedTuple):
    """What is done to a cut, as learnt from the recording around it."""

    gain: float
    scoreboard: Rows | None = None
    centres: Sequence[float] = ()  # of its crop, in each frame


def encode_footage(passage: Passage, path: Path, rendition: Rendition, treatment: Treatment, target: Path) -> None:
    source, cut = passage.footage
    info = probe(path)
    start, end = (rendition.seconds(frame) - source.offset for frame in cut)
    sound_start = (rendition.packet_at(cut.start) - SOUND_MARGIN) * SAMPLES_PER_PACKET / SAMPLE_RATE - source.offset
    margin = READ_AROUND + 1 / info.rate
    read = Span(max(0, min(start, info.duration) - margin), end + margin)
    try:
        with (
            opened(path, read, to_shrink=rendition.height < info.height) as (picture, sound),
            TemporaryDirectory(prefix="matchreel-") as folder,
        ):
            picture = _timed(picture, start - read.start, info, rendition)
            picture = (
                _cropped(picture, info, rendition, treatment.centres)
                if treatment.centres
                else _fitted(picture, info, rendition)
            )
            picture = overlaid(picture, passage.overlays, rendition, treatment.scoreboard, Path(folder))
            if sound := sound and _steadied(sound, read.seconds, Path(folder) / "sound.nut"):
                sound = levelled(_timed_sound(sound, sound_start - read.start), treatment.gain)
            encode_piece(picture, sound, cut.frames, rendition, target)
    except EncodingError as error:
        raise BadInputError(path, f"could not cut the clip at {start:.0f} s. {error}") from error


def encode_title(
    title: TitleOverFootage, behind: Path, rendition: Rendition, scoreboard: Rows | None, target: Path
) -> None:
    """From the encoded piece, which starts at a keyframe and is small."""
    with TemporaryDirectory(prefix="matchreel-") as folder:
        picture = ffmpeg.input(f"file:{behind}", format="mp4").video
        picture = overlaid(picture, [title.overlay], rendition, scoreboard, Path(folder))
        encode_piece(picture, None, title.cut.frames, rendition, target)


def encode_sound(info: VideoInfo, start: float, seconds: float, rendition: Rendition, target: Path) -> None:
    """Alone, and as loud as it was recorded."""
    read = Span(max(0, start - READ_AROUND), start + seconds + READ_AROUND)
    with opened(info.path, read) as (_, sound), TemporaryDirectory(prefix="matchreel-") as folder:
        sound = sound and _steadied(sound, read.seconds, Path(folder) / "sound.nut")
        whole = padded(sound and _timed_sound(sound, start - read.start), round(seconds * SAMPLE_RATE))
        run(whole.output(f"file:{target}", format="mp4", **sound_settings(rendition)), seconds)


def encode_for_scrubbing(footage: Footage, path: Path, rendition: Rendition) -> bytes:
    """A segment of HLS, timed on the game's timeline. It is made as fast as can be, and not kept."""
    (source, cut), info = footage, probe(path)
    start, seconds = rendition.seconds(cut.start) - source.offset, rendition.seconds(cut.frames)
    margin = 1 / info.rate
    read = Span(max(0, min(start, info.duration) - margin), start + seconds + margin)
    with opened(path, read, to_shrink=rendition.height < info.height) as (picture, sound):
        picture = held(_fitted(_timed(picture, start - read.start, info, rendition), info, rendition), cut.frames)
        sound = padded(sound and _timed_sound(to_stereo(sound), start - read.start), round(seconds * SAMPLE_RATE))
        offset = rendition.seconds(cut.start) + 1  # the sound's encoder starts a little early, and may not before 0
        settings = {"vcodec": "libx264", "preset": "ultrafast", "crf": rendition.quality, "r": rendition.rate}
        output = ffmpeg.output(
            picture, sound, "pipe:", format="mpegts", output_ts_offset=offset, **settings, **sound_settings(rendition)
        )
        return run(output, seconds, niceness=0)


def _timed(picture: ffmpeg.Stream, start: float, info: VideoInfo, rendition: Rendition) -> ffmpeg.Stream:
    """Each frame is the picture that was on screen at its time: never a later one, never a blend."""
    picture = picture.filter("scale", "iw", "ih")  # keeps the first size, should a broadcast change it
    by_field = info.interlaced and rendition.rate > 1.5 * info.rate
    picture = picture.filter("bwdif", mode="send_field" if by_field else "send_frame", deint="interlaced")
    first_sample = start + rendition.seconds(SAMPLING_DELAY)
    return (
        picture.filter("settb", "AVTB")
        .filter("setpts", f"PTS-({first_sample:.6f})/TB")
        .filter("fps", fps=rendition.rate, start_time=0, round="up", eof_action="pass")
    )


def _fitted(picture: ffmpeg.Stream, info: VideoInfo, rendition: Rendition) -> ffmpeg.Stream:
    """In its own shape, between black bars if that is not the rendition's."""
    scale = min(rendition.width / info.width, rendition.height / info.height)
    width, height = _side(info.width * scale, rendition.width), _side(info.height * scale, rendition.height)
    picture = to_television_colour(_in_plain_colour(picture, info, width, height), w=width, h=height)
    return picture.filter("pad", rendition.width, rendition.height, -1, -1)


def _cropped(picture: ffmpeg.Stream, info: VideoInfo, rendition: Rendition, centres: Sequence[float]) -> ffmpeg.Stream:
    """Enlarged first, so that a slow pan moves by less than a pixel of the source."""
    width, height = 2 * round(rendition.height * info.width / info.height / 2), rendition.height
    picture = to_television_colour(_in_plain_colour(picture, info, width, height), w=width, h=height)
    lefts = [min(max(round(centre * width - rendition.width / 2), 0), width - rendition.width) for centre in centres]
    moves = (f"{max(rendition.seconds(frame - 0.5), 0):.4f} crop x {left}" for frame, left in enumerate(lefts))
    return picture.filter("sendcmd", c=";".join(moves)).filter("crop", rendition.width, height, lefts[0], 0, exact=1)


def _in_plain_colour(picture: ffmpeg.Stream, info: VideoInfo, width: int, height: int) -> ffmpeg.Stream:
    """Phones record in high dynamic range, which looks washed out unless it is mapped down."""
    if info.transfer in HDR_TRANSFERS:
        return (
            picture.filter("scale", width, height)  # first, since the rest is slow
            .filter("zscale", transfer="linear", npl=HDR_WHITE)
            .filter("format", "gbrpf32le")
            .filter("zscale", primaries="bt709")
            .filter("tonemap", "mobius", desat=0)
            .filter("zscale", transfer="bt709", matrix="bt709", range="tv")
        )
    if info.matrix == UNSTATED_MATRIX and min(info.width, info.height) > STANDARD_DEFINITION:
        return picture.filter("setparams", colorspace="bt709")  # as players assume, and FFmpeg does not
    return picture


def _side(length: float, room: int) -> int:
    return room if length >= room * (1 - BARS_TOO_THIN) else max(2, 2 * round(length / 2))


def _steadied(sound: ffmpeg.Stream, seconds: float, copy: Path) -> ffmpeg.Stream | None:
    """Broadcasts switch between stereo and surround, and each switch would restart every filter of the piece."""
    try:
        run(to_stereo(sound).output(f"file:{copy}", acodec="pcm_f32le"), seconds)
    except EncodingError:
        return None  # this stretch has no sound, or none that can be decoded
    return ffmpeg.input(f"file:{copy}", format="nut", seek_timestamp=1, ss=0).audio


def _timed_sound(sound: ffmpeg.Stream, start: float) -> ffmpeg.Stream:
    shifted = sound.filter("asetpts", f"PTS-({start:.6f})/TB")
    return shifted.filter("aresample", **{"async": 1}, min_hard_comp=SOUND_TOLERANCE, first_pts=0)
