"""Which of a table's headings, or of a feed's keys, holds which part of a line."""

import re
from collections.abc import Callable, Mapping, Sequence

from annotation.webcast.content import AWAY, HOME
from annotation.webcast.layouts.entries import is_telling
from annotation.webcast.time_stamps import parse_stamp, split_stamp
from annotation.webcast.vocabulary import place_among, plain, vocabulary

Record = Mapping[str, str]
Columns = dict[str, list[str]]  # for each part of a line, the headings that hold it, best first

SAMPLED_RECORDS = 200
MOST = 0.5  # of a column's values must be of its kind
MOST_MARKS = 4
LONGEST_HEADING = 3  # words
SIDES = {"true": HOME, "1": HOME, "false": AWAY, "0": AWAY}  # by whether a play is the home team's
_SHIRT = re.compile(r"#\d\d?")


def columns_of(records: Sequence[Record]) -> Columns:
    records = records[:SAMPLED_RECORDS]
    headings = list(dict.fromkeys(heading for record in records for heading in record))
    columns: Columns = {}
    for part in vocabulary().columns:
        ranked = [(place, heading) for heading in headings if (place := rank(heading, part)) is not None]
        columns[part] = [heading for _, heading in sorted(ranked)]

    def share(heading: str, fits: Callable[[str], object]) -> float:
        values = [value for record in records if (value := record.get(heading, "").strip())]
        return sum(bool(fits(value)) for value in values) / (len(values) or 1)

    columns["time"] = [heading for heading in columns["time"] if share(heading, parse_stamp) > MOST]
    if not columns["time"]:
        return columns
    columns["actor"] = columns["actor"] or [heading for heading in headings if share(heading, _SHIRT.fullmatch) > MOST]
    of_the_game = {heading for part in ("home_team", "away_team", "title") for heading in columns[part]}
    of_the_game -= {*columns[HOME], *columns[AWAY]}
    of_people = {heading for part in ("actor", "assist", "team") for heading in columns[part] if columns["marks"]}
    wordy = [each for each in headings if each not in of_the_game | of_people and share(each, is_telling) > MOST]
    named = [heading for heading in columns["text"] if share(heading, has_letters) > MOST]
    sided = [heading for heading in wordy if heading in columns[HOME] + columns[AWAY]]
    headed = [heading for heading in wordy if team_in_heading(heading)]
    columns["events"] = [heading for heading in columns["marks"] if share(heading, has_letters) > MOST]
    if len(sided) == 2 or (len(headed) == 2 and not named):
        columns["text"] = sided if len(sided) == 2 else headed
    else:
        columns["text"] = ([heading for heading in named if heading in wordy] or named or wordy or columns["marks"])[:1]
    columns["marks"] = [heading for heading in columns["marks"] if heading not in columns["text"]][:MOST_MARKS]
    columns["team"].sort(key=lambda heading: share(heading, _is_code) > MOST)
    return columns


def value_in(record: Record, headings: Sequence[str]) -> str:
    return next(filter(None, (record.get(heading, "").strip() for heading in headings)), "")


def number_in(text: str) -> int | None:
    match = re.fullmatch(r"(\d{1,4})(?:[.,]0+)?", text)
    return int(match[1]) if match else None


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def names_a_time(headings: Sequence[str]) -> bool:
    """Whether a row can be the headings. "Just in time, says Fox" cannot."""
    short = [heading for heading in headings if len(heading.split()) <= LONGEST_HEADING]
    timed = any(rank(heading, part) is not None for heading in short for part in ("time", "seconds_left"))
    return timed and not any(split_stamp(heading) for heading in headings)


def team_in_heading(heading: str) -> str:
    """ "Home: Ajax" and "Ajax" head a team's plays. A heading that facts.yml knows heads none."""
    name = heading.rpartition(":")[2].strip()
    return "" if any(rank(name, part) is not None for part in vocabulary().columns) else name


def rank(heading: str, part: str) -> int | None:
    """Lower is better. A heading may add a word or a unit to a known one: "Time (min)", "dates.time"."""
    words, known = plain(heading[:80]), vocabulary().columns[part]
    if (place := place_among(words, known)) is not None:
        return place
    loose = part in ("time", "text") and next((name for name in known if f" {name} " in f" {words} "), None)
    return len(known) + known.index(loose) if loose else None


def _is_code(team: str) -> bool:
    return team.isdecimal() or (team.isupper() and " " not in team)
