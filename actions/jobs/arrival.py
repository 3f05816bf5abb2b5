"""A game on its way into the library, and what became of it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from annotation.errors import BadInputError
from annotation.model import Change, Game, GivenFacts, Glimpse, Reading, Recording, Scan
from annotation.questions import Question

NEW_GAME = "new"  # the answer that a webcast is of none of the stored games


class PassedOverError(BadInputError):
    """A video in a folder that is no game of ours, which is no fault."""


class Scanned(NamedTuple):
    scan: Scan
    glimpses: tuple[Glimpse, ...]
    recordings: tuple[Recording, ...]  # in playing order


class Arrival(Struct, frozen=True, kw_only=True):
    reading: Reading
    game: Game  # as that reading alone tells it
    given: GivenFacts
    file_stamp: str | None = None  # changes when the webcast's file does; None for an address
    game_id: str | None = None  # the stored game that the user says it is, or NEW_GAME
    period_starts: Mapping[int, float] = {}
    same_game: bool = False  # the user vouches that the text is of the recording
    recordings: tuple[Recording, ...] = ()
    scanned: Scanned | None = None  # those recordings, unless the library already holds their scan
    is_followed: bool = False  # as it is played: each arrival takes the place of the last
    is_live: bool = False  # and it is not over yet


class Added(NamedTuple):
    game: Game
    outcome: Literal["added", "updated", "unchanged"]
    changes: tuple[Change, ...] = ()  # that an update made to the events
    report: tuple[str, ...] = ()  # what was placed in the recording, and what was not
    warnings: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()  # the game is stored, and an answer would make it better
    awaits_text: bool = False  # a later look-up may find its play-by-play, or the rest of it
