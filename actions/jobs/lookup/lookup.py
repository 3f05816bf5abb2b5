"""Which lists to ask for a recording's game, and in what order."""

import datetime
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote

import msgspec

from actions.jobs.lookup import listings
from actions.jobs.lookup.listings import ESPN, NBA, Listed
from actions.jobs.lookup.polite import LONGEST_KEPT, VARIABLE, PoliteClient, UnreachableError, is_switched_off
from annotation.identifying import Clues, candidates
from annotation.identifying.days import ANY_YEAR
from annotation.model import GivenFacts, Reading
from annotation.names import Team, known_pair
from annotation.webcast import read_webcasts
from annotation.webcast.providers._fields import Json

ONE_OF_SEVERAL = -4.0  # the log of the odds on an undated name's being the one meeting that a list happens to have
FULL_PAGE = 500  # a higher limit gives only 25 games
# Seconds for which an answer is kept:
SETTLED, CHANGING, SCHEDULE = LONGEST_KEPT, 300, 6 * 3600
SETTLED_AFTER = datetime.timedelta(2)


class _Leagues(msgspec.Struct, frozen=True):
    competitions: dict[str, dict[str, list[str]]]
    teams: dict[str, dict[str, list[str]]]
    any: dict[str, list[str]]


class Lookup:
    """`tell` hears of everything that is sent."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._client, self._tell = PoliteClient(folder), tell
        self._has_told = False

    @property
    def is_on(self) -> bool:
        return not is_switched_off()

    def candidates(self, clues: Clues) -> list[tuple[float, Listed]]:
        """Those of the first list that has any. Raises UnreachableError if a list that failed may have had them."""
        failure = None
        for ask in self._lists(clues):
            try:
                listed = {game.address: game for game in ask()}
            except UnreachableError as error:
                failure = failure or error
                continue
            if found := candidates(clues, listed.values()):
                return [(odds + ONE_OF_SEVERAL * (not _is_dated(clues, game)), game) for odds, game in found]
        if failure:
            raise failure
        return []

    def read(self, game: Listed, given: GivenFacts) -> Reading | None:
        what = f"the play-by-play of {' v '.join(game.teams)}"
        texts = self._texts(game.address, SETTLED if game.is_over and _is_settled(game.date) else CHANGING, what)
        (reading, *_) = read_webcasts(game.address, given, loader=lambda _: texts)
        return reading if isinstance(reading, Reading) else None

    def _lists(self, clues: Clues) -> Iterator[Callable[[], Iterator[Listed]]]:
        title, sport = clues.title, clues.sport or ""
        teams = title.known_teams or (clues.on_screen and known_pair(*clues.on_screen, sport))
        if not (title.teams or clues.on_screen):
            return
        leagues = [
            *_leagues().competitions.get(sport, {}).get(title.competition or "", ()),
            *(
                _leagues().teams.get(sport, {}).get(teams[0].league, ())
                if teams and teams[0].league == teams[1].league
                else ()
            ),
            *_leagues().any.get(sport, ()),
        ]
        if days := _days_of(clues):
            yield from (partial(self._scoreboards, sport, league, days) for league in dict.fromkeys(leagues))
        if "nba" in leagues:
            yield partial(self._nba, "liveData/scoreboard/todaysScoreboard_00.json", CHANGING, "today's games")
            yield partial(self._nba, "staticData/scheduleLeagueV2.json", SCHEDULE, "this season's games")
        elif teams and sport in _leagues().any:
            yield partial(self._schedule, teams[0], clues)

    def _scoreboards(self, sport: str, league: str, days: list[datetime.date]) -> Iterator[Listed]:
        for day in days:
            address = f"{listings.espn_league(sport, league)}/scoreboard?dates={day:%Y%m%d}&limit={FULL_PAGE}"
            what = f"the {sport} games of {day} in {'any league' if league == 'all' else league}"
            answer = self._json(address, SETTLED if _is_settled(day) else CHANGING, what)
            yield from listings.espn_games(answer, sport, league)

    def _schedule(self, team: Team, clues: Clues) -> Iterator[Listed]:
        found = self._json(
            f"{ESPN}/common/v3/search?query={quote(team.name)}&type=team", SETTLED, f"the team {team.name}"
        )
        if team_id := listings.espn_team(found, team.sport, team.name):
            address = f"{listings.espn_league(team.sport, 'all')}/teams/{team_id}/schedule"
            seasons = [f"?season={year}" for year in sorted(clues.title.years)[:2]]
            for season in seasons or [""]:
                answer = self._json(address + season, SCHEDULE, f"the games of {team.name}")
                yield from listings.espn_games(answer, team.sport, "all")

    def _nba(self, path: str, keep: float, what: str) -> Iterator[Listed]:
        return listings.nba_games(self._json(f"{NBA}/{path}", keep, what))

    def _json(self, address: str, keep: float, what: str) -> Json:
        with suppress(msgspec.DecodeError, RecursionError):
            return Json(msgspec.json.decode(self._texts(address, keep, what)[0]))
        return Json(None)

    def _texts(self, address: str, keep: float, what: str) -> tuple[str, str | None]:
        def announce() -> None:
            way_out = "" if self._has_told else f" ({VARIABLE}=off stops such look-ups.)"
            self._has_told = True
            self._tell(f"Asking {'the NBA' if address.startswith(NBA) else 'ESPN'} for {what}.{way_out}")

        return self._client.texts(address, keep, announce)


def _days_of(clues: Clues) -> list[datetime.date]:
    """ESPN's days are New York's. With no date in its name, a file may be of the day that it was written."""
    title, written = clues.title, clues.file_day or datetime.date.today()
    days = {day for day in title.days if day.year != ANY_YEAR}
    for day in title.days - days:
        with suppress(ValueError):  # 29 February
            days.add(day.replace(year=written.year - (day > written.replace(year=ANY_YEAR))))
    if not title.days and (not title.years or written.year in title.years):
        days = {written}
    near = {day + datetime.timedelta(step) for day in days for step in (-1, 0, 1)}
    return sorted(day for day in near if day <= datetime.date.today())


def _is_dated(clues: Clues, game: Listed) -> bool:
    is_of_its_day = game.date and clues.file_day and 0 <= (clues.file_day - game.date).days <= 1
    return bool(clues.title.days or is_of_its_day)


def _is_settled(day: datetime.date | None) -> bool:
    return day is not None and day < datetime.date.today() - SETTLED_AFTER


@cache
def _leagues() -> _Leagues:
    return msgspec.yaml.decode(Path(__file__).with_name("leagues.yml").read_bytes(), type=_Leagues)
