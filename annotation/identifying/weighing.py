"""How well a game fits what is known of a recording. Whatever they agree or differ on moves the odds."""

import datetime
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from annotation.identifying.days import ANY_YEAR
from annotation.identifying.sides import Meeting
from annotation.identifying.title import Title
from annotation.identifying.words import competition_in, stage_in, words
from annotation.model import UNNAMED, Pair, Score
from annotation.names import category_in, fold, team_aliases
from annotation.team_labels import ABBREVIATES, order_odds

# Logs of odds, set by judgement. A game is taken from 0 on, where it is clear of the next.
CLEAR = 2.0
HOPELESS = -8.0  # from here, not even the pictures are asked
BOTH_TEAMS, ONLY_THE_OCCASION, ONLY_ON_SCREEN = 1.0, -3.0, -6.0
BY_DAYS_APART = (4.5, 2.0)  # a recorder may be in another time zone
SAME_YEAR, BROADCAST_AGAIN = 1.0, -1.0
FILE_OF_THAT_DAY, FILE_OLDER_THAN_GAME = 2.5, -3.0
SAME_COMPETITION, OTHER_COMPETITION = 1.0, -9.0
SAME_STAGE, OTHER_STAGE = 2.0, -5.0
SAME_SCORE, OTHER_SCORE = 3.0, -6.0
OTHER_GROUND = -3.0  # for "A at B", where A is at home
UNREAD_WORD, MOST_UNREAD = -0.6, 3  # of a name with no date, each of which may tell of another meeting
ONE_OF_A_SERIES = -5.0  # "Game 3": a stored game does not have its number
QUALIFYING_YEARS = 3  # before the tournament that they are named for


class Fixture(Protocol):
    """A stored game, or one in a provider's list."""

    @property
    def sport(self) -> str: ...
    @property
    def teams(self) -> Pair: ...
    @property
    def date(self) -> datetime.date | None: ...
    @property
    def season(self) -> str | None: ...
    @property
    def competition(self) -> str | None: ...
    @property
    def stage(self) -> str | None: ...
    @property
    def score(self) -> Score | None: ...


Found = TypeVar("Found", bound=Fixture)
Anything = TypeVar("Anything")


class Clues(NamedTuple):
    title: Title
    file_day: datetime.date | None = None  # when the file was last written, which for a download says little
    sport: str | None = None
    on_screen: Pair | None = None


def candidates(clues: Clues, games: Iterable[Found]) -> list[tuple[float, Found]]:
    """The likeliest first."""
    if clues.title.other_sport or clues.title.not_a_game:
        return []
    scale = _Scale(clues)
    weighed = ((scale.odds(game), game) for game in games)
    return sorted((pair for pair in weighed if pair[0] > HOPELESS), key=lambda pair: -pair[0])


def sure_of(weighed: Sequence[tuple[float, Anything]]) -> Anything | None:
    if not weighed:
        return None
    (odds, best), *others = sorted(weighed, key=lambda pair: -pair[0])
    return best if odds >= 0 and all(odds - other >= CLEAR for other, _ in others) else None


class _Scale:
    def __init__(self, clues: Clues) -> None:
        self._clues, self._title = clues, clues.title
        self._places: dict[str, tuple[set[Meeting], set[Meeting]]] = {}

    def odds(self, game: Fixture) -> float:
        title = self._title
        if (self._clues.sport or title.named_sport) not in (None, game.sport) or game.teams == UNNAMED:
            return -math.inf
        by_date = self._by_date(game)
        if by_date == -math.inf or (by_teams := self._by_teams(game)) == -math.inf:
            return -math.inf
        if title.category != category_in(f"{' '.join(game.teams)} {game.competition or ''}"):
            return -math.inf
        return by_date + by_teams + self._by_occasion(game) + self._by_unread_words(game)

    def _by_unread_words(self, game: Fixture) -> float:
        if self._title.days or (self._title.teams is None and self._clues.on_screen):
            return 0
        named = {word for team in game.teams for name in (team, *team_aliases(team)) for word in fold(name).split()}
        return UNREAD_WORD * min(len(self._title.other_words - named), MOST_UNREAD)

    def _by_teams(self, game: Fixture) -> float:
        title, on_screen = self._title, self._clues.on_screen
        (home_first, home_second), (away_first, away_second) = map(self._places_of, game.teams)
        fitting = [(each, True) for each in home_first & away_second] + [
            (each, False) for each in away_first & home_second
        ]
        if fitting:
            return BOTH_TEAMS + max(_by_details(meeting, game, home_first=order) for meeting, order in fitting)
        if title.teams:
            return -math.inf
        if on_screen and max(order_odds(on_screen, game.teams, game.sport)) >= 2 * ABBREVIATES:
            return ONLY_ON_SCREEN
        is_the_only_one = title.stage in words().single_games and title.competition and (title.years or title.days)
        return ONLY_THE_OCCASION if is_the_only_one and game.stage == title.stage else -math.inf

    def _places_of(self, team: str) -> tuple[set[Meeting], set[Meeting]]:
        """The meetings in which it may be the first side, and the second."""
        if team not in self._places:
            meetings = self._title.meetings
            self._places[team] = (
                {m for m in meetings if m.first.may_be(team)},
                {m for m in meetings if m.second.may_be(team)},
            )
        return self._places[team]

    def _by_date(self, game: Fixture) -> float:
        title, played, written = self._title, game.date, self._clues.file_day
        # "2024" alone is that year, but "NBA 2024" may be the season that began in it.
        years = _years_of(game) if title.competition or played is None else {played.year}
        in_year = not title.years.isdisjoint(years)
        if played is None:
            return SAME_YEAR * in_year
        if title.days:
            apart = min(_days_apart(day, played) for day in title.days)
            if apart < len(BY_DAYS_APART) and (in_year or not title.years or min(title.days).year != ANY_YEAR):
                return BY_DAYS_APART[apart]
            is_rerun = in_year and title.competition and title.years.isdisjoint(day.year for day in title.days)
            return BROADCAST_AGAIN if is_rerun and min(title.days) > played else -math.inf
        if title.years and not in_year:
            return -math.inf
        age = (written - played).days if written else math.inf
        by_file = FILE_OLDER_THAN_GAME if age < -1 else FILE_OF_THAT_DAY if age <= 1 else 0
        return SAME_YEAR * in_year + by_file + ONE_OF_A_SERIES * title.is_of_a_series

    def _by_occasion(self, game: Fixture) -> float:
        title, odds = self._title, 0.0
        competition, stage = competition_in(game.competition or ""), stage_in((game.stage or "").lower())
        if title.competition and competition:
            odds += SAME_COMPETITION if competition == title.competition else OTHER_COMPETITION
        if title.stage and stage and stage == title.stage:
            odds += SAME_STAGE
        elif (
            title.stage
            and stage
            and not ("Playoffs" in (stage, title.stage) and {stage, title.stage} & words().knockouts)
        ):
            odds += OTHER_STAGE
        return odds


def _by_details(meeting: Meeting, game: Fixture, *, home_first: bool) -> float:
    odds = OTHER_GROUND * (meeting.visitors_first and home_first)
    if meeting.score and game.score:
        odds += SAME_SCORE if meeting.score == (game.score if home_first else game.score[::-1]) else OTHER_SCORE
    return odds


def _days_apart(day: datetime.date, played: datetime.date) -> int:
    return abs((day - (played.replace(year=ANY_YEAR) if day.year == ANY_YEAR else played)).days)


def _years_of(game: Fixture) -> set[int]:
    """A season is named for either of its years, and a tournament may be played after its own."""
    years = {game.date.year} if game.date else set()
    if game.season and game.season[:4].isdecimal():
        years |= {int(game.season[:4]), int(game.season[:4]) + (len(game.season) > 4)}
    is_qualifier = "qualif" in (game.competition or "").lower()
    return {year + later for year in years for later in range(1 + QUALIFYING_YEARS * is_qualifier)}
