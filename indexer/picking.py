"""Putting events in order, to pick the first, the longest, or the one that a description fits best."""

import math

import numpy as np
from numpy.typing import NDArray

from indexer import terms
from indexer.catalog import Catalog, Numbers
from indexer.filters import Edge
from indexer.query import Pick, Query, stretch

WORTH_OF_A_WORD = 2.0  # against an event's own worth, for each unit of the word's rarity
LATENESS_SECONDS = 600  # "at the very end": this much nearer the end outweighs a step of priority


def picked(catalog: Catalog, query: Query, events: Numbers) -> Numbers:
    pick, rows = query.pick, catalog.rows
    if pick is None:
        return events
    if pick.by == "minute":
        events = events[~np.isnan(rows["elapsed"][events])]
        events = events[np.lexsort((rows["elapsed"][events], rows["period"][events]))]
    elif pick.by == "fit":
        events = events[np.argsort(-_fit(catalog, query, pick, events), kind="stable")]
    elif pick.by != "time":
        events = events[~np.isnan(rows[pick.by][events])]
        events = events[np.argsort(-rows[pick.by][events], kind="stable")]
    return np.sort(events[stretch(pick.first, pick.count)])


def _fit(catalog: Catalog, query: Query, pick: Pick, events: Numbers) -> NDArray[np.float64]:
    """The rarer the words that its commentary shares with the description, and the more worth seeing, the better."""
    fit: NDArray[np.float64] = catalog.rows["worth"][events].astype(np.float64)
    for word in set(pick.words.split()):
        telling = catalog.having(terms.word(word))
        fit += WORTH_OF_A_WORD * np.isin(events, telling) * math.log(len(catalog.game_of) / (1 + len(telling)))
    if any(edge.end == "last" for edge in query.on(Edge)):
        fit -= catalog.rows["remaining"][events] / LATENESS_SECONDS
    return fit
