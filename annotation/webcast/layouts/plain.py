"""Plain text, typed or copied from a page: each entry begins with its time, on the same line or the one above."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from annotation.webcast.content import TimeStamp, Webcast
from annotation.webcast.layouts.entries import Entry, is_minute_game, is_telling, lines_of
from annotation.webcast.layouts.posts import blog_in
from annotation.webcast.layouts.titles import headings_among
from annotation.webcast.time_stamps import (
    closing_stamp,
    headline_stamp,
    parse_period,
    parse_stamp,
    split_stamp,
    with_clock_first,
)

Rows = Sequence[Sequence[str]]
Start = tuple[TimeStamp, int | None, list[str]]  # a time, the period beside it, and the rest of its row

BARE_MAJORITY = 3  # lone numbers must outnumber other times so many times over: a score in two columns gives 2
LONGEST_ENTRY = 12  # rows without a time; what follows is the rest of the page


def read_rows(rows: Rows) -> Webcast:
    """Each row is a line of the text, in pieces if it has columns."""
    rows = [[cell.strip() for cell in row if cell.strip()] for row in rows]
    if blog := blog_in([" ".join(row) for row in rows]):
        return _webcast(blog.above, blog.entries, blog.below)
    rows = list(_with_added_time_joined([row for row in rows if row]))
    starts = _starts(rows)
    turned = {at: [text] for at, row in enumerate(rows) if (text := with_clock_first(" ".join(row)))}
    if not starts and 2 * len(turned) > len(rows):
        rows = [turned.get(at, row) for at, row in enumerate(rows)]
        starts = _starts(rows)
    if _times_follow_their_text(rows, starts):
        rows = _with_times_first(rows, starts)
        starts = _starts(rows)
    bounds = [*sorted(starts), len(rows)]
    above = rows[: bounds[0]]
    heading = _last_heading(above)
    entries: list[Entry] = []
    others: list[Sequence[str]] = []
    for at, end in pairwise(bounds):
        stamp, period, pieces = starts[at]
        own, rest = _own_rows(pieces, rows[at + 1 : end], last=end == len(rows))
        entries.append(Entry(stamp, pieces + [cell for row in own for cell in row], period, heading))
        heading = _last_heading(rest) or heading
        others += rest
    return _webcast(
        [_as_block(row) for row in above if not _last_heading([row])], entries, list(map(_as_block, others))
    )


def _webcast(top: list[str], entries: list[Entry], others: list[str]) -> Webcast:
    lines = lines_of(entries)
    return Webcast(lines=lines, headings=headings_among(top, lines), surroundings=top + others)


def _with_added_time_joined(rows: Rows) -> Iterator[Sequence[str]]:
    """A page that sets "+2" apart from its minute is copied with a row for each."""
    joined = False
    for row, following in pairwise([*rows, [""]]):
        if not joined:
            time = f"{row[0]} {following[0]}"
            joined = len(row) == len(following) == 1 and following[0].startswith("+") and bool(parse_stamp(time))
            yield [time] if joined else row
        else:
            joined = False


def _own_rows(pieces: list[str], below: Rows, last: bool) -> tuple[Rows, Rows]:
    """The rows below a time that belong to its entry, and the rest."""
    told = any(map(is_telling, pieces))
    for at, row in enumerate(below):
        if at == LONGEST_ENTRY or (told and (_last_heading([row]) or (last and not _goes_on(row)))):
            return below[:at], below[at:]
        told = told or any(map(is_telling, row))
    return below, []


def _last_heading(rows: Rows) -> int | None:
    return next(filter(None, (parse_period(" ".join(row)) for row in reversed(rows))), None)


def _as_block(row: Sequence[str]) -> str:
    """Two columns are a label and its value."""
    return ": ".join(row) if len(row) == 2 else " ".join(row)


def _goes_on(row: Sequence[str]) -> bool:
    """After the last entry's text come its score and its wrapped lines, and then the foot of the page."""
    return row[0][0].islower() or not any(map(str.isalpha, "".join(row)))


def _starts(rows: Rows) -> dict[int, Start]:
    """The rows that begin an entry. Lone numbers are minutes only in a text with no better times."""
    marked = {at: start for at, row in enumerate(rows) if (start := _marked_start(row))}
    bare = {at: start for at, row in enumerate(rows) if at not in marked and (start := _bare_start(row))}
    if is_minute_game([stamp for stamp, _, _ in marked.values()]):
        marked, bare = ({at: own for at, own in each.items() if own[0].minute is not None} for each in (marked, bare))
    # 45+2 is written so even where the other minutes are lone numbers.
    better = sum(not rows[at][0].replace("+", "", 1).isdecimal() for at in marked)
    if sum(start[0].clock is None for start in bare.values()) > BARE_MAJORITY * better:
        return bare | marked
    if not marked:
        marked = {at: (stamp, None, list(row)) for at, row in enumerate(rows) if (stamp := closing_stamp(row[-1]))}
    # A basketball clock drops its minutes when there are none.
    return marked | {at: start for at, start in bare.items() if start[0].clock is not None}


def _marked_start(row: Sequence[str]) -> Start | None:
    if stamp := headline_stamp(row[0]):
        return stamp, None, list(row)
    for at, cell in enumerate(row):
        if split := split_stamp(cell):
            stamp, period, rest = split
            if at and rest:
                return None
            before = [
                parse_period(cell) or (int(cell) if len(cell) == 1 and cell.isdecimal() else None) for cell in row[:at]
            ]
            others = [cell for cell, number in zip(row[:at], before, strict=True) if not number]
            return stamp, period or next(filter(None, before), None), [*others, rest, *row[at + 1 :]]
    return None


def _bare_start(row: Sequence[str]) -> Start | None:
    number, _, rest = row[0].partition(" ")
    stamp = parse_stamp(number.rstrip(".:)"))
    return (stamp, None, [rest.lstrip("-–— "), *row[1:]]) if stamp and not rest[:1].islower() else None


def _times_follow_their_text(rows: Rows, starts: dict[int, Start]) -> bool:
    alone = [at for at, (_, _, rest) in starts.items() if not any(rest)]
    return len(alone) == len(starts) > 1 and len(rows) - 1 in starts and 0 not in starts


def _with_times_first(rows: Rows, starts: dict[int, Start]) -> list[list[str]]:
    moved = [list(row) for row in rows]
    positions = sorted(starts)
    for begin, at in zip([positions[0] - 1, *(at + 1 for at in positions)], positions, strict=False):
        moved[begin : at + 1] = [moved[at], *moved[begin:at]]
    return moved
