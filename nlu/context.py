"""A message and the last Query become the next Query. A new question inherits nothing."""

from collections.abc import Iterator
from dataclasses import replace as replace_fields

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from annotation.names import team_key
from indexer.catalog import Catalog
from indexer.query import (
    DETAIL_FACETS,
    PERSON_FACETS,
    SCOPE_FACETS,
    SUBJECT_FACETS,
    TEAM_FACETS,
    TIME_FACETS,
    TOURNAMENT_FACETS,
    WHAT_FACETS,
    Ask,
    Facet,
    Filter,
    Query,
)
from indexer.search import find_games, search
from nlu.reading import Reading

GAME_CHOOSERS = (SCOPE_FACETS - TOURNAMENT_FACETS) | {Facet.PLAYING, Facet.OPPONENT}
ASKS_ABOUT_EVENTS = frozenset({Ask.EVENTS, Ask.COUNT, Ask.WHETHER, Ask.WHO, Ask.LEADER, Ask.WHEN})
LEANING_CUES = ("only", "also", "instead", "not_only", "anywhere", "any_time", "anyone")
RESIZE = {"longer": 2.0, "shorter": 0.5}
DEFAULT_SECONDS = 300.0


class Context(Struct, frozen=True):
    query: Query
    focus: tuple[Filter, ...] = ()  # whom and which game the answer was about, for "he", "they" and "that game"
    listed: tuple[str, ...] = ()  # the keys of the events that it showed, where they are a choice among its matches
    lacks_subject: bool = False  # it named someone who is not in the library


def next_query(reading: Reading, last: Context | None, catalog: Catalog) -> tuple[Query, bool]:
    """The Query, and whether it leans on the last one."""
    fresh = _completed(reading.query, reading)
    if last is None or reading.sentence.has("start_over") or not _leans(reading):
        return fresh, False
    if (nth := reading.query.nth) and len(last.listed) > 1 and not reading.query.filters:
        return Query(filters=(Filter(Facet.CLIP, nth.of(last.listed), f"the {nth.label}"),)), True
    reading = _with_team_as_opponent(reading, last.query, catalog)
    candidates = [_completed(each, reading) for each in _merges(reading, last, catalog)]
    merged = next((each for each in candidates if len(find_games(catalog, each)[0])), candidates[0])
    # A bare "red cards" or a whole question may or may not follow on. It does if that finds anything.
    unsure = not reading.sentence.has("he", "they", "that_game") and (_is_whole(reading) or _is_bare_event(reading))
    if unsure and (last.lacks_subject or not len(search(catalog, merged).events)):
        return fresh, False
    return merged, True


def _with_team_as_opponent(reading: Reading, last: Query, catalog: Catalog) -> Reading:
    """After "Kane's goals against Albania", "what about Latvia?" swaps the opponent."""
    teams = reading.query.on(Facet.TEAM)
    people = catalog.people.named([key for player in last.on(Facet.PLAYER) for key in player.values])
    theirs = {team_key(team) for person in people for team in person.teams}
    if len(teams) != 1 or not theirs or not theirs.isdisjoint(teams[0].values) or reading.query.on(Facet.PLAYER):
        return reading
    if not (reading.sentence.has("he", "only") or last.has({Facet.OPPONENT}) or len(last.on(Facet.PLAYING)) == 1):
        return reading
    return replace_fields(reading, query=reading.query.swapping(teams[0], replace(teams[0], facet=Facet.OPPONENT)))


def _completed(query: Query, reading: Reading) -> Query:
    return query.adding(reading.default_event) if reading.default_event and not query.on(Facet.EVENT) else query


def _is_whole(reading: Reading) -> bool:
    """Whether it says both what it wants and of whom or where."""
    query = reading.query
    says_what = bool(query.on(Facet.EVENT)) or reading.default_event or reading.ask not in (None, *ASKS_ABOUT_EVENTS)
    says_what = says_what or (query.has(WHAT_FACETS) and bool(query.on(*SUBJECT_FACETS))) or query.unit != "events"
    where = bool(query.on(*SUBJECT_FACETS, *SCOPE_FACETS, *TEAM_FACETS)) or query.nth_game is not None
    return (len(query.on(Facet.PLAYING)) > 1 and reading.ask is not None) or bool(says_what and where)


def _is_cued(reading: Reading) -> bool:
    sentence = reading.sentence
    opening = [each for each in sentence.mentions if not each.is_cue("stop", "comma", "me")][:1]
    return sentence.has(*LEANING_CUES) or any(each.is_cue("and", "not") for each in opening)


def _is_bare_event(reading: Reading) -> bool:
    sentence = reading.sentence
    things = sentence.of("event", "detail", "word")
    pointed = sentence.has("any", "it", "then") or any(each.definite for each in things)
    return bool(things) and not (pointed or _is_cued(reading))


def _leans(reading: Reading) -> bool:
    sentence, query = reading.sentence, reading.query
    own_subject = bool(query.on(*SUBJECT_FACETS))
    if sentence.has("that_game") or (sentence.has("he", "they") and not own_subject and not query.on(Facet.PLAYING)):
        return True
    if _is_whole(reading):
        return _is_cued(reading) and not (own_subject and query.has(GAME_CHOOSERS)) and not query.on(Facet.PLAYING)
    if len(query.on(Facet.PLAYING)) > 1:
        return _is_cued(reading) or sentence.has("in", "then")
    if _is_bare_event(reading):
        return len(query.filters) == 1 and not query.nth and not sentence.has("all")
    return reading.ask not in (Ask.GAMES, Ask.TEAMS) or _is_cued(reading)


def _merges(reading: Reading, last: Context, catalog: Catalog) -> Iterator[Query]:
    """Ways to join the two, keeping as much as possible first."""
    new = reading.query
    base = _with_subject(_with_kind(_widened(_with_focus(last, reading), reading), reading), reading, catalog)
    if not reading.sentence.has("also"):
        replaced = {each.facet for each in new.filters if not each.negated} - WHAT_FACETS - SUBJECT_FACETS
        if replaced & TIME_FACETS:
            replaced |= TIME_FACETS - (set() if Facet.PERIOD in replaced else {Facet.PERIOD})
        if replaced & {Facet.YEAR, Facet.SEASON}:
            replaced |= {Facet.YEAR, Facet.SEASON}
        base = base.without(replaced)
    contradicted = {(each.values, not each.negated) for each in new.filters}
    base = base.but(filters=tuple(each for each in base.filters if (each.values, each.negated) not in contradicted))

    yield _joined(base, reading, last.query)
    if (new.has(GAME_CHOOSERS | TOURNAMENT_FACETS) or new.nth_game) and not reading.sentence.has("only"):
        yield _joined(base.without(GAME_CHOOSERS).but(nth_game=None), reading, last.query)
        yield _joined(base.without(GAME_CHOOSERS | TOURNAMENT_FACETS).but(nth_game=None), reading, last.query)
    elif new.on(*SUBJECT_FACETS) and not reading.sentence.has("only"):
        yield _joined(base.without({Facet.PLAYING, Facet.GAME, Facet.GROUP}), reading, last.query)


def _with_focus(last: Context, reading: Reading) -> Query:
    """Pronouns point to the last question's subject or, where it had none, to its answer."""
    query, sentence = last.query, reading.sentence
    focus = {each.facet: each for each in last.focus}
    # After "top scorer", "show them" means that player's goals.
    the_leader = query.ask is Ask.LEADER and sentence.has("show") and not reading.query.filters
    if (sentence.has("he") or the_leader) and not query.on(Facet.PLAYER) and Facet.PLAYER in focus:
        query = query.without(PERSON_FACETS).adding(focus[Facet.PLAYER]).but(nth=None)
    if (
        (sentence.has("they") or (the_leader and query.party == "team"))
        and not query.on(Facet.TEAM)
        and Facet.TEAM in focus
    ):
        query = query.without(SUBJECT_FACETS | {Facet.OPPONENT, Facet.OUTCOME}).adding(focus[Facet.TEAM])
    about_the_game = reading.ask in (Ask.RESULT, Ask.WINNER, Ask.REFEREE, Ask.ATTENDANCE, Ask.WHERE, Ask.LINEUP)
    if (sentence.has("that_game") or about_the_game) and Facet.GAME in focus:
        query = query.without(GAME_CHOOSERS | TIME_FACETS).adding(focus[Facet.GAME]).but(nth=None, nth_game=None)
        if not sentence.has("he", "they"):
            query = query.without(SUBJECT_FACETS)
    return query


def _widened(query: Query, reading: Reading) -> Query:
    sentence, lifted = reading.sentence, reading.lifted
    if lifted & TEAM_FACETS:
        lifted |= TEAM_FACETS
    if sentence.has("all") and not reading.query.has(SUBJECT_FACETS):
        lifted |= DETAIL_FACETS | TIME_FACETS
        if sentence.has("he", "they") and not sentence.has("that_game"):
            lifted |= GAME_CHOOSERS
        elif reading.query.on(Facet.EVENT) and query.has(GAME_CHOOSERS) and not sentence.has("he", "they"):
            lifted |= SUBJECT_FACETS
    for cue, facets in (("anywhere", GAME_CHOOSERS), ("any_time", TIME_FACETS), ("anyone", SUBJECT_FACETS)):
        lifted |= facets if sentence.has(cue) else set()
    if reading.ask is Ask.LEADER and not reading.query.on(*SUBJECT_FACETS):
        lifted |= PERSON_FACETS
    if lifted & GAME_CHOOSERS:
        query = query.but(nth_game=None)
    return query.without(lifted).but(nth=None) if lifted else query


def _with_kind(query: Query, reading: Reading) -> Query:
    new, sentence = reading.query, reading.sentence
    resized = reading.ask is Ask.HIGHLIGHTS and not sentence.has("highlights")
    if (reading.ask not in (None, *ASKS_ABOUT_EVENTS) and not resized) or new.unit == "points":
        return query.without(WHAT_FACETS).but(nth=None)
    if sentence.has("also"):
        return query
    if kinds := new.on(Facet.EVENT):
        same = [kind.values for kind in query.on(Facet.EVENT)] == [kind.values for kind in kinds]
        narrowing = sentence.has("only", "it") or (reading.ask in (Ask.WHO, Ask.WHEN, Ask.COUNT) and same)
        return query.without({Facet.EVENT} if narrowing else WHAT_FACETS)
    return query.without(DETAIL_FACETS) if new.on(*DETAIL_FACETS) and sentence.has("instead") else query


def _with_subject(query: Query, reading: Reading, catalog: Catalog) -> Query:
    new = reading.query
    if len(new.on(Facet.PLAYING)) > 1:
        return query.without(SUBJECT_FACETS | GAME_CHOOSERS).but(nth_game=None)
    subjects = new.on(Facet.PLAYER, Facet.TEAM)
    if not subjects or reading.sentence.has("also"):
        return query.without({each.facet for each in new.on(*PERSON_FACETS - {Facet.PLAYER})})
    if any(old.one for old in query.on(Facet.PLAYER)) and not new.on(Facet.PLAYER):
        return query  # "the Rockets one" picks among namesakes
    if query.on(Facet.OPPONENT) or query.nth_game:
        # After "Curry against the Lakers", "and LeBron?" stays in that game, though he is a Laker.
        games = np.intersect1d(find_games(catalog, query)[0], find_games(catalog, Query(filters=tuple(subjects)))[0])
        if len(games) and (query.nth_game or query.has(SUBJECT_FACETS)):
            query = query.without(GAME_CHOOSERS).adding(game_filter(catalog, *games)).but(nth_game=None)
        elif new.on(Facet.TEAM) and not query.has(SUBJECT_FACETS):
            return query
    return query.without({Facet.PLAYER, Facet.TEAM})


def game_filter(catalog: Catalog, *numbers: int) -> Filter:
    games = [catalog.games[number] for number in numbers]
    label = f"{games[0].home} v {games[0].away}" if len(games) == 1 else f"the same {len(games)} games"
    return Filter(Facet.GAME, tuple(game.id for game in games), label)


def _joined(base: Query, reading: Reading, last: Query) -> Query:
    new, sentence = reading.query, reading.sentence
    filters = new.filters
    if (
        base.on(Facet.OPPONENT)
        and not last.has(SUBJECT_FACETS)
        and new.on(Facet.TEAM)
        and sentence.has("instead", "and")
    ):
        # After "goals Morocco conceded", "and Spain?" asks what Spain conceded.
        base = base.without({Facet.OPPONENT})
        filters = tuple(Filter(Facet.OPPONENT, f.values, f.label) if f.facet is Facet.TEAM else f for f in filters)
    if new.conceding and base.on(Facet.TEAM):
        # After "Norway's goals", "and the ones they let in?".
        theirs = (replace(team, facet=Facet.OPPONENT) for team in base.on(Facet.TEAM))
        base, new = base.without(SUBJECT_FACETS | {Facet.OPPONENT}).adding(*theirs), new.but(conceding=False)
    query = base.without({Facet.CLIP} if filters else ()).adding(*filters)
    query = query.but(page=0, clips_sent=0, reveal=False, nth_game=new.nth_game or base.nth_game)
    keeps_nth = not new.filters or (new.has(SUBJECT_FACETS) and not sentence.has("only") and not new.on(Facet.EVENT))
    query = query.but(nth=new.nth or (base.nth if keeps_nth else None), ask=_ask(reading, last))
    if reading.ask or query.ask is not last.ask or new.on(Facet.EVENT):
        query = query.but(unit=new.unit, role=new.role, statistic=new.statistic, conceding=new.conceding)
        query = query.but(party=new.party, by_game=new.by_game, fewest=new.fewest) if reading.ask else query
    if factor := next((factor for cue, factor in RESIZE.items() if sentence.has(cue)), None):
        return query.but(ask=Ask.HIGHLIGHTS, seconds=new.seconds or factor * (last.seconds or DEFAULT_SECONDS))
    return query.but(seconds=new.seconds or (last.seconds if query.ask is Ask.HIGHLIGHTS else None))


def _ask(reading: Reading, last: Query) -> Ask:
    new, sentence = reading.query, reading.sentence
    if reading.ask:
        return reading.ask
    if last.ask is Ask.HIGHLIGHTS and not new.has(WHAT_FACETS) and not new.nth:
        return Ask.HIGHLIGHTS
    if last.ask not in ASKS_ABOUT_EVENTS and not new.has(WHAT_FACETS):
        return Ask.HIGHLIGHTS if sentence.has("show") else Ask.EVENTS if new.nth else last.ask
    same_question = not new.has(WHAT_FACETS) or sentence.has("instead", "and")
    same_question = same_question or (last.ask in (Ask.COUNT, Ask.LEADER) and _is_bare_event(reading))
    if sentence.has("show") or new.nth or last.ask not in ASKS_ABOUT_EVENTS or not same_question:
        return Ask.EVENTS
    return Ask.COUNT if last.ask is Ask.LEADER and new.on(Facet.PLAYER) else last.ask
