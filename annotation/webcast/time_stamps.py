"""The ways in which webcasts write a time, a period and a score."""

import re
from functools import lru_cache

from annotation.model import Score
from annotation.webcast.content import TimeStamp

FIRST_OVERTIME = 5  # the number of a game's first overtime, whether it was played in quarters or halves
SHOOTOUT = 5  # the period after two halves and two of extra time
LAST_MINUTE = 150  # extra time with the longest stoppages; larger numbers are not times
NORMAL_TIME = 90  # minutes
LONGEST_STAMP = 40  # characters

_MARK = r"(?:['′’`´]|\s?min(?:ute)?s?\b\.?)"
_CLOCK = r"\d{0,3}:[0-5]\d(?:[.,]\d{1,3})?"
_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4", "forth": "4"}
_UNIT = r"(?:quarter|qtr|q|half|h|period|per|p)"
_PERIOD = (
    rf"(?:(?:\d\s?(?:st|nd|rd|th)?\s?)?(?:ot|overtime)(?:\s?\d\b)?|(?:et?|extra[ -]time)\s?[12]|{_UNIT}\s?\d"
    rf"|(?:\d(?:st|nd|rd|th)?|{'|'.join(_ORDINALS)})\s?{_UNIT}|\d(?:st|nd|rd|th))(?!\w)"
)
_TIME = rf"""(?:
    (?P<hours>\d\d?):(?P<minutes>[0-5]\d):(?P<seconds>[0-5]\d(?:\.\d+)?)
  | pt(?P<iso_minutes>\d\d?)m(?P<iso_seconds>\d\d?(?:\.\d+)?)s
  | (?P<clock>{_CLOCK})(?:\s*\(?\+\s?(?P<clock_added>{_CLOCK})\)?)?['′’]?
  | (?:min(?:ute)?\.?\s?)?(?P<base>\d{{1,3}}){_MARK}?\s?\(?\+\s?(?P<added>\d\d?){_MARK}?\)?{_MARK}?
  | (?P<minute>\d{{1,3}})(?:st|nd|rd|th|\.)?{_MARK}
  | min(?:ute)?\.?\s?(?P<named_minute>\d{{1,3}})
)"""
_DAYTIME_SUFFIX = r"\s?(?:[ap]\.?m\b|(?-i:[A-Z]{1,2}[SD]T|GMT|UTC|CET|ET)\b)"
_STAMPED = re.compile(
    rf"""[\[(*•@~\-\s]*(?:(?P<before>{_PERIOD})[\s,|–—-]*)?{_TIME}(?![\w:]\d|\w|{_DAYTIME_SUFFIX})
    (?:[\s,|–—(-]*(?P<after>{_PERIOD})(?=\s*(?:$|[\])|:–—-])))?[\])*]*[\s:.,;|–—-]*""",
    re.IGNORECASE | re.VERBOSE,
)
_PERIOD_NAME = re.compile(rf"[\W_]*({_PERIOD})[\W_]*", re.IGNORECASE)
_SHOOTOUT_NAME = re.compile(r"p|ps?o|pens?|penalties|(?:penalty )?shoot[ -]?out", re.IGNORECASE)
TIME_OF_DAY = re.compile(r"\d\d?[.:](?P<minute>\d\d) ?(?:[ap]m)?(?: [a-z]{2,4})?", re.IGNORECASE)
_HEADLINE = re.compile(
    r"[A-Z][A-Za-z ]{2,24}!+ [^().]{2,40}\d ?[-–] ?\d[^().]{2,40} "
    r"\([^()\d]{2,40}([1-9]\d{0,2})['’]?(?: ?(?:min)? ?\+ ?(\d\d?))?[^()\d]{0,12}\)"
)
_INTO_EXTRA_TIME = re.compile(rf"ET ?([12]?\d|30)(?= ?\+ ?\d|{_MARK})")
_MINUTE = r"(\d{1,3})['′’]?(?: ?\+ ?(\d\d?))?['′’]"
_MINUTE_NEXT = re.compile(rf"{_MINUTE}\s+(?=[A-Z][a-z]|GOAL)")
_MINUTE_LAST = re.compile(rf"[ (]{_MINUTE}\)?\.?$")
_CLOCK_LAST = re.compile(r"[ (@]((?:\d\d?:)?\d{1,3}:[0-5]\d)\)?$")
_BARE_MINUTE = re.compile(r"(\d{1,3})\.?")
_LAST_SECONDS = re.compile(r"[0-5]?\d[.,]\d\d?")
_SCORE = re.compile(r"\(?(\d{1,3})\s?[-–—:]\s?(\d{1,3})\)?")


def split_stamp(text: str) -> tuple[TimeStamp, int | None, str] | None:
    """The time that a text starts with, the period if one is written beside it, and the rest of the text."""
    if extra := _INTO_EXTRA_TIME.match(text):  # "ET 5 min" is the 95th minute
        text = f"{NORMAL_TIME + int(extra[1])}{text[extra.end() :]}"
    match = _STAMPED.match(text[:LONGEST_STAMP])
    if not match or not (stamp := _stamp(match)):
        return None
    if stamp.minute is None and _MINUTE_NEXT.match(text, match.end()):  # the first was the time of day
        return split_stamp(text[match.end() :])
    return stamp, parse_period(match["before"] or match["after"] or ""), text[match.end() :]


def headline_stamp(text: str) -> TimeStamp | None:
    """Live blogs give a goal a headline in place of a time: "GOAL! Ajax 1-0 PSV (Brobbey 45+2 pen)"."""
    match = _HEADLINE.match(text[: 4 * LONGEST_STAMP])
    return TimeStamp(int(match[1]), int(match[2] or 0)) if match and int(match[1]) <= LAST_MINUTE else None


def closing_stamp(text: str) -> TimeStamp | None:
    """The minute that ends a line of a match report: "Goal: Brobbey (Ajax) 45+2'"."""
    match = _MINUTE_LAST.search(text[-LONGEST_STAMP:])
    return TimeStamp(int(match[1]), int(match[2] or 0)) if match and int(match[1]) <= LAST_MINUTE else None


def with_clock_first(text: str) -> str | None:
    """A row of notes that ends with its time: "Sarr header 30:17"."""
    match = _CLOCK_LAST.search(text, max(len(text) - LONGEST_STAMP, 0))
    return f"{match[1]} {text[: match.start()].rstrip(' -–—@')}" if match else None


@lru_cache(maxsize=4096)
def parse_stamp(text: str) -> TimeStamp | None:
    """A text that is a time and nothing else. A lone number counts, so the caller must expect a time here."""
    text = text.strip()
    if bare := _BARE_MINUTE.fullmatch(text):
        minute = int(bare[1])
        return TimeStamp(minute) if minute <= LAST_MINUTE else None
    if _LAST_SECONDS.fullmatch(text):
        return TimeStamp(clock=_seconds(text))
    split = split_stamp(text)
    return split[0] if split and not split[2] else None


def parse_period(text: str) -> int | None:
    """The period that a text names, if that is all it does: "2nd Quarter", "Q3", "2OT", "second half"."""
    if len(text) > LONGEST_STAMP or not (match := _PERIOD_NAME.fullmatch(text)):
        return None
    name = match[1].lower()
    digits = re.findall(r"\d", name) or [digit for word, digit in _ORDINALS.items() if word in name]
    number = int(digits[0]) if digits else 1
    if re.search("ot|overtime", name):
        return FIRST_OVERTIME + max(number - 1, 0)
    return number + 2 if name.startswith("e") else number or None


def parse_period_cell(text: str) -> int | None:
    """As `parse_period`, where a period is expected. Anywhere else, "P" or "Pen" is no shoot-out."""
    return SHOOTOUT if _SHOOTOUT_NAME.fullmatch(text) else parse_period(text)


def parse_score(text: str) -> Score | None:
    match = _SCORE.fullmatch(text.strip())
    return (int(match[1]), int(match[2])) if match else None


def _stamp(match: re.Match[str]) -> TimeStamp | None:
    stamp = _clock_stamp(match) or TimeStamp(
        int(match["base"] or match["minute"] or match["named_minute"]), int(match["added"] or 0)
    )
    return stamp if (stamp.minute or 0) <= LAST_MINUTE and (stamp.clock or 0) <= 60 * LAST_MINUTE else None


def _clock_stamp(match: re.Match[str]) -> TimeStamp | None:
    if match["hours"]:
        return TimeStamp(clock=3600 * int(match["hours"]) + 60 * int(match["minutes"]) + float(match["seconds"]))
    if match["iso_minutes"]:
        return TimeStamp(clock=60 * int(match["iso_minutes"]) + float(match["iso_seconds"]))
    if match["clock_added"]:
        frozen, added = _seconds(match["clock"]), _seconds(match["clock_added"])
        return TimeStamp(int(frozen // 60), int(added // 60) + 1, frozen + added)
    return TimeStamp(clock=_seconds(match["clock"])) if match["clock"] else None


def _seconds(clock: str) -> float:
    minutes, _, seconds = clock.rpartition(":")
    return 60 * int(minutes or 0) + float(seconds.replace(",", "."))
