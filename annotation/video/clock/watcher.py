"""Watching one part of a recording for scoreboards, in a single pass."""

from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np

from annotation.sports import Sport
from annotation.video.clock.board import Board
from annotation.video.clock.notation import Notation
from annotation.video.clock.picture import Frame, Picture
from annotation.video.clock.sighting import Sighting
from annotation.video.clock.survey import FEWEST_READINGS, Survey

STEPS = 0.5, 2.0  # the least and most seconds between frames
FRAMES_WANTED = 1500  # of a recording, within those steps
CLOSEST_FRAMES = 0.2  # seconds
MOST_LINES = 720  # of a picture; larger ones are shrunk
MOST_BOARDS = 4
# In frames:
SURVEY_FRAMES = 8
BACKLOG = 32  # kept without a clock, to be read once their scoreboard is found
LONGEST_WAIT_TO_FIND = 64  # between searches with the detector, when no ticking digit prompts one
LONGEST_WAIT_TO_COMPLETE = 512  # between searches for a part that a known scoreboard lacks


def sampling_step(duration: float, sport: Sport) -> float:
    """Seconds between the frames that a watcher should see."""
    return float(np.clip(duration / FRAMES_WANTED, *STEPS))


class _Patience:
    """Waits twice as long before each new try at something costly."""

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self.reset()

    def reset(self) -> None:
        self._wait, self._waited = SURVEY_FRAMES, 0

    def runs_out(self) -> bool:
        """Call once a survey's worth of frames."""
        self._waited += SURVEY_FRAMES
        if self._waited < self._wait:
            return False
        self._wait, self._waited = min(2 * self._wait, self._longest), 0
        return True


class ScoreboardWatcher:
    def __init__(self, sport: Sport) -> None:
        self._notation = Notation(sport)
        self._sightings: dict[float, Sighting] = {}
        self._boards: deque[Board] = deque(maxlen=MOST_BOARDS)
        self._backlog: deque[Frame] = deque(maxlen=BACKLOG)
        self._unsurveyed = 0  # frames at the end of the backlog
        self._lately_read: list[Frame] = []
        self._last: Frame | None = None
        self._to_find = _Patience(LONGEST_WAIT_TO_FIND)
        self._to_complete = _Patience(LONGEST_WAIT_TO_COMPLETE)
        self._to_unfreeze = _Patience(LONGEST_WAIT_TO_FIND)

    def see(self, time: float, luma: Picture) -> None:
        """Take the next frame, as an upright grey picture."""
        if self._last and time - self._last.time < CLOSEST_FRAMES:
            return
        frame = Frame(time, _working_copy(luma))
        if self._last and frame.picture.shape != self._last.picture.shape:
            self._start_afresh()
        self._last = frame
        if self._read(frame):
            self._lately_read.append(frame)
            if len(self._lately_read) == SURVEY_FRAMES:
                self._review(self._lately_read)
                self._lately_read = []
        else:
            self._backlog.append(frame)
            self._unsurveyed += 1
            if self._unsurveyed == SURVEY_FRAMES:
                self._search(thoroughly=self._to_find.runs_out())

    def finish(self) -> list[Sighting]:
        self._start_afresh()
        return [self._sightings[time] for time in sorted(self._sightings)]

    def _start_afresh(self) -> None:
        if len(self._backlog) >= FEWEST_READINGS:
            self._search(thoroughly=True)
        self._boards.clear()
        self._backlog.clear()
        self._unsurveyed, self._lately_read = 0, []

    def _read(self, frame: Frame) -> bool:
        """Note what the frame's scoreboard says, and tell whether that includes the clock."""
        self._sightings[frame.time] = Sighting(frame.time, visible=False)
        matches = [(board.anchor.find(frame.picture), board) for board in self._boards]
        for match, board in sorted(matches, key=lambda pair: -pair[0].correlation):
            if sighting := board.read(frame, match):
                self._sightings[frame.time] = sighting
                if sighting.clock:
                    return True
        return False

    def _search(self, *, thoroughly: bool) -> None:
        """Look for a new scoreboard in the latest frames that had no clock."""
        self._unsurveyed = 0
        survey = Survey(list(self._backlog)[-SURVEY_FRAMES:], self._notation)
        if (thoroughly or survey.sees_ticking) and (board := self._board_in(survey)):
            self._boards.appendleft(board)
            self._backlog = deque((frame for frame in self._backlog if not self._read(frame)), BACKLOG)
            self._to_complete.reset()

    def _review(self, frames: Sequence[Frame]) -> None:
        """Survey again if these frames' scoreboard seems to have more to tell, and keep the better view of it."""
        before = [self._sightings[frame.time] for frame in frames]
        if not self._seems_incomplete(before):
            return
        if (board := self._board_in(Survey(frames, self._notation))) is None:
            return
        after = [board.read(frame, board.anchor.find(frame.picture)) or Sighting(frame.time) for frame in frames]
        if _completeness(after) > _completeness(before):
            picture = frames[-1].picture
            self._boards.remove(max(self._boards, key=lambda known: known.anchor.find(picture).correlation))
            self._boards.appendleft(board)
            self._sightings.update((sighting.time, sighting) for sighting in after)

    def _seems_incomplete(self, sightings: Sequence[Sighting]) -> bool:
        clocks = {sighting.clock.seconds for sighting in sightings if sighting.clock}
        if clocks <= self._notation.regular_ends:
            return self._to_unfreeze.runs_out()
        self._to_unfreeze.reset()
        whole = len(clocks) > 1 and any(s.period for s in sightings) and any(s.score for s in sightings)
        return not whole and self._to_complete.runs_out()

    def _board_in(self, survey: Survey) -> Board | None:
        layout = survey.layout()
        return layout and Board(layout, survey.picture, survey.edges, self._notation)


def _completeness(sightings: Sequence[Sighting]) -> tuple[bool, int]:
    """A moving clock counts first, then how many other parts were read in most frames."""
    moves = len({sighting.clock for sighting in sightings if sighting.clock}) >= FEWEST_READINGS
    parts = zip(*((sighting.clock, sighting.period, sighting.score) for sighting in sightings), strict=True)
    return moves, sum(part.count(None) < len(part) / 2 for part in parts)


def _working_copy(luma: Picture) -> Picture:
    scale = MOST_LINES / min(luma.shape)
    if scale >= 1:
        return luma.copy()
    return cv2.resize(luma, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR if scale > 0.5 else cv2.INTER_AREA)
