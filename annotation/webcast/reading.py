"""Text analysis: from a file, a folder or an address to what it claims."""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import msgspec
from msgspec.structs import asdict, replace

from annotation.errors import BadInputError, MatchreelError
from annotation.model import Game, GivenFacts, Pair, Reading
from annotation.questions import Question, UnansweredError
from annotation.reconcile.reconciling import NOTHING_GIVEN, reconcile
from annotation.webcast.claiming import reading_from
from annotation.webcast.content import TOO_DEEP, UnreadableError, Webcast
from annotation.webcast.formats import checked, parse
from annotation.webcast.loading import is_address, load
from annotation.webcast.notes import read_notes
from annotation.webcast.providers import Source, all_sources
from annotation.webcast.stages import stage_named

LONGEST_KEY = 80  # characters that a message quotes
Loader = Callable[[str], tuple[str, str | None]]  # gives a source's text, and that of its box score


def read_game(source: str, given: GivenFacts = NOTHING_GIVEN, sources: Sequence[Source] | None = None) -> Game:
    """The game as this webcast alone tells it. A file of several is refused."""
    given = tidied(given)
    return reconcile([read_webcast(source, given, sources)], given)


def read_games(source: str, given: GivenFacts = NOTHING_GIVEN) -> list[Game | BadInputError]:
    """Each game in the webcast, or why it cannot be read."""
    given = tidied(given)
    return [reconcile([each], given) if isinstance(each, Reading) else each for each in read_webcasts(source, given)]


def read_webcast(source: str, given: GivenFacts = NOTHING_GIVEN, sources: Sequence[Source] | None = None) -> Reading:
    first, *others = read_webcasts(source, given, sources)
    if others or not isinstance(first, Reading):
        raise BadInputError(source, f"it holds {1 + len(others):,} games, and one is needed here")
    return first


def read_webcasts(
    source: str,
    given: GivenFacts = NOTHING_GIVEN,
    sources: Sequence[Source] | None = None,
    *,
    likely_teams: Pair | None = None,
    loader: Loader = load,
) -> list[Reading | BadInputError]:
    """At least one is a reading. `sources` are the providers to try before the general readers: all, unless told."""
    if not source:
        raise MatchreelError("no webcast was named")
    with _naming(source):
        text, box_score = loader(source)
        webcast = parse(text, box_score, all_sources() if sources is None else sources)
        if webcast.games:
            return _several(source, webcast.games, given)
        reading = reading_from(checked(webcast), given, likely_teams)
        return [_from(source, reading, f"{text}{box_score}".encode(errors="replace"))]


def read_tags(source: str, game: Game) -> Reading:
    """Each row of the file as a tag of this game, at its time in the recording."""
    with _naming(source):
        text, _ = load(source)
        webcast = checked(parse(text, None, ()))
        given = GivenFacts(game.home, game.away, sport=game.sport)
        if not (webcast.lines and (notes := read_notes(webcast, given, game.teams))):
            raise UnreadableError("it has no rows such as “12:40 high press”")
        return _from(source, replace(notes, kind="tags"), text.encode(errors="replace"))


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        if error.wanted:
            raise UnansweredError(source, Question(error.wanted, str(error))) from error
        raise BadInputError(source, str(error)) from error
    except RecursionError as error:
        raise BadInputError(source, TOO_DEEP) from error


def _several(source: str, games: Sequence[Webcast], given: GivenFacts) -> list[Reading | BadInputError]:
    readings: list[Reading | BadInputError] = []
    causes = []
    for game in games:
        try:
            reading = reading_from(checked(game), replace(given, home=None, away=None))
        except UnreadableError as error:
            causes.append(str(error))
            readings.append(BadInputError(source, f"game {game.key[:LONGEST_KEY]!r}: {error}"))
        else:
            content = msgspec.msgpack.encode(game, order="deterministic")
            readings.append(_from(source, reading, content, f"#{quote(game.key, safe='')}"))
    if len(causes) == len(games):
        raise UnreadableError(causes[0])
    if given.home or given.away or given.date:
        raise UnreadableError(f"it holds {len(games):,} games, and the teams or the date that were given fit only one")
    return readings


def _from(source: str, reading: Reading, content: bytes, fragment: str = "") -> Reading:
    origin, digest = origin_of(source) + fragment, hashlib.sha1(content).hexdigest()
    return replace(reading, source=_printable(source), origin=origin, saved=_saved(source), digest=digest)


def tidied(given: GivenFacts) -> GivenFacts:
    """As the library writes such facts."""
    texts = {name: _printable(text).strip() or None for name, text in asdict(given).items() if isinstance(text, str)}
    return replace(given, **texts | {"stage": stage_named(texts.get("stage") or "")})


def origin_of(source: str) -> str:
    return _printable(source) if is_address(source) else Path(source).resolve().as_uri()


def _saved(source: str) -> int:
    if is_address(source):
        return time.time_ns()
    path = Path(source)
    return max(file.stat().st_mtime_ns for file in (path.glob("*.json*") if path.is_dir() else [path]))


def _printable(text: str) -> str:
    """A file's name or an option need not be valid UTF-8, and JSON must be."""
    return text.encode(errors="replace").decode()
