"""What the models see of a message. Names are masked, so they learn the shapes of questions and no library's words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from nlu.lookup.sentence import Run, Sentence
from nlu.lookup.vocabulary import is_english, is_everyday, negating_words
from nlu.model.pieces import Piece

NEARBY = 4  # pieces on either side
NEGATION_REACH = 8  # words
MANY_PIECES = 8
LETTERS = 4  # in each part of a word
EDGE = Piece(Run(0, 0), "|", "|")


def word_features(sentence: Sentence, line: Sequence[Piece]) -> list[list[str]]:
    """For the extractor."""
    features = []
    for number, piece in enumerate(line):
        around = [*_neighbours(line, number), *(_further_off(sentence, line, number) if piece.sort[0] == "<" else ())]
        features += [[*around, *_of_word(sentence, piece, place)] for place in piece.run.places]
    return features


def clause_features(sentence: Sentence, line: Sequence[Piece]) -> list[str]:
    """For the classifiers."""
    sorts, gists = ["|", *(each.sort for each in line), "|"], ["|", *(each.gist for each in line), "|"]
    words = [sentence.words[place] for each in line if not each.is_name for place in each.run.places]
    words = [word for word in words if not word[0].isdigit()]  # a year or a score says nothing of what is wanted
    unknown = sum(map(sentence.is_unknown, words)) / max(len(line), 1)
    words += [whole for whole in map("".join, pairwise(words)) if whole in sentence.small_talk]  # line-ups are lineups
    return sorted(
        {
            "bias",
            f"length {min(len(line), MANY_PIECES)}",
            f"cast {_cast(line)}",
            f"things {' '.join(sorted({sort for sort in sorts if sort[0] == '<'}))}",
            f"unknown {round(4 * unknown)}",
            f"opens {' '.join(sorts[1:3])}",
            f"opens {gists[1]} cast {_cast(line)}",
            *(f"opens {sorts[1]} has {sort}" for sort in sorts[2:] if sort[0] in "<("),
            *(f"piece {each}" for each in (*sorts, *gists)),
            *(f"pair {first} {second}" for each in (sorts, gists) for first, second in pairwise(each)),
            *(f"word {word}" for word in words),
            *(f"letters {f'^{word}$'[at : at + LETTERS]}" for word in words for at in range(len(word) + 3 - LETTERS)),
        }
    )


def _neighbours(line: Sequence[Piece], number: int) -> list[str]:
    before_2, before, piece, after, after_2 = [EDGE, EDGE, *line, EDGE, EDGE][number : number + 5]
    own = piece.sort
    return [
        f"sort {own}",
        f"gist {piece.gist}",
        f"-1 {before.gist}",
        f"+1 {after.gist}",
        f"-2 {before_2.sort}",
        f"-1 gist {before.gist} {own}",
        f"+1 gist {own} {after.gist}",
        f"-1 sort {before.sort} {own}",
        f"+1 sort {own} {after.sort}",
        f"-1 {before.sort} gist {piece.gist}",
        f"gist {piece.gist} +1 {after.sort}",
        f"-2 {before_2.sort} {before.sort} {own}",
        f"+2 {own} {after.sort} {after_2.sort}",
        f"between {before.sort} {own} {after.sort}",
        f"opens {line[0].gist} {own}",
    ]


def _further_off(sentence: Sentence, line: Sequence[Piece], number: int) -> Iterator[str]:
    """What tells a name's or a term's role."""
    own, earlier, later = line[number].sort, line[:number], line[number + 1 :]
    yield from dict.fromkeys(f"earlier {each.gist} {own}" for each in earlier[-NEARBY:])
    yield from dict.fromkeys(f"later {each.gist} {own}" for each in later[:NEARBY])
    yield f"cast {_cast(earlier)} {own} {_cast(later)}"
    words = sentence.words[: line[number].run.start][-NEGATION_REACH:]
    negations = ((min(back, 3), word) for back, word in enumerate(reversed(words)) if word in negating_words())
    distance, word = next(negations, (None, ""))
    yield from (f"negation {distance}", f"negation {distance} {own}", f"negated by {word} {distance in (0, 1)} {own}")


def _of_word(sentence: Sentence, piece: Piece, place: int) -> Iterator[str]:
    token, word = sentence.tokens[place], sentence.words[place]
    yield "first" if place == piece.run.start else f"within {piece.sort}"
    yield from (f"may be {entity}" for entity in sentence.entities_at(place))
    if not piece.is_name or sentence.is_plain(word):
        familiarity = word in sentence.small_talk, is_everyday(word), is_english(word)
        yield from (f"word {word}", f"ends {word[-3:]}", f"familiar {familiarity}")
    if not piece.is_name and len(piece.run.places) > 1:
        yield f"with {sentence.words[place - 1 if place > piece.run.start else place + 1]} {word}"
    if token.possessive:
        yield "possessive"
    if place and token.written.istitle():
        yield "capital"


def _cast(line: Sequence[Piece]) -> str:
    sorts = [piece.sort for piece in line]
    return f"{min(sorts.count('<player>'), 2)}{min(sorts.count('<team>'), 2)}{min(sorts.count('<event>'), 1)}"
