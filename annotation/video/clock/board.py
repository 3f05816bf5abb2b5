"""One scoreboard that has been found, read frame after frame."""

from annotation.video.clock.anchor import Anchor, Match
from annotation.video.clock.field import AT_NUMBERS, Field, clock_field
from annotation.video.clock.layout import Layout
from annotation.video.clock.notation import Notation, Shown
from annotation.video.clock.picture import Box, Frame, Picture
from annotation.video.clock.sighting import Sighting

# Correlations with the anchor:
WORTH_READING = 0.33
SURELY_THERE = 0.6  # even with no clock on it, as at "END 1ST"
LABELS_EVERY = 4  # frames between looks at the period and the teams


class Board:
    def __init__(self, layout: Layout, picture: Picture, still_edges: Picture, notation: Notation) -> None:
        self.layout, self._notation = layout, notation
        margin = layout.clock.height / 2
        self.anchor = Anchor(picture, still_edges, Box.around(layout.boxes).grown(margin, margin))
        self._clock = clock_field(layout.clock, notation)
        self._added_time = layout.added_time and clock_field(layout.added_time, notation)
        self._period = layout.period and Field(layout.period, notation.period)
        self._scores = [Field(box, notation.score, AT_NUMBERS) for box in layout.scores]
        self._teams = [Field(box, notation.team) for box in layout.teams]
        self._frames_read = 0

    def read(self, frame: Frame, match: Match) -> Sighting | None:
        """None if this board is not in the frame."""
        if match.correlation < WORTH_READING:
            return None
        clock = self._read_clock(frame, match.shift)
        if clock is None and match.correlation < SURELY_THERE:
            return None
        scores = [int(text) for field in self._scores if (text := field.read(frame, match.shift))]
        score = (scores[0], scores[1]) if len(scores) == 2 else None
        if clock is None:
            return Sighting(frame.time, score=score)
        self.anchor.confirm(frame.picture, match)
        label = self._period.read(frame, match.shift) if self._period else None
        period = self._notation.period_in(label) if label else None
        self._frames_read += 1
        names = [field.read(frame, match.shift) for field in self._teams if self._frames_read % LABELS_EVERY == 1]
        return Sighting(
            frame.time, True, clock, period, score, " ".join(filter(None, names)) if names and all(names) else None
        )

    def _read_clock(self, frame: Frame, shift: tuple[int, int]) -> Shown | None:
        if (text := self._clock.read(frame, shift)) is None:
            return None
        shown = self._notation.time_in(text)
        if (
            self._added_time
            and shown.seconds in self._notation.regular_ends
            and (text := self._added_time.read(frame, shift))
        ):
            added = self._notation.time_in(text)
            # Some second counters start from zero, and some go on from the frozen time.
            return added if added.seconds >= shown.seconds else added._replace(seconds=shown.seconds + added.seconds)
        return shown
