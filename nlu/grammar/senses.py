"""Repairs that need the whole sentence: asides are dropped, and words with two meanings get one."""

from collections.abc import Callable, Iterator, Sequence

from annotation.sports import all_sports
from indexer import terms
from indexer.document import STOPPAGE
from indexer.query import Facet, Filter, Nth
from nlu.grammar.sentence import Sentence
from nlu.mention import NOTHING, Mention
from nlu.tagging.quantities import scoreline
from nlu.tagging.vocabulary import meaning

REQUEST_CUES = ("show", "who", "which", "how_many", "highlights", "instead")
SETTINGS = ("spoilers_off", "spoilers_on", "start_over", "brief")
Sense = Sequence[Mention] | None  # what stands in a mention's place; None leaves it to the next rule


def understood(mentions: Sequence[Mention]) -> Sentence:
    sentence = Sentence(list(_without_chatter(_without_preamble(mentions))))
    return Sentence([sense for mention in sentence.mentions for sense in _senses(sentence, mention)])


def _without_preamble(mentions: Sequence[Mention]) -> Sequence[Mention]:
    """Drops "For the set-piece review," when a whole question follows it."""
    end = next((place for place, each in enumerate(mentions) if each.is_cue("me", "stop", "comma")), 0)
    opening, rest = Sentence(mentions[:end]), Sentence(mentions[end:])
    matters = opening.of("player", "team", "event", "scope", "length", "missing") or opening.has(
        "not", "only", *SETTINGS
    )
    is_aside = opening.of("word") or (opening.mentions[:1] and opening.mentions[0].is_cue("of"))
    return rest.mentions if is_aside and not matters and rest.of("player", "team") else mentions


def _without_chatter(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """What people say of themselves, up to the next name or request, is no part of the question."""
    chatting = False
    for mention in mentions:
        aside = mention.kind in ("cue", "word", "outcome", "untold") or mention.said.endswith("ed")
        ends_it = mention.is_cue("stop", "comma", *REQUEST_CUES) or not aside
        chatting = mention.is_cue("me") or (chatting and not ends_it)
        if not chatting or mention.is_cue("me", "not", "best", "all", *SETTINGS):
            yield mention


def _senses(sentence: Sentence, mention: Mention) -> Sequence[Mention]:
    return next((sense for rule in RULES if (sense := rule(sentence, mention)) is not None), [mention])


def _as(mention: Mention, text: str) -> Mention:
    known = meaning(text)
    return mention.but(
        kind=known.kind,
        name=known.name,
        filters=known.filters,
        other_reading=known.other_reading,
        widened=known.widened,
        nth=None,
    )


def _score(sentence: Sentence, mention: Mention) -> Sense:
    """As in "Did Kane score", "what was the score", "today's scores"."""
    earlier = sentence.before(mention)
    if mention.said == "scores" and not sentence.of("player") and not sentence.has("who"):
        return [_as(mention, "score")]
    if not mention.is_cue("score") or mention.definite or earlier.possessive:
        return None
    asked_with_do = any(each.is_cue("does") for each in sentence.up_to(mention))
    of_an_event = earlier.kind == "event" and mention.joined
    has_a_doer = earlier.is_cue("to", "who", "he", "they", "not") or sentence.of("event", "detail", "player")
    return [_as(mention, "scored")] if asked_with_do or (has_a_doer and not of_an_event) else None


def _winner(sentence: Sentence, mention: Mention) -> Sense:
    """The winner of a game is a team, but a player's winner is a goal."""
    scored = mention.definite and not sentence.has("is") and sentence.after(mention).is_cue("in", "against")
    is_a_goal = sentence.of("event", "detail", "player") or sentence.has("show") or scored
    return [_as(mention, "game winner")] if mention.said.startswith("winner") and is_a_goal else None


def _opener(sentence: Sentence, mention: Mention) -> Sense:
    """A tournament's opener is a game, and a game's is a goal."""
    if mention.said != "opener" or sentence.before(mention).is_cue("in", "of", "from"):
        return None
    events = sentence.of("event", "detail")
    if events or sentence.of("player") or len(sentence.of("team")) > 1:
        return [mention.but(kind="nth"), *([] if events else [_as(mention, "scored")])]
    return None


def _two_in_one(sentence: Sentence, mention: Mention) -> Sense:
    """To "break the deadlock" is to score first, and "finalists" are the teams of the final."""
    if mention.is_cue("first_goal"):
        return [mention.but(kind="nth", nth=Nth(0, 1, "first")), _as(mention, "scored")]
    if mention.kind == "scope" and "finalist" in mention.said:
        return [_as(mention, "which"), _as(mention, "team"), mention]
    return None


def _bare_ordinal(sentence: Sentence, mention: Mention) -> Sense:
    """As in "In the 4th" is a period, and "in the 36th" a minute."""
    following = sentence.after(mention)
    stands_alone = mention.definite and not (following.joined and following.kind in ("event", "detail", "word"))
    if mention.kind != "nth" or not mention.nth or mention.nth.first < 0 or mention.nth.count > 1:
        return None
    if not (stands_alone and sentence.before(mention).is_cue("in")):
        return None
    number = mention.nth.first + 1
    sports = [sport for sport in all_sports().values() if number <= sport.regulation_periods]
    when = Filter(Facet.MINUTES, (str(number), str(number + STOPPAGE)), f"minute {number}")
    if sports:
        label = sports[0].period(number).name if len(sports) == 1 else f"period {number}"
        when = Filter(Facet.PERIOD, tuple(terms.period(sport.name, number) for sport in sports), label)
    return [mention.but(kind="scope", nth=None, filters=(when,))]


def _three(sentence: Sentence, mention: Mention) -> Sense:
    """As in "LeBron's first three" and "Curry three" name a shot, for want of anything else to count."""
    if sentence.of("event") or not sentence.of("player", "team") or sentence.has("highlights", "best"):
        return None
    if mention.kind == "word" and mention.name == "3" and sentence.of("player"):
        return [_as(mention, "threes")]
    if mention.kind == "nth" and mention.nth and mention.nth.count == 3 and not sentence.of("detail"):
        one = Nth(max(mention.nth.first, -1), 1, mention.nth.label.split()[0])
        return [mention.but(nth=one), _as(mention, "threes")]
    return None


def _number(sentence: Sentence, mention: Mention) -> Sense:
    """As in "England 0 Hungary 4" is a score, and in "all 7 goals" the number adds nothing."""
    if mention.kind != "word" or not mention.name.isdecimal():
        return None
    beside_teams = [
        each for each in sentence.of("word") if each.name.isdecimal() and sentence.before(each).kind == "team"
    ]
    if len(beside_teams) == 2 and mention in beside_teams:
        score = scoreline(*(int(each.name) for each in beside_teams))
        return [mention.but(kind="scope", filters=score.filters)] if mention is beside_teams[1] else []
    return [] if sentence.after(mention).kind in ("event", "detail") else None


def _did_not_score(sentence: Sentence, mention: Mention) -> Sense:
    """The goals "that Kane didn't score" are those "not by Kane"."""
    player = next((each for each in sentence.of("player") if sentence.after(each).is_cue("not")), NOTHING)
    negation, verb = sentence.after(player), sentence.after(player, 2)
    if verb.said not in ("score", "get") or not sentence.of("team"):
        return None
    return [negation, player] if mention is player else [] if mention in (negation, verb) else None


def _their_group(sentence: Sentence, mention: Mention) -> Sense:
    if not mention.is_cue("their_group"):
        return None
    unnamed = mention.but(kind="scope", filters=(Filter(Facet.GROUP, (), "the same group"),))
    return [unnamed] if sentence.of("team") or sentence.has("they") else []


def _aside(sentence: Sentence, mention: Mention) -> Sense:
    earlier, following = sentence.before(mention), sentence.after(mention)
    a_game = following.joined and (following.kind in ("team", "scope") or following.is_cue("game", "it"))
    asides = (
        mention.kind == "detail" and following.is_cue("or_not"),
        mention.said == "missed" and a_game and earlier.kind not in ("event", "detail", "player"),  # "missed the final"
        mention.kind == "untold" and following.is_cue("show"),  # "the coach wants"
        mention.kind == "scope"
        and earlier.is_cue("highlights")
        and earlier.said.endswith(" to"),  # "road to the final"
        mention.said in ("late", "early") and any(each.facet is Facet.MINUTES for each in sentence.mentions),
    )
    return [] if any(asides) else None


def _unknown_subject(sentence: Sentence, mention: Mention) -> Sense:
    """An everyday word where a name belongs is a name, and must not be left out: "Henry highlights"."""
    if mention.kind != "word" or not mention.name.isalpha():
        return None
    earlier, following = sentence.before(mention), sentence.after(mention)
    introduced = mention.joined and not mention.definite and earlier.is_cue("by", "against", "highlights", "instead")
    nobody_else = not sentence.of("player", "team", "scope") and not sentence.has("he", "they")
    heads = following.is_cue("highlights") and following.joined and not following.definite
    return (
        [mention.but(kind="missing", name="")] if nobody_else and (mention.possessive or introduced or heads) else None
    )


RULES: tuple[Callable[[Sentence, Mention], Sense], ...] = (
    _did_not_score,
    _score,
    _winner,
    _opener,
    _two_in_one,
    _bare_ordinal,
    _three,
    _number,
    _their_group,
    _aside,
    _unknown_subject,
)
