"""Refusing by name what only looks like a webcast. Nothing that the user tells of the game bears on it."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from annotation.model import Score
from annotation.names import fold
from annotation.sports import Sport, all_sports
from annotation.webcast.content import Line, UnreadableError, Webcast
from annotation.webcast.language import foreign_language
from annotation.webcast.layouts.titles import meetings
from annotation.webcast.prose.tables import built_in_words
from annotation.webcast.vocabulary import first_held, spaced

SAMPLED_LINES = 200
SEARCHED_CHARACTERS = 1_000_000
OTHER_SPORT_SHARE = 0.1  # of the lines: hockey and rugby have goals, penalties and minutes too
PLAY_SHARE = 0.3  # of the lines have a sport's words, in a play-by-play
FEWEST_PLAYS = 3
HEADINGS, HEADINGS_WITHIN = 4, 8  # so many of a table's headings, within so many words
FEW_MINUTES, MOST_IN_FEW_MINUTES = 360, 20  # seconds of play, and the lines at different times that they may have
LISTED_SHARE = 0.6  # of the lines pair two teams, in a list of games

_TAG = re.compile(r"<[^<>]{0,500}>")
_WORD = re.compile(r"\d?[a-z]+")
_TITLE_PARTS = re.compile(r"[:|,()]| [-–—] ")


class OtherSport(msgspec.Struct, frozen=True):
    words: frozenset[str]
    titles: tuple[str, ...]


class Refusals(msgspec.Struct, frozen=True):
    languages: dict[str, str]
    scripts: dict[str, str]
    sports: dict[str, OtherSport]
    tables: dict[str, frozenset[str]]


def other_sports() -> list[str]:
    """As titles name them."""
    return [title for sport in _refusals().sports.values() for title in sport.titles]


def in_english(webcast: Webcast) -> Webcast:
    """Where the fields tell the scoring, foreign words are only shown, and not read."""
    texts = (line.text for line in webcast.lines[:SAMPLED_LINES])
    if not (language := foreign_language(texts, _refusals().languages, _refusals().scripts)):
        return webcast
    stated = [(line, line.stated) for line in webcast.lines if line.stated]
    scores = any(sport.points_for(claim.type) for _, claim in stated for sport in all_sports().values())
    if not (scores or "goal" in webcast.marked_types):
        raise UnreadableError(f"its commentary is in {language}, and only English is read")
    lines = [
        replace(line, text=line.marks or claim.type, stated=replace(claim, text=line.text), is_typed=True)
        for line, claim in stated
    ]
    return replace(webcast, lines=lines)


def refuse_other_sport(webcast: Webcast) -> None:
    """Cricket and baseball have no clock, and so no lines."""
    texts = [f"{line.text} {line.marks}" for line in webcast.lines if line.stamp] or webcast.surroundings
    texts = texts[:SAMPLED_LINES]
    used, sports = Counter(_WORD.findall(" ".join(texts).lower())), _refusals().sports
    counts = {name: sum(used[word] for word in sport.words) for name, sport in sports.items()}
    name = (
        max(counts, key=counts.__getitem__) if max(counts.values()) > max(OTHER_SPORT_SHARE * len(texts), 1) else None
    )
    titles = (heading for heading in webcast.headings if any(meetings([heading])))
    # Not the part that names the teams: Rugby Town play soccer.
    billing = " | ".join(part for title in titles for part in _TITLE_PARTS.split(title) if not any(meetings([part])))
    if name := name or first_held(billing, {name: sport.titles for name, sport in sports.items()}):
        raise UnreadableError(f"it is about {name}, and only soccer and basketball are read")


def refuse_times_of_day(webcast: Webcast, sport: Sport) -> None:
    """From 20:45 to 22:40 looks like two minutes of play, and gives no happening its time."""
    clocks = [line.stamp.clock for line in webcast.lines if line.stamp]
    if sport.rules.counts_down or len(set(clocks)) < MOST_IN_FEW_MINUTES or None in clocks:
        return
    if max(filter(None, clocks)) - min(filter(None, clocks)) <= FEW_MINUTES:
        raise UnreadableError("its posts have only the time of day, and no minute of the game")


def refuse_other_score(score: Score | None, sport: Sport) -> None:
    if score and sport.losers_most and min(score) > sport.losers_most:
        raise UnreadableError(f"{score[0]}–{score[1]} is the score of another sport than {sport.name}")


def refuse_other_tables(text: str, webcast: Webcast) -> None:
    """Minutes played, places and kick-offs all look like times in a game. `text` is the whole file."""
    if any(game.claims for game in (webcast, *webcast.games)):
        return
    lines = [line for line in webcast.all_lines if line.stamp][:SAMPLED_LINES]
    plays = sum(map(_is_play, lines))
    if plays >= max(PLAY_SHARE * len(lines), FEWEST_PLAYS):
        return
    # The words beside the score, since those around them may be a sentence's.
    pairs = (found.teams for line in lines for found in meetings([line.text]))
    paired = {(fold(home).rpartition(" ")[2], fold(away).partition(" ")[0]) for home, away in pairs}
    if len(paired) > max(LISTED_SHARE * len(lines), 1):
        raise UnreadableError("it is a list of fixtures or results, with no play-by-play")
    words = _WORD.findall(spaced(_TAG.sub(" ", text[:SEARCHED_CHARACTERS])).lower())
    for holds, headings in _refusals().tables.items():
        runs = (words[at : at + HEADINGS_WITHIN] for at, word in enumerate(words) if word in headings)
        if 2 * plays <= len(lines) and any(len(headings.intersection(run)) >= HEADINGS for run in runs):
            raise UnreadableError(f"it holds {holds}")


def _is_play(line: Line) -> bool:
    words = _WORD.findall(f"{line.text} {line.marks}".lower())
    return bool(line.stated) or any(not built_in_words(sport).telltales.isdisjoint(words) for sport in all_sports())


@cache
def _refusals() -> Refusals:
    return msgspec.yaml.decode(Path(__file__).with_name("refusals.yml").read_bytes(), type=Refusals)
