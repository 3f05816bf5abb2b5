"""The date in a recording's name."""

import datetime
import re
from calendar import month_abbr, month_name
from contextlib import suppress

MONTHS = [name.lower() for name in month_abbr[1:]]
_YEAR, _TWO = r"(?P<y>(?:19|20)\d\d)", r"\d\d?"
_MONTH = rf"(?<![a-z])(?P<name>{'|'.join([*month_name[1:], 'sept', *MONTHS])})(?![a-z])"
_DAY = rf"(?P<d>{_TWO})(?:st|nd|rd|th)?"
_GAP = r"[ ._,-]{0,2}"
_TIME = r"(?:[ _T.-]{0,3}(?:[01]\d|2[0-3])[ _.:h-]?[0-5]\d(?:[ _.:-]?[0-5]\d)?(?![\dpi]))?"
# The surest first. `a` and `b` are the day and the month, in either order.
_FORMS = [
    re.compile(rf"(?<!\d){form}{_TIME}(?!\d)", re.IGNORECASE)
    for form in (
        rf"{_YEAR}(?P<mark>[ ._-]?)(?P<m>[01]\d)(?P=mark)(?P<d>[0-3]\d)",
        rf"{_DAY}{_GAP}(?:of )?{_MONTH}{_GAP}{_YEAR}",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}",
        rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
        rf"(?P<a>{_TWO})(?P<mark>[ ._⧸-])(?P<b>{_TWO})(?P=mark){_YEAR}",
        rf"{_YEAR}(?P<mark>[._-])(?P<m>{_TWO})(?P=mark)(?P<d>{_TWO})",
        rf"(?P<a>\d\d)(?P<b>\d\d){_YEAR}",
        rf"(?P<a>{_TWO})(?P<mark>[._⧸-])(?P<b>{_TWO})(?P=mark)(?P<short>\d\d)",
        r"(?P<a>[0-3]\d)(?P<b>[0-3]\d)(?P<short>[0-3]\d)",
        rf"{_DAY}{_GAP}{_MONTH}(?:{_GAP}'?(?P<short>[0-3]\d)(?![ _.:-]?\d))?",
        rf"{_MONTH}{_GAP}{_DAY}",
    )
]
ANY_YEAR = 4  # a leap year stands in where the name gives none


def take_days(text: str) -> tuple[frozenset[datetime.date], str]:
    """The days that the first date may mean, and the text with a bar in place of each date."""
    found: set[datetime.date] = set()
    for form in _FORMS:
        for match in form.finditer(text):
            if days := _days(match.groupdict()):
                found = found or days
                text = text.replace(match[0], " | ", 1)
    return frozenset(found), text


def _days(parts: dict[str, str]) -> set[datetime.date]:
    number = {name: int(value) for name, value in parts.items() if value and value.isdecimal()}
    year = number.get("y") or (2000 + number["short"] if "short" in number else ANY_YEAR)
    if "a" in number:
        a, b = number["a"], number["b"]
        readings = [(year, b, a), (year, a, b), *([(2000 + a, b, number["short"])] if "short" in number else [])]
    else:
        readings = [
            (year, MONTHS.index(parts["name"][:3].lower()) + 1 if "name" in parts else number["m"], number["d"])
        ]
    days = set()
    for reading in readings:
        with suppress(ValueError):
            days.add(datetime.date(*reading))
    return days
