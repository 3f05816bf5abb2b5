"""Cutting a message, a name or a phrase into the same plain words."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from babel import Locale

from annotation.names import fold

WORDS_FOLDER = Path(__file__).parents[1] / "words"
HOME_NATIONS = {"gbeng": "England", "gbsct": "Scotland", "gbwls": "Wales"}  # their flags spell these
Table = TypeVar("Table")
Phrase = tuple[str, ...]

_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*)+"
_TOKEN = re.compile(
    rf"""(?P<ordinal>\d{{1,3}})(?:st|nd|rd|th)\b
       | (?P<minute>\d{{1,3}})['’′](?!\w)
       | (?P<number>\d{{1,6}}(?:\.\d\b)?)
       | (?P<word>{_LETTERS}(?:['’](?!s\b){_LETTERS})*)(?P<owner>['’]s\b|(?<=s)['’](?!\w))?
       | (?P<flag>[\U0001f1e6-\U0001f1ff]{{2}}|\U0001f3f4[\U000e0061-\U000e007a]+)
       | (?P<dash>(?<=\d)\ ?[-–:]\ ?(?=\d))
       | (?<!\b\w)(?<!\bvs)(?<!\bjr)(?<!\bst)\.
       | [,;:!?+&/@%\#\u2600-\u27bf\U0001f170-\U0001f3fa\U0001f400-\U0001faff]""",
    re.VERBOSE | re.IGNORECASE,
)


class Token(NamedTuple):
    word: str  # folded; numbers are in figures, and ordinals like "2nd"
    start: int
    end: int
    written: str
    possessive: bool


class NumberWords(msgspec.Struct):
    cardinals: str
    ordinals: str
    tens: dict[str, int]
    classes: dict[str, str]
    patterns: dict[str, list[str]]


def table(file: str, shape: type[Table]) -> Table:
    return msgspec.yaml.decode((WORDS_FOLDER / file).read_bytes(), type=shape)


def tokenise(text: str) -> list[Token]:
    return [
        Token(word, *match.span(), match["word"] or match[0], bool(match["owner"]))
        for match in _TOKEN.finditer(text)
        for word in _words_of(match)
    ]


def _words_of(match: re.Match[str]) -> list[str]:
    if number := match["ordinal"] or match["minute"]:
        return [ordinal(int(number)), *(["minute"] if match["minute"] else [])]
    if match["flag"]:
        return fold(_country(match["flag"])).split()
    if match["word"]:
        plain = fold(match["word"]).replace(" ", "")
        return [_figures().get(plain, plain)] if plain else []
    return [":" if match["dash"] else match[0]]


def _country(flag: str) -> str:
    if len(flag) > 2:
        return HOME_NATIONS.get("".join(chr(ord(tag) & 0x7F) for tag in flag[1:]), "")
    return str(Locale("en").territories.get("".join(chr(ord(sign) - ord("🇦") + ord("A")) for sign in flag), ""))


def phrase(text: str) -> Phrase:
    return tuple(token.word for token in tokenise(text))


def phrases(listed: str) -> list[Phrase]:
    return [words for text in listed.split(", ") if (words := phrase(text))]


def singular(words: Phrase) -> Phrase:
    """Also a name without the s of "sakas". But "3 points" is an amount, and no plural of "3 point"."""
    if words[0].isdecimal() and words[-1] == "points":
        return words
    return (*words[:-1], words[-1].removesuffix("s")) if len(words[-1]) > len("yes") else words


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


@cache
def number_words() -> NumberWords:
    return table("numbers.yml", NumberWords)


@cache
def _figures() -> dict[str, str]:
    words = number_words()
    return (
        {word: str(number) for number, word in enumerate(words.cardinals.split())}
        | {word: ordinal(number) for number, word in enumerate(words.ordinals.split())}
        | {word: str(number) for word, number in words.tens.items()}
    )
