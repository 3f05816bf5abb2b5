"""What one message says by itself, before the conversation fills its gaps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from indexer.query import Ask, Facet, Filter, Nth, Query
from nlu.asks import ask_of, party_of, unit_of
from nlu.filters import Sentence, bare_ordinal, filters_of
from nlu.lexicon import Lexicon
from nlu.mention import NOTHING, Mention
from nlu.vocabulary import meaning

BRIEF_SECONDS = 150.0
QUESTION_CUES = ("show", "who", "which", "how_many", "highlights", "stop", "comma", "instead")
# These ask about a game as a whole, which an outcome in the question must not narrow: "did Japan win?".
ABOUT_THE_OUTCOME = frozenset({Ask.WINNER, Ask.RESULT, Ask.TABLE, Ask.BIGGEST_WIN})


@dataclass(frozen=True)
class Reading:
    sentence: Sentence
    query: Query
    ask: Ask | None  # None if the message does not say
    default_event: Filter | None  # meant by "penalties" if no event is named or inherited
    left_out: tuple[str, ...]  # words that were not understood, and did not become a search of the commentary

    @property
    def lifted(self) -> set[Facet]:
        """What "not just the penalties" takes off."""
        sentence = self.sentence
        return {f.facet for each in sentence.mentions if sentence.negated(each, "not_only") for f in each.filters}


def read(mentions: Sequence[Mention], lexicon: Lexicon) -> Reading:
    sentence = Sentence(list(_without_chatter(mentions)))
    sentence = Sentence([_in_context(sentence, mention) for mention in sentence.mentions])
    sentence = Sentence([each for each in sentence.mentions if each.kind != "filler"])
    query = _query(sentence, lexicon)
    ask = ask_of(sentence, query)

    searched, left_out = _sort_words(sentence, query, ask, lexicon)
    query = query.adding(*searched)
    ask = ask or ask_of(sentence, query)
    if ask in ABOUT_THE_OUTCOME:
        query = query.without({Facet.OUTCOME})
    if ask is Ask.HIGHLIGHTS and sentence.has("brief") and not query.seconds:
        query = query.but(seconds=BRIEF_SECONDS)
    details = [each for each in sentence.of("detail") if each.filters[0] in query.filters and each.other_reading]
    implied = "scored" if sentence.has("conceded", "assisted", "points") else None
    default = details[0].other_reading if details else meaning(implied).filters[0] if implied else None
    return Reading(sentence, query.but(ask=ask or Ask.EVENTS), ask, default, left_out)


def _query(sentence: Sentence, lexicon: Lexicon) -> Query:
    def first(kind: str) -> Mention:
        return next(iter(sentence.of(kind)), NOTHING)

    query = Query(
        filters=tuple(dict.fromkeys(filters_of(sentence, lexicon.catalog.people if lexicon.catalog else None))),
        nth=Nth(0, 1, "fastest", "minute") if sentence.has("fastest") else first("nth").nth,
        nth_game=first("nth_game").nth,
        seconds=first("length").seconds,
        party=party_of(sentence),
        fewest=sentence.has("fewest"),
        statistic=first("statistic").name or None,
        conceding=sentence.has("conceded") and not sentence.of("team"),
    )
    if sentence.has("assisted") and not query.on(Facet.ASSIST):
        query = query.but(role="assist")
        if not query.on(Facet.BY):
            query = query.adding(Filter(Facet.HOW, meaning("assists").filters[0].values, "assisted"))
    return query.but(unit=unit_of(sentence, query))


def _without_chatter(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """What people say of themselves, up to the next name or request, is no part of the question."""
    chatting = False
    for mention in mentions:
        aside = mention.kind in ("word", "outcome", "untold") or mention.text.lower().endswith("ed")
        if mention.is_cue("me"):
            chatting = True
        elif mention.is_cue(*QUESTION_CUES) or (mention.kind != "cue" and not aside):
            chatting = False
        kept_cue = mention.is_cue("me", "not", "spoilers_off", "spoilers_on", "best")
        if not chatting or kept_cue:
            yield mention


def _in_context(sentence: Sentence, mention: Mention) -> Mention:
    """Settle the words that have two meanings."""

    def meant(text: str) -> Mention:
        known = meaning(text)
        return mention.but(kind=known.kind, name=known.name, filters=known.filters, other_reading=known.other_reading)

    earlier, following = sentence.before(mention), sentence.after(mention)
    events = sentence.of("event", "detail")
    if mention.is_cue("score") and _score_is_a_verb(sentence, mention):
        return meant("scored")
    if mention.is_cue("winner") and (events or sentence.of("player") or sentence.has("show")):
        return meant("game winner") if mention.text.lower().startswith("winner") else mention
    if mention.text.lower() == "scores" and not sentence.of("player") and not sentence.has("who"):
        return meant("score")
    if mention.text.lower() == "opener" and events and not earlier.is_cue("in", "of"):
        return mention.but(kind="nth")
    if mention.nth and mention.kind == "nth" and mention.text[-1:].isalpha() and mention.nth.first >= 0:
        if earlier.is_cue("in") and mention.definite and not (following.joined and following.kind != "cue"):
            return mention.but(kind="scope", nth=None, filters=(bare_ordinal(mention.nth.first + 1),))
    if mention.kind == "word" and mention.name.isdigit() and following.kind in ("event", "detail"):
        return mention.but(kind="filler")  # "all 7 goals"
    return mention


def _score_is_a_verb(sentence: Sentence, score: Mention) -> bool:
    earlier = sentence.before(score)
    if score.definite or earlier.possessive:
        return False
    asked_with_do = any(each.is_cue("does") for each in sentence.mentions if each.start < score.start)
    return (
        asked_with_do
        or earlier.is_cue("to", "who", "he", "they", "not")
        or bool(sentence.of("event", "detail", "player"))
    )


def _sort_words(
    sentence: Sentence, query: Query, ask: Ask | None, lexicon: Lexicon
) -> tuple[list[Filter], tuple[str, ...]]:
    """Words that describe an event search the commentary. The reply names any others as left out."""
    searched, left_out = [], []
    about_events = ask in (None, Ask.EVENTS, Ask.COUNT, Ask.WHO, Ask.WHETHER, Ask.LEADER, Ask.WHEN)
    has_kind = query.has({Facet.EVENT, Facet.HOW}) or query.unit != "events"
    for is_word, run in groupby(sentence.mentions, lambda mention: mention.kind == "word"):
        if not is_word:
            continue
        words = list(run)
        typed, following = " ".join(each.text for each in words), sentence.after(words[-1])
        in_commentary = all(lexicon.in_commentary(each.name) for each in words)
        describes = following.kind == "event" and following.joined and not following.definite
        describes = describes and not following.text.lower().endswith("ed")
        if about_events and (in_commentary or describes or (not has_kind and ask in (Ask.COUNT, Ask.LEADER))):
            values = (" ".join(each.name for each in words),)
            searched.append(Filter(Facet.WORDS, values, f"“{typed}”", sentence.negated(words[0])))
        else:
            left_out.append(typed)
    return searched, tuple(left_out)
