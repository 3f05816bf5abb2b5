"""Rows under headings, in a table or in a feed's list of objects: the headings say which value is which."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from annotation.text.layout.entries import is_telling
from annotation.text.tags import parse_period, parse_score, parse_tag, split_tag
from annotation.text.vocabulary import plain, vocabulary
from annotation.text.webcast import AWAY, HOME, Line, Score, Tag, Webcast

Record = Mapping[str, str]
Columns = dict[str, list[str]]  # for each part of a line, the headings that hold it, best first

SAMPLED_RECORDS = 200
MOST = 0.5  # of a column's values must be of its kind
MOST_MARKS = 4
LONGEST_HEADING = 3  # words
ROLES = ("actor", "assist", "entering", "replaced")

_PADDED = re.compile(r"(\d+(?=[.,])|\d+:\d\d(?=:))(?:[.,]0+|:00)")


def read_records(records: Sequence[Record]) -> Webcast:
    """No lines unless the records have a time and a text."""
    records = _without_padding(records)
    columns = _columns(records[:SAMPLED_RECORDS])
    if not columns["time"] or not columns["text"]:
        return Webcast(lines=[])
    lines: list[Line] = []
    heading = None
    for record in records:
        if period := parse_period("".join(record.values())):
            heading = period
        else:
            lines += (line for line in _lines(record, columns, heading) if line.tag or _is_played(line))
    return Webcast(lines=lines, home_score_first=bool(columns["home_score"]) or None)


def _is_played(line: Line) -> bool:
    """Whether a row with no time is a play, and not part of another table below."""
    return any(map(str.isalpha, line.text)) and not (line.team or "").isdecimal()


def _without_padding(records: Sequence[Record]) -> Sequence[Record]:
    """A spreadsheet saves minute 23 as 23.0, and takes 23:10 for hours and minutes and saves it as 23:10:00."""
    for heading in [heading for heading in (records[0] if records else ()) if _rank(heading, "time") is not None]:
        padded = [_PADDED.fullmatch(time) for record in records if (time := record.get(heading, "").strip())]
        if len(padded) > 1 and all(padded) and any(match and not match[1].startswith("00:") for match in padded):
            records = [{**record, heading: _PADDED.sub(r"\1", record.get(heading, "").strip())} for record in records]
    return records


def names_a_time(headings: Sequence[str]) -> bool:
    """Whether a row can be the headings. "Just in time, says Fox" cannot."""
    timed = any(_rank(heading, "time") is not None for heading in headings if len(heading.split()) <= LONGEST_HEADING)
    return timed and not any(split_tag(heading) for heading in headings)


def team_in_heading(heading: str) -> str:
    """ "Home: Ajax" and "Ajax" head a team's plays. A heading that facts.yml knows heads none."""
    name = heading.rpartition(":")[2].strip()
    return "" if any(_rank(name, part) is not None for part in vocabulary().columns) else name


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

    columns["time"] = [heading for heading in columns["time"] if share(heading, parse_tag) > MOST]
    if not columns["time"]:
        return columns
    wordy = [heading for heading in headings if share(heading, is_telling) > MOST]
    named = [
        heading for heading in columns["text"] if share(heading, lambda value: any(map(str.isalpha, value))) > MOST
    ]
    sided = [heading for heading in wordy if heading in columns[HOME] + columns[AWAY]]
    headed = [heading for heading in wordy if team_in_heading(heading)]
    if len(sided) == 2 or (len(headed) == 2 and not named):
        columns["text"] = sided if len(sided) == 2 else headed
    else:
        columns["text"] = ([heading for heading in named if heading in wordy] or named or wordy or columns["marks"])[:1]
    columns["marks"] = [heading for heading in columns["marks"] if heading not in columns["text"]][:MOST_MARKS]
    return columns


def _lines(record: Record, columns: Columns, period: int | None) -> Iterator[Line]:
    def value(part: str) -> str:
        return next(filter(None, (record.get(heading, "").strip() for heading in columns[part])), "")

    time = record.get(columns["time"][0], "").strip()
    beside = split_tag(time)
    for heading in columns["text"]:
        text = record.get(heading, "").strip()
        if text != heading and (text or (value("marks") and len(columns["text"]) == 1)):
            yield Line(
                text=text or value("marks"),
                tag=_tag(time, value("added"), value("second")),
                period=_period(value("period")) or (beside and beside[1]) or period,
                team=_column_team(heading, columns) or value("team") or None,
                score=parse_score(value("score")) or _score(value("home_score"), value("away_score")),
                marks=". ".join(filter(None, (record.get(heading, "").strip() for heading in columns["marks"]))),
                people={role: name for role in ROLES if (name := value(role))},
            )


def _column_team(heading: str, columns: Columns) -> str | None:
    if len(columns["text"]) == 1:
        return None
    return next((side for side in (HOME, AWAY) if heading in columns[side]), team_in_heading(heading))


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
