"""Finding the games below a folder, and the videos that belong to each."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from actions.jobs.parts import ORDINALS, PIECE, Part, recordings_among
from annotation.errors import BadInputError
from annotation.identifying import read_title
from annotation.names import fold
from annotation.video.decoding.probe import VIDEO_SUFFIXES
from annotation.webcast import looks_like_webcast
from annotation.webcast.loading import is_address

# What may follow a webcast's name in a video's: "2", "part2", "q4", "2nd half", "second half".
PART = re.compile(rf"(?:{PIECE} ?)?(\d{{1,3}}|{'|'.join(ORDINALS)})(?:st|nd|rd|th)?(?: ?{PIECE})?")
MOST_WORDS_IN_A_PART = 2


class GameFiles(NamedTuple):
    """One game to add."""

    webcast: str | None  # None for a recording that came alone
    videos: tuple[Path, ...] = ()  # one timeline, in this order


class Pairing(NamedTuple):
    games: list[GameFiles]
    problems: list[BadInputError]  # videos that were left out, and folders that could not be listed


def pair_up(folder: Path, library: Path) -> Pairing:
    """A video goes with the webcast of its name, or with the one game's folder that it lies in. The rest come alone."""
    problems: list[BadInputError] = []
    found = list(_walk(folder, library, problems))
    webcasts = [path for path in found if not is_video(path)]
    by_name: dict[str, list[Path]] = defaultdict(list)
    for webcast in webcasts:
        by_name[_name(webcast)].append(webcast)

    parts: dict[Path, list[Part]] = defaultdict(list)
    alone = []
    for video in filter(is_video, found):
        try:
            owners, number = _owners(video, by_name)
        except BadInputError as error:
            problems.append(error)
            continue
        alone += [] if owners else [video]
        for owner in owners:
            parts[owner].append(Part(number, video))
    games = [GameFiles(str(webcast), _in_order(parts[webcast], problems)) for webcast in webcasts]
    return Pairing([*games, *(GameFiles(None, videos) for videos in recordings_among(alone))], problems)


def games_among(first: str, others: Sequence[Path]) -> list[GameFiles]:
    """Videos are one recording, unless their names are those of different games."""
    if is_address(first) or not is_video(Path(first)):
        return [GameFiles(first, tuple(others))]
    webcast = next((path for path in others if not is_video(path) and looks_like_webcast(path)), None)
    videos = (Path(first), *(path for path in others if path is not webcast))
    if webcast:
        return [GameFiles(str(webcast), videos)]
    named = {(frozenset(title.teams), title.days) for title in map(read_title, videos) if title.teams}
    return [GameFiles(None, each) for each in (recordings_among(videos) if len(named) > 1 else [videos])]


def _walk(folder: Path, library: Path, problems: list[BadInputError]) -> Iterator[Path]:
    def unlisted(error: OSError) -> None:
        problems.append(BadInputError(error.filename, error.strerror or "cannot be listed"))

    seen = {library / name for name in ("games", "cache", "state", "uploads")}
    for place, folders, names in os.walk(folder, onerror=unlisted, followlinks=True):
        here = Path(place)
        if here.resolve() in seen:
            folders.clear()
            continue
        seen.add(here.resolve())
        folders[:] = sorted(name for name in folders if not name.startswith(".") and not _is_page_extras(here / name))
        files = [here / name for name in sorted(names) if not name.startswith(".")]
        yield from filter(is_video, files)
        if looks_like_webcast(here):
            yield here
        else:
            yield from (
                file for file in files if file.resolve() != library / "library.json" and looks_like_webcast(file)
            )


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES and not path.is_dir()


def _is_page_extras(folder: Path) -> bool:
    """Browsers save a page's scripts and frames in `NAME_files`, beside `NAME.html`."""
    page = folder.name.removesuffix("_files")
    return page != folder.name and any(folder.with_name(page + suffix).exists() for suffix in (".html", ".htm"))


def _name(path: Path) -> str:
    return fold(path.resolve().name if path.is_dir() else Path(path.name.removesuffix(".gz")).stem)


def _readings(video: Path) -> Iterator[tuple[str, int | None]]:
    """The ways to read a video's name as a game's name and a part's number, the longest name first."""
    words = _name(video).split()
    yield " ".join(words), None
    for cut in reversed(range(max(len(words) - MOST_WORDS_IN_A_PART, 0), len(words))):
        if part := PART.fullmatch(" ".join(words[cut:])):
            yield " ".join(words[:cut]), ORDINALS.get(part[1]) or int(part[1])


def _owners(video: Path, by_name: dict[str, list[Path]]) -> tuple[list[Path], int | None]:
    """One game may lie there in several forms, such as `final.html` and `final.json`."""
    readings = list(_readings(video))
    if video.parent in by_name.get(_name(video.parent), ()):
        return [video.parent], readings[-1][1]
    for name, number in readings:
        if namesakes := by_name.get(name):
            return _nearest(video, namesakes), number
    return [], None


def _nearest(video: Path, webcasts: list[Path]) -> list[Path]:
    """Those that share most of the video's path: `2024/videos/final.mp4` goes with `2024/pages/final.html`."""

    def shared(webcast: Path) -> int:
        return len(os.path.commonpath([video.absolute(), webcast.absolute()])) + (webcast.parent == video.parent)

    best = max(map(shared, webcasts))
    nearest = [webcast for webcast in webcasts if shared(webcast) == best]
    if len({webcast.parent for webcast in nearest}) > 1:
        raise BadInputError(video, "left out: webcasts in several folders have its name")
    return nearest


def _in_order(parts: list[Part], problems: list[BadInputError]) -> tuple[Path, ...]:
    numbers = {part.number for part in parts}
    if len(parts) > 1 and (None in numbers or len(numbers) < len(parts)):
        others = ", ".join(part.path.name for part in parts[1:])
        problems.append(BadInputError(parts[0].path, f"left out, with {others}: number them if they are one recording"))
        return ()
    return tuple(part.path for part in sorted(parts))
