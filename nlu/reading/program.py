"""Building a Query from an intent and a clause's parts."""

from msgspec.structs import replace

from indexer import kinds
from indexer.filters import (
    Clips,
    Distance,
    EventFilter,
    Filter,
    Fixture,
    Kind,
    Makes,
    Minutes,
    NthGame,
    Outcome,
    Player,
    Team,
    Words,
    is_subject,
)
from indexer.measures import OF_EVENTS
from indexer.query import Having, Pick, Query, Rank, Rows, keys_of
from nlu.lookup.quantities import LAST_MINUTE
from nlu.reading.parts import Parts

OPERATIONS = {
    "highlights": Query("highlights"),
    "events": Query("clips"),
    "moment": Query("clips"),
    "count": Query("amount"),
    "average": Query("amount", reduce="average"),
    "share": Query("amount", reduce="share"),
    "streak": Query("amount", reduce="streak"),
    "whether": Query("whether"),
    "when": Query("account"),
    "how": Query("account"),
    "stats": Query("figures"),
    "players": Query("rows", rows="players"),
    "teams": Query("rows", rows="teams"),
    "standing": Query("record", rows="teams", measure="standing"),
    "record": Query("record", rows="teams", measure="games"),
    "games": Query("rows", rows="games"),
    "score": Query("score", rows="games"),
    "opponent": Query("opponent", rows="games"),
    "where": Query("venue", rows="games"),
    "referee": Query("referee", rows="games"),
    "attendance": Query("attendance", rows="games"),
    "lineup": Query("lineup", rows="games"),
}
RESIZE = {"longer": 2.0, "shorter": 0.5}
CHANGES = ("refine", "add", "show", *RESIZE)  # the intents that name no operation of their own
WHAT = Kind | Words | Clips | Makes | Distance
A_FEW = 5  # "the fastest goals"
MANY = 10


def program(operation: Query, filters: tuple[Filter, ...], parts: Parts) -> Query:
    """`operation` is an intent's, or the last Query where the message only changes its parts."""
    query = operation.but(filters=filters, each=parts.each or operation.each)
    for step in (
        _with_names_placed,
        _reduced,
        _ordered,
        _bounded,
        _with_absences,
        _with_rows,
        _with_measure,
        _with_show,
    ):
        query = step(query, parts)
    return query


def _with_names_placed(query: Query, parts: Parts) -> Query:
    """Some names only say which game is meant."""
    if query.on(Player, "player assist") and not query.has(WHAT) and query.show != "highlights":
        query = query.adding(Kind((kinds.SCORED,)))  # "Xavi to Villa"
        for scorer in query.on(Player, "player other"):
            query = query.swapping(scorer, replace(scorer, part="subject"))
    naming_games: list[Team | Player] = []
    if query.rows == "games" or query.teams or (query.players and query.rows != "players"):
        naming_games += (each for each in query.filters if isinstance(each, Team) and each.negated)  # "not Poland"
    if not query.has(WHAT):
        naming_games += query.players if query.rows == "games" and len(query.players) == 2 else ()
        naming_games += query.on(Player, "player other")
    if not query.party and keys_of(query.on(Team, "team playing")) - keys_of(query.on(Team, "team opponent")):
        naming_games += query.on(Team, "team opponent")
    for name in naming_games:
        query = query.swapping(name, replace(name, part="playing"))
    for player in query.players if parts.has("start") and query.show not in ("whether", "lineup") else ():
        query = query.swapping(player, replace(player, starting=True))
    have_met = query.players if len(query.players) == 2 and parts.has("met") else ()
    return query.adding(*(replace(each, part="playing") for each in have_met))


def _reduced(query: Query, parts: Parts) -> Query:
    """A question about who is best may ask for an average, a share, or for what they did in all their games."""
    if query.show == "whether" and query.party and parts.has("every"):
        return query.but(measure="games", reduce="share")
    if query.show == "clips" and parts.has("average", "share") and query.on(Kind) and not parts.has("show"):
        query = query.but(show="amount")  # "his assists per game"
    if query.reduce != "total" or query.show not in ("rows", "amount") or query.rows == "games":
        return query
    if parts.has("average", "share") and query.on(Kind):
        return query.but(reduce="average" if parts.has("average") else "share")
    if (
        parts.has("every")
        and query.rows != "events"
        and parts.fewest is None
        and (query.on(Outcome) or parts.has("game", "anywhere"))
    ):
        return query.but(measure="games", reduce="share", having=Having(1, party=query.party), each=None)
    return query


def _ordered(query: Query, parts: Parts) -> Query:
    """An order is that of the rows where they are ranked, and else that of the events, or of the games."""
    pick = parts.pick
    if parts.fewest is not None:
        query = query.but(rank=Rank(parts.fewest))
    if pick is None or (query.show == "highlights" and pick == Pick("worth")):
        return query
    is_of_rows = query.rows in ("players", "teams") or query.reduce != "total"
    is_best_or_worst = pick.by == "worth" or (pick.first < 0 and query.reduce != "total")
    if query.rank or query.show == "record" or (is_of_rows and is_best_or_worst):
        fewest = pick.first < 0 or bool(query.rank and query.rank.fewest)
        first = pick.first if pick.first >= 0 else -pick.first - pick.count
        return query.but(rank=Rank(fewest, first, pick.count if pick.count > 1 else None))
    is_of_games = query.rows == "games" or query.show in ("highlights", "figures")
    if is_of_games and not query.has(WHAT) and pick.by in ("time", "minute"):
        return query.without(NthGame).adding(NthGame(pick.first, pick.count))
    if parts.plural and pick.count == 1 and pick.by != "time":
        pick = replace(pick, count=A_FEW, first=pick.first if pick.first >= 0 else -A_FEW)
    return query.but(pick=pick)


def _bounded(query: Query, parts: Parts) -> Query:
    if parts.bounds is None:
        return query
    is_of_outcomes = query.on(Outcome) and not query.on(Kind)
    if (parts.by_margin or (is_of_outcomes and query.show != "amount")) and query.rows in ("games", "events"):
        sports = {each.sport for each in kinds.meanings_in(query) if each.measure in OF_EVENTS}  # "by 3 goals"
        query = query.without(Kind).adding(*[Fixture("sport", tuple(sports))] * (len(sports) == 1))
        return query.but(measure="margin", having=Having(*parts.bounds, query.party, "game"))
    if query.reduce == "share" and not query.measure:  # in per cent
        least, most = parts.bounds
        return query.but(having=Having(least / 100, most and most / 100, query.party))
    party = query.party or ("player" if parts.has("player") else "team" if parts.has("team") else None)
    # A team's wins and a player's few goals add up over a tournament. Other figures count by the game.
    is_a_total = parts.bounds[0] < MANY or parts.has("anywhere", "count")
    adds_up = is_of_outcomes or (query.rows == "players" and is_a_total)
    return query.but(having=Having(*parts.bounds, party, query.each or (None if adds_up else "game")), each=None)


def _with_absences(query: Query, _: Parts) -> Query:
    """To find the teams that never scored, count the goals and keep the zeros."""
    ruled_out = [each for each in query.filters if isinstance(each, Kind | Outcome) and each.negated]
    if query.rows == "events" or len(ruled_out) != 1 or query.on(Kind) or query.rank or query.reduce != "total":
        return query
    if query.rows == "games" and isinstance(ruled_out[0], Outcome):
        return query
    having = Having(0, 0, query.party, "game" if query.rows == "games" else None)
    return query.swapping(ruled_out[0], replace(ruled_out[0], negated=False)).but(having=having)


def _with_rows(query: Query, parts: Parts) -> Query:
    """Whose "most" it is, where the intent does not say."""
    if not query.rank or query.rows == "games":
        return query
    if query.is_a_comparison and query.show in ("rows", "amount", "whether"):
        return query.but(show="amount", rows="events", rank=None)
    if parts.has("than") and query.rows != "events":  # "who scored more than he did?"
        return query.dropping(lambda each: isinstance(each, Player if query.rows == "players" else Team))
    if query.rows != "events":
        is_a_record = parts.has("game") and query.on(Kind) and query.reduce == "total"  # "most points in an NBA game"
        return query.but(each=query.each or "game") if is_a_record else query
    if query.party and query.reduce == "streak":
        return query.but(rank=None)
    if query.party and query.show == "whether":  # "was he the top scorer?"
        return query.dropping(is_subject).but(show="rows", rows=f"{query.party}s")
    return query.but(show=query.show if query.is_a_reel else "rows", rows=_rows_to_rank(query, parts))


def _rows_to_rank(query: Query, parts: Parts) -> Rows:
    names_a_game = (parts.has("game", "that_game") and not query.each) or query.show in ("highlights", "account")
    if (names_a_game and query.reduce == "total") or (query.party and query.each) or query.players:
        return "games"
    is_of_teams = parts.has("team") or query.has(Outcome) or any(kinds.CONCEDED in e.names for e in query.on(Kind))
    return "teams" if is_of_teams and not query.teams else "players"


def _with_measure(query: Query, parts: Parts) -> Query:
    """What is counted, where no event is named."""
    if query.measure or query.has(WHAT):
        return query
    if query.rank and query.rows == "games":
        if query.show == "attendance":
            return query.but(measure="attendance")
        if query.on(Outcome) or parts.by_margin:
            return query.but(measure="deficit" if Outcome("came_back") in query.filters else "margin")
    if query.show == "whether" and parts.has("game"):
        return query.but(measure="games")  # "did they win a game?", and not the title
    counts = query.show == "amount" or query.rank or query.having or (query.pick and query.rows != "events")
    counts_games = query.has(Outcome) or (parts.has("game") and not query.rank and not query.having)
    return query.adding(Kind((kinds.SCORED,))) if counts and not counts_games else query


def _with_show(query: Query, parts: Parts) -> Query:
    """The form of answer that the parts allow."""
    if query.is_a_reel:
        return _with_reel(query, parts) if query.rows == "events" else query
    is_of_events = query.has(WHAT) or query.pick
    if query.show == "account" and (query.having or not is_of_events):
        return query.but(show="rows", rows="games")
    if query.show == "amount" and query.reduce == "total" and not query.has(EventFilter) and not query.is_a_comparison:
        return query.but(show="rows", rows="games")
    if query.show == "figures" and query.on(Kind) and not query.players:
        return query.but(show="amount")
    if query.show == "score" and (later := [each for each in query.on(Minutes) if each.last == LAST_MINUTE]):
        return query.swapping(later[0], Minutes(0, later[0].first))  # "the score after 70 minutes"
    if query.show == "whether" and parts.has("start") and not is_of_events:
        return query.but(show="lineup", rows="games")
    if query.rows == "players" and query.players and not (is_of_events or query.rank):
        return query.but(show="figures", rows="events")  # "who is he?"
    return query


def _with_reel(query: Query, parts: Parts) -> Query:
    query = query.but(show="highlights", seconds=parts.seconds) if parts.seconds else query
    if query.show == "highlights":
        if query.having or (parts.has("game", "that_game") and query.on(Kind) and not query.seconds):
            return query.but(rows="games")  # "the game with the red card"
        return query.but(show="clips") if any((query.on(Kind), query.on(Clips))) and not query.seconds else query
    if not (query.has(WHAT) or query.pick):
        return query.but(show="highlights")
    wants_to_watch = parts.has("show", "all", "only") or query.pick or query.having
    wants_a_figure = parts.has("count") or any(map(kinds.is_a_figure, query.on(Kind)))
    return query.but(show="amount") if wants_a_figure and not wants_to_watch else query
