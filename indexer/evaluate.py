"""Running a Query."""

from dataclasses import dataclass, field, replace

import numpy as np

from indexer import kinds
from indexer.appearances import appearances
from indexer.catalog import Catalog, Numbers
from indexer.filters import EventFilter, Filter, Kind, Outcome
from indexer.measures import COUNTS, Measuring
from indexer.picking import picked
from indexer.query import Having, Pick, Query, Rank, Reduce
from indexer.search import search
from indexer.standings import standing_order
from indexer.table import Table, grouped

FEWEST_ATTEMPTS = 0.25  # of the most that anyone had, to be ranked by a share


@dataclass(frozen=True)
class Result:
    scope: Numbers  # the games that pass the filters
    games: Numbers  # those that the answer rests on
    events: Numbers
    emptied_by: Filter | Having | Pick | Rank | None = None  # the first step that left nothing
    table: Table | None = None
    chosen: Numbers = field(default_factory=lambda: np.array([], np.intp))  # the table's rows that are the answer


def evaluate(catalog: Catalog, query: Query) -> Result:
    found = search(catalog, query)
    result = Result(found.games, found.games, found.events, found.emptied_by)
    if not len(found.games):
        return result
    if having := having_of(catalog, query, found.games):
        result = _keeping(catalog, query, result, having)
    if query.pick and len(result.events):
        events = picked(catalog, query, result.events)
        result = replace(result, events=events, emptied_by=None if len(events) else query.pick)
    if query.rows == "events" and query.show not in ("amount", "whether"):
        return result
    table = (
        result.table if result.table is not None and _is_the_answer(query, having) else _table(catalog, query, result)
    )
    return _with_answer(catalog, query, result, table, bounded=having is not None)


def having_of(catalog: Catalog, query: Query, games: Numbers) -> Having | None:
    """A hat-trick brings its own bounds."""
    least = max((meaning.least for meaning in kinds.meanings_in(query, catalog.sports_of(games))), default=0)
    return Having(least, party="player", each="game") if least else query.having


def measure_of(catalog: Catalog, query: Query, games: Numbers) -> str:
    implied = {meaning.measure for meaning in kinds.meanings_in(query, catalog.sports_of(games))}
    if query.measure or len(implied) == 1:
        return query.measure or implied.pop()
    return "events" if (query.has(EventFilter) and (query.on(Kind) or query.rows != "games")) or query.pick else "games"


def _keeping(catalog: Catalog, query: Query, result: Result, having: Having) -> Result:
    among = appearances(catalog, query.but(rows="events"), result.scope, having.party, having.each)
    measuring = Measuring(catalog, query.but(rows="events"), among, result.events)
    reduce: Reduce = "total" if having.each or query.reduce == "streak" else query.reduce
    # A count of the games with thirty points bounds the points.
    bounded = query.but(measure=None) if having.each and query.measure == "games" else query
    table = grouped(measuring, measure_of(catalog, bounded, result.scope), having.each, reduce)
    values = table.values[table.order]
    kept = table.order[(having.least <= values) & (values <= (np.inf if having.most is None else having.most))]
    emptied_by = None if len(kept) else result.emptied_by or having
    return Result(result.scope, *table.behind(kept), emptied_by, replace(table, order=kept))


def _is_the_answer(query: Query, having: Having | None) -> bool:
    """The rows that a bound kept answer "who scored a hat-trick?", but not "who scored the most hat-tricks?"."""
    if having is None or query.pick or query.reduce == "streak" or (query.reduce == "share" and having.each):
        return False
    return query.rows in ("events", "games") or (having.party == query.party and not (query.rank and having.each))


def _table(catalog: Catalog, query: Query, result: Result) -> Table:
    each = query.each or ("game" if query.rows == "games" else None)
    among = appearances(catalog, query, result.scope, query.party, each)
    bounded = result.table is not None
    if bounded:
        among = replace(among, counts=among.counts & catalog.fixtures.among(result.games)[among.game])
    measure = "games" if bounded and not query.pick else measure_of(catalog, query, result.scope)
    return grouped(Measuring(catalog, query, among, result.events), measure, each, query.reduce)


def _with_answer(catalog: Catalog, query: Query, result: Result, table: Table, *, bounded: bool) -> Result:
    table = replace(table, order=_ranked(catalog, query, table))
    chosen = _chosen(query, table)
    # One figure rests on all that passed the filters, also where it is zero.
    games, events = table.behind(chosen) if query.rows != "events" or bounded else (result.games, result.events)
    emptied_by = None if len(chosen) and query.rows != "events" else result.emptied_by
    if not len(chosen) and emptied_by is None:
        emptied_by = next((each for each in query.filters if isinstance(each, Outcome)), query.rank)
    return Result(result.scope, games, events, emptied_by, table, chosen)


def _ranked(catalog: Catalog, query: Query, table: Table) -> Numbers:
    order = table.order
    if query.measure == "standing":
        order = standing_order(catalog, table.measuring.appearances, table.row_of)
    elif query.rank and query.reduce == "share" and len(order):
        order = order[table.out_of[order] >= FEWEST_ATTEMPTS * table.out_of[order].max()]
    return order[::-1] if query.rank and query.rank.fewest else order


def _chosen(query: Query, table: Table) -> Numbers:
    rank, chosen = query.rank, table.order
    if query.measure == "standing":
        return chosen[rank.first :][: rank.count or 1] if rank else chosen
    if rank:
        chosen = chosen[rank.first :]
        chosen = chosen[: rank.count] if rank.count else chosen[table.values[chosen] == table.values[chosen[:1]]]
    # Those with none are no answer to "who scored?" or to "who scored the most?".
    seeks_doers = not rank.fewest if rank else query.rows != "events" and query.reduce == "total"
    wants_zeros = query.having is not None and query.having.least == 0
    is_a_count = table.measure in COUNTS
    return chosen[table.values[chosen] > 0] if seeks_doers and is_a_count and not wants_zeros else chosen
