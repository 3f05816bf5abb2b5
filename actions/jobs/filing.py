"""Putting one game in its place in the library: as a new game, or as one more reading of a stored one."""

import time
from collections.abc import Iterator
from itertools import count

from msgspec.structs import asdict, replace

from actions.jobs.arrival import Added, Arrival
from actions.jobs.footage import carried_over, keeps_timeline, same_lineage, with_recording
from actions.jobs.recognising import Recognised, recognise
from annotation.drama import rate
from annotation.errors import BadInputError
from annotation.model import HIGHLIGHT, Game, GivenFacts, Reading
from annotation.questions import Question, Wanted, questions_on
from annotation.reconcile import changes
from annotation.reconcile.reconciling import reading_of, reconcile
from annotation.reconcile.standing import with_reading
from indexer.library import Correction, DamagedGameError, Register, StoredGame


def file_game(register: Register, arrival: Arrival) -> Added:
    with register.library.writing():
        register.refresh()
        found = recognise(register, arrival)
        old = found.stored
        stored = _with_reading(old, arrival) if old else _as_new(register, arrival)
        same_timeline = old is None or keeps_timeline(old, arrival.recordings)
        stored, added = _assembled(with_recording(stored, arrival, same_timeline=same_timeline), old)
        if arrival.is_live and not stored.has_text:  # a clock at 90:00 is no final whistle
            stored = replace(stored, game=rate(replace(stored.game, finished=False)))
        if old and not same_timeline:
            stored = _on_other_footage(old, stored, added)
        if old:
            stored = _with_corrected_highlights(old, stored)
            stored = replace(stored, changes=changes.extended(old.changes, old.game, stored.game))
        stored = replace(stored, game=replace(stored.game, live_at=_live_at(arrival, old)))
        has_ended = old and old.game.live_at and not stored.game.live_at
        if old is None or has_ended or (_has_clips(stored) and not _has_clips(old)):
            stored = replace(stored, arrived=time.time_ns())
        _set_aside_damaged(register, stored.game.id)
        if stored != old:
            is_a_version = old and not (arrival.is_followed and same_lineage(old, arrival.recordings))
            register.put(stored, keep_replaced=bool(old and is_a_version and _substance(old) != _substance(stored)))
    return added._replace(
        game=stored.corrected(),
        outcome="updated" if old else "added",
        changes=changes.since(stored.changes, changes.last_number(old.changes)) if old else (),
        warnings=(*added.warnings, *(_losses(old, stored, arrival) if old else ())),
        questions=(*added.questions, *questions_on(stored.game), *_unsure(found)),
    )


def free_id(register: Register, game_id: str) -> str:
    names = (f"{game_id}-{number}" if number > 1 else game_id for number in count(1))
    return next(name for name in names if name not in register.summaries)


def combined(earlier: GivenFacts, later: GivenFacts) -> GivenFacts:
    return replace(earlier, **{name: fact for name, fact in asdict(later).items() if fact is not None})


def _live_at(arrival: Arrival, old: StoredGame | None) -> int | None:
    if arrival.is_followed:
        return int(time.time()) if arrival.is_live else None
    return old.game.live_at if old and old.game.is_live and not arrival.scanned else None


def _as_new(register: Register, arrival: Arrival) -> StoredGame:
    game = replace(arrival.game, id=free_id(register, arrival.game.id))
    return StoredGame(game=game, readings=(arrival.reading,), given=arrival.given, webcasts=_file_of(arrival))


def _with_reading(old: StoredGame, arrival: Arrival) -> StoredGame:
    new, earlier = arrival.reading, old.readings or [_stand_in(old, arrival.game)]
    if new.kind == "notes" and _takes_notes_as_tags(old, new.origin):
        new = replace(new, kind="tags")
    # Of a name, of tags or of a feed that is being followed, an earlier version has nothing to add.
    replaces = new.kind == "tags" or arrival.is_followed
    kept = [
        each for each in earlier if not (each.kind == new.kind == "name" or (each.origin == new.origin and replaces))
    ]
    readings, given = with_reading(kept, new), combined(old.given, arrival.given)
    return replace(old, readings=readings, given=given, webcasts=old.webcasts | _file_of(arrival))


def _takes_notes_as_tags(old: StoredGame, origin: str) -> bool:
    """Notes on a game that already has its events were made while watching its recording."""
    before = [each.kind for each in old.readings if each.origin == origin]
    return before[-1] == "tags" if before else bool(old.scan and (old.game.play_by_play or not old.has_text))


def _stand_in(old: StoredGame, new: Game) -> Reading:
    """For a game of format 1. That called a game finished on a guess, which yields to a reading that goes as far."""
    ends = [game.rules.time_of(game.events[-1]) if game.events else (0, 0) for game in (old.game, new)]
    game = replace(old.game, finished=old.game.finished and ends[0] > ends[1])
    return reading_of(game, origin=next(reversed(old.webcasts), game.source))


def _file_of(arrival: Arrival) -> dict[str, str]:
    return {arrival.reading.origin: arrival.file_stamp} if arrival.file_stamp else {}


def _assembled(stored: StoredGame, old: StoredGame | None) -> tuple[StoredGame, Added]:
    game, added = stored.game, Added(stored.game, "added")
    if stored.scan:
        from annotation.assembling import assemble  # slow to import, and most games have no recording

        game, report = assemble(
            stored.readings, stored.given, stored.scan, stored.period_starts, same_game=stored.same_game
        )
        added = added._replace(report=tuple(report.lines()), questions=report.questions)
    elif old:
        # Tags have no place beside a webcast until there is a recording.
        game = reconcile([each for each in stored.readings if each.kind != "tags"] or stored.readings, stored.given)
    if old:
        game = changes.with_ids_of(old.game, old.changes, game)
    elif stored.scan:
        game = changes.with_ids(game)
    return replace(stored, game=replace(game, id=stored.game.id, recordings=stored.game.recordings)), added


def _with_corrected_highlights(old: StoredGame, new: StoredGame) -> StoredGame:
    """A highlight that someone has corrected stays, even where the text tells of nothing."""
    ids, events = {event.id for event in new.game.events}, list(new.game.events)
    for event in old.game.events:
        if (
            event.type == HIGHLIGHT
            and event.id not in ids
            and new.corrections.get(event.id, Correction()) not in (Correction(), Correction(hidden=True))
        ):
            later = (at for at, other in enumerate(events) if (other.moment or 0) > (event.moment or 0))
            events.insert(next(later, len(events)), event)
    return replace(new, game=replace(new.game, events=tuple(events)))


def _has_clips(stored: StoredGame) -> bool:
    return any(event.clip for event in stored.game.events)


def _on_other_footage(old: StoredGame, new: StoredGame, aligned: Added) -> StoredGame:
    if _has_clips(old) and not any(event.clip and (event.text or not new.has_text) for event in new.game.events):
        cause = f"no event could be placed in it, so {old.game.id} keeps its recording. {aligned.report[-1].strip()}"
        raise BadInputError(new.game.recordings[0].path, cause)
    return replace(new, corrections=carried_over(old.corrections, old.game, new.game))


def _set_aside_damaged(register: Register, game_id: str) -> None:
    """A damaged file may still hold corrections that someone can rescue. One that is only unreadable stays put."""
    error = register.unreadable.get(game_id)
    if isinstance(error, DamagedGameError):
        path = register.library.path(game_id)
        path.replace(path.with_suffix(".damaged"))
    elif error:
        raise error


def _substance(stored: StoredGame) -> object:
    """Files that have only moved make no new version."""
    return replace(stored.game, source="", recordings=()), stored.corrections, stored.scan


def _losses(old: StoredGame, new: StoredGame, arrival: Arrival) -> Iterator[str]:
    tells_less = _points(arrival.game) < _points(new.game) or arrival.game.finished < new.game.finished
    if tells_less and arrival.reading.kind == "webcast":
        yield f"{arrival.game.source} tells less of the game, so the stored events were kept."
    before, after = (sum(fix.clip is not None for fix in each.corrections.values()) for each in (old, new))
    if after < before:
        yield f"{before - after} of the corrected clips had no place in the new recording."


def _points(game: Game) -> int:
    return sum(event.points for event in game.events)


def _unsure(found: Recognised) -> Iterator[Question]:
    if found.unsure:
        reason = f"It may be the same game as {' or '.join(found.unsure)}, and both are kept."
        yield Question(Wanted.GAME, reason, found.unsure)
