"""An answer before it becomes a Reply, and the question that it answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from actions.reel.plan import ReelPlan
from actions.reply import Kind
from annotation.model import Game
from indexer.catalog import Catalog, Numbers
from indexer.hit import Hit
from indexer.library import Library
from indexer.query import TIME_FACETS, WHAT_FACETS, Facet, Filter, Query
from indexer.search import Found, search

MOST_HITS = 500


class Offer(NamedTuple):
    label: str
    query: Query


@dataclass(frozen=True)
class Answer:
    kind: Kind
    text: str
    hits: tuple[Hit, ...] = ()
    total: int = 0
    offers: Sequence[Offer] = ()
    plan: ReelPlan | None = None
    focus: tuple[Filter, ...] = ()
    more: Query | None = None  # what "more" asks for next


@dataclass(frozen=True)
class Question:
    query: Query
    catalog: Catalog
    library: Library
    spoilers: bool
    file_limit: int

    def about(self, query: Query) -> "Question":
        return replace(self, query=query)

    @cached_property
    def found(self) -> Found:
        return search(self.catalog, self.query)

    @cached_property
    def games(self) -> list[Game]:
        return [self.catalog.games[number] for number in self.found.games.tolist()]

    @cached_property
    def eventful_games(self) -> Numbers:
        """The games in which what is asked about happened: a shoot-out, extra time."""
        if self.query.has(WHAT_FACETS | TIME_FACETS | {Facet.CLIP}):
            return self.catalog.games_of(self.found.events)
        return self.found.games

    @cached_property
    def hits(self) -> tuple[Hit, ...]:
        return self.catalog.hits(self.found.events[:MOST_HITS])
