"""Phrases that pick games and depend on each other: "Asian qualifiers", "before the final"."""

import datetime
from collections.abc import Iterator, Sequence, Set

from msgspec.structs import replace

from annotation.names import fold
from indexer.catalog import Catalog
from indexer.filters import Dates, Filter, Fixture, is_tournament
from indexer.query import Query
from indexer.search import find_games
from nlu.lookup.lexicon import tournaments
from nlu.reading.uses import Use

ALWAYS, NEVER = "0001-01-01", "9999-12-31"
A_LEAP_YEAR = "2000-"


def one_competition(uses: Sequence[Use]) -> tuple[list[Filter], list[str]]:
    """The competitions asked for, and those that the library lacks. Names narrow each other where they can."""
    named = [(use, each) for use in uses if use.sense for each in use.sense.filters if each.slot == "competition"]
    said = " ".join(use.sense.name for use, _ in named if use.sense)
    # The World Cup is not its qualifiers, unless the question names them.
    unasked = [word for word in tournaments().offshoots if word not in said]
    found: list[Fixture] = []
    for use, each in named:
        assert isinstance(each, Fixture)
        values = tuple(name for name in each.values if not any(word in fold(name) for word in unasked))
        if found and use.role != "not" and (common := tuple(name for name in found[-1].values if name in values)):
            found[-1] = Fixture("competition", common, f"{found[-1].name} {each.name}")
        else:
            found.append(Fixture("competition", values, each.name, negated=use.role == "not"))
    return [each for each in found if each.values], [
        each.name for each in found if not each.values and not each.negated
    ]


def dated(uses: Sequence[Use], competitions: list[Filter], cues: Set[str], catalog: Catalog) -> list[Filter]:
    """All the filters of these phrases, with those that mark a beginning or an end as one stretch of days."""
    roles = [(use.role, each) for use in uses if use.sense for each in use.sense.filters if each.slot != "competition"]
    days = [place for place, (_, each) in enumerate(roles) if each.slot in ("Dates", "year")]
    inclusive = not cues.isdisjoint({"since", "until", "between"})
    if "between" in cues and len(days) == 2:
        roles[days[0]], roles[days[1]] = ("after", roles[days[0]][1]), ("before", roles[days[1]][1])
    plain = [
        *competitions,
        *(replace(e, negated=role == "not") for role, e in roles if role not in ("before", "after")),
    ]
    limits = [(role, each) for role, each in roles if role in ("before", "after")]
    if not limits:
        return plain
    first, last = ALWAYS, NEVER
    for role, each in limits:
        begins, ends = _days_of(each, plain, catalog)
        if role == "after":
            first = begins if inclusive else _shifted(ends, 1)
        else:
            last = ends if inclusive else _shifted(begins, -1)
    return [*plain, Dates(first, last)]


def _days_of(each: Filter, others: Sequence[Filter], catalog: Catalog) -> tuple[str, str]:
    """Its first day and its last. A stage, or a day without its year, is the latest that the library has."""
    if isinstance(each, Fixture) and each.field == "year":
        return f"{each.values[0]}-01-01", f"{each.values[0]}-12-31"
    if isinstance(each, Dates) and len(each.first) == len(ALWAYS):
        return each.first, each.last
    games = find_games(catalog, Query(filters=(each, *filter(is_tournament, others))))[0]
    days = [*_dates(catalog, games.tolist())] or [*_dates(catalog, range(len(catalog.games)))][-1:] or [NEVER]
    year = days[-1][: len(A_LEAP_YEAR)]
    if isinstance(each, Dates):
        return year + each.first, year + each.last
    return (next(day for day in days if day.startswith(year)), days[-1]) if len(games) else (NEVER, NEVER)


def _dates(catalog: Catalog, games: Sequence[int]) -> Iterator[str]:
    return (str(day) for number in games if (day := catalog.games[number].date))


def _shifted(day: str, days: int) -> str:
    """A month's last day is always written as its 31st."""
    year, month, number = map(int, day.split("-"))
    if day in (ALWAYS, NEVER) or number + days > 31:
        return day if day in (ALWAYS, NEVER) else f"{year + month // 12:04}-{month % 12 + 1:02}-01"
    return str(datetime.date(year, month, 1) + datetime.timedelta(number - 1 + days))
