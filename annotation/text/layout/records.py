"""Rows under headings, in a table or in a feed's list of objects: the headings say which value is which."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice

from annotation.text.layout.entries import is_telling
from annotation.text.tags import parse_period, parse_score, parse_tag, split_tag
from annotation.text.vocabulary import plain, vocabulary
from annotation.text.webcast import AWAY, HOME, Line, Score, Tag, Webcast

Record = Mapping[str, str]
Columns = dict[str, list[str]]  # for each part of a line, the headings that hold it, best first

SAMPLED_RECORDS = 200
DEEPEST_FIELD = 3  # levels of objects inside a record that are searched for its time and text

_PADDED = re.compile(r"(\d+(?=[.,])|\d+:\d\d(?=:))(?:[.,]0+|:00)")


def read_records(records: Sequence[Record]) -> list[Line]:
    """No lines unless the records have a time and a text."""
    records = _without_padding(records)
    columns = _columns(records[:SAMPLED_RECORDS])
    if not columns["time"] or not (columns["text"] or columns["home_text"]):
        return []
    return [line for record in records for line in _lines(record, columns)]


def _without_padding(records: Sequence[Record]) -> Sequence[Record]:
    """A spreadsheet saves minute 23 as 23.0, and takes 23:10 for hours and minutes and saves it as 23:10:00."""
    for heading in [heading for heading in (records[0] if records else ()) if _rank(heading, "time") is not None]:
        padded = [_PADDED.fullmatch(time) for record in records if (time := record.get(heading, "").strip())]
        if len(padded) > 1 and all(padded) and any(match and not match[1].startswith("00:") for match in padded):
            records = [{**record, heading: _PADDED.sub(r"\1", record.get(heading, "").strip())} for record in records]
    return records


def names_a_time(headings: Sequence[str]) -> bool:
    return any(_rank(heading, "time") is not None and not split_tag(heading) for heading in headings)


def is_heading(text: str) -> bool:
    return any(_rank(text, part) is not None for part in vocabulary().columns)


def read_feed(data: object) -> Webcast:
    """A feed's other fields stand around its lines as a page's labelled facts do: "home team: Ajax"."""
    fields = _fields(data, DEEPEST_FIELD) if isinstance(data, dict) else ()
    facts = [f"{label}: {value}" for key, value in islice(fields, SAMPLED_RECORDS) for label in _labels(key)]
    titles = [fact.partition(": ")[2] for fact in facts if fact.startswith(("title:", "name:", "match:", "game:"))]
    return Webcast(lines=lines_in_json(data), headings=titles + facts, surroundings=facts)


def _labels(key: str) -> list[str]:
    """ "match homeTeam name" may be labelled "home team"."""
    words = plain(key[:80]).removesuffix(" name").split()
    return [" ".join(words[-2:]), " ".join(words[-1:])]


def lines_in_json(data: object) -> list[Line]:
    """The list of objects, wherever it is, that has the most timed lines."""
    candidates = (read_records([dict(_fields(item, DEEPEST_FIELD)) for item in items]) for items in _object_lists(data))
    return max(
        candidates, key=lambda lines: sum(bool(line.tag) and is_telling(line.text) for line in lines), default=[]
    )


def _object_lists(data: object) -> Iterator[list[dict[str, object]]]:
    """Lists at one place in a feed's shape count as one: feeds group their plays by period or by page."""
    waiting: list[list[object]] = [[data]]
    while waiting:
        values = waiting.pop()
        if items := [item for value in values if isinstance(value, list) for item in value]:
            waiting.append(items)
            if objects := [item for item in items if isinstance(item, dict)]:
                yield objects
        by_key: dict[str, list[object]] = {}
        for key, value in (pair for value in values if isinstance(value, dict) for pair in value.items()):
            if isinstance(value, dict | list):
                by_key.setdefault(key, []).append(value)
        waiting += by_key.values()


def _fields(item: dict[str, object], depth: int, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in item.items():
        if isinstance(value, dict) and depth > 1:
            yield from _fields(value, depth - 1, f"{prefix}{key} ")
        elif isinstance(value, str | int | float) and not isinstance(value, bool):
            yield prefix + key, str(value)


def _rank(heading: str, part: str) -> int | None:
    """Lower is better. A heading may add a word or a unit to a known one: "Time (min)", "dates.time"."""
    words, known = plain(heading[:80]), vocabulary().columns[part]
    if words in known:
        return known.index(words)
    loose = part in ("time", "text") and next((name for name in known if f" {name} " in f" {words} "), None)
    return len(known) + known.index(loose) if loose else None


def _columns(records: Sequence[Record]) -> Columns:
    headings = list(dict.fromkeys(heading for record in records for heading in record))
    columns: Columns = {}
    for part in vocabulary().columns:
        ranked = [(rank, heading) for heading in headings if (rank := _rank(heading, part)) is not None]
        columns[part] = [heading for _, heading in sorted(ranked)]

    def share(heading: str, fits: Callable[[str], object]) -> float:
        values = [value for record in records if (value := record.get(heading, "").strip())]
        return sum(bool(fits(value)) for value in values) / (len(values) or 1)

    columns["time"] = [heading for heading in columns["time"] if share(heading, parse_tag) > 0.5]
    for part in ("home_text", "away_text"):
        columns[part] = [heading for heading in columns[part] if share(heading, is_telling) > 0.5]
    if columns["time"]:
        wordy = [
            h for h in headings if share(h, is_telling) > 0.5 and h not in columns["home_text"] + columns["away_text"]
        ]
        named = [heading for heading in columns["text"] if share(heading, lambda value: value[0].isalpha()) > 0.5]
        columns["text"] = ([heading for heading in named if heading in wordy] or named or wordy or columns["marks"])[:1]
        columns["marks"] = [heading for heading in columns["marks"] if heading not in columns["text"]]
    return columns


def _lines(record: Record, columns: Columns) -> Iterator[Line]:
    def value(part: str) -> str:
        return next(filter(None, (record.get(heading, "").strip() for heading in columns[part])), "")

    time = record.get(columns["time"][0], "").strip()
    beside = split_tag(time)
    texts = [(value("home_text"), HOME), (value("away_text"), AWAY)]
    for text, side in [pair for pair in texts if pair[0]] or [(value("text"), None)]:
        if text and text not in columns["text"]:
            yield Line(
                text=text,
                tag=_tag(time, value("added"), value("second")),
                period=_period(value("period")) or (beside[1] if beside else None),
                team=value("team") or side,
                score=parse_score(value("score")) or _score(value("home_score"), value("away_score")),
                marks=". ".join(islice(filter(None, (record.get(heading) for heading in columns["marks"])), 4)),
                people={"actor": player} if (player := value("player")) else {},
            )


def _tag(time: str, added: str, second: str) -> Tag | None:
    tag = parse_tag(time)
    if not tag or tag.minute is None or tag.added:
        return tag
    if extra := _number(added.lstrip("+")):
        return Tag(tag.minute, extra)
    seconds = _number(second)
    return tag if seconds is None else Tag(clock=60 * tag.minute + seconds)


def _period(text: str) -> int | None:
    return _number(text) or parse_period(text)


def _score(home: str, away: str) -> Score | None:
    first, second = _number(home), _number(away)
    return None if first is None or second is None else (first, second)


def _number(text: str) -> int | None:
    match = re.fullmatch(r"(\d{1,3})(?:[.,]0+)?", text)
    return int(match[1]) if match else None
