"""Watching one part of a recording for scoreboards, in a single pass."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from annotation.sports import Sport
from annotation.video.decoding.frames import Outlook
from annotation.video.scoreboard.board import Board
from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.picture import Frame, Picture
from annotation.video.scoreboard.sighting import Sighting
from annotation.video.scoreboard.survey import Survey

STEPS = 0.5, 2.0  # the least and most seconds between frames
FRAMES_WANTED = 60  # of a recording, within those steps
CLOSEST_FRAMES = 0.2  # seconds
LONGEST_UNREAD = 3.1  # seconds, unless the scoreboard is then as was to be expected
FEWEST_LINES = 64  # of a picture that can hold a legible scoreboard
MOST_BOARDS = 4
FEWEST_FRAMES, BATCH = 3, 8  # in a survey
# The most batches of frames between two surveys:
LONGEST_WAIT_FOR_BOARD = 4  # frames without a clock are kept that long, to be read once their scoreboard is found
LONGEST_WAIT_FOR_PART = 4
LONGEST_ROUTINE_WAIT = 16


def sampling_step(duration: float) -> float:
    """Seconds between the frames that a watcher should see."""
    return float(np.clip(duration / FRAMES_WANTED, *STEPS))


class Backoff:
    """Waits longer before each new try at something costly."""

    def __init__(self, longest: int, growth: float = 2) -> None:
        self._longest, self._growth = longest, growth
        self._wait, self._waited = 1.0, 0

    def runs_out(self, *, waiting: bool = True) -> bool:
        self._wait, self._waited = (self._wait, self._waited + 1) if waiting else (1, 0)
        if self._waited < int(self._wait):
            return False
        self._wait, self._waited = min(self._growth * self._wait, self._longest), 0
        return True


class ScoreboardWatcher:
    def __init__(self, sport: Sport) -> None:
        self._notation = Notation(sport)
        self._sightings: dict[float, Sighting] = {}
        self._boards: deque[Board] = deque(maxlen=MOST_BOARDS)
        self._last: Frame | None = None
        self._backlog: deque[Frame] = deque(maxlen=LONGEST_WAIT_FOR_BOARD * BATCH)
        self._unsurveyed = 0  # frames at the end of the backlog
        self._recent: deque[Frame] = deque(maxlen=2 * BATCH)  # with a clock
        self._unreviewed = 0
        self._for_board, self._for_part = Backoff(LONGEST_WAIT_FOR_BOARD, 1.3), Backoff(LONGEST_WAIT_FOR_PART)
        self._routine = Backoff(LONGEST_ROUTINE_WAIT)

    def see(self, time: float, luma: Picture) -> None:
        """Take the next frame, as an upright grey picture."""
        if min(luma.shape) < FEWEST_LINES or (self._last and time - self._last.time < CLOSEST_FRAMES):
            return
        frame = Frame(time, luma)
        if self._last and frame.picture.shape != self._last.picture.shape:
            self._start_afresh()
        self._last = frame
        if self._read(frame):
            self._recent.append(frame)
            self._unreviewed = (self._unreviewed + 1) % BATCH
            if not self._unreviewed and self._review_is_due():
                self._review()
        else:
            self._backlog.append(frame)
            self._unsurveyed = (self._unsurveyed + 1) % BATCH
            if not self._unsurveyed and self._for_board.runs_out():
                self._search()

    def look_ahead(self, time: float, luma: Picture) -> Outlook:
        """What a later frame's scoreboard says of the frames since the last one seen."""
        if not self._last or luma.shape != self._last.picture.shape:
            return "read on"
        last, far = self._sightings[self._last.time], time - self._last.time > LONGEST_UNREAD
        later = next(self._boards_in(Frame(time, luma)), None)
        came_or_went = last.visible != bool(later)
        if far and (came_or_went or not self._boards or (later and not self._was_foreseeable(later[1], last))):
            return "read on"
        return "came or went" if came_or_went else "as expected"

    def finish(self) -> list[Sighting]:
        self._start_afresh()
        return self.so_far()

    def so_far(self) -> list[Sighting]:
        """One for each frame."""
        return list(self._sightings.values())

    def _start_afresh(self) -> None:
        if len(self._backlog) >= FEWEST_FRAMES:
            self._search()
        if self._unreviewed and len(self._recent) >= FEWEST_FRAMES and self._lacks_a_part():
            self._review()
        for frames in (self._boards, self._backlog, self._recent):
            frames.clear()
        self._unsurveyed = self._unreviewed = 0

    def _read(self, frame: Frame) -> bool:
        """Note what the frame's scoreboard says, and tell whether that includes the clock."""
        self._sightings[frame.time] = Sighting(frame.time, visible=False)
        for board, sighting in self._boards_in(frame):
            self._sightings[frame.time] = sighting
            if sighting.clock:
                self._boards.remove(board)
                self._boards.appendleft(board)
                return True
        return False

    def _boards_in(self, frame: Frame) -> Iterator[tuple[Board, Sighting]]:
        """The likeliest first."""
        matches = [(board.anchor.find(frame.picture), board) for board in self._boards]
        for match, board in sorted(matches, key=lambda pair: -pair[0].correlation):
            if sighting := board.read(frame, match):
                yield board, sighting

    def _was_foreseeable(self, later: Sighting, last: Sighting) -> bool:
        """The score stood, and the clock ran or stood throughout."""
        if not (later.clock and last.clock and later.score == last.score):
            return False
        run = self._notation.direction * (later.clock.seconds - last.clock.seconds)
        return run == 0 or abs(run - (later.time - last.time)) <= 1

    def _search(self) -> None:
        """Look for a new scoreboard in the latest frames that had no clock."""
        survey = Survey(list(self._backlog)[-BATCH:], self._notation)
        if layout := survey.layout():
            self._boards.appendleft(Board(layout, survey.picture, survey.edges, self._notation))
            missed = list(self._backlog)
            self._backlog.clear()
            for frame in missed:
                (self._recent if self._read(frame) else self._backlog).append(frame)
            self._routine = Backoff(LONGEST_ROUTINE_WAIT)

    def _review(self) -> None:
        """Now and then survey the scoreboard in use again, since parts of it may have been hidden or mistaken."""
        survey = Survey(list(self._recent)[-BATCH:], self._notation)
        if not (layout := survey.layout()):
            return
        if not self._boards[0].revise(layout, survey.picture):
            self._boards[0] = Board(layout, survey.picture, survey.edges, self._notation)
        for frame in self._recent:
            earlier = self._sightings[frame.time]
            if not self._read(frame):
                self._sightings[frame.time] = earlier

    def _review_is_due(self) -> bool:
        routine, for_part = self._routine.runs_out(), self._for_part.runs_out(waiting=self._lacks_a_part())
        return routine or for_part

    def _lacks_a_part(self) -> bool:
        batch = [self._sightings[frame.time] for frame in self._recent][-BATCH:]
        frozen = {sighting.clock.seconds for sighting in batch if sighting.clock} <= self._notation.regular_ends
        return frozen or sum(bool(sighting.score) for sighting in batch) < len(batch) / 2
