"""Teams' records, and their places in a table or a tournament."""

from typing import NamedTuple

import numpy as np

from indexer.appearances import Appearances
from indexer.catalog import Catalog, Numbers
from indexer.filters import Outcome


class Record(NamedTuple):
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    points: int  # in a table


def records(catalog: Catalog, teams: Appearances, row_of: Numbers) -> list[Record]:
    fixtures, game, side = catalog.fixtures, teams.game, teams.side
    outcomes = (fixtures.outcome(Outcome(name))[game, side] for name in ("won", "drew", "lost"))
    columns = (
        *outcomes,
        fixtures.scores[game, side],
        fixtures.scores[game, 1 - side],
        fixtures.table_points[game, side],
    )
    counted = teams.counts & fixtures.decided[game]
    totals = (np.bincount(row_of, np.nan_to_num(column) * counted).astype(int).tolist() for column in columns)
    return list(map(Record, *totals))


def standing_order(catalog: Catalog, teams: Appearances, row_of: Numbers) -> Numbers:
    """Best first: by the round reached, then by points or wins, then by difference, then by goals."""
    rounds = catalog.fixtures.rounds[teams.game]
    went_through = catalog.fixtures.outcome(Outcome("won"))[teams.game, teams.side] & (rounds > 0)
    reached = np.zeros(row_of.max(initial=-1) + 1)
    np.maximum.at(reached, row_of, rounds + went_through / 2)
    keys = [
        (-far, -record.points, -record.won if not record.points else 0, record.conceded - record.scored, -record.scored)
        for far, record in zip(reached.tolist(), records(catalog, teams, row_of), strict=True)
    ]
    return np.array(sorted(range(len(keys)), key=keys.__getitem__), np.intp)
