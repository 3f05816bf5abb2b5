"""The steps of reconciling, in order."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import asdict, replace

from annotation.drama import rate
from annotation.model import ROLES, SCORE_CHECK, Claim, Facts, Game, GivenFacts, Pair, Reading, Rules, Score
from annotation.reconcile import doubts, presence, retellings
from annotation.reconcile.changes import with_ids
from annotation.reconcile.credit import credited_side, scorers_team
from annotation.reconcile.draft import Draft
from annotation.reconcile.facts import facts_of, teams_of
from annotation.reconcile.identity import game_id
from annotation.reconcile.keepers import name_keepers
from annotation.reconcile.matching import in_order_of, our_names
from annotation.reconcile.merging import Telling, merged
from annotation.reconcile.parts import joined, side_rebounds
from annotation.reconcile.people import Roster
from annotation.reconcile.repeats import told_once
from annotation.reconcile.rules import rules_for
from annotation.reconcile.score import Scoring, keep_score, rises
from annotation.reconcile.standing import standing_of
from annotation.sports import Sport, sport_named

NOTHING_GIVEN = GivenFacts()
GAME_FIELDS = frozenset(Game.__struct_fields__)


def reconcile(readings: Sequence[Reading], given: GivenFacts = NOTHING_GIVEN) -> Game:
    """The game that best fits what its readings say. Their order does not matter."""
    standing = standing_of(readings)
    current, ranked = standing.current, standing.ranked
    sport, teams = sport_named(ranked[0].sport), teams_of(ranked, given)
    facts = facts_of(standing, teams, given)
    rules = facts.rules or rules_for(sport, facts.competition, (c.clock for each in current for c in each.claims))

    roster = Roster(teams, facts.lineups)
    tellings = [Telling(reading, _drafts(reading, teams, roster, sport, rules)) for reading in ranked]
    orders = [_score_order(telling, teams) for telling in tellings]
    if not (given.home or given.away or any(reading.home_known for reading in ranked)):
        teams = _home_by_scores(tellings[0], orders[0], teams, sport)
        facts = facts_of(standing, teams, given)
    tellings = [_settled(*pair, teams, roster, sport) for pair in zip(tellings, orders, strict=True)]

    drafts, disputed, stale = merged(tellings[: len(current)], tellings[len(current) :], teams, sport, rules)
    is_webcast = any(reading.kind == "webcast" for reading in ranked)
    drafts, scoring = _scored(drafts, teams, facts.score, sport.retold_within if is_webcast else None)
    if not is_webcast:
        roster.spread_teams(drafts)
    presence.keep_to_one_team(drafts)
    side_rebounds(drafts)
    if sport.keeper:
        name_keepers(drafts, teams, roster, sport.keeper)

    facts = _with_results(replace(facts, rules=rules, lineups=roster.lineups()), drafts, teams, scoring.last)
    known = {name: fact for name, fact in asdict(facts).items() if fact is not None and name in GAME_FIELDS}
    events = tuple(draft.event() for draft in drafts)
    game = Game(id="", source=ranked[0].source, sport=sport.name, home=teams[0], away=teams[1], events=events, **known)
    if not is_webcast:  # notes that tell of no score need not be of a goalless game
        game = replace(game, play_by_play=False, score=game.score if any(game.score or ()) or game.finished else None)
    said = doubts.of_claims(
        game, scoring._replace(dropped=[each for each in scoring.dropped if each not in stale]), disputed
    )
    return rate(with_ids(replace(game, id=game_id(game), doubts=(*said, *doubts.of_game(game)))))


def reading_of(game: Game, origin: str) -> Reading:
    """A game whose readings were not kept stands in for them."""
    claims = tuple(
        Claim(
            people={role: name for role in ROLES if (name := getattr(event, role))},
            **{
                name: value
                for name, value in asdict(event).items()
                if name in Claim.__struct_fields__ and name != "moment"
            },
        )
        for event in game.events
    )
    facts = {name: fact for name, fact in asdict(game).items() if name in Facts.__struct_fields__}
    return Reading(
        source=game.source,
        origin=origin,
        sport=game.sport,
        teams=game.teams,
        home_score_first=True,
        facts=replace(Facts(**facts), sport=None, rules=None),
        claims=claims,
    )


def _drafts(reading: Reading, teams: Pair, roster: Roster, sport: Sport, rules: Rules) -> list[Draft]:
    names = our_names(reading.teams, teams)
    claims = (replace(c, likely_team=names[c.likely_team]) if c.likely_team else c for c in reading.claims)
    drafts = [Draft.of(claim, names.get(claim.team), sport, rules) for claim in claims]
    roster.identify(drafts)
    return drafts


def _score_order(telling: Telling, teams: Pair) -> Pair | None:
    """The teams in the order in which a source writes their points, if its scoring claims or its result show it."""
    reading, drafts = telling
    # Where the home side is known, neither one slip nor a sentence's "2-0" for the leaders tells otherwise.
    firm = [draft for draft in drafts if not (reading.home_known and "loose_score" in draft.claim.cues)]
    sides = ((credited_side(draft.team, draft.tags, teams), place) for draft, place in rises(firm))
    votes = Counter(side == place for side, place in sides if side is not None)
    if abs(votes[True] - votes[False]) > reading.home_known:
        return teams if votes[True] > votes[False] else _swapped(teams)
    last, final = (
        next((draft.stated_score for draft in reversed(firm) if draft.stated_score), None),
        reading.facts.score,
    )
    if last and final and last[0] != last[1] and sorted(last) == sorted(final):
        own = in_order_of(reading.teams, teams)
        return own if last == final else _swapped(own)
    return None


def _home_by_scores(telling: Telling, order: Pair | None, teams: Pair, sport: Sport) -> Pair:
    if order is None:
        return teams
    return order if _home_comes_first(telling.reading, sport) else _swapped(order)


def _home_comes_first(reading: Reading, sport: Sport) -> bool:
    return not sport.away_first if reading.home_score_first is None else reading.home_score_first


def _settled(telling: Telling, order: Pair | None, teams: Pair, roster: Roster, sport: Sport) -> Telling:
    """One source's drafts, one for each happening, with their teams, and with the home side's points first."""
    reading, drafts = telling
    own = in_order_of(reading.teams, teams) if reading.home_known else teams
    if (order or (own if _home_comes_first(reading, sport) else _swapped(own))) != teams:
        for draft in drafts:
            draft.stated_score = draft.stated_score and (draft.stated_score[1], draft.stated_score[0])
    for draft, side in rises(drafts):
        if draft.has_firm_score and not draft.claim.team_odds:
            draft.team = draft.team or scorers_team(side, draft.tags, teams)
    roster.spread_teams(drafts)
    drafts = joined(drafts, sport)
    roster.spread_teams(drafts)
    for draft in drafts:
        draft.team = draft.team or (None if draft.claim.team_odds else draft.claim.likely_team)
    roster.spread_teams(drafts)
    if sport.retold_within and reading.kind == "webcast":  # in notes, each row is an event
        presence.name_second_yellows(drafts)
        drafts = told_once(presence.without_false_reds(drafts), sport, sport.retold_within)
    return Telling(reading, drafts)


def _scored(
    drafts: list[Draft], teams: Pair, final: Score | None, retold_within: float | None
) -> tuple[list[Draft], Scoring]:
    """Without the scores that do not fit. Those that were only retold or overturned are no loss."""
    retellings.expect_announcements(drafts)
    instead = retellings.suspect_goals(drafts, retold_within) if retold_within else {}
    scoring = keep_score(drafts, teams, final)
    gone = set(scoring.dropped)
    for draft in filter(instead.__contains__, scoring.dropped):
        retellings.pass_on(draft, instead[draft], drafts, teams)
    retellings.name_scorers(drafts, scoring.dropped, teams)
    # A line that turns out to tell a goal tells no shot.
    goal_lines = {(draft.time, draft.claim.text) for draft in drafts if draft.points and draft not in gone}
    gone |= {draft for draft in drafts if draft.type == "shot" and (draft.time, draft.claim.text) in goal_lines}
    untimed = [draft for draft in drafts if "untimed" in draft.claim.cues and draft not in gone]
    gone |= {*untimed, *(draft for draft in drafts if draft.type == SCORE_CHECK)}
    lost = [draft for draft in scoring.dropped if draft not in instead]
    return [draft for draft in drafts if draft not in gone], scoring._replace(dropped=lost, untimed=untimed)


def _with_results(facts: Facts, drafts: Sequence[Draft], teams: Pair, counted: Score | None) -> Facts:
    """While a game is on, the score at the head of a page may lag behind its lines."""
    score = facts.score if facts.finished else max(filter(None, (facts.score, counted)), key=sum, default=None)
    kicks = Counter(_converted_kicks(drafts))
    shootout = (kicks[teams[0]], kicks[teams[1]]) if kicks and None not in kicks else None
    return replace(facts, score=score or counted, shootout=facts.shootout or shootout, finished=bool(facts.finished))


def _converted_kicks(drafts: Sequence[Draft]) -> Iterator[str | None]:
    return (draft.team for draft in drafts if draft.type == "shootout_kick" and "scored" in draft.tags)


def _swapped(teams: Pair) -> Pair:
    return teams[1], teams[0]
