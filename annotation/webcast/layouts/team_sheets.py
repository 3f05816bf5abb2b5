"""The line-ups region, known by its run of names under a team, and the statistics region, by its pairs of numbers."""

import re
from collections.abc import Iterator, Sequence

from annotation.model import Player, Statistics
from annotation.names import fold
from annotation.webcast.providers._soccer import GOALKEEPER
from annotation.webcast.teams import Sides
from annotation.webcast.vocabulary import meaning_of, vocabulary

SMALLEST_LINEUP = 5
LONGEST_GAP = 4  # blocks between two players: cards, changes, positions
LONGEST_ROW = 60  # characters

_NAME = r"[^\W\d_](?:[^\W\d_]|[ .'’-]){1,40}?"
_NUMBERED = re.compile(rf"#?(?P<number>\d\d?)\.? +(?P<name>{_NAME})(?: *\((?P<note>[^()]*)\)?.*| Booked.*)?")
_LIST = re.compile(r"(?P<team>[^:(]{2,40}?)(?: XI| line-?up| starters)?(?: \([\d-]+\))?: (?P<names>.+)")
_NUMBER = r"(\d{1,4}(?:\.\d+)?) ?%?"
_ROWS = [
    re.compile(
        rf"(?P<label>[^\d|:]+?):?[ |]+(?:home[ |]+)?{_NUMBER}[ |–-]+(?:away[ |]+)?{_NUMBER}(?: ?\||$)", re.IGNORECASE
    ),
    re.compile(rf"{_NUMBER}[ |]+(?P<label>[^\d|:]+?)[ |]+{_NUMBER}(?: ?\||$)"),
]


def find_lineups(blocks: Sequence[str], sides: Sides) -> dict[str, tuple[Player, ...]] | None:
    lineups: dict[str, tuple[Player, ...]] = {}
    for at, block in enumerate(blocks):
        listed = _LIST.fullmatch(block)
        team = sides.team(
            listed["team"] if listed else re.sub(r"(?i)\(?[\d-]{5,}\)?|line-?up|\bxi\b", "", block[:LONGEST_ROW])
        )
        if team:
            players = tuple(_listed(listed["names"]) if listed else _numbered(blocks, at + 1, sides))
            if len(players) >= max(SMALLEST_LINEUP, len(lineups.get(team, ())) + 1):
                lineups[team] = players
    return lineups if len(lineups) == len(sides.teams) else None


def find_statistics(blocks: Sequence[str]) -> Statistics | None:
    """Home first, as pages have them. The label stands before its two numbers, or between them."""
    rows = [" | ".join(blocks[at : at + 3])[: 2 * LONGEST_ROW] for at in range(len(blocks))]
    # In a list of either kind, neighbouring rows also read as the other kind, but with one pair fewer.
    best = max((table for pattern in _ROWS for table in _tables(rows, pattern)), key=len, default={})
    return best if len(best) > 1 else None


def _tables(rows: Sequence[str], pattern: re.Pattern[str]) -> Iterator[Statistics]:
    table: Statistics = {}
    last = 0
    for at, match in enumerate(map(pattern.match, rows)):
        if match and at - last > LONGEST_GAP:
            yield table
            table = {}
        if match and (name := meaning_of(match["label"], vocabulary().statistics)):
            home, away = (float(group) for group in match.groups() if group != match["label"])
            table.setdefault(name, (home, away))
        last = at if match else last
    yield table


def _listed(names: str) -> Iterator[Player]:
    """ "Raya; White, Saliba (Kiwior 80). Subs: Neto, Sterling" """
    parts = re.split(rf"(?i)\.? (?:{'|'.join(vocabulary().bench)})(?: not used)?: ", names, maxsplit=1)
    for starter, part in zip((True, False), parts, strict=False):
        for at, name in enumerate(re.split("[,;]", re.sub(r"\([^()]*\)", "", part))):
            keeper = starter and at == 0 and part.startswith(f"{name};")
            if re.fullmatch(_NAME, name := name.strip(" .")) and not name.islower():
                yield Player(name, position=GOALKEEPER if keeper else None, starter=starter)


def _numbered(blocks: Sequence[str], start: int, sides: Sides) -> Iterator[Player]:
    """Each player's number is in the same block as the name, or in the one before."""
    starter, last = True, start
    for at in range(start, len(blocks)):
        block = blocks[at][:LONGEST_ROW]
        if at - last > LONGEST_GAP or sides.team(block):
            return
        row = (
            f"{block} {blocks[at + 1][:LONGEST_ROW]}"
            if block.lstrip("#").isdecimal() and at + 1 < len(blocks)
            else block
        )
        if fold(block) in vocabulary().bench:
            starter, last = False, at
        elif (match := _NUMBERED.fullmatch(row)) and not sides.team(match["name"]):
            keeper = fold(match["note"] or "") in ("gk", "g", "goalkeeper")
            yield Player(match["name"], str(int(match["number"])), GOALKEEPER if keeper else None, starter)
            last = at
