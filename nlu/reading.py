"""What one message says by itself, before the conversation fills its gaps."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from indexer.query import WHAT_FACETS, Ask, Facet, Filter, Nth, Query
from nlu.asks import ask_of, party_of, unit_of
from nlu.filters import filters_of
from nlu.lexicon import Lexicon
from nlu.mention import NOTHING, Mention
from nlu.senses import understood
from nlu.sentence import Sentence
from nlu.vocabulary import is_everyday, meaning

BRIEF_SECONDS = 150.0
# These ask about a game as a whole, which an outcome in the question must not narrow: "did Japan win?".
ABOUT_THE_OUTCOME = frozenset({Ask.WINNER, Ask.RESULT, Ask.TABLE, Ask.BIGGEST_WIN})
ABOUT_GAMES = ABOUT_THE_OUTCOME | {Ask.REFEREE, Ask.ATTENDANCE, Ask.WHERE, Ask.LINEUP, Ask.OPPONENTS, Ask.GAMES}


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
    sentence = understood(mentions)
    query = _query(sentence, lexicon)
    ask = ask_of(sentence, query)

    searched, left_out = _sort_words(sentence, query, ask, lexicon)
    query = query.adding(*searched)
    ask = ask or ask_of(sentence, query)
    query = _fitted_to(ask, query, sentence)
    details = [each for each in sentence.of("detail") if each.filters[0] in query.filters and each.other_reading]
    # "How many did Kane get?" counts what he scored.
    tallies = (
        ask is Ask.COUNT and query.unit == "events" and sentence.has("does", "more") and sentence.of("player", "team")
    )
    implied = (
        "scored" if sentence.has("conceded", "assisted", "points") or (tallies and not query.has(WHAT_FACETS)) else None
    )
    default = details[0].other_reading if details else meaning(implied).filters[0] if implied else None
    return Reading(sentence, query.but(ask=ask or Ask.EVENTS), ask, default, left_out)


def _fitted_to(ask: Ask | None, query: Query, sentence: Sentence) -> Query:
    if query.unit == "games" and ask not in (Ask.COUNT, Ask.LEADER):
        query = query.but(unit="events")
    if ask is Ask.HIGHLIGHTS and sentence.has("brief") and not query.seconds:
        return query.but(seconds=BRIEF_SECONDS)
    if ask in ABOUT_GAMES and query.nth and not query.has(WHAT_FACETS):
        query = query.but(nth=None, nth_game=query.nth)  # "the score of their first"
    if ask not in ABOUT_THE_OUTCOME:
        return query
    # "Did France beat England?" is about their game, whoever won it.
    sides = query.on(Facet.TEAM, Facet.OPPONENT)
    pair = [replace(side, facet=Facet.PLAYING) for side in sides] if query.on(Facet.TEAM) and len(sides) == 2 else []
    return query.without({Facet.OUTCOME, *(side.facet for side in sides if pair)}).adding(*pair)


def _query(sentence: Sentence, lexicon: Lexicon) -> Query:
    def first(kind: str) -> Mention:
        return next(iter(sentence.of(kind)), NOTHING)

    query = Query(
        filters=tuple(dict.fromkeys(filters_of(sentence, lexicon.catalog.people if lexicon.catalog else None))),
        nth=Nth(0, 1, "fastest", "minute") if sentence.has("fastest") else first("nth").nth,
        nth_game=first("nth_game").nth,
        seconds=first("length").seconds,
        party=party_of(sentence),
        by_game=sentence.has("in_one_game")
        or any(each.filters[0].facet is Facet.HAUL for each in sentence.of("detail")),
        fewest=sentence.has("fewest"),
        statistic=first("statistic").name or None,
        conceding=sentence.has("conceded") and not sentence.of("team"),
    )
    if sentence.has("assisted") and not query.on(Facet.ASSIST):
        query = query.but(role="assist")
        if not query.on(Facet.BY):
            query = query.adding(Filter(Facet.HOW, meaning("assists").filters[0].values, "assisted"))
    return query.but(unit=unit_of(sentence, query))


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
        describes = describes and not following.said.endswith("ed")
        # With no other event in the question, a rare or plural word is the event: "McTominay volley".
        noun = not is_everyday(words[-1].name) or typed.endswith("s") or sentence.before(words[0]).possessive
        describes = describes or (
            ask is None and not has_kind and noun and words[-1].name.isalpha() and bool(query.filters)
        )
        if about_events and (in_commentary or describes or (not has_kind and ask in (Ask.COUNT, Ask.LEADER))):
            values = (" ".join(each.name for each in words),)
            searched.append(Filter(Facet.WORDS, values, f"“{typed}”", sentence.negated(words[0])))
        else:
            left_out.append(typed)
    return searched, tuple(left_out)
