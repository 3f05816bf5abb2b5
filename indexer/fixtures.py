"""The library's games as arrays, for the filters that choose games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from annotation.model import Game
from annotation.names import fold, team_key
from indexer.query import Facet

Mask = NDArray[np.bool_]  # one flag for each event, or for each game
KNOCKOUT = "knockout"  # a stage of its own, that holds all of these:
KNOCKOUT_WORDS = ("final", "round of", "third place", "playoff", "play off")


class Fixtures:
    def __init__(self, games: Sequence[Game]) -> None:
        self._count = len(games)
        self._filed: dict[Facet, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, game in enumerate(games):
            for facet, value in _values(game):
                self._filed[facet][value].append(number)

        self._team_numbers = {key: number for number, key in enumerate(self._filed[Facet.PLAYING])}
        self.teams = _pairs([self._team_numbers[team_key(team)] for team in game.teams] for game in games)
        self._days = np.array([str(game.date or "") for game in games], "U10")
        self._days_of_year = np.array([day[len("YYYY-") :] for day in self._days.tolist()], "U5")
        self.scores = _pairs(game.score or (0, 0) for game in games)
        self.decided = np.array([game.finished and game.score is not None for game in games], bool)
        self._shootouts = _pairs(game.shootout or (0, 0) for game in games)

    def values(self, facet: Facet) -> list[str]:
        return list(self._filed[facet])

    def filed_under(self, facet: Facet, values: Iterable[str]) -> Mask:
        return self.among(number for value in values for number in self._filed[facet].get(value, ()))

    def among(self, numbers: Iterable[int]) -> Mask:
        mask = np.zeros(self._count, bool)
        mask[list(numbers)] = True
        return mask

    def between(self, first: str, last: str) -> Mask:
        days = self._days if len(first) == len("YYYY-MM-DD") else self._days_of_year
        return (first <= days) & (days <= last)

    def sides(self, teams: Iterable[str]) -> Mask:
        """For each game, whether its home side and its away side are among these teams."""
        return np.isin(self.teams, [self._team_numbers[team] for team in teams if team in self._team_numbers])

    def outcome(self, name: str) -> Mask:
        """For each game, whether its home side and its away side had this outcome."""
        margin = self.scores - self.scores[:, ::-1]
        with_shootout = margin + self._shootouts - self._shootouts[:, ::-1]
        knockout = self.filed_under(Facet.STAGE, [KNOCKOUT]) & ~self.filed_under(Facet.STAGE, ["third place"])
        outcomes = {
            "won": with_shootout > 0,
            "lost": with_shootout < 0,
            "drew": with_shootout == 0,
            "went_out": (with_shootout < 0) & knockout[:, None],
            "knocked_out": (with_shootout > 0) & knockout[:, None],
            "clean_sheet": self.scores[:, ::-1] == 0,
            "goalless": self.scores + self.scores[:, ::-1] == 0,
            "at_home": np.broadcast_to([True, False], margin.shape),
            "away": np.broadcast_to([False, True], margin.shape),
        }
        mask: Mask = outcomes[name] & self.decided[:, None]
        return mask


def is_knockout(stage: str | None) -> bool:
    return any(word in fold(stage or "") for word in KNOCKOUT_WORDS)


def _pairs(pairs: Iterable[Sequence[int]]) -> NDArray[np.int32]:
    return np.array(list(pairs), np.int32).reshape(-1, 2)


def _values(game: Game) -> Iterable[tuple[Facet, str]]:
    values = [
        (Facet.GAME, game.id),
        (Facet.SPORT, game.sport),
        (Facet.COMPETITION, game.competition),
        (Facet.SEASON, game.season),
        (Facet.YEAR, game.date and str(game.date.year)),
        (Facet.STAGE, fold(game.stage or "")),
        (Facet.STAGE, KNOCKOUT if is_knockout(game.stage) else None),
        (Facet.GROUP, fold(game.group or "")),
        (Facet.VENUE, game.venue),
        (Facet.SCORE, "-".join(map(str, sorted(game.score or ())))),
        *((Facet.PLAYING, team_key(team)) for team in game.teams),
    ]
    return [(facet, value) for facet, value in values if value]
