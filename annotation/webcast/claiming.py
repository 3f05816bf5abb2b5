"""From what a file holds to what it claims of a game."""

from msgspec.structs import replace

from annotation.model import GivenFacts, Pair, Reading
from annotation.reconcile.rules import rules_for
from annotation.sports import sport_named
from annotation.webcast.content import UnreadableError, Webcast
from annotation.webcast.layouts.summary import find_facts
from annotation.webcast.layouts.titles import titled_teams
from annotation.webcast.notes import are_notes, read_notes
from annotation.webcast.own_goals import with_own_goals_sided
from annotation.webcast.prose.sentences import read_sentences, with_capitals
from annotation.webcast.recognition import NO_PLAY_BY_PLAY, recognise_sport
from annotation.webcast.refusals import in_english, refuse_other_score, refuse_other_sport, refuse_times_of_day
from annotation.webcast.teams import find_sides

WEIGHED, MOST_WEIGHED = ("goal", "red_card"), 500  # claims of these types are each weighed against all the others


def reading_from(webcast: Webcast, given: GivenFacts, likely_teams: Pair | None = None) -> Reading:
    """Without its source. `likely_teams` are for notes that name none."""
    if not webcast.claims:
        webcast = in_english(webcast)
    if not webcast.facts.sport:
        refuse_other_sport(webcast)
    if are_notes(webcast) and (notes := read_notes(webcast, given, likely_teams)):
        refuse_times_of_day(webcast, sport_named(notes.sport))
        return notes
    sport = sport_named(webcast.facts.sport) if webcast.facts.sport else recognise_sport(webcast.lines)
    refuse_times_of_day(webcast, sport)
    webcast, own_words = with_capitals(webcast, sport)
    sides = find_sides(webcast, sport.name, given, titled_teams(webcast.headings, sport.name, sport.away_first))
    facts = find_facts(webcast, sides, sport.name)
    refuse_other_score(facts.score, sport)
    claims = sorted((replace(claim, team=sides.team(claim.team)) for claim in webcast.claims), key=sport.rules.time_of)
    if webcast.lines:
        clocks = (line.stamp.clock for line in webcast.lines if line.stamp)
        rules = facts.rules or rules_for(sport, given.competition or facts.competition, clocks)
        webcast = replace(webcast, lines=with_own_goals_sided(webcast.lines, sides, facts.score))
        told, finished = read_sentences(webcast, sport, rules, sides, facts)
        claims += (replace(claim, text=own_words.get(claim.text, claim.text)) if own_words else claim for claim in told)
        facts = facts if facts.finished is not None else replace(facts, finished=finished)
    if not claims:
        raise UnreadableError("its play-by-play has no events yet" if webcast.facts.teams else NO_PLAY_BY_PLAY)
    if sum(claim.type in WEIGHED for claim in claims) > MOST_WEIGHED:
        raise UnreadableError(f"it tells of more than {MOST_WEIGHED} goals and red cards, which no game has")
    return Reading(
        source="",
        origin="",
        sport=sport.name,
        teams=sides.teams,
        home_known=sides.home_known,
        home_score_first=webcast.home_score_first,
        facts=replace(facts, sport=None, teams=None),
        claims=tuple(claims),
    )
