"""What the tables know and the examples are too few to teach. It moves the extractor's odds, and decides nothing."""

from collections.abc import Sequence
from itertools import takewhile

from nlu.lookup.sentence import Sentence
from nlu.lookup.vocabulary import is_everyday
from nlu.model.pieces import UNFAMILIAR, Piece
from nlu.parse import NAMES, UNLABELLED, Odds, Sense, entity_of, likeliest, shares

RULES_OUT, MAY_BE_RULED_OUT = Sense("cue", "rules_out"), (*NAMES, "event", "game", "time", "replays")
ALWAYS_MEANT = ("<game>competition", "<game>their_group")
LEADS_IN = frozenset({"the", "a", "in", "by", "from", "against", "vs", "for"})
# Set by trial on turns that are not among the examples.
DISTINCT_PHRASE, EVERYDAY_PHRASE = 1.2, 0.1  # the least odds that a known phrase is used, against its being chatter
STRANGER = 0.3  # and that an unfamiliar word is a name
IN_SPITE_OF_NOT = 0.1


def apply_priors(sentence: Sentence, line: Sequence[Piece], odds: list[Odds]) -> None:
    for piece in line:
        _heed_the_tables(sentence, piece, odds)
        _label_as_one(piece, odds)
        _rescue_from_a_request_to_hide(piece, odds)
    _suspect_a_name(line, odds)
    _heed_negations(sentence, line, odds)


def _heed_the_tables(sentence: Sentence, piece: Piece, odds: list[Odds]) -> None:
    """A phrase that the tables know is never passed over lightly, least of all one that has no other meaning."""
    if piece.sense is None or any(likeliest(odds[place]) != UNLABELLED for place in piece.run.places):
        return
    entity, word = piece.sense.entity, sentence.words[piece.run.start]
    is_everyday_word = len(piece.run.places) == 1 and (is_everyday(word) or word in sentence.small_talk)
    is_a_code = piece.is_name and sentence.tokens[piece.run.start].written.isupper() and not sentence.text.isupper()
    floor = DISTINCT_PHRASE if is_a_code or not is_everyday_word or piece.gist in ALWAYS_MEANT else EVERYDAY_PHRASE
    for place in piece.run.places:
        own = odds[place]
        label = likeliest({each: own[each] for each in own if entity_of(each) == entity} or {entity: 0})
        label = label if is_a_code else entity
        odds[place] = shares(own | {label: max(own.get(label, 0), floor * own[UNLABELLED])})


def _label_as_one(piece: Piece, odds: list[Odds]) -> None:
    """A term of several words, such as "chalked off", is not half a description."""
    entities = {entity_of(likeliest(odds[place])) for place in piece.run.places}
    if piece.sense and piece.sense.entity == "event" and entities == {"event", "detail"}:
        as_an_event = max((odds[place] for place in piece.run.places), key=lambda own: own.get("event", 0))
        odds[piece.run.start : piece.run.end] = [as_an_event] * len(piece.run.places)


def _rescue_from_a_request_to_hide(piece: Piece, odds: list[Odds]) -> None:
    """In "I haven't seen the final yet", the final is still what is wanted."""
    for place in piece.run.places if piece.sense and piece.sense.entity in (*NAMES, "game") else ():
        if piece.sense and likeliest(odds[place]) == "hide":
            odds[place] = {piece.sense.entity: 1.0}


def _suspect_a_name(line: Sequence[Piece], odds: list[Odds]) -> None:
    """In a message with no known name, any unfamiliar word may be one."""
    for piece in (each for each in line if each.sort in UNFAMILIAR and not any(other.is_name for other in line)):
        own = odds[piece.run.start]
        odds[piece.run.start] = shares(own | {"player": max(own.get("player", 0), STRANGER * own.get(UNLABELLED, 0))})


def _heed_negations(sentence: Sentence, line: Sequence[Piece], odds: list[Odds]) -> None:
    """To show just what was ruled out is the worst of misreadings, so a plain "not" outweighs the model."""
    for piece in line:
        if piece.sense is None or piece.sense.entity not in MAY_BE_RULED_OUT:
            continue
        lead_in = takewhile(LEADS_IN.__contains__, reversed(sentence.words[: piece.run.start]))
        end = piece.run.start - len([*lead_in])
        if sentence.words[max(end - 1, 0) : end + 1] == ("no", "the"):  # a correction, and no negation
            for place in piece.run.places:
                odds[place] = shares(
                    {k: share * (IN_SPITE_OF_NOT if k.endswith(".not") else 1) for k, share in odds[place].items()}
                )
        is_ruled_out = any(run.end == end and RULES_OUT in senses for run, senses in sentence.senses.items())
        for place in piece.run.places if is_ruled_out else ():
            own = {
                label: share * (1 if label.endswith((".not", ".drop")) else IN_SPITE_OF_NOT)
                for label, share in odds[place].items()
            }
            negated = f"{entity_of(likeliest(odds[place])).replace(UNLABELLED, piece.sense.entity)}.not"
            odds[place] = shares(own | {negated: own.get(negated, 0) + 2 * IN_SPITE_OF_NOT})
