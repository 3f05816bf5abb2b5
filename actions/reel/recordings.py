"""Finding the file that holds a stretch of a game, and opening it for FFmpeg."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import ffmpeg

from actions.reel.rendition import Rendition
from actions.reel.scenes import Cut
from annotation.errors import BadInputError
from annotation.model import Game, Recording, Span
from annotation.video.decoding.growing import lineage_of
from annotation.video.decoding.seeking import seekable
from indexer.library import Library
from indexer.location import command_line


@dataclass(frozen=True)
class SourceFile:
    """One file of a game's recording. Its repr, which names its cached clips, outlasts a move and growth."""

    game_id: str
    offset: float  # where it starts on the game's timeline
    content: object  # what tells it from every other file
    recording: Recording = field(repr=False, compare=False)

    @property
    def path(self) -> Path:
        return Path(self.recording.path)

    def is_at(self, path: Path) -> bool:
        if not path.is_file():
            return False
        lineage = self.recording.lineage
        return lineage_of(path) == lineage if lineage else path.stat().st_size == self.recording.size


class Footage(NamedTuple):
    source: SourceFile
    cut: Cut  # on the game's timeline

    def runs_into(self, other: "Footage") -> bool:
        return self.source.game_id == other.source.game_id and self.cut.end == other.cut.start


class Streams(NamedTuple):
    picture: ffmpeg.Stream
    sound: ffmpeg.Stream | None


def source_files(game: Game) -> Iterator[SourceFile]:
    offset = 0.0
    for recording in game.recordings:
        content = recording.lineage or (float(recording.duration), recording.size, recording.fingerprint)
        yield SourceFile(game.id, offset, content, recording)
        offset += recording.duration


def source_at(game: Game, seconds: float) -> SourceFile:
    first, *later = source_files(game)
    return next((source for source in reversed(later) if source.offset <= seconds), first)


def locate(source: SourceFile, library: Library) -> Path:
    """The library may know of a move that the game in hand does not."""
    if source.is_at(source.path):
        return source.path
    for stored in source_files(library.game(source.game_id)):
        if stored == source and source.is_at(stored.path):
            return stored.path
    cause = "has changed since it was added" if source.path.is_file() else "is no longer there"
    remedy = command_line(library.folder, "relink", source.game_id, "VIDEO...")
    raise BadInputError(source.path, f"this recording {cause}. If it has moved, point to its new place with: {remedy}")


def footage_of(game: Game, cut: Cut, rendition: Rendition) -> Iterator[Footage]:
    """The cut, divided where it runs from one file into the next."""
    sources = list(source_files(game))
    joins = [rendition.frame_at(source.offset) for source in sources[1:]]
    for source, start, end in zip(sources, [cut.start, *joins], [*joins, cut.end], strict=True):
        inside = Cut(max(cut.start, start), min(cut.end, end))
        if inside.frames > 0:
            yield Footage(source, inside)


@contextmanager
def opened(path: Path, span: Span, *, to_shrink: bool = False) -> Iterator[Streams]:
    """The streams' timestamps count from the start of the span."""
    with seekable(path, span) as source:
        # By default, a change in the pictures' size or colour restarts the filters, and they lose their place.
        options = source.options | {"reinit_filter:v": "0"}
        if to_shrink:  # which smooths the edges of blocks as well as the decoder would
            options["skip_loop_filter:v"] = "noref"
        file = ffmpeg.input(f"file:{source.path}", ss=f"{source.start:.6f}", t=f"{span.seconds:.6f}", **options)
        sound = None if source.sound_stream is None else file[str(source.sound_stream)]
        yield Streams(file[str(source.video_stream)], sound)
