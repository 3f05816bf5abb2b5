"""From the loose pieces of one timed entry to its lines. Pages, tables without headings and plain text share this."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from annotation.model import Score
from annotation.names import known_team
from annotation.webcast.content import Line, TimeStamp
from annotation.webcast.time_stamps import TIME_OF_DAY, parse_period, parse_score, parse_stamp

LONGEST_LABEL = 2  # words: "Post update" and "Yellow card" label an entry, and do not tell it
WRAPPED_WIDTH = 30  # characters; a shorter row was not cut by a margin
MOST_LABELS = 4  # an entry with more is a panel of figures
SENTENCE_WORDS = 5  # in lower case: with so many, a line is surely a sentence
SCORED_SHARE = 0.95  # where so many lines have a score, the rest are captions of videos and the like
MINUTE_SHARE = 0.25  # where so many stamps are minutes, stamps like 20:45 are the time of day

_POINTS = re.compile(r"\+?\d{1,3}")


class Entry(NamedTuple):
    stamp: TimeStamp | None
    pieces: list[str]
    period: int | None = None  # written beside the time
    heading: int | None = None  # the period under whose heading it stands
    team: str | None = None
    column_teams: Mapping[str, str] = {}  # for each piece that stands in a team's column
    is_aside: bool = False


def lines_of(entries: Sequence[Entry]) -> list[Line]:
    # Tabs that lead to the periods also read as headings; they leave all the entries under the last.
    headed = len({entry.heading for entry in entries if entry.heading}) > 1
    lines = [
        replace(line, period=line.period or (entry.heading if headed else None))
        for entry in entries
        for line in _lines(entry)
    ]
    scored = [line for line in lines if line.score]
    if len(scored) < SCORED_SHARE * len(lines):
        return lines
    return [
        line for line in lines if line.score or (line.stamp and line.stamp.clock == 0)
    ]  # as a period's end has none


def worth(lines: Iterable[Line]) -> int:
    """How much the lines look like a play-by-play: sentences at many different times."""
    told: dict[TimeStamp | None, int] = {}
    for line in (line for line in lines if line.stamp and is_telling(line.text)):
        lower_case = sum(word.islower() for word in line.text.split(maxsplit=4 * SENTENCE_WORDS))
        told[line.stamp] = max(told.get(line.stamp, 0), 1 + min(lower_case, SENTENCE_WORDS))
    return sum(told.values())


def is_minute_game(stamps: Sequence[TimeStamp]) -> bool:
    """Whether the game's times are minutes, so that any clocks among the stamps tell the time of day."""
    return sum(stamp.minute is not None and stamp.clock is None for stamp in stamps) > MINUTE_SHARE * len(stamps)


def is_telling(piece: str) -> bool:
    return sum(any(map(str.isalpha, word)) for word in piece.split(maxsplit=4 * LONGEST_LABEL)) > LONGEST_LABEL


def _lines(entry: Entry) -> Iterator[Line]:
    pieces = _unwrapped([piece for piece in (" ".join(piece.split()) for piece in entry.pieces) if piece])
    has_minute = bool(entry.stamp and entry.stamp.minute)
    score = _score([each for each in pieces if not (is_telling(each) or (has_minute and TIME_OF_DAY.fullmatch(each)))])
    for text, labels in _paragraphs([piece for piece in pieces if _has_words(piece)]):
        team = entry.column_teams.get(text) or entry.team or next(filter(known_team, labels), None)
        marks = [label for label in dict.fromkeys(labels) if label != team]
        if not text:
            text, marks = " ".join(marks), []
        labelled = ". ".join(marks) if len(marks) <= MOST_LABELS else ""
        yield Line(
            text=text,
            stamp=entry.stamp,
            period=entry.period,
            team=team,
            score=score,
            marks=labelled,
            is_aside=entry.is_aside,
        )


def _has_words(piece: str) -> bool:
    is_shirt = piece[0] == "#" and piece[1:].isdecimal()
    return (is_shirt or any(map(str.isalpha, piece))) and not parse_period(piece) and not parse_stamp(piece)


def _paragraphs(pieces: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each telling piece with the labels above it. An entry's only paragraph has those below it too."""
    telling = [at for at, piece in enumerate(pieces) if is_telling(piece)]
    if len(telling) <= 1:
        yield "".join(pieces[at] for at in telling), [piece for piece in pieces if not is_telling(piece)]
        return
    for previous, at in pairwise([-1, *telling]):
        yield pieces[at], pieces[previous + 1 : at]


def _score(labels: list[str]) -> Score | None:
    """In one piece, or in two columns."""
    if score := next(filter(None, map(parse_score, labels)), None):
        return score
    numbers = [int(label) for label in labels if label.isdecimal() and _POINTS.fullmatch(label)]
    return (numbers[0], numbers[1]) if len(numbers) == 2 else None


def _unwrapped(paragraphs: list[str]) -> list[str]:
    """A paragraph that starts in lower case goes on from the one before."""
    joined: list[str] = []
    for paragraph in paragraphs:
        if (
            joined
            and len(joined[-1]) >= WRAPPED_WIDTH
            and joined[-1][-1] not in ".!?)"
            and _has_words(paragraph)
            and paragraph[0].islower()
        ):
            joined[-1] += f" {paragraph}"
        else:
            joined.append(paragraph)
    return joined
