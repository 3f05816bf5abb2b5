"""Giving a stored game its recording, or another one, without losing a correction."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from actions.jobs.arrival import Arrival
from actions.jobs.recordings import same_files
from annotation.errors import BadInputError
from annotation.model import Game, Recording, Span
from indexer.library import Correction, StoredGame


def check_period_starts(arrival: Arrival, recordings: Sequence[Recording]) -> None:
    game = arrival.game
    last = max([game.rules.periods, *(event.period for event in game.events)])
    for period, start in arrival.period_starts.items():
        if period > last:
            raise BadInputError(game.source, f"a start is given for period {period}, and this game has only {last}")
        if recordings and start >= sum(recording.duration for recording in recordings):
            raise BadInputError(recordings[-1].path, f"ends before the start given for period {period}")


def keeps_timeline(stored: StoredGame, recordings: Sequence[Recording]) -> bool:
    """Whether times in the stored recording hold in these files: the same ones, or the same with more after them."""
    old = stored.game.recordings
    if not recordings or (old and same_files(old, recordings[: len(old)])) or _has_grown(old, recordings):
        return True
    if [each.path for each in old] != [each.path for each in recordings]:
        return False
    from annotation.video.likeness import shows  # slow to import, and most games have no recording

    return [each.size for each in old] == [each.size for each in recordings] or shows(recordings, stored.glimpses)


def same_lineage(stored: StoredGame, recordings: Sequence[Recording]) -> bool:
    """Whether the game was being followed, with no recording yet or with a shorter length of this one."""
    old = stored.game.recordings
    return _has_grown(old, recordings) if old else stored.game.live_at is not None


def _has_grown(old: Sequence[Recording], new: Sequence[Recording]) -> bool:
    if not (0 < len(old) <= len(new) and old[-1].lineage):
        return False
    return same_files(old[:-1], new[: len(old) - 1]) and old[-1].lineage == new[len(old) - 1].lineage


def is_same_footage(stored: StoredGame, recordings: Sequence[Recording]) -> bool:
    """Wholly or in part. A recorder may also write another game to the same place."""
    had = {recording.fingerprint for recording in stored.game.recordings}
    return any(recording.fingerprint in had for recording in recordings) or keeps_timeline(stored, recordings)


def with_recording(stored: StoredGame, arrival: Arrival, *, same_timeline: bool) -> StoredGame:
    # The clips of a recording that was followed are cached under its lineage.
    lineages = {each.fingerprint: each.lineage for each in stored.game.recordings if each.fingerprint}
    brought = (
        replace(each, lineage=each.lineage or lineages.get(each.fingerprint or "")) for each in arrival.recordings
    )
    recordings = tuple(brought) or stored.game.recordings
    if arrival.scanned:
        stored = replace(stored, scan=arrival.scanned.scan, glimpses=arrival.scanned.glimpses)
    elif recordings and not (stored.scan and same_files(stored.game.recordings, recordings)):
        raise BadInputError(arrival.game.source, "another command changed this game meanwhile; add it again")
    if stored.scan is None and arrival.period_starts:
        raise BadInputError(arrival.game.source, "a period's start needs a recording, and this game has none")
    check_period_starts(arrival, recordings)
    starts = {**(stored.period_starts if same_timeline else {}), **arrival.period_starts}
    vouched = arrival.same_game or (stored.same_game and same_timeline)
    return replace(stored, game=replace(stored.game, recordings=recordings), period_starts=starts, same_game=vouched)


def carried_over(corrections: Mapping[str, Correction], old: Game, new: Game) -> dict[str, Correction]:
    """On another recording, a corrected clip moves as far as its event did. Without both moments it has no place."""
    before, after = ({event.id: event.moment for event in game.events} for game in (old, new))
    duration = new.recorded_seconds

    def moved(event_id: str, clip: Span | None) -> Span | None:
        was, now = before.get(event_id), after.get(event_id)
        if clip is None or was is None or now is None:
            return None
        start, end = max(clip.start + now - was, 0), min(clip.end + now - was, duration)
        return Span(round(start, 3), round(end, 3)) if start < end else None

    carried = {
        event_id: replace(fix, clip=moved(event_id, fix.clip), verdict=None) for event_id, fix in corrections.items()
    }
    return {event_id: fix for event_id, fix in carried.items() if fix != Correction()}
