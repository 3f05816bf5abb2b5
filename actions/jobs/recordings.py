"""The user's video files, as the library remembers them."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from annotation.errors import BadInputError
from annotation.model import Recording
from annotation.video.decoding.probe import MOST_HOURS, VIDEO_SUFFIXES, probe

# Spread evenly, they find any gap of a download that is over 1/512 of the file: eleven seconds of a game.
SAMPLES, SAMPLE_BYTES = 512, 4096


def examine(videos: Sequence[Path]) -> tuple[Recording, ...]:
    """Takes moments where a scan takes minutes, and refuses what a scan would."""
    recordings: list[Recording] = []
    for video in videos:
        duration, status = probe(video).duration, video.stat()
        recording = Recording(str(video.resolve()), duration, status.st_size, _fingerprint(video), status.st_mtime_ns)
        if recording.path.encode(errors="replace").decode() != recording.path:
            raise BadInputError(video, "its path is not UTF-8, and so cannot be stored; rename it")
        if recording in recordings:
            raise BadInputError(video, "is given twice")
        recordings.append(recording)
        if sum(recording.duration for recording in recordings) > MOST_HOURS * 3600:
            raise BadInputError(video, f"makes the recording longer than {MOST_HOURS} hours")
    return tuple(recordings)


def same_files(stored: Sequence[Recording], found: Sequence[Recording]) -> bool:
    """The same bytes, wherever they lie and whatever they are called."""
    return len(stored) == len(found) and all(
        (old.size, old.duration) == (new.size, new.duration) and old.fingerprint in (None, new.fingerprint)
        for old, new in zip(stored, found, strict=True)
    )


def in_order_of(stored: Sequence[Recording], found: Sequence[Recording]) -> tuple[Recording, ...]:
    """The same files in another order are the recording that a scan has put right."""
    places = {recording.fingerprint: place for place, recording in enumerate(stored)}
    is_same = places.keys() == {recording.fingerprint for recording in found}
    return tuple(sorted(found, key=lambda recording: places[recording.fingerprint]) if is_same else found)


def untouched(recordings: Sequence[Recording], videos: Sequence[Path]) -> bool:
    """Judged without opening the files, so that passing over a season takes a moment."""
    statuses = [(str(video.resolve()), video.stat()) for video in videos if video.is_file()]
    files = [(path, status.st_size, status.st_mtime_ns) for path, status in statuses]
    return len(files) == len(videos) and set(files) == {(each.path, each.size, each.modified) for each in recordings}


def file_stamp(path: Path) -> str | None:
    """Changes when a file does, or any but the videos of a game's folder."""
    try:
        files = (
            [file for file in sorted(path.iterdir()) if file.suffix.lower() not in VIDEO_SUFFIXES]
            if path.is_dir()
            else [path]
        )
        statuses = [file.stat() for file in files if not file.is_dir()]
    except OSError:
        return None  # an address, or a file whose fault the reader will name
    return " ".join(f"{status.st_size}-{status.st_mtime_ns}" for status in statuses)


def _fingerprint(video: Path) -> str:
    digest, last = hashlib.blake2b(digest_size=12), max(video.stat().st_size - SAMPLE_BYTES, 0)
    with video.open("rb", buffering=0) as file:
        for sample in range(SAMPLES):
            file.seek(last * sample // (SAMPLES - 1))
            digest.update(file.read(SAMPLE_BYTES))
    return digest.hexdigest()
