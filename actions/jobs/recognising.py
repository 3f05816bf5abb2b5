"""Which stored game a webcast is of, if any."""

import math
from typing import NamedTuple

from actions.jobs.arrival import NEW_GAME, Arrival
from actions.jobs.footage import is_same_footage
from annotation.model import UNNAMED
from annotation.questions import Question, UnansweredError, Wanted
from annotation.reconcile.identity import DAYS_APART, SURE, may_be_same, odds_by_facts, odds_of_same, scores_alike
from indexer.library import GameSummary, Register, StoredGame

# Added to the log of the odds. Some people save every game under one name.
SAME_FILE, SAME_CONTENT = 4.0, 20.0
OTHER_NAMES = -6.0  # than a recording's name or scoreboard gave its teams


class Recognised(NamedTuple):
    stored: StoredGame | None
    unsure: tuple[str, ...] = ()  # the games that it may be, where it is taken for none


def recognise(register: Register, arrival: Arrival) -> Recognised:
    if arrival.game_id:
        return Recognised(None if arrival.game_id == NEW_GAME else register.library.stored(arrival.game_id))
    game = arrival.game
    if recorded := _with_its_recording(register, arrival):
        return Recognised(recorded)
    nearby = register.around(game.date, DAYS_APART)
    meetings = [register.library.stored(other.game.id) for other in nearby if _may_be(arrival, other, register)]
    meetings = [stored for stored in meetings if not _is_another_of_its_file(arrival, stored)]
    weighed = sorted(((_odds(arrival, stored), stored) for stored in meetings), key=lambda pair: -pair[0])
    same = [stored for odds, stored in weighed if odds >= max(SURE, weighed[0][0] - SURE)]
    # A file that has not changed is the game that it was, even if its teams or its date are now being corrected.
    before = register.read_from(arrival.reading.origin, arrival.file_stamp)
    if before and (not same or any(stored.game.id == before.game.id for stored in same)):
        return Recognised(register.library.stored(before.game.id))
    if len(same) > 1:
        ids = tuple(sorted(stored.game.id for stored in same))
        date_would_tell = not game.date and len({stored.game.date for stored in same} - {None}) == len(same)
        wanted = Wanted.DATE if date_would_tell else Wanted.GAME
        raise UnansweredError(game.source, Question(wanted, f"could be {' or '.join(ids)}", ids))
    if same:
        return Recognised(same[0])
    return Recognised(None, tuple(stored.game.id for odds, stored in weighed if odds > -SURE))


def _with_its_recording(register: Register, arrival: Arrival) -> StoredGame | None:
    """A recording that came without a webcast, and now comes again with a text."""
    sharing = register.sharing(arrival.recordings) if arrival.recordings else ()
    stored = (register.library.stored(each.game.id) for each in sharing if not each.game.play_by_play)
    return next((each for each in stored if is_same_footage(each, arrival.recordings)), None)


def _may_be(arrival: Arrival, other: GameSummary, register: Register) -> bool:
    """Without a webcast, a game's teams may be unknown or only a scoreboard's letters."""
    if may_be_same(arrival.game, other.game) or (
        arrival.reading.origin in other.webcasts and not other.game.play_by_play
    ):
        return True
    has_scores = not other.game.play_by_play and other.game.recordings and any(other.game.score or ())
    return bool(has_scores) and scores_alike(register.library.game(other.game.id), arrival.game)


def _is_another_of_its_file(arrival: Arrival, stored: StoredGame) -> bool:
    """The games of one table differ, however alike they are."""
    origin = arrival.reading.origin
    file, _, key = origin.partition("#")
    beside = (other for other, stamp in stored.webcasts.items() if stamp == arrival.file_stamp)
    return bool(key) and origin not in stored.webcasts and any(other.startswith(f"{file}#") for other in beside)


def _odds(arrival: Arrival, stored: StoredGame) -> float:
    reading = arrival.reading
    same_content = any(reading.digest == each.digest for each in stored.readings)
    same_file = reading.origin in (*stored.webcasts, *(each.origin for each in stored.readings))
    by_events = _odds_by_text(arrival, stored) if stored.has_text else _odds_by_recording(arrival, stored)
    if same_file and UNNAMED in (arrival.game.teams, stored.game.teams):
        by_events = 0
    return by_events + SAME_CONTENT * same_content + SAME_FILE * same_file


def _odds_by_text(arrival: Arrival, stored: StoredGame) -> float:
    same_footage = bool(arrival.recordings) and is_same_footage(stored, arrival.recordings)
    return odds_of_same(arrival.game, stored.game, same_footage=same_footage)


def _odds_by_recording(arrival: Arrival, stored: StoredGame) -> float:
    """For a game that has no text yet."""
    from annotation.alignment import align  # slow to import, and most games have no recording

    game = arrival.game
    by_names = odds_by_facts(game, stored.game) if may_be_same(game, stored.game) else OTHER_NAMES
    if arrival.reading.kind != "webcast" or stored.scan is None:
        return by_names + SURE * (by_names == 0)
    report = align(game, stored.scan, stored.period_starts).report
    return -math.inf if report.is_other_game else by_names + report.fit
