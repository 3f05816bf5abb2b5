"""What a game's file holds, and its encoding.

A field at its default is left out, so the models' defaults are part of the format, like their names.
"""

from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from annotation.errors import BadInputError
from annotation.model import Change, Game, GivenFacts, Glimpse, Reading, Scan
from indexer.library import format_1
from indexer.library.corrections import Correction, corrected

FORMAT = 3
Shape = TypeVar("Shape", bound=Struct)


class DamagedGameError(BadInputError):
    def __init__(self, source: Path | str, cause: str = "") -> None:
        super().__init__(source, cause or "this game's file is damaged; restore it from a backup or add the game again")


class NewerFormatError(BadInputError):
    def __init__(self, source: Path | str, cause: str = "") -> None:
        super().__init__(source, cause or "written by a newer version of matchreel; upgrade to open it")


class Versioned(Struct, frozen=True):
    format: int


class CorrectedGame(Struct, frozen=True, kw_only=True):
    """The part of a game's file that answers need. Decoding it passes over the scan."""

    game: Game  # as read and aligned, without the corrections
    corrections: dict[str, Correction] = {}  # by event id
    written_in: str = ""  # the library's folder at the time, to find recordings that have moved with it
    arrived: int = 0  # nanoseconds since 1970: when it was added or, later, first had clips

    def corrected(self) -> Game:
        if not self.corrections:
            return self.game
        game, hidden = corrected(self.game, self.corrections), {k for k, fix in self.corrections.items() if fix.hidden}
        return replace(game, events=tuple(event for event in game.events if event.id not in hidden))


class StoredGame(CorrectedGame, frozen=True, kw_only=True):
    readings: tuple[Reading, ...] = ()  # what each source said, from which the game is reconciled
    given: GivenFacts = GivenFacts()
    changes: tuple[Change, ...] = ()  # the last of each event since the game was first stored
    webcasts: dict[str, str] = {}  # the files read into this game, each with its stamp at the time
    period_starts: dict[int, float] = {}  # seconds into the recording, as a person gave them
    scan: Scan | None = None
    glimpses: tuple[Glimpse, ...] = ()
    same_game: bool = False  # the user vouches that the text is of the recording

    @property
    def has_text(self) -> bool:
        """A game of format 1 has no readings, and always had a webcast."""
        return not self.readings or any(reading.kind in ("webcast", "notes") for reading in self.readings)


def encode(stored: StoredGame) -> bytes:
    return msgspec.json.encode({"format": FORMAT} | _changed_fields(stored)) + b"\n"


def decode(path: Path, shape: type[Shape]) -> Shape:
    """Read as much of a game's file as `shape` names."""
    content = path.read_bytes()
    try:
        version = msgspec.json.decode(content, type=Versioned).format
        if version > FORMAT:
            raise NewerFormatError(path)
        if version == 1:
            content = msgspec.json.encode(format_1.upgraded(msgspec.json.decode(content)))
        return msgspec.json.decode(content, type=shape)
    except (ValueError, LookupError, RecursionError) as error:
        raise DamagedGameError(path) from error


def _changed_fields(struct: Struct) -> dict[str, object]:
    values = zip(_defaults(type(struct)), msgspec.structs.astuple(struct), strict=True)
    return {name: _without_defaults(value) for (name, default), value in values if value != default}


def _without_defaults(value: object) -> object:
    if isinstance(value, Struct):
        return value if value.__struct_config__.omit_defaults else _changed_fields(value)
    if isinstance(value, dict):
        return {key: _without_defaults(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_without_defaults(item) for item in value]
    return value


@cache
def _defaults(shape: type[Struct]) -> list[tuple[str, object]]:
    return [
        (field.encode_name, field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory())
        for field in msgspec.structs.fields(shape)
    ]
