"""Which game a path points to, by its name alone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from actions.jobs.lookup import Lookup, UnreachableError
from actions.jobs.naming import clues_of
from annotation.errors import BadInputError
from annotation.identifying import Clues, candidates, sure_of
from annotation.model import Game
from annotation.reconcile.reconciling import NOTHING_GIVEN, reconcile
from indexer.library import Library, Register


def identify_all(library: Library, names: Sequence[str], tell: Callable[[str], None]) -> Iterator[Game | None]:
    """Each is a stored game, or else one that a look-up finds. Nothing is stored."""
    games = [summary.game for summary in Register(library).summaries.values()]
    lookup = Lookup(library.folder / "cache" / "lookup", tell)
    for clues in (clues_of(Path(name)) for name in names):
        if stored := sure_of(candidates(clues, games)):
            yield library.game(stored.id)
        else:
            yield _looked_up(lookup, clues, tell) if lookup.is_on else None


def _looked_up(lookup: Lookup, clues: Clues, tell: Callable[[str], None]) -> Game | None:
    title = clues.title
    if title.other_sport or title.not_a_game:
        return None
    sport = title.sport or (title.known_teams[0].sport if title.known_teams else "soccer")
    try:
        with suppress(BadInputError):
            listed = sure_of(lookup.candidates(clues._replace(sport=sport)))
            if listed and (reading := lookup.read(listed, NOTHING_GIVEN)):
                return reconcile([reading])
    except UnreachableError as error:
        tell(f"It could not be looked up: {error}.")
    return None
