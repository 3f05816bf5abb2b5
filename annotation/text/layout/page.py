"""Any HTML page. Its play-by-play is the run of time tags, alike in their markup, that has the most to tell."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from lxml import etree
from lxml.html import HtmlElement

from annotation.text.layout.entries import Entry, is_minute_game, is_telling, lines_of
from annotation.text.layout.markup import blocks_of, remove_unseen
from annotation.text.layout.plain import read_rows
from annotation.text.layout.records import is_heading, lines_in_json
from annotation.text.stages import local_day
from annotation.text.tags import LONGEST_TAG, parse_period, parse_tag, split_tag
from annotation.text.webcast import Facts, Line, Tag, Webcast

MOST_RUNS = 12  # of the longest are read; a page has a few, for scorers, videos and fixtures
MOST_SIBLINGS = 6  # that tell the entry of a time tag which stands beside them
TIME_OF_DAY_WORTH = 0.2  # of a tag like 20:45, on a page that also counts minutes

_LOGO = re.compile(r"/([a-z]{2,4})\.(?:png|svg|gif|jpg|webp)\b", re.IGNORECASE)
_CRESTS = re.compile(r"(?i)\s*\b(?:logo|crest|badge|flag)\b")


class Mark(NamedTuple):
    """An element that begins with a time."""

    element: HtmlElement
    heading: int | None  # the period under whose heading it stands


class Run(NamedTuple):
    entries: list[Entry]
    elements: list[HtmlElement]


def read_page(page: HtmlElement, data: Sequence[object]) -> Webcast:
    """`data` is the JSON in the page's scripts. The page is taken apart."""
    titles = page.xpath("//head/title/text() | //meta[@property='og:title']/@content")
    remove_unseen(page)
    titles += [" ".join(blocks_of(heading)) for heading in page.iter("h1")]
    as_text = read_rows([[block] for block in blocks_of(page)])
    run = _best_run(page)
    lines = max([lines_of(run.entries), *map(lines_in_json, data)], key=_times_told)
    for element in run.elements:
        element.clear(keep_tail=True)
    surroundings = blocks_of(page)
    # Commentary pasted into a page has no markup of its own.
    if _times_told(as_text.lines) > 2 * _times_told(lines):
        lines, surroundings = as_text.lines, as_text.surroundings
    headings = [" ".join(title.split()) for title in titles]
    return Webcast(lines=lines, facts=_declared_facts(data), headings=headings, surroundings=surroundings)


def _times_told(lines: Sequence[Line]) -> int:
    return len({line.tag for line in lines if line.tag and is_telling(line.text)})


def _declared_facts(data: Sequence[object]) -> Facts:
    """What the page tells search engines, in schema.org's terms."""
    for event in (item for item in data if isinstance(item, dict) and item.get("@type") == "SportsEvent"):
        home, away, venue = (_name_of(event.get(key)) for key in ("homeTeam", "awayTeam", "location"))
        teams = (home, away) if home and away else None
        return Facts(teams=teams, date=local_day(str(event.get("startDate"))), venue=venue)
    return Facts()


def _name_of(thing: object) -> str | None:
    name = thing.get("name") if isinstance(thing, dict) else thing
    return name if isinstance(name, str) else None


def _best_run(page: HtmlElement) -> Run:
    runs = [_read_run(marks) for marks in sorted(_marks(page).values(), key=len)[-MOST_RUNS:]]
    told = [[entry.tag for entry in run.entries if entry.tag and any(map(is_telling, entry.pieces))] for run in runs]
    in_minutes = is_minute_game([tag for tags in told for tag in tags])
    worth = [sum(TIME_OF_DAY_WORTH if in_minutes and tag.minute is None else 1 for tag in set(tags)) for tags in told]
    return runs[worth.index(max(worth))] if runs else Run([], [])


def _marks(page: HtmlElement) -> dict[tuple[object, ...], list[Mark]]:
    """The page's time tags, grouped by their markup."""
    marks: dict[tuple[object, ...], list[Mark]] = defaultdict(list)
    heading = None
    walk = etree.iterwalk(page, events=("start",))
    for _, element in walk:
        if not (text := (element.text or "").strip()):
            continue
        if not len(element) and (period := parse_period(text)):
            heading = period
        elif split_tag(text) or (len(text) <= LONGEST_TAG and parse_tag(text)):
            marks[_markup(element, bare=text.isdecimal())].append(Mark(element, heading))
            walk.skip_subtree()
    return marks


def _markup(element: HtmlElement, bare: bool) -> tuple[object, ...]:
    kind = element.get("class", "").split()[:1] or [parent.tag for parent in islice(element.iterancestors(), 2)]
    column = sum(1 for _ in islice(element.itersiblings(preceding=True), MOST_SIBLINGS)) if element.tag == "td" else 0
    return element.tag, *kind, bare, column


def _read_run(marks: Sequence[Mark]) -> Run:
    held = Counter(holder for mark in marks for holder in (mark.element, *mark.element.iterancestors()))
    run, columns = Run([], []), _ColumnTeams()
    for element, heading in marks:
        # An entry is the largest element that holds just this time tag, or else the tag and what stands after it.
        *_, holder = element, *takewhile(lambda parent: held[parent] == 1 and len(marks) > 1, element.iterancestors())
        first, *more = blocks_of(element)
        tag, period, rest = _split(first, more)
        parts, pieces = [holder], rest + ([] if holder is element else blocks_of(holder, without=element))
        if not any(map(is_telling, pieces)) and holder.tag != "tr":
            parts += islice(takewhile(lambda sibling: sibling not in held, holder.itersiblings()), MOST_SIBLINGS)
            pieces += [
                block for part in parts for block in [*(blocks_of(part) if part is not holder else []), part.tail or ""]
            ]
        if holder.tag == "tr":
            period = period or next(filter(None, map(parse_period, pieces)), None)
        team = columns.team_of(holder) or _pictured_team(holder)
        run.entries.append(Entry(tag, pieces, period, heading, team))
        run.elements.extend(parts)
    return run


def _split(first: str, more: list[str]) -> tuple[Tag | None, int | None, list[str]]:
    if split := split_tag(first):
        return split[0], split[1], [split[2], *more]
    return parse_tag(first), None, more


def _pictured_team(entry: HtmlElement) -> str | None:
    """A crest beside an entry names its team in words, or by the code in its file's name."""
    for image in entry.iter("img"):
        if code := _LOGO.search(image.get("src", "")):
            return code[1].upper()
        if _CRESTS.search(words := image.get("alt", "")):
            return _CRESTS.sub("", words)
    return None


class _ColumnTeams:
    """Some tables have a column for each team's plays."""

    def __init__(self) -> None:
        self._headings: dict[HtmlElement | None, list[str]] = {}

    def team_of(self, row: HtmlElement) -> str | None:
        if row.tag != "tr":
            return None
        table = next(row.iterancestors("table"), None)
        if table not in self._headings:
            self._headings[table] = [] if table is None else next(self._heading_rows(table), [])
        headings = self._headings[table]
        if len(headings) != len(row):
            return None
        told = (
            heading for heading, cell in zip(headings, row, strict=True) if heading and is_telling(cell.text_content())
        )
        return next(told, None)

    @staticmethod
    def _heading_rows(table: HtmlElement) -> Iterator[list[str]]:
        for row in islice(table.iter("tr"), MOST_SIBLINGS):
            names = [cell.text_content().strip() for cell in row if cell.tag == "th"]
            teams = ["" if is_heading(name) else name for name in names]
            if sum(map(bool, teams)) == 2:
                yield teams
