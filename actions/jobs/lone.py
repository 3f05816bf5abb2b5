"""A recording that came with no webcast: which game it is, and where a text for it is to be had."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from actions.jobs.arrival import NEW_GAME, Arrival, PassedOverError
from actions.jobs.footage import is_same_footage
from actions.jobs.lookup import Lookup, UnreachableError
from actions.jobs.naming import clues_of, named_game
from actions.jobs.parts import recordings_among
from actions.jobs.recordings import examine, in_order_of
from annotation.alignment import Report, align
from annotation.errors import BadInputError
from annotation.identifying import Clues, candidates, sure_of
from annotation.model import Game, GivenFacts, Reading, Recording, Scan
from annotation.questions import Question, UnansweredError, Wanted
from annotation.reconcile.reconciling import reconcile
from annotation.video.surface import surface_of
from indexer.library import Register, StoredGame

MOST_TRIED = 4  # texts, against one recording
BY_COLOURS = "Only its colours say that it is {sport}. If it is not, remove the game, and add it again with its sport."


class LoneRecording(NamedTuple):
    recordings: tuple[Recording, ...]
    clues: Clues  # with its sport
    stored: StoredGame | None  # the game that it is already known to be of
    is_surely_a_game: bool


class Found(NamedTuple):
    arrival: Arrival
    notes: tuple[str, ...] = ()
    awaits_text: bool = False


class Identifier:
    def __init__(self, register: Register, given: GivenFacts, tell: Callable[[str], None]) -> None:
        self._register, self._given = register, given
        self._lookup = Lookup(register.library.cache / "lookup", tell)

    def before_scanning(self, videos: Sequence[Path], game_id: str | None, *, only_games: bool) -> LoneRecording:
        """With `only_games`, a video is not taken for a game on the user's word."""
        self._register.refresh()
        recordings, clues = examine(videos), clues_of(videos[0], self._given)
        if game_id:
            stored = None if game_id == NEW_GAME else self._register.library.stored(game_id)
        else:
            stored, recordings = self._stored_with(recordings)
        if stored:
            recordings = in_order_of(stored.game.recordings, recordings)
            return LoneRecording(recordings, clues._replace(sport=stored.game.sport), stored, True)
        title = clues.title
        if (words := title.other_sport or title.not_a_game) and not self._given.sport:
            cause = f"its name says “{words}”, so it is taken for no soccer or basketball game"
            raise self._refusal(videos[0], cause, only_games=only_games)
        named = sure_of(candidates(clues, self._games_with_text()))
        if sport := self._given.sport or title.named_sport or (named and named.sport) or title.sport:
            return LoneRecording(recordings, clues._replace(sport=sport), None, bool(named or title.teams))
        if (surface := surface_of(videos[0])) is None:
            raise self._refusal(videos[0], "it shows no pitch or court", only_games=only_games)
        is_sure = surface.is_unmistakable or bool(title.teams and title.days)
        return LoneRecording(recordings, clues._replace(sport=surface.sport), None, is_sure)

    def after_scanning(self, lone: LoneRecording, scan: Scan, arrival_of: Callable[[Reading, Game], Arrival]) -> Found:
        """The recording joins a stored game, or takes the play-by-play that a look-up finds, or stands alone."""
        self._register.refresh()
        clues, stored = lone.clues._replace(on_screen=scan.teams), lone.stored
        alone = arrival_of(*named_game(clues.title, Path(lone.recordings[0].path), scan, self._given))
        if (
            stored is None
            and alone.game_id != NEW_GAME
            and (game_id := self._stored_text(clues, scan, lone.recordings))
        ):
            return Found(replace(alone, game_id=game_id), (f"It is taken for a recording of {game_id}.",))
        alone = replace(alone, game_id=stored.game.id if stored else NEW_GAME)
        # A text is placed by the clock, so a club's own footage is not looked up.
        if not (self._lookup.is_on and wants_text(stored) and (scan.clock or clues.title.sport)):
            is_guess = not (lone.is_surely_a_game or scan.clock or self._given.sport or clues.title.sport)
            return Found(alone, (BY_COLOURS.format(sport=scan.sport),) * is_guess)
        try:
            return self._looked_up(clues, scan, alone, arrival_of)
        except UnreachableError as error:
            return Found(
                alone, (f"Its play-by-play could not be looked up ({error}). Adding it again will try again.",), True
            )

    @staticmethod
    def _refusal(video: Path, cause: str, *, only_games: bool) -> BadInputError:
        return (
            PassedOverError(video, f"passed over: {cause}")
            if only_games
            else UnansweredError(video, Question(Wanted.SPORT, cause))
        )

    def _games_with_text(self) -> Iterator[Game]:
        return (
            each.game
            for each in self._register.summaries.values()
            if each.game.play_by_play or not each.game.recordings
        )

    def _stored_with(self, recordings: tuple[Recording, ...]) -> tuple[StoredGame | None, tuple[Recording, ...]]:
        """The game that has this footage, or an earlier part of it, and then the whole recording."""
        library, paths = self._register.library, [Path(each.path) for each in recordings]
        for summary in self._register.summaries.values():
            had = [Path(each.path) for each in summary.game.recordings]
            beside = [path for path in had if path.parent == paths[0].parent and path not in paths and path.exists()]
            if beside and len(whole := recordings_among([*beside, *paths])) == 1:
                return library.stored(summary.game.id), examine(whole[0])
        sharing = (library.stored(summary.game.id) for summary in self._register.sharing(recordings))
        return next((stored for stored in sharing if is_same_footage(stored, recordings)), None), recordings

    def _stored_text(self, clues: Clues, scan: Scan, recordings: Sequence[Recording]) -> str | None:
        library = self._register.library
        likely = candidates(clues, self._games_with_text())[:MOST_TRIED]
        chosen = _best_fit(((odds, library.stored(game.id).game) for odds, game in likely), scan)
        if chosen is None:
            return None
        game, report = chosen
        had = sum(event.clip is not None for event in game.events)
        if game.recordings and had >= report.placed and all(Path(each.path).exists() for each in game.recordings):
            reason = f"{game.id} already has a recording that shows as much"
            raise UnansweredError(recordings[0].path, Question(Wanted.GAME, reason, (game.id,)))
        return game.id

    def _looked_up(
        self, clues: Clues, scan: Scan, alone: Arrival, arrival_of: Callable[[Reading, Game], Arrival]
    ) -> Found:
        listed, texts, readings = self._lookup.candidates(clues)[:MOST_TRIED], [], {}
        for odds, each in listed:
            try:
                reading = self._lookup.read(each, self._given)
            except BadInputError:  # it has not started, or its provider has no commentary
                continue
            if reading and reading.sport == scan.sport:
                readings[reading.source] = reading
                texts.append((odds, reconcile([reading], self._given)))
        if chosen := _best_fit(texts, scan):
            game, _ = chosen
            known = None if alone.game_id == NEW_GAME else alone.game_id
            arrival = replace(arrival_of(readings[game.source], game), game_id=known, file_stamp=None)
            return Found(arrival, awaits_text=not game.finished)
        note = (
            "The play-by-play that was found does not surely fit it." if texts else "No play-by-play was found for it."
        )
        is_recent = clues.file_day is not None and (datetime.date.today() - clues.file_day).days <= 1
        return Found(alone, (note,), is_recent and any(not each.is_over for _, each in listed))


def wants_text(stored: StoredGame | None) -> bool:
    """It has none, or only the start of one that came from an address."""
    if stored is None or not stored.has_text:
        return True
    return not stored.game.finished and any(each.origin.startswith("http") for each in stored.readings)


def _best_fit(texts: Iterable[tuple[float, Game]], scan: Scan) -> tuple[Game, Report] | None:
    """By the odds of its name, and then of its events against the pictures."""
    aligned = ((odds, game, align(game, scan).report) for odds, game in texts)
    return sure_of([(odds + report.fit, (game, report)) for odds, game, report in aligned if not report.is_other_game])
