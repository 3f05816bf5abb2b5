"""The library's games as arrays, for the filters that choose games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from annotation.model import Game
from annotation.names import fold, team_key
from indexer.filters import VENUE_OUTCOMES, Field, Outcome
from indexer.kinds import sport_words

Mask = NDArray[np.bool_]  # one flag for each event, or for each game
KNOCKOUT = "knockout"  # a stage of its own, that holds all the rounds
THIRD_PLACE, FINAL = "third place", "final"
# In the order in which they are played. A stage is the first that its name holds.
ROUNDS = ("playoff", "play off", "round of 64", "round of 32", "round of", "quarter", "semi", THIRD_PLACE, FINAL)
GAMES_IN = {"round of 64": 32, "round of 32": 16, "round of": 8, "quarter": 4, "semi": 2}


class Fixtures:
    def __init__(self, games: Sequence[Game], deficits: Sequence[tuple[int, int]]) -> None:
        """`deficits` holds the most that each side of each game was behind."""
        self._count = len(games)
        filed: dict[Field, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, game in enumerate(games):
            for field, value in _values(game):
                filed[field][value].append(number)
        self._filed = {
            field: {value: np.array(own) for value, own in values.items()} for field, values in filed.items()
        }

        self.team_names = {team_key(team): team for game in games for team in game.teams}
        self._team_numbers = {key: number for number, key in enumerate(self.team_names)}
        self.teams = _pairs([self._team_numbers[team_key(team)] for team in game.teams] for game in games)
        self._days = np.array([str(game.date or "") for game in games], "U10")
        self._days_of_year = np.array([day[len("YYYY-") :] for day in self._days.tolist()], "U5")
        self.rounds = np.array([round_of(game.stage) for game in games], np.intp)
        self.attendances = np.array([game.attendance or np.nan for game in games], np.float64)

        self.scores = _pairs(game.score or (0, 0) for game in games)
        self.decided = np.array([game.finished and game.score is not None for game in games], bool)
        self.margins = np.where(self.decided[:, None], self.scores - self.scores[:, ::-1], np.nan)
        shootouts = _pairs(game.shootout or (0, 0) for game in games)
        self._verdicts = np.sign(self.margins + shootouts - shootouts[:, ::-1])
        self._group_exits, self._group_survivals = _after_the_groups(games, self.teams, self.rounds)
        self.deficits_overcome = _pairs(deficits) * (self._verdicts > 0)
        worth = _pairs(sport_words()[game.sport].table_points or (0, 0) for game in games)
        self.table_points = worth[:, :1] * (self._verdicts > 0) + worth[:, 1:] * (self._verdicts == 0) + 0.0

    def values(self, field: Field) -> list[str]:
        return list(self._filed.get(field, ()))

    def filed_under(self, field: Field, values: Iterable[str]) -> Mask:
        mask, filed = np.zeros(self._count, bool), self._filed.get(field, {})
        for value in filed.keys() & values:
            mask[filed[value]] = True
        return mask

    def among(self, numbers: Sequence[int] | NDArray[np.intp]) -> Mask:
        mask = np.zeros(self._count, bool)
        mask[numbers] = True
        return mask

    def between(self, first: str, last: str) -> Mask:
        days = self._days if len(first) == len("YYYY-MM-DD") else self._days_of_year
        return (first <= days) & (days <= last)

    def sides(self, teams: Iterable[str]) -> Mask:
        """For each game, whether its home side and its away side are among these teams."""
        return np.isin(self.teams, [self._team_numbers[team] for team in teams if team in self._team_numbers])

    def outcome(self, outcome: Outcome) -> Mask:
        """For each game, whether it went so for its home side and for its away side."""
        if outcome.name in VENUE_OUTCOMES:
            return np.broadcast_to(
                [(name == outcome.name) ^ outcome.negated for name in VENUE_OUTCOMES], self.teams.shape
            )
        decisive = ((self.rounds > 0) & (self.rounds != round_of(THIRD_PLACE)))[:, None]
        outcomes = {
            "won": self._verdicts > 0,
            "lost": self._verdicts < 0,
            "drew": self._verdicts == 0,
            "went_out": (self._verdicts < 0) & decisive | self._group_exits,
            "went_through": (self._verdicts > 0) & decisive | self._group_survivals,
            "knocked_out": (self._verdicts > 0) & decisive,
            "came_back": self.deficits_overcome > 0,
            "clean_sheet": self.scores[:, ::-1] == 0,
            "goalless": self.scores + self.scores[:, ::-1] == 0,
        }
        mask: Mask = (outcomes[outcome.name] ^ outcome.negated) & self.decided[:, None]
        return mask


def round_of(stage: str | None) -> int:
    """Higher for a later round, and 0 for a stage that is no knockout."""
    name = fold(stage or "")
    return next((number for number, words in enumerate(ROUNDS, 1) if words in name), 0)


def _after_the_groups(games: Sequence[Game], teams: NDArray[np.intp], rounds: NDArray[np.intp]) -> tuple[Mask, Mask]:
    """Marks each side's last group game: where it went out, and where it went through.

    A team is known to have gone out only if the library has the whole of the round that followed.
    """
    editions: dict[tuple[str | None, str | None], list[int]] = defaultdict(list)
    for number, game in enumerate(games):
        editions[game.competition, game.season].append(number)
    out, through = np.zeros(teams.shape, bool), np.zeros(teams.shape, bool)
    for numbers in editions.values():
        knockouts = [number for number in numbers if rounds[number]]
        first = [number for number in knockouts if rounds[number] == rounds[knockouts[0]]]
        last_games = {
            teams[number, side]: (number, side) for number in numbers if games[number].group for side in (0, 1)
        }
        is_whole = (
            first and len(first) == GAMES_IN.get(ROUNDS[rounds[first[0]] - 1]) and 4 * len(first) >= len(last_games)
        )
        for team, place in last_games.items():
            through[place] = team in teams[knockouts]
            out[place] = bool(is_whole) and not through[place]
    return out, through


def _pairs(pairs: Iterable[Sequence[int]]) -> NDArray[np.intp]:
    return np.array(list(pairs), np.intp).reshape(-1, 2)


def _values(game: Game) -> Iterable[tuple[Field, str]]:
    values: list[tuple[Field, str | None]] = [
        ("id", game.id),
        ("sport", game.sport),
        ("competition", game.competition),
        ("season", game.season),
        ("year", str(game.date.year) if game.date else None),
        ("weekday", str(game.date.weekday()) if game.date else None),
        ("stage", fold(game.stage or "")),
        ("stage", KNOCKOUT if round_of(game.stage) else None),
        ("group", fold(game.group or "")),
        ("venue", game.venue),
        ("recorded", "yes" if game.recordings else None),
        ("score", "-".join(map(str, sorted(game.score or ())))),
        ("score", "-".join(map(str, sorted(game.shootout or ())))),
    ]
    return [(field, value) for field, value in values if value]
