"""Which files an export makes, and writing each whole or not at all."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from actions.export.chapters import by_source, write_chapters
from actions.export.editors import write_edl, write_fcpxml
from actions.export.selection import Selection
from actions.export.tables import write_csv, write_json
from actions.export.timeline import write_timeline
from actions.export.video import clip_names, write_clip, write_reel
from annotation.errors import BadInputError
from annotation.progress import Progress
from annotation.questions import Question, UnansweredError, Wanted
from indexer.library import Library

SUFFIXES = ".mp4", ".csv", ".json", ".vtt", ".otio", ".fcpxml", ".edl"
SCRATCH = ".matchreel-"
Writer = Callable[[Path], None]


def check_output(output: Path) -> None:
    if not _is_folder(output) and output.suffix.lower() not in SUFFIXES:
        raise BadInputError(output, f"cannot be written: name a folder, or a file ending in {', '.join(SUFFIXES)}")


def export(
    selection: Selection,
    outputs: Sequence[Path],
    library: Library,
    *,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Iterator[Path]:
    """Yields each file once it is written. Nothing is written unless every name is free."""
    files = {path: write for output in outputs for path, write in _files(selection, output, library, progress).items()}
    for path in files:
        if path.exists():
            _check_replaceable(path, library, overwrite)
    for number, (path, write) in enumerate(files.items(), 1):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _scratch(path.parent) as folder:
            draft = folder / path.name
            write(draft)
            draft.replace(path)
        if progress:
            progress(number / len(files))
        yield path


@contextmanager
def _scratch(beside: Path) -> Iterator[Path]:
    """A folder that goes when the block ends or, if the process was killed outright, at the next export."""
    for lock in beside.glob(f"{SCRATCH}*/lock"):
        with suppress(OSError), FileLock(lock, timeout=0):
            shutil.rmtree(lock.parent)
    with TemporaryDirectory(prefix=SCRATCH, dir=beside) as folder, FileLock(Path(folder, "lock")):
        yield Path(folder)


def _files(selection: Selection, output: Path, library: Library, progress: Progress | None) -> dict[Path, Writer]:
    check_output(output)
    if _is_folder(output):
        picks = selection.recorded()
        named = zip(clip_names(picks), picks, strict=True)
        return {output / name: partial(write_clip, pick, selection.look.shape, library) for name, pick in named}
    suffix = output.suffix.lower()
    if suffix == ".vtt":
        return _chapter_files(selection, output)
    writers: dict[str, Writer] = {
        ".mp4": partial(write_reel, selection, library, progress),
        ".otio": partial(write_timeline, selection, library),
        ".fcpxml": partial(write_fcpxml, selection, library),
        ".edl": partial(write_edl, selection, library),
        ".csv": partial(write_csv, selection),
        ".json": partial(write_json, selection),
    }
    return {output: writers[suffix]}


def _chapter_files(selection: Selection, output: Path) -> dict[Path, Writer]:
    """Chapters belong to one video, so several recordings get a file each."""
    groups = by_source(selection.recorded())
    files: dict[Path, Writer] = {}
    for number, (source, picks) in enumerate(groups.items(), 1):
        path = output if len(groups) == 1 else output.with_stem(f"{output.stem}-{number}-{source.path.stem}")
        files[path] = partial(write_chapters, source, picks)
    return files


def _is_folder(output: Path) -> bool:
    return output.is_dir() or not output.suffix


def _check_replaceable(path: Path, library: Library, overwrite: bool) -> None:
    if not overwrite:
        raise UnansweredError(path, Question(Wanted.OVERWRITE, "already exists"))
    if path.suffix.lower() == ".mp4" and any(path.samefile(recording) for recording in _recordings(library)):
        raise BadInputError(path, "is a game's recording, and is never overwritten")


def _recordings(library: Library) -> Iterator[Path]:
    paths = (Path(one.path) for game_id in library.stamps() for one in library.game(game_id).recordings)
    return (path for path in paths if path.exists())
