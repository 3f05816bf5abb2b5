"""From mentions to filters: who did what to whom, and what is ruled out."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from annotation.names import team_key
from indexer.people import People
from indexer.query import Facet, Filter
from nlu.mention import NOTHING, Mention
from nlu.sentence import JOINERS, Sentence
from nlu.vocabulary import either, meaning

FIXTURE_CUES = ("between", "game", "score", "result", "winner", "table", "referee", "attendance", "where", "highlights")


def filters_of(sentence: Sentence, people: People | None) -> list[Filter]:
    pairs = [
        *_kinds_and_details(sentence),
        *_teams(sentence, people),
        *((each, _player(sentence, each, people)) for each in sentence.of("player")),
        *((each, scope) for each in sentence.of("scope") for scope in each.filters),
        *(
            (each, Filter(Facet.GROUP, (), "the same group"))
            for each in sentence.of("cue")
            if each.name == "their_group"
        ),
        *((each, _outcome(sentence, each)) for each in sentence.of("outcome")),
    ]
    return [
        replace(each, negated=each.negated ^ sentence.negated(mention))
        for mention, each in pairs
        if not sentence.negated(mention, "not_only")
    ]


def _kinds_and_details(sentence: Sentence) -> Iterator[tuple[Mention, Filter]]:
    """Things listed together are alternatives. Otherwise they narrow each other: "missed threes", "headed goals"."""
    groups: list[list[Mention]] = []
    for mention in sentence.of("event", "detail"):
        if mention.kind == "event" and sentence.negated(mention) and sentence.after(mention).is_cue("by"):
            continue  # "not scored by" rules out the player
        last = groups[-1][-1] if groups else None
        alike = last and (sentence.negated(last), sentence.negated(last, "not_only")) == (
            sentence.negated(mention),
            sentence.negated(mention, "not_only"),
        )
        if last and alike and sentence.listed_together(last, mention) and not _narrows_after_comma(sentence, mention):
            groups[-1].append(mention)
        else:
            groups.append([mention])

    kinds = [group for group in groups if any(m.kind == "event" for m in group) and not sentence.negated(group[0])]
    main = min(kinds, key=_how_minor, default=[])
    failing = sentence.has("attempted") or any(_is_failure(m) for group in groups if group is not main for m in group)
    for mention in main:
        values = mention.tried if failing and mention.tried else mention.filters[0].values
        yield mention, replace(mention.filters[0], facet=Facet.EVENT, values=values)
    for first, *others in (group for group in groups if group is not main):
        detail = _as_detail(first)
        for other in others:
            detail = either(detail, _as_detail(other), f"{detail.label} or {_as_detail(other).label}")
        implied = main and all(_implies(each.filters[0], detail) for each in main) and not failing
        if not implied or sentence.negated(first):
            yield first, detail


def _narrows_after_comma(sentence: Sentence, mention: Mention) -> bool:
    """ "Messi goals, penalties only"."""
    earlier = sentence.before(mention)
    return (
        earlier.is_cue("only")
        or (sentence.after(mention).is_cue("only") and not sentence.has("and", "or"))
        or (mention.kind == "detail" and not sentence.has("and", "or"))
    )


def _how_minor(group: list[Mention]) -> tuple[bool, bool, int]:
    first = group[0]
    return first.other_reading is not None, first.filters[0].roles == ("player",), len(first.filters[0].values)


def _is_failure(mention: Mention) -> bool:
    failures = meaning("missed").filters, meaning("blocked").filters, meaning("attempt").filters
    return mention.filters in failures


def _as_detail(mention: Mention) -> Filter:
    if mention.kind == "detail":
        return mention.filters[0]
    return mention.other_reading or replace(mention.filters[0], facet=Facet.HOW, roles=("player",))


def _implies(kind: Filter, detail: Filter) -> bool:
    return not detail.negated and all(set(value.split("+")) & set(detail.values) for value in kind.values)


def _teams(sentence: Sentence, people: People | None) -> Iterator[tuple[Mention, Filter]]:
    teams = sentence.of("team")
    facets = [_team_facet(sentence, team) for team in teams]
    for place, (first, second) in enumerate(pairwise(teams)):
        between = sentence.between(first, second)
        if _is_fixture(sentence, first, between):
            facets[place : place + 2] = Facet.PLAYING, Facet.PLAYING
        elif between and all(each.is_cue(*JOINERS) for each in between):
            facets[place + 1] = facets[place]
        elif facets[place] is facets[place + 1] is Facet.TEAM and not any(e.is_cue(*JOINERS, "more") for e in between):
            facets[place + 1] = Facet.OPPONENT
    players = [key for each in sentence.of("player") if not sentence.negated(each) for key in each.filters[0].values]
    theirs = {team_key(team) for person in people.named(players) for team in person.teams} if people else set()
    for place, team in enumerate(teams):
        if theirs and facets[place] is Facet.TEAM and theirs.isdisjoint(team.filters[0].values) and len(teams) == 1:
            facets[place] = Facet.PLAYING  # "Parrott's winner in Hungary"
    if sentence.has("conceded"):
        swapped = {Facet.TEAM: Facet.OPPONENT, Facet.OPPONENT: Facet.TEAM}
        facets = [swapped.get(facet, facet) for facet in facets]
    for team, facet in zip(teams, facets, strict=True):
        yield team, replace(team.filters[0], facet=facet)


def _team_facet(sentence: Sentence, team: Mention) -> Facet:
    earlier = sentence.before(team)
    beaten = earlier.kind == "outcome" and team.joined
    lost_to = earlier.is_cue("to", "by") and sentence.before(earlier).kind == "outcome"
    scored_on = earlier.is_cue("on") and not sentence.has("highlights") and not sentence.of("length")
    if earlier.is_cue("against") or beaten or lost_to or scored_on:
        return Facet.OPPONENT
    in_their_game = sentence.after(team).is_cue("game") and not sentence.of("outcome")
    return Facet.PLAYING if in_their_game and (team.definite or earlier.is_cue("in", "from")) else Facet.TEAM


def _is_fixture(sentence: Sentence, first: Mention, between: list[Mention]) -> bool:
    earlier = sentence.before(first)
    between = [each for each in between if not any(f.facet is Facet.SCORE for f in each.filters)]
    if all(each.is_cue("against", "in") for each in between) and len(between) <= 1:
        # In "goals by England against Iran" and "did England v Iran" the first team is the subject.
        subject = earlier.is_cue("by", "does") or (earlier.said == "for" and between[:1] != [])
        said_against = any(each.said == "against" for each in between)
        return not (subject and sentence.of("event", "detail") and (said_against or earlier.is_cue("by")))
    if len(between) == 1 and between[0].is_cue("and", "comma"):
        about_events = sentence.of("event", "detail") and not earlier.is_cue("between", "in")
        return sentence.has(*FIXTURE_CUES, "faced") and not (about_events and not sentence.has("game"))
    return False


def _player(sentence: Sentence, mention: Mention, people: People | None) -> Filter:
    player, earlier = mention.filters[0], sentence.before(mention)
    if earlier.is_cue(*JOINERS, "against", "more") and sentence.before(earlier).kind == "player":
        return replace(player, facet=_player(sentence, sentence.before(earlier), people).facet)
    roles = {each.filters[0].roles[0] for each in sentence.of("event")}
    fouls = any(each.filters[0].label.startswith("foul") for each in sentence.of("event"))
    verb = sentence.before(earlier) if earlier.is_cue("by", "from") else NOTHING
    facet = Facet.PLAYER
    if (assisted := sentence.cue("assisted")) is not NOTHING:
        provider = verb is assisted or sentence.after(mention) is assisted or sentence.before(assisted, 2) is mention
        facet = (
            Facet.ASSIST if provider and (verb is assisted or not sentence.after(assisted).is_cue("by")) else Facet.BY
        )
    elif fouls and earlier.is_cue("on", "against"):
        facet = Facet.FOULED
    elif earlier.is_cue("against", "on") and people:
        teams = tuple(team_key(team) for person in people.named(player.values) for team in person.teams)
        return Filter(Facet.OPPONENT, teams, f"{player.label}'s team")
    elif "fouled" in roles and verb is not NOTHING:
        facet = Facet.BY
    elif roles - {"player"} and len(sentence.of("player")) > 1 and not sentence.has("and", "or", "more"):
        # With two players and one special role, the one beside the word for it has that role.
        beside = [sentence.after(mention), verb]
        special = any(each.kind == "event" and each.filters[0].roles[0] != "player" for each in beside)
        facet = Facet.PLAYER if special else Facet.BY
    return replace(player, facet=facet)


def _outcome(sentence: Sentence, mention: Mention) -> Filter:
    """ "Brazil were knocked out" and "beaten by Croatia" tell the loser's side."""
    team_before = any(team.start < mention.start for team in sentence.of("team"))
    following = sentence.after(mention)
    active = following.kind == "team" or (sentence.has("does") and not mention.said.endswith(("ed", "ed out")))
    passive = following.is_cue("by") or (team_before and not active and mention.said != "won")
    if passive and mention.name == "knocked_out":
        return meaning("went out").filters[0]
    if following.is_cue("by") and mention.name == "won" and mention.said != "won":
        return meaning("lost").filters[0]
    return mention.filters[0]
