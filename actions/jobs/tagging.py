"""The user's own tags on a stored game: from a file of notes, or one at a time."""

import time
from collections.abc import Sequence

from msgspec.structs import replace

from actions.jobs.arrival import Added, Arrival
from actions.jobs.filing import file_game
from annotation.errors import BadInputError
from annotation.model import Claim, Event, GivenFacts, Reading
from annotation.reconcile.matching import our_names
from annotation.sports import sport_named
from annotation.webcast import read_tags
from annotation.webcast.content import Line
from annotation.webcast.notes import tag_of
from indexer.index import Index
from indexer.library import Library, Register, StoredGame

ONE_BY_ONE = "tags"  # the origin of those that come from no file
LONGEST_TAG, MOST_TAGS = 200, 2000  # characters; tags of one game


def add_notes(library: Library, game_id: str, notes: str) -> Added:
    """They take the place of an earlier version of that file."""
    stored = _recorded(library, game_id)
    return _filed(library, stored, read_tags(notes, stored.game))


def add_tag(
    library: Library, game_id: str, moment: float, what: str, player: str = "", team: str | None = None
) -> Added:
    """`what` is read as a row of notes is: a kind of event, or a label of the user's own."""
    with library.writing():
        stored = _recorded(library, game_id)
        game, what, claims = stored.game, " ".join(what.split()), _own_claims(stored)
        duration = game.recorded_seconds
        if not 0 <= moment < duration:
            raise BadInputError(game_id, f"a tag must lie within the recording's {duration:.0f} seconds")
        if not what or len(what) + len(player) > LONGEST_TAG or len(claims) >= MOST_TAGS:
            raise BadInputError(
                game_id, f"a tag says what happened in at most {LONGEST_TAG} characters, and a game takes {MOST_TAGS:,}"
            )
        line = Line(text=what, team=team, people={"actor": player.strip()} if player.strip() else {})
        return _filed(
            library,
            stored,
            _reading(stored, [*claims, tag_of(line, round(moment, 2), sport_named(game.sport), game.teams)]),
        )


def remove_tag(library: Library, game_id: str, event_id: str) -> Added:
    with library.writing():
        stored = library.stored(game_id)
        event = next((event for event in stored.game.events if event.id == event_id), None)
        if event is None or not is_own_tag(stored, event):
            raise BadInputError(event_id, "is no tag that was made on the page")
        return _filed(
            library, stored, _reading(stored, [each for each in _own_claims(stored) if not _is_of(each, event)])
        )


def is_own_tag(stored: StoredGame, event: Event) -> bool:
    return any(_is_of(claim, event) for claim in _own_claims(stored))


def _is_of(claim: Claim, event: Event) -> bool:
    return (claim.moment, claim.type) == (event.moment, event.type)


def _recorded(library: Library, game_id: str) -> StoredGame:
    stored = library.stored(game_id)
    if stored.scan is None:
        raise BadInputError(game_id, "tags are at times in a recording, and this game has none")
    return stored


def _own_claims(stored: StoredGame) -> list[Claim]:
    """With the teams as the game now names them."""
    for reading in (each for each in stored.readings if each.origin == ONE_BY_ONE):
        names = our_names(reading.teams, stored.game.teams)
        return [replace(claim, team=names.get(claim.team)) for claim in reading.claims]
    return []


def _reading(stored: StoredGame, claims: Sequence[Claim]) -> Reading:
    game, now = stored.game, time.time_ns()
    return Reading(
        source=game.source,
        origin=ONE_BY_ONE,
        saved=now,
        digest=str(now),
        kind="tags",
        sport=game.sport,
        teams=game.teams,
        claims=tuple(claims),
    )


def _filed(library: Library, stored: StoredGame, reading: Reading) -> Added:
    added = file_game(
        Register(library), Arrival(reading=reading, game=stored.game, given=GivenFacts(), game_id=stored.game.id)
    )
    Index(library).refresh()
    return added
