"""Looking after the games that the library holds."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace
from rapidfuzz import process

from actions.jobs.filing import free_id
from actions.jobs.recordings import examine, same_files
from annotation.errors import BadInputError
from annotation.model import Game, Recording
from annotation.reconcile import changes
from annotation.reconcile.identity import SURE, odds_of_same
from annotation.sports import sport_named
from indexer.index import Index
from indexer.library import Library, Register, StoredGame, UnknownGameError
from indexer.location import command_line

SAME_LENGTH_SECONDS = 1.0  # converting a file changes its length by less
LIKENESS_TO_SUGGEST = 80


def remove(library: Library, game_ids: Sequence[str]) -> None:
    """Take all these games out, or none if one is unknown."""
    _check_known(library, game_ids, sorted(library.stamps()))
    for game_id in dict.fromkeys(game_ids):
        library.remove(game_id)
    Index(library).refresh()


def restore(library: Library, game_id: str, steps_back: int = 1) -> Game:
    """Bring back a removed game, or an earlier version. The version that it replaces is kept in turn."""
    _check_known(library, [game_id], sorted({*library.stamps(), *library.history.game_ids()}))
    with library.writing():
        versions, register = library.versions(game_id), Register(library)
        if not 0 < steps_back <= len(versions):
            kept = f"only {len(versions)} earlier versions" if len(versions) > 1 else "only one earlier version"
            raise BadInputError(game_id, f"has {kept if versions else 'no earlier version'}")
        version = versions[steps_back - 1]
        stored = library.stored_as(version)
        now = library.stored(game_id) if game_id in register.summaries else None
        is_since_removed = any(each.removed for each in versions[:steps_back])
        if now and is_since_removed and odds_of_same(stored.game, now.game) < SURE:  # another game has taken its id
            stored = replace(stored, game=replace(stored.game, id=free_id(register, game_id)))
        elif now:
            stored = _in_place_of(now, stored, same_ids=not is_since_removed)
        register.put(stored, keep_replaced=library.path(stored.game.id).exists())
    Index(library).refresh()
    return library.game(stored.game.id)


def relink(library: Library, game_id: str, videos: Sequence[Path]) -> Game:
    """Point a game to its recording's new place. The footage is the same, so its clips stay as they are."""
    _check_known(library, [game_id], sorted(library.stamps()))
    recordings, before = examine(videos), library.stored(game_id)
    if cause := _why_not(before, recordings):
        raise BadInputError(videos[0], f"{cause}; give other footage to `{command_line(library.folder, 'add')}`")
    with library.writing():
        stored = library.stored(game_id)
        if stored.game.recordings != before.game.recordings:
            raise BadInputError(game_id, "another command changed its recording meanwhile")
        library.put(replace(stored, game=replace(stored.game, recordings=recordings)))
    Index(library).refresh()
    return library.game(game_id)


def _in_place_of(now: StoredGame, earlier: StoredGame, *, same_ids: bool) -> StoredGame:
    """Corrections made since then stay, where the events and the recording are still the same ones."""
    if same_ids and same_files(earlier.game.recordings, now.game.recordings):
        game = replace(earlier.game, recordings=now.game.recordings)
        earlier = replace(earlier, game=game, corrections=now.corrections)
    return replace(earlier, changes=changes.extended(now.changes, now.game, earlier.game))


def _why_not(stored: StoredGame, recordings: Sequence[Recording]) -> str | None:
    game = stored.game
    if not game.recordings:
        return f"is new to {game.id}"
    if not _same_length(game.recordings, recordings):
        return f"is not as long as the recording of {game.id}"
    if same_files(game.recordings, recordings) or _same_pictures(stored, recordings):
        return None
    return f"does not show what the recording of {game.id} did"


def _same_length(old: Sequence[Recording], new: Sequence[Recording]) -> bool:
    """File by file, which catches halves in the wrong order; in all, if they have been joined or split."""
    before, after = [each.duration for each in old], [each.duration for each in new]
    if len(before) != len(after):
        before, after = [sum(before)], [sum(after)]
    return all(abs(one - other) <= SAME_LENGTH_SECONDS for one, other in zip(before, after, strict=True))


def _same_pictures(stored: StoredGame, recordings: Sequence[Recording]) -> bool:
    """A game of format 1 has no glimpses, so it takes a scan to compare the cuts."""
    from annotation.video.likeness import cut_alike, shows
    from annotation.video.scan import scan_recording

    if stored.glimpses or not stored.scan:
        return shows(recordings, stored.glimpses)
    paths = [Path(each.path) for each in recordings]
    return cut_alike(stored.scan, scan_recording(paths, sport_named(stored.game.sport)).scan)


def _check_known(library: Library, game_ids: Sequence[str], known: Sequence[str]) -> None:
    for game_id in game_ids:
        if game_id not in known:
            like = process.extractOne(game_id.lower().replace(" ", "-"), known, score_cutoff=LIKENESS_TO_SUGGEST)
            advice = f"did you mean {like[0]}?" if like else f"`{command_line(library.folder, 'games')}` lists the ids"
            raise UnknownGameError(game_id, f"the library has no such game; {advice}")
