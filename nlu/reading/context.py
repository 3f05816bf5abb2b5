"""What a follow-up can lean on."""

from msgspec import Struct

from indexer.filters import Filter, Fixture, Player, Team
from indexer.query import Query


class Focus(Struct, frozen=True, omit_defaults=True):
    """Whom and which games an answer was about, for "he", "they" and "that game"."""

    player: Player | None = None
    team: Team | None = None
    games: Fixture | None = None  # where they are few

    @property
    def game(self) -> Fixture | None:
        return self.games if self.games and len(self.games.values) == 1 else None

    @property
    def filters(self) -> list[Filter]:
        return [each for each in (self.player, self.team, self.games) if each]


class Context(Struct, frozen=True, omit_defaults=True):
    query: Query
    focus: Focus = Focus()
    listed: tuple[str, ...] = ()  # the keys of the events that it showed
    origin: Query | None = None  # the list that its one clip was taken from
    doubted: bool = False  # so what builds on it is less sure too
    revealed: bool = False  # it was shown, though spoilers are off
    asked_back: bool = False
    lacks_subject: bool = False  # it named someone who is not in the library
