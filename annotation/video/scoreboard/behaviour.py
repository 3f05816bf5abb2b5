"""What each word did over a few frames. A clock ticks, a shot clock falls, a score stands, and a shirt goes away."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.runs import ClockReading, split_into_runs
from annotation.video.scoreboard.words import TextLine, Word

LEAST_CONFIDENCE = 0.3
LEAST_PRESENCE = 0.45  # share of the frames


class Track(NamedTuple):
    word: Word  # as it was most often read
    value: float = 0  # of a number, or of a time in seconds
    ticks: int = 0  # 1 upwards, -1 downwards
    rises: int = 0
    falls: int = 0


def follow(times: Sequence[float], lines: Sequence[TextLine], notation: Notation) -> Iterator[Track]:
    """The words that stay in one line, which was read at each of those times."""
    words_of = {line: notation.words_in(line) for line in set(lines)}
    places: list[list[tuple[float, Word]]] = []
    for time, line in zip(times, lines, strict=True):
        for word in (word for word in words_of[line] if word.confidence >= LEAST_CONFIDENCE):
            place = next((place for place in places if place[-1][0] < time and _same_place(place[-1][1], word)), None)
            if place is None:
                places.append(place := [])
            place.append((time, word))
    for place in (place for place in places if len(place) >= LEAST_PRESENCE * len(times)):
        track = _track(place, notation)
        if track.ticks or track.word.kind != "bare time":
            yield track


def _same_place(one: Word, other: Word) -> bool:
    return one.kind == other.kind and one.box.meets(other.box)


def _track(place: Sequence[tuple[float, Word]], notation: Notation) -> Track:
    counts = Counter(word.text for _, word in place)
    word = max((word for _, word in place), key=lambda word: (counts[word.text], word.confidence))
    if word.kind == "number":
        steps = [int(later.text) - int(earlier.text) for (_, earlier), (_, later) in pairwise(place)]
        return Track(word, int(word.text), 0, sum(step > 0 for step in steps), sum(step < 0 for step in steps))
    if word.kind not in ("time", "bare time"):
        return Track(word)
    readings = [ClockReading(time, notation.time_in(each.text)) for time, each in place]
    up, down = (sum(len(run.readings) for run in split_into_runs(readings, way) if run.ticks) for way in (1, -1))
    return Track(word, notation.time_in(word.text).seconds, (up > down) - (up < down))
