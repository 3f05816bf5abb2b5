"""Tagging a message: every word ends up in a mention or is known to be filler, so none is lost unnoticed."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from indexer.query import Facet, Filter
from nlu.lexicon import Lexicon, without_offshoots
from nlu.mention import NOTHING, Mention
from nlu.quantities import quantities
from nlu.tokens import Token, tokenise
from nlu.vocabulary import filler, is_english, is_everyday, look_up, vocabulary

LONGEST_MESSAGE = 150  # words
LONGEST_PHRASE = 7
LONGEST_NAME = 5
ARTICLES = frozenset({"a", "an", "the"})
NEVER_BEFORE_A_NAME = ARTICLES | {"my", "our", "your", "his", "her", "their", "that", "this"}
Span = tuple[int, int, Mention]


def tag(text: str, lexicon: Lexicon) -> list[Mention]:
    tokens = tokenise(text)
    if len(tokens) > LONGEST_MESSAGE:
        return [Mention("cue", "too_long", text=text, end=len(text))]
    tokens = [
        token if _ends_a_name(tokens, place, lexicon) else _respelled(token, lexicon)
        for place, token in enumerate(tokens)
    ]
    spans = _longest_first(
        [*_phrases(tokens, lexicon), *quantities([t.word for t in tokens]), *_names(tokens, lexicon)]
    )
    spans = sorted([*spans, *_leftovers(tokens, spans, lexicon)], key=lambda span: span[0])
    return list(_placed(text, tokens, _join_competitions(spans)))


def _ends_a_name(tokens: Sequence[Token], place: int, lexicon: Lexicon) -> bool:
    """After "Tyrese", "maxy" is a slip for Maxey and not for "many"."""
    words = [token.word for token in tokens[max(place - 1, 0) : place + 1]]
    rare = len(words) == 2 and all(word.isalpha() and not is_everyday(word) and not _is_plain(word) for word in words)
    return rare and bool(lexicon.players.resembling(words))


def _respelled(token: Token, lexicon: Lexicon) -> Token:
    """Mend a slip in a word of the vocabulary or in a team's name. Players' names are mended as wholes."""
    word = token.word
    known = not lexicon.spellable.keys().isdisjoint((word, word.removesuffix("s"))) or lexicon.players.is_name(word)
    if known or len(word) < 4 or not word.isalpha() or word in filler() or is_english(word):
        return token
    for stem in (word, word.removesuffix("s")):
        slips = 2 if len(word) >= 8 else 1
        for near, _, _ in process.extract(stem, lexicon.spellable.keys(), scorer=OSA.distance, score_cutoff=slips):
            if lexicon.spellable[near] and near[0] == word[0] and (len(stem) > 4 or len(near) >= len(stem)):
                return token._replace(word=near)
    return token


def _phrases(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Span]:
    shouting = all(token.written.isupper() for token in tokens if token.word.isalpha())
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(tokens)) + 1):
            words = tuple(token.word for token in tokens[start:end])
            name, word = look_up(lexicon.phrases, words), look_up(vocabulary(), words)
            singular = words if words in lexicon.phrases else (*words[:-1], words[-1].removesuffix("s"))
            if singular in lexicon.codes:
                in_capitals = tokens[start].written.isupper() and not (shouting and word)
                mention = name if in_capitals else word
            elif name and name.kind in ("missing", "player") and len(words) == 1 and is_everyday(words[0]):
                mention = word or (None if words[0] in filler() or _after_article(tokens, start) else name)
            else:
                mention = word or name
            if mention:
                yield start, end, mention


def _names(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Span]:
    """Names of several words, which may hold words of the vocabulary: Will Hughes, Kevin Love."""
    for start in range(len(tokens)):
        for end in range(start + 2, min(start + LONGEST_NAME, len(tokens)) + 1):
            words = [token.word for token in tokens[start:end]]
            if not (people := lexicon.players.bearing(words)) or len(set(words)) < len(words):
                break
            ends_in_name = lexicon.players.is_surname(words[-1]) or not _is_plain(words[-1])
            if ends_in_name and not all(map(_is_plain, words)):
                yield start, end, lexicon.players.mention(people, " ".join(words))


def _is_plain(word: str) -> bool:
    return word in filler() or (word,) in vocabulary()


def _longest_first(spans: Sequence[Span]) -> list[Span]:
    kept, taken = [], set[int]()
    for start, end, mention in sorted(spans, key=lambda span: (span[0] - span[1], span[0])):
        if taken.isdisjoint(range(start, end)):
            kept.append((start, end, mention))
            taken.update(range(start, end))
    return kept


def _leftovers(tokens: Sequence[Token], spans: list[Span], lexicon: Lexicon) -> Iterator[Span]:
    """Words that no phrase took are filler, names or plain words. A name found so far may grow to take them in."""
    taken = {place for start, end, _ in spans for place in range(start, end)}
    kinds = {mention.kind for _, _, mention in spans}
    # A player's name is doubted beside another player's; a rare word that is nobody's name, beside any name.
    named = {True: "player" in kinds, False: not kinds.isdisjoint({"player", "team"})}

    def sort(place: int) -> str:
        if place in taken:
            return "taken"
        if _could_be_name(tokens, place, lexicon, others_named=named):
            return "name"
        word = tokens[place].word
        is_filler = not tokens[place].written.isdecimal() and (word in filler() or (len(word) == 1 and word.isalpha()))
        return "filler" if is_filler else "word"

    for kind, run in groupby(range(len(tokens)), sort):
        places = list(run)
        if kind == "name":
            yield from _people(tokens, places[0], places[-1] + 1, spans, lexicon)
        elif kind == "word":
            yield from ((place, place + 1, Mention("word", tokens[place].word)) for place in places)


def _could_be_name(tokens: Sequence[Token], place: int, lexicon: Lexicon, *, others_named: dict[bool, bool]) -> bool:
    token = tokens[place]
    if not token.word.isalpha():
        return False
    if len(token.word) == 1:  # an initial
        following = tokens[place + 1].word if place + 1 < len(tokens) else ""
        return token.word not in ARTICLES and lexicon.players.is_surname(following) and not is_everyday(following)
    marked = token.possessive or (place > 0 and token.written.istitle() and tokens[place - 1].word.isalnum())
    if token.word in filler():
        return marked and lexicon.players.is_surname(token.word)
    is_name = lexicon.players.is_name(token.word)
    if not is_english(token.word) or (is_name and not is_everyday(token.word)) or _ends_a_name(tokens, place, lexicon):
        return True
    if not is_name and (is_everyday(token.word) or lexicon.in_commentary(token.word)):
        return False
    # Rice and Stones are players, but not in "a cross" or in "Messi's solo run".
    listed = place > 0 and tokens[place - 1].word in ("and", "or", ",", "&", "by", "to", "about")
    listed = listed or (not is_name and place > 0 and tokens[place - 1].word in ("v", "vs", "against"))
    return marked or (not _after_article(tokens, place) and (listed or not others_named[is_name]))


def _after_article(tokens: Sequence[Token], place: int) -> bool:
    return place > 0 and tokens[place - 1].word in NEVER_BEFORE_A_NAME


def _people(tokens: Sequence[Token], start: int, end: int, spans: list[Span], lexicon: Lexicon) -> Iterator[Span]:
    players = lexicon.players
    # An unknown first name makes a known surname someone else's: Seth Curry is not Stephen.
    following = next((span for span in spans if span[0] == end and span[1] == end + 1), None)
    is_first_name = not players.is_surname(tokens[end - 1].word) and not tokens[end - 1].possessive
    if following and following[2].kind == "player" and is_first_name:
        spans.remove(following)
        end += 1
    words = [token.word for token in tokens[start:end]]
    people = players.bearing(words) if all(map(players.is_name, words)) else set()
    if people := people or players.resembling(words):
        yield start, end, players.mention(people, " ".join(words))
    elif len(words) > 1 and all(map(players.is_surname, words)) and not is_english(words[0]):
        for place, word in enumerate(words, start):  # "messi mbappe goals"
            yield place, place + 1, players.mention(players.bearing([word]), word)
    elif len(words) > 1 and is_english(words[-1]) and not is_english(words[-2]):
        yield from _people(tokens, start, end - 1, spans, lexicon)  # "Richarlison volley"
        yield end - 1, end, Mention("word", words[-1])
    elif len(words) == 1 and lexicon.in_commentary(words[0]) and not tokens[start].written.istitle():
        yield start, end, Mention("word", words[0])
    else:
        yield start, end, Mention("missing")


def _join_competitions(spans: Sequence[Span]) -> Iterator[Span]:
    """Neighbours narrow each other, also across a year: "World Cup 2026 qualifiers"."""
    joined: list[Span] = []
    for start, end, mention in spans:
        place = len(joined) - (2 if joined and _facet(joined[-1][2]) is Facet.YEAR else 1)
        if _facet(mention) is Facet.COMPETITION and place >= 0 and _facet(joined[place][2]) is Facet.COMPETITION:
            first, last, before = joined[place]
            values = tuple(name for name in before.filters[0].values if name in mention.filters[0].values)
            both = Filter(Facet.COMPETITION, values, f"{before.filters[0].label} {mention.filters[0].label}")
            joined[place] = first, end if last == start else last, Mention("scope", before.name + mention.name, (both,))
        else:
            joined.append((start, end, mention))
    for start, end, mention in joined:
        yield start, end, without_offshoots(mention) if _facet(mention) is Facet.COMPETITION else mention


def _facet(mention: Mention) -> Facet | None:
    return mention.filters[0].facet if mention.filters else None


def _placed(text: str, tokens: Sequence[Token], spans: Iterator[Span]) -> Iterator[Mention]:
    previous, previous_end = NOTHING, 0
    for start, end, mention in spans:
        between = [token.word for token in tokens[previous_end:start]]
        first, last = tokens[start], tokens[end - 1]
        previous = mention.but(
            text=text[first.start : last.start + len(last.written)],
            start=first.start,
            end=last.end,
            joined=previous is not NOTHING and ARTICLES.issuperset(between),
            definite=between[-1:] == ["the"],
            possessive=last.possessive,
        )
        previous_end = end
        yield previous
