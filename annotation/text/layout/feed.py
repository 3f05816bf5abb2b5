"""Any JSON. Its play-by-play is the list of objects, wherever that is, with the most timed sentences."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from annotation.text.layout.entries import worth
from annotation.text.layout.records import read_records
from annotation.text.vocabulary import meaning_of, plain, vocabulary
from annotation.text.webcast import Webcast

DEEPEST_FIELD = 3  # levels of objects that are searched for a play's time and text, or for a game's facts
MOST_FIELDS = 100  # of one object
TITLES = ("title", "name", "match", "game")


def read_feed(data: object) -> Webcast:
    """A feed's other fields stand around its lines as a page's labelled facts do: "home team: Ajax"."""
    fields = _record(data) if isinstance(data, dict) else {}
    facts = [f"{label}: {value}" for key, value in fields.items() if (label := _label(key))]
    titles = [value for key, value in fields.items() if key in TITLES]
    return replace(find_plays(data), headings=titles + facts, surroundings=facts)


def find_plays(data: object) -> Webcast:
    candidates = (read_records(list(map(_record, items))) for items in _object_lists(data))
    return max(candidates, key=lambda webcast: (worth(webcast.lines), len(webcast.lines)), default=Webcast(lines=[]))


def _label(key: str) -> str | None:
    """The key "match homeTeam name" is the label "home team"."""
    words = plain(key).removesuffix(" name").split()
    return next(
        (label for label in (" ".join(words[-2:]), *words[-1:]) if meaning_of(label, vocabulary().labels)), None
    )


def _record(item: dict[str, object]) -> dict[str, str]:
    return dict(islice(_fields(item, DEEPEST_FIELD), MOST_FIELDS))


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
        for key, inner in (pair for value in values if isinstance(value, dict) for pair in value.items()):
            if isinstance(inner, dict | list):
                by_key.setdefault(key, []).append(inner)
        waiting += by_key.values()


def _fields(item: dict[str, object], depth: int, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in item.items():
        if isinstance(value, dict) and depth > 1:
            yield from _fields(value, depth - 1, f"{prefix}{key} ")
        elif isinstance(value, str | int | float) and not isinstance(value, bool):
            yield prefix + key, str(value)
