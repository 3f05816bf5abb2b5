"""A Query in words: Goals · Lionel Messi · penalties."""

import calendar
from itertools import groupby

from actions import wording
from actions.answer import text
from indexer import kinds
from indexer.catalog import Catalog
from indexer.document import STOPPAGE
from indexer.filters import (
    Clips,
    Dates,
    Distance,
    Edge,
    Filter,
    Fixture,
    Kind,
    Makes,
    Minutes,
    NthGame,
    Outcome,
    Period,
    Player,
    Team,
    Words,
    chooses_games,
    is_subject,
    is_tournament,
)
from indexer.query import Having, Pick, Query, Rank
from indexer.search import find_games, search
from nlu.lookup.quantities import LAST_MINUTE
from nlu.lookup.tokens import ordinal
from nlu.reading.calendar import ALWAYS, NEVER

Step = Filter | Having | Pick | Rank
NAMES_TOLD = 3


class Wording:
    def __init__(self, catalog: Catalog, query: Query) -> None:
        self._catalog, self._query = catalog, query
        games = find_games(catalog, query.however_it_went)[0]
        self._words = [kinds.sport_words()[sport] for sport in catalog.sports_of(games) or kinds.sport_words()]

    def heading(self) -> str:
        query = self._query
        operation = _phrase("shows", "standing" if query.measure == "standing" else query.show, rows=query.rows)
        if query.show == "amount":
            operation = _phrase("shows", query.reduce)
        if query.rank and query.measure != "standing":
            operation = f"{self.step(query.rank)} {_phrase('ranked', query.rows)}".strip()
        parts = [operation]
        if query.seconds:
            parts.append(f"{query.seconds / 60:g} min" if query.seconds % 60 == 0 else f"{query.seconds:g} s")
        parts.append(_phrase("measures", query.measure or ""))
        for (slot, negated), alike in groupby(
            sorted(query.filters, key=_place), lambda each: (each.slot, each.negated)
        ):
            joiner = " v " if slot == "team playing" and not negated else " and "
            parts.append(joiner.join(map(self.step, alike)))
        parts += (self.step(each) for each in (query.having, query.pick) if each)
        parts.append(_phrase("each", query.each or ""))
        edit = query.edit
        told = f"“{edit.title}”" if edit.title else wording.capitalised(wording.dotted(parts) or "Everything")
        edited = "edited" if edit.clips is not None and not edit.title else ""
        return wording.dotted(
            (told, *(_phrase("edits", each) for each in (edited, f"replays {edit.replays}", edit.shape)))
        )

    def step(self, step: Step) -> str:
        match step:
            case Having():
                return self._having(step)
            case Pick():
                return _phrase("picks", step.by, place=_places(step.first, step.count, step.by != "time")).strip()
            case Rank():
                return _phrase("ranks", "fewest" if step.fewest else "most")
            case Outcome():
                return _phrase("outcomes", f"not {step.name}" if step.negated else step.name)
        return _phrase("filters", "negated", words=self._filter(step)) if step.negated else self._filter(step)

    def kind(self, kind: Kind) -> str:
        """Goals (headers, from outside the box)."""
        is_a_kind_of_shot = sum(not kinds.is_modifier(name) for name in kind.names) > 1
        head, *modifiers = (name for name in kind.names if not (name == kinds.SHOTS and is_a_kind_of_shot))
        modifiers = [name for name in modifiers if not self._noun(head).endswith(self._noun(name))]
        first, *rest = dict.fromkeys(
            (self._noun(head), *(_phrase("modifiers", name) or self._noun(name) for name in modifiers))
        )
        return f"{first} ({', '.join(rest)})" if rest else first

    def _noun(self, name: str) -> str:
        term = next(filter(None, (words.term(name) or words.periods.get(name) for words in self._words)), None)
        return (term and term.noun) or name

    def _filter(self, each: Filter) -> str:
        match each:
            case Kind():
                return self.kind(each)
            case Player() | Team():
                names = text.some(self._names(each), NAMES_TOLD, " or ")
                names = (
                    _phrase("filters", "starting", name=names) if isinstance(each, Player) and each.starting else names
                )
                negated = _phrase("filters", f"{each.slot} negated", name=names) if each.negated else ""
                return negated or _phrase("filters", each.slot, name=names)
            case Fixture():
                return self._fixture(each)
            case Clips():
                return self._clips(each)
            case Words():
                return f"“{text.shortened(each.text)}”"
            case Period():
                return self._noun(each.name)
        return _numbers(each)

    def _names(self, who: Player | Team) -> list[str]:
        if isinstance(who, Team):
            return [self._catalog.teams.get(key, key.title()) for key in who.keys]
        return [person.name for person in self._catalog.people.named(who.keys)] or [_phrase("filters", "gone")]

    def _fixture(self, each: Fixture) -> str:
        if each.field == "id":
            games = [self._catalog.games[number] for number in self._catalog.numbers_of(each)]
            return (
                wording.fixture(games[0], spoilers=False)
                if len(games) == 1
                else _phrase("filters", "games" if games else "no game", count=len(games))
            )
        if each.field == "weekday":
            return calendar.day_name[int(each.values[0])]
        is_plain = (each.field == "competition" and len(each.values) == 1) or not each.name
        value = " or ".join(each.values) if is_plain else each.name
        if each.field == "score":
            value = "–".join(value.split("-")[::-1])
        return _phrase("filters", each.field, value=value.upper() if each.field == "group" else value)

    def _clips(self, clips: Clips) -> str:
        if len(clips.keys) > 1:
            return _phrase("filters", "clips", count=len(clips.keys))
        hits = self._catalog.hits(search(self._catalog, Query(filters=(Clips(clips.keys),))).events)
        return text.clip_name(hits[0]) if hits else _phrase("filters", "gone")

    def _having(self, having: Having) -> str:
        if self._query.reduce == "share" and not having.each:
            return _phrase("bounds", "all" if having.least == 1 else "least", least=f"{having.least:.0%}")
        least, most = having.least, having.most
        bounds = "none" if most == 0 else "least" if most is None else "exactly" if least == most else "most"
        told = _phrase("bounds", bounds, least=f"{least:g}", most=f"{most or 0:g}")
        return f"{told} {_phrase('each', having.each)}" if having.each and most != 0 else told


def heading(catalog: Catalog, query: Query) -> str:
    return Wording(catalog, query).heading()


def _phrase(table: str, key: str, **values: object) -> str:
    return str(text.phrases()[table].get(key, "")).format(**values)


def _place(each: Filter) -> tuple[int, str, bool]:
    """What, who, against whom, in which games, and when in them."""
    tests = [
        isinstance(each, Kind | Clips) and not each.negated,
        is_subject(each),
        isinstance(each, Kind | Words | Distance | Player | Outcome),
        isinstance(each, Team),
        chooses_games(each),
        is_tournament(each),
        True,
    ]
    return tests.index(True), each.slot, each.negated


def _places(first: int, count: int, has_an_order: bool = False) -> str:
    """Second, last 3."""
    if first < 0:
        return (
            "last" if (first, count) == (-1, 1) else f"last {count}" if first == -count else f"{ordinal(-first)} last"
        )
    if count > 1:
        return str(count) if has_an_order else f"first {count}"
    return ordinal(first + 1) if first else "" if has_an_order else "first"


def _numbers(each: Filter) -> str:
    match each:
        case NthGame():
            return f"{_places(each.first, each.count)} game{'s' * (each.count > 1)}"
        case Makes():
            return f"to make it {each.higher}–{each.lower}"
        case Dates():
            return _dates(each)
        case Distance():
            return f"within {each.most:.1f} m" if each.most else f"from {each.least:.1f} m or more"
        case Edge():
            unit, size = ("minute", each.seconds / 60) if each.seconds % 60 == 0 else ("second", each.seconds)
            return f"{each.end} {unit}" if size == 1 else f"{each.end} {size:g} {unit}s"
        case Minutes() if each.last == LAST_MINUTE:
            return f"{'after' if each.first % 1 == STOPPAGE else 'from'} minute {int(each.first)}"
        case Minutes():
            first, last = int(each.first), int(each.last)
            return (
                f"minute {first}"
                if first == last
                else f"minutes {first} to {last}"
                if first
                else f"up to minute {last}"
            )
    return _phrase("filters", "stoppage")


def _dates(dates: Dates) -> str:
    def day(written: str) -> str:
        *year, month, number = map(int, written.split("-"))
        last = calendar.monthrange(year[0] if year else 2000, month)[1]  # with no year, a leap year's
        return " ".join(map(str, (min(number, last), calendar.month_abbr[month], *year)))

    if dates.first == dates.last:
        return day(dates.first)
    if dates.first.endswith("-01") and dates.last == f"{dates.first[:-2]}31":
        return day(dates.first).removeprefix("1 ")
    ends = ("from", dates.first, ALWAYS), ("to", dates.last, NEVER)
    return " ".join(f"{word} {day(end)}" for word, end, open_end in ends if end != open_end)
