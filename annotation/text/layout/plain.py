"""Plain text, typed or copied from a page: each entry begins with its time, on the same line or the one above."""

from collections.abc import Sequence

from annotation.text.layout.entries import Entry, is_minute_game, is_telling, lines_of
from annotation.text.tags import headline_tag, parse_period, parse_tag, split_tag
from annotation.text.webcast import Tag, Webcast

Start = tuple[Tag, int | None, list[str]]  # a time, the period beside it, and the rest of its row

HEADING_ROWS = 8  # at the top of a text, where its title is
LONGEST_ENTRY = 12  # rows without a time; what follows is the rest of the page


def read_rows(rows: Sequence[Sequence[str]]) -> Webcast:
    """Each row is a line of the text, in pieces if it has columns."""
    rows = [row for row in ([cell.strip() for cell in row if cell.strip()] for row in rows) if row]
    starts = _starts(rows)
    if _times_follow_their_text(rows, starts):
        rows = _with_times_first(rows, starts)
        starts = _starts(rows)
    entries: list[Entry] = []
    before: list[str] = []
    after: list[str] = []
    heading, last_start, untimed = None, max(starts, default=-1), 0
    for at, row in enumerate(rows):
        told = bool(entries) and any(map(is_telling, entries[-1].pieces))
        if at in starts:
            tag, period, rest = starts[at]
            entries.append(Entry(tag, rest, period, heading))
            untimed = 0
        elif (told or not entries) and (period := parse_period(" ".join(row))):
            heading = period
        elif not entries:
            before.append(" ".join(row) if len(row) != 2 else ": ".join(row))
        elif (untimed := untimed + 1) > LONGEST_ENTRY or after or (at > last_start and told and not _goes_on(row)):
            after.append(" ".join(row))
        else:
            entries[-1].pieces.extend(row)
        if at in starts:
            before, after = before + after, []
    return Webcast(lines=lines_of(entries), headings=before[:HEADING_ROWS], surroundings=before + after)


def _goes_on(row: Sequence[str]) -> bool:
    """After the last entry's text come its score and its wrapped lines, and then the foot of the page."""
    return row[0][0].islower() or not any(map(str.isalpha, "".join(row)))


def _starts(rows: Sequence[Sequence[str]]) -> dict[int, Start]:
    """The rows that begin an entry. Lone numbers are minutes only in a text with no better times."""
    marked = {at: start for at, row in enumerate(rows) if (start := _marked_start(row))}
    if is_minute_game([tag for tag, _, _ in marked.values()]):
        marked = {at: start for at, start in marked.items() if start[0].minute is not None}
    bare = {at: start for at, row in enumerate(rows) if at not in marked and (start := _bare_start(row))}
    if sum(start[0].clock is None for start in bare.values()) > 3 * len(marked):
        return bare | marked
    # A basketball clock drops its minutes when there are none.
    return marked | {at: start for at, start in bare.items() if start[0].clock is not None}


def _marked_start(row: Sequence[str]) -> Start | None:
    if tag := headline_tag(row[0]):
        return tag, None, list(row)
    for at, cell in enumerate(row):
        if split := split_tag(cell):
            tag, period, rest = split
            if at and rest:
                return None
            before = [
                parse_period(cell) or (int(cell) if len(cell) == 1 and cell.isdecimal() else None) for cell in row[:at]
            ]
            others = [cell for cell, number in zip(row[:at], before, strict=True) if not number]
            return tag, period or next(filter(None, before), None), [*others, rest, *row[at + 1 :]]
    return None


def _bare_start(row: Sequence[str]) -> Start | None:
    number, _, rest = row[0].partition(" ")
    tag = parse_tag(number.rstrip(".:)"))
    return (tag, None, [rest.lstrip("-–— "), *row[1:]]) if tag and not rest[:1].islower() else None


def _times_follow_their_text(rows: Sequence[Sequence[str]], starts: dict[int, Start]) -> bool:
    alone = [at for at, (_, _, rest) in starts.items() if not any(rest)]
    return len(alone) == len(starts) > 1 and len(rows) - 1 in starts and 0 not in starts


def _with_times_first(rows: Sequence[Sequence[str]], starts: dict[int, Start]) -> list[list[str]]:
    moved = [list(row) for row in rows]
    positions = sorted(starts)
    for begin, at in zip([positions[0] - 1, *(at + 1 for at in positions)], positions, strict=False):
        moved[begin : at + 1] = [moved[at], *moved[begin:at]]
    return moved
