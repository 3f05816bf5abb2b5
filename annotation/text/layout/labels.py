"""Facts that name themselves: a value after its label, and a date."""

import datetime
import re
from collections.abc import Iterator, Sequence

from dateutil import parser as dates

from annotation.names import fold
from annotation.text.vocabulary import meaning_of, vocabulary

LONGEST_BLOCK = 320  # characters; a longer one is a paragraph of a report
LONGEST_VALUE = 60
MONTHS = 12
# These are labels even with no colon. The others also stand in menus: Home, League.
PLAIN_LABELS = ("venue", "attendance", "referee")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"\b(?:{_DAY}[ -](?:of )?{_MONTH},?[ -]\d{{4}}|{_MONTH} {_DAY},? \d{{4}}|\d{{4}}[-/]\d\d[-/]\d\d"
    rf"|(?P<first>\d\d?)(?P<mark>[/.-])(?P<second>\d\d?)[/.-]\d{{4}})(?!\d)",
    re.IGNORECASE,
)
_LABELLED = re.compile(
    r"(?:^|[|;.·•] ?|, |\s{2})([^\W\d][\w ]{1,14}?) ?[:,\t] ?((?:[^|;·•,.]|,(?= ?\d)|\.(?! [\w ]+:)(?!$))*)"
)
_COUNT = re.compile(r"(\d{1,3}(?:[,. \u00a0\u202f]?\d{3})?)(?!\d)")


def labelled_facts(blocks: Sequence[str]) -> dict[str, str]:
    """The first value of each fact in the `labels` of facts.yml."""
    return dict(reversed(list(_labelled(blocks))))


def date_in(text: str) -> datetime.date | None:
    if not vocabulary().other_dates.isdisjoint(fold(text).split()):
        return None
    for match in filter(_reads_one_way, DATE.finditer(text)):
        try:
            moment: datetime.datetime = dates.parse(match[0], dayfirst=bool(match["first"]))
            return moment.date()
        except (ValueError, OverflowError):
            continue
    return None


def count_in(text: str) -> int | None:
    match = _COUNT.match(text)
    return int(re.sub(r"\D", "", match[1])) if match else None


def _reads_one_way(date: re.Match[str]) -> bool:
    """01/02/2024 is two dates, and so is taken for none. Only those who put the day first write it with dots."""
    if not date["first"] or date["mark"] == ".":
        return True
    first, second = int(date["first"]), int(date["second"])
    return first == second or max(first, second) > MONTHS


def _labelled(blocks: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A value is in the same block as its label, or is the next block."""
    for block, following in zip(blocks, [*blocks[1:], ""], strict=False):
        for label, value in (_LABELLED.findall(block) or [(block, "")]) if len(block) <= LONGEST_BLOCK else ():
            name = meaning_of(label[:LONGEST_VALUE], vocabulary().labels)
            if not value and (":" in block or name in PLAIN_LABELS) and not _is_labelled(following):
                value = following.lstrip(": ")
            if name and 0 < len(value.strip()) <= LONGEST_VALUE:
                yield name, value.strip()


def _is_labelled(block: str) -> bool:
    return ":" in block[1:] and bool(meaning_of(block[:LONGEST_VALUE].partition(":")[0], vocabulary().labels))
