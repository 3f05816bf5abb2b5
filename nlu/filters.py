"""From mentions to filters: who did what to whom, and what is ruled out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from annotation.names import team_key
from annotation.sports import all_sports
from indexer import terms
from indexer.people import People
from indexer.query import Facet, Filter
from nlu.mention import NOTHING, Mention
from nlu.vocabulary import either, meaning

JOINERS = ("and", "or", "comma", "also")
# "Not" reaches across these to what it rules out: "not the ones that were in the final".
BEFORE_THE_RULED_OUT = ("by", "of", "from", "in", "on", "against", "is", "it", "only", "any", "assisted", "he", "they")
FIXTURE_CUES = ("between", "game", "score", "result", "winner", "table", "referee", "attendance", "where", "highlights")


class Sentence:
    """Mentions in order, and what stands around each."""

    def __init__(self, mentions: Sequence[Mention]) -> None:
        self.mentions = list(mentions)
        self.cues = frozenset(each.name for each in mentions if each.kind in ("cue", "event") and each.name)

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def of(self, *kinds: str) -> list[Mention]:
        return [each for each in self.mentions if each.kind in kinds]

    def before(self, mention: Mention, steps: int = 1) -> Mention:
        place = -1 if mention is NOTHING else self.mentions.index(mention) - steps
        return self.mentions[place] if place >= 0 else NOTHING

    def after(self, mention: Mention) -> Mention:
        later = [] if mention is NOTHING else self.mentions[self.mentions.index(mention) + 1 :]
        return later[0] if later else NOTHING

    def cue(self, *names: str) -> Mention:
        return next((each for each in self.mentions if each.is_cue(*names)), NOTHING)

    def between(self, first: Mention, second: Mention) -> list[Mention]:
        return self.mentions[self.mentions.index(first) + 1 : self.mentions.index(second)]

    def listed_together(self, first: Mention, second: Mention) -> bool:
        """ "Goals and cards", "goals by Kane and all the cards", but not "goals that were headers"."""
        between = self.between(first, second)
        return any(each.is_cue(*JOINERS) for each in between) and not any(e.kind == "event" for e in between)

    def negated(self, mention: Mention, cue: str = "not") -> bool:
        earlier = self.before(mention)
        if earlier.is_cue(*JOINERS):
            listed = self.before(earlier)
            same_sort = {listed.kind, mention.kind} <= {"event", "detail"} or listed.kind == mention.kind
            return same_sort and not earlier.is_cue("comma") and self.negated(listed, cue)
        passive = earlier.kind == "event" and self.after(earlier).is_cue("by", "from", "in", "against")
        if earlier.is_cue(*BEFORE_THE_RULED_OUT) or passive:
            return self.negated(earlier, cue)
        return earlier.is_cue(cue)


def filters_of(sentence: Sentence, people: People | None) -> list[Filter]:
    pairs = [
        *_kinds_and_details(sentence),
        *_teams(sentence),
        *((each, _player(sentence, each, people)) for each in sentence.of("player")),
        *((each, scope) for each in sentence.of("scope") for scope in each.filters),
        *((each, _outcome(sentence, each)) for each in sentence.of("outcome")),
    ]
    return [
        replace(each, negated=each.negated ^ sentence.negated(mention))
        for mention, each in pairs
        if not sentence.negated(mention, "not_only")
    ]


def bare_ordinal(number: int) -> Filter:
    """ "In the 4th" is a period, and "in the 36th" a minute."""
    sports = [sport for sport in all_sports().values() if number <= sport.regulation_periods]
    if not sports:
        return Filter(Facet.MINUTES, (str(number), f"{number}.5"), f"minute {number}")
    label = sports[0].period(number).name if len(sports) == 1 else f"period {number}"
    return Filter(Facet.PERIOD, tuple(terms.period(sport.name, number) for sport in sports), label)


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
    return earlier.is_cue("only") or (mention.kind == "detail" and not sentence.has("and", "or"))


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


def _teams(sentence: Sentence) -> Iterator[tuple[Mention, Filter]]:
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
    if sentence.has("conceded"):
        swapped = {Facet.TEAM: Facet.OPPONENT, Facet.OPPONENT: Facet.TEAM}
        facets = [swapped.get(facet, facet) for facet in facets]
    for team, facet in zip(teams, facets, strict=True):
        yield team, replace(team.filters[0], facet=facet)


def _team_facet(sentence: Sentence, team: Mention) -> Facet:
    earlier = sentence.before(team)
    if earlier.is_cue("against") or (earlier.kind == "outcome" and team.joined):
        return Facet.OPPONENT
    if earlier.is_cue("to", "by") and sentence.before(earlier).kind == "outcome":
        return Facet.OPPONENT
    in_their_game = sentence.after(team).is_cue("game") and not sentence.of("outcome")
    return Facet.PLAYING if in_their_game and earlier.is_cue("in", "from", "of") else Facet.TEAM


def _is_fixture(sentence: Sentence, first: Mention, between: list[Mention]) -> bool:
    earlier = sentence.before(first)
    if all(each.is_cue("against", "in") for each in between) and len(between) <= 1:
        # In "goals by England against Iran" and "did England v Iran" the first team is the subject.
        subject = earlier.is_cue("by", "does") or (earlier.text.lower() == "for" and between[:1] != [])
        said_against = any(each.text.lower() == "against" for each in between)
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
    active = following.kind == "team" or (sentence.has("does") and not mention.text.lower().endswith(("ed", "ed out")))
    passive = following.is_cue("by") or (team_before and not active and mention.text.lower() != "won")
    if passive and mention.name == "knocked_out":
        return meaning("went out").filters[0]
    if following.is_cue("by") and mention.name == "won" and mention.text.lower() != "won":
        return meaning("lost").filters[0]
    return mention.filters[0]
