"""An answer before it becomes a Reply, and the question that it answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from actions.reel.plan import ReelPlan
from actions.reply import Kind
from annotation.model import Game
from indexer.catalog import Catalog
from indexer.evaluate import Result, evaluate
from indexer.hit import Hit
from indexer.library import Library
from indexer.query import Query
from indexer.table import Row

MOST_HITS = 500


class Request(Struct, frozen=True, omit_defaults=True):
    """What a button asks for."""

    query: Query
    page: int = 0
    clips_sent: int = 0  # of a reel too long to send at once
    reveal: bool = False  # answer this once, though spoilers are off
    origin: Query | None = None  # the list that one clip is played from


class Offer(NamedTuple):
    label: str
    request: Request


@dataclass(frozen=True)
class Answer:
    kind: Kind
    text: str  # its first line is the answer itself or, for a reel, the heading
    hits: tuple[Hit, ...] = ()
    total: int = 0
    offers: Sequence[Offer] = ()
    plan: ReelPlan | None = None
    more: Request | None = None  # what "more" asks for next
    doubts: tuple[str, ...] = ()
    request: Request | None = None  # that gives it again


@dataclass(frozen=True)
class Question:
    request: Request
    catalog: Catalog
    library: Library
    spoilers: bool
    file_limit: int
    known: Result | None = None  # where choosing the reading has already run it

    @property
    def query(self) -> Query:
        return self.request.query

    def about(self, query: Query) -> "Question":
        return self if query == self.query else replace(self, request=Request(query), known=None)

    @cached_property
    def result(self) -> Result:
        return self.known or evaluate(self.catalog, self.query)

    @cached_property
    def games(self) -> list[Game]:
        return [self.catalog.games[number] for number in self.result.games.tolist()]

    @cached_property
    def sport(self) -> str | None:
        return next(iter(self.catalog.sports_of(self.result.scope)), None)

    @cached_property
    def hits(self) -> tuple[Hit, ...]:
        return self.catalog.hits(self.result.events[:MOST_HITS])

    def rows(self, most: int) -> list[Row]:
        """The first of those that are the answer."""
        return self.result.table.rows(self.result.chosen[:most]) if self.result.table else []
