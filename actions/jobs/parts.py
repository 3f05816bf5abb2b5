"""A recording in several files, as their names tell."""

import re
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from annotation.model import Game
from annotation.names import fold

ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
PIECE = r"(?:part|pt|cd|disc|half|quarter|period|p|h|q)"
LONGEST_BREAK = 5400  # seconds from the end of one period's file to the end of the next

_NUMBER = rf"\d|{'|'.join(ORDINALS)}"
_NAMED = re.compile(rf"\b(?:{PIECE} ?(\d)|({_NUMBER})(?:st|nd|rd|th)? ?{PIECE})\b")
_LAST_NUMBER = re.compile(r"(?<!game )(?<!match )(?<!week )(?<!round )(?<!leg )(?<!day )(?<!\d )\b([1-9])$")
_GOPRO = re.compile(r"g(?:opr|(?P<series>[phx])(?P<chapter>\d\d))(?P<recording>\d{4})")


class Part(NamedTuple):
    number: int | None
    path: Path


def recordings_among(videos: Sequence[Path]) -> list[tuple[Path, ...]]:
    """Videos in one folder are one recording if their names differ only in the numbers of their parts."""
    wholes: dict[tuple[Path, str], list[Part]] = defaultdict(list)
    for video in videos:
        name, number = _part_in(fold(video.stem))
        wholes[video.parent, name].append(Part(number, video))
    recordings: list[tuple[Path, ...]] = []
    for parts in wholes.values():
        numbers = sorted(part.number or 0 for part in parts)
        is_one = all(numbers) and numbers == list(range(numbers[0], numbers[0] + len(parts)))
        recordings += [tuple(part.path for part in sorted(parts))] if is_one else [(part.path,) for part in parts]
    return recordings


def awaits_a_part(game: Game) -> bool:
    """Its last file is named as a first half or an early quarter, and was written lately."""
    last = game.recordings[-1]
    part = _NAMED.search(fold(Path(last.path).stem))
    if part is None or time.time() - (last.modified or 0) / 1e9 > LONGEST_BREAK:
        return False
    return _number_in(part) < (game.rules.periods if "q" in part[0] else 2)


def _part_in(name: str) -> tuple[str, int | None]:
    """The name without its part, and the part's number. A number alone is one only if it is small and last."""
    if camera := _GOPRO.fullmatch(name):  # GOPR0012 goes on in GP010012, and GX010012 in GX020012
        return camera["recording"], int(camera["chapter"] or 0) + (camera["series"] in (None, "p"))
    if part := _NAMED.search(name) or _LAST_NUMBER.search(name):
        return " ".join((name[: part.start()] + name[part.end() :]).split()), _number_in(part)
    return name, None


def _number_in(part: re.Match[str]) -> int:
    number = next(filter(None, part.groups()))
    return ORDINALS.get(number) or int(number)
