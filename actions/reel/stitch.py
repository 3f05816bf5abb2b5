"""Joining encoded pieces into one MP4, by copying their packets onto a new timeline."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import BinaryIO, NamedTuple

import av
from av.container import OutputContainer
from av.stream import Stream

from actions.reel.crossfade import REACH, SETTLING, crossfade
from actions.reel.edit_list import Chapter, EditList, Passage
from actions.reel.encoder import REORDERED_FRAMES, SOUND_MARGIN
from actions.reel.rendition import SAMPLE_RATE, SAMPLES_PER_PACKET, Rendition
from annotation.errors import MatchreelError
from annotation.video.decoding.container import Packet

ENCODER_DELAY = 1  # packets that AAC puts before the sound
MILLISECOND = Fraction(1, 1000)
WHOLE = {"movflags": "+faststart"}
AS_IT_COMES = {
    "movflags": "frag_keyframe+empty_moov+default_base_moof",
    "frag_duration": "500000",  # microseconds; else a piece's end would wait for the next piece
    "max_interleave_delta": "0",
    "flush_packets": "1",
}


class Piece(NamedTuple):
    path: Path
    title: Path | None = None  # other pictures for its start


class DamagedPieceError(MatchreelError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path}: this cached clip is damaged")
        self.path = path


def stitch(edit: EditList, pieces: Iterable[Piece], rendition: Rendition, target: Path | BinaryIO) -> None:
    """To a file; or to a stream, which can be played while the later pieces are still being made."""
    seconds = rendition.seconds(sum(recipe.cut.frames for recipe in edit.pieces))
    destination, options = (f"file:{target}", WHOLE) if isinstance(target, Path) else (target, AS_IT_COMES)
    with av.open(destination, "w", format="mp4", container_options=options) as output:
        output.metadata["title"] = edit.name
        output.set_chapters(_stored_chapters(edit.name, edit.chapters, seconds) if isinstance(target, Path) else [])
        picture, sound = _Picture(output, rendition), _Sound(output, rendition)
        for recipe, following, piece in zip(edit.pieces, [*edit.pieces[1:], None], pieces, strict=True):
            pictures, sounds = _read(piece.path, output)
            if piece.title:
                titled, _ = _read(piece.title, output)
                if not edit.title or len(titled) != edit.title.cut.frames:
                    raise DamagedPieceError(piece.title)
                pictures[: len(titled)] = _in_order(titled)
                pictures[len(titled) :] = _in_order(pictures[len(titled) :], len(titled))
            else:
                _in_order(pictures)
            if len(pictures) != recipe.cut.frames:
                raise DamagedPieceError(piece.path)
            picture.add(pictures)
            # Sound is encoded on the recording's own grid of packets, so where footage runs on, it joins unheard.
            # At any other join it is cut to the picture, and so never drifts.
            runs_on = (
                isinstance(recipe, Passage)
                and isinstance(following, Passage)
                and recipe.footage.runs_into(following.footage)
            )
            if runs_on:
                count = rendition.packet_at(recipe.cut.end) - rendition.packet_at(recipe.cut.start)
            else:
                count = max(0, rendition.packet_at(picture.frames) - sound.packets)
            if len(sounds) < ENCODER_DELAY + SOUND_MARGIN + count:
                raise DamagedPieceError(piece.path)
            sound.add(sounds[ENCODER_DELAY:], count, runs_on=runs_on)
        sound.end(fades=bool(edit.chapters))


def _read(path: Path, output: OutputContainer) -> tuple[list[Packet], list[Packet]]:
    try:
        with av.open(f"file:{path}", format="mp4") as file:
            for stream in () if output.streams else (file.streams.video[0], file.streams.audio[0]):
                output.add_stream_from_template(stream)
            packets = [packet for packet in file.demux() if packet.size]
    except (av.InvalidDataError, av.EOFError, IndexError) as error:
        raise DamagedPieceError(path) from error
    picture, sound = ([packet for packet in packets if packet.stream_index == index] for index in (0, 1))
    return picture, sound


def _in_order(packets: list[Packet], first: int = 0) -> list[Packet]:
    """Stamped with their places among the frames shown."""
    for place, packet in enumerate(sorted(packets, key=lambda packet: packet.pts or 0), first):
        packet.pts = place
    return packets


class _Picture:
    def __init__(self, output: OutputContainer, rendition: Rendition) -> None:
        self._output, self._step = output, 1 / rendition.rate
        self.frames = 0

    def add(self, packets: list[Packet]) -> None:
        stream: Stream = self._output.streams[0]
        for place, packet in enumerate(packets, self.frames - REORDERED_FRAMES):
            packet.pts, packet.dts = (packet.pts or 0) + self.frames, place
            packet.duration, packet.time_base, packet.stream = 1, self._step, stream
            self._output.mux_one(packet)
        self.frames += len(packets)


class _Sound:
    """The end of a piece is held back until the start of the next is at hand, to be faded with it."""

    def __init__(self, output: OutputContainer, rendition: Rendition) -> None:
        self._output, self._bit_rate = output, rendition.sound_rate
        self.packets = self._written = 0
        self._leaving: tuple[list[Packet], int] | None = None  # a piece's packets, and where among them it ends

    def add(self, packets: list[Packet], count: int, *, runs_on: bool) -> None:
        faded = self._join(packets, min(REACH, count // 2)) if self._leaving else 0
        end = SOUND_MARGIN + count
        self._leaving = (
            None
            if runs_on
            else ([av.Packet(bytes(each)) for each in packets[max(end - SOUND_MARGIN, 0) :]], min(end, SOUND_MARGIN))
        )
        self._write(packets[SOUND_MARGIN + faded : end if runs_on else end - min(REACH, count // 2)])
        self.packets += count

    def end(self, *, fades: bool) -> None:
        assert self._leaving
        packets, end = self._leaving
        if fades and (held := self.packets - self._written) > 1:
            self._write(packets[end - held : end - held // 2 * 2])
            self._write(
                crossfade(packets[end - held // 2 * 2 - SETTLING : end + SETTLING], [], held // 2, self._bit_rate)
            )
        self._write(packets[end - (self.packets - self._written) : end])

    def _join(self, coming: list[Packet], room: int) -> int:
        """Returns how many of the coming packets it has written."""
        assert self._leaving
        (leaving, end), held = self._leaving, self.packets - self._written
        reach = min(held, room)
        self._write(leaving[end - held : end - reach])
        if reach:
            around = reach + SETTLING
            sides = leaving[end - around : end + around], coming[SOUND_MARGIN - around : SOUND_MARGIN + around]
            self._write(crossfade(*sides, reach, self._bit_rate))
        return reach

    def _write(self, packets: Sequence[Packet]) -> None:
        step, stream = Fraction(SAMPLES_PER_PACKET, SAMPLE_RATE), self._output.streams[1]
        for place, packet in enumerate(packets, self._written):
            packet.pts = packet.dts = place
            packet.duration, packet.time_base, packet.stream, packet.is_keyframe = 1, step, stream, True
            self._output.mux_one(packet)
        self._written += len(packets)


def _stored_chapters(title: str, chapters: Sequence[Chapter], seconds: float) -> list["av.container.Chapter"]:
    """MP4 chapters run end to end from 0, so an opening card has one too, and none may be empty."""
    if not chapters:
        return []
    listed = [*[Chapter(0, title)] * (chapters[0].start > 0), *chapters]
    starts = [0]
    for chapter in listed[1:]:
        starts.append(max(round(chapter.start / MILLISECOND), starts[-1] + 1))
    ends = [*starts[1:], max(round(seconds / MILLISECOND), starts[-1] + 1)]
    return [
        {"id": number, "start": start, "end": end, "time_base": MILLISECOND, "metadata": {"title": chapter.title}}
        for number, (start, end, chapter) in enumerate(zip(starts, ends, listed, strict=True))
    ]
