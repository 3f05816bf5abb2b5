"""One scoreboard that has been found, read frame after frame."""

from annotation.video.scoreboard.anchor import Anchor, Match
from annotation.video.scoreboard.layout import Layout
from annotation.video.scoreboard.notation import Notation, Shown
from annotation.video.scoreboard.panel import Panel
from annotation.video.scoreboard.picture import Box, Frame, Picture
from annotation.video.scoreboard.sighting import Sighting
from annotation.video.scoreboard.words import Role

# Correlations with the anchor:
WORTH_READING = 0.33
SURELY_THERE = 0.6  # even with no clock on it, as at "END 1ST"
FIRST_FRAMES, NAMES_EVERY = 48, 5  # after the first frames, the teams are read only now and then


class Board:
    def __init__(self, layout: Layout, picture: Picture, still_edges: Picture, notation: Notation) -> None:
        self._notation = notation
        self._ticks = layout.ticks  # the surveys that saw the clock count up, less those that saw it count down
        self._frames = 0
        boxes = (box for role, part in layout.parts.items() if role not in ("counter", "added") for box in part.boxes)
        margin = layout.clock.height / 2
        self.anchor = Anchor(picture, still_edges, Box.around(boxes).grown(margin, margin))
        self._panels = {role: Panel(role, part, notation) for role, part in layout.parts.items()}

    def revise(self, layout: Layout, picture: Picture) -> bool:
        """Take in a later survey. False if it gives way to another scoreboard that the survey found."""
        right, down = shift = self.anchor.find(picture).shift
        parts = {role: part.moved(-right, -down) for role, part in layout.parts.items()}
        if not (clock := self._panels["clock"]).is_at(parts["clock"]):
            return clock.withstands(parts["clock"], picture, shift)
        self._ticks += layout.ticks
        for role, part in parts.items():
            if not (panel := self._panels.get(role)) or not panel.withstands(part, picture, shift):
                self._panels[role] = Panel(role, part, self._notation)
        return True

    def read(self, frame: Frame, match: Match) -> Sighting | None:
        """None if this board is not in the frame."""

        def texts(role: Role) -> list[str]:
            return self._panels[role].read(frame.picture, match.shift) if role in self._panels else []

        if match.correlation < WORTH_READING:
            return None
        shown = next(map(self._notation.time_in, texts("clock")), None)
        if shown is None and match.correlation < SURELY_THERE:
            return None
        score = (int(points[0]), int(points[1])) if (points := texts("score")) else None
        if shown is None:
            return Sighting(frame.time, score=score)
        self.anchor.confirm(frame.picture, match)
        self._frames += 1
        period = next(map(self._notation.period_in, texts("period")), None)
        names = texts("team") if self._frames <= FIRST_FRAMES or not self._frames % NAMES_EVERY else []
        teams = (names[0], names[1]) if names else None
        if shown.seconds in self._notation.regular_ends and (counter := texts("counter")):
            shown = _with_counter(shown, self._notation.time_in(counter[0]))
        clock = self._counted_on(shown, period)
        return Sighting(frame.time, True, clock, period, score, teams, added_time=bool(texts("added")))

    def _counted_on(self, shown: Shown, period: int | None) -> Shown | None:
        """A clock that counts down where the sport's counts up. Its extra periods are of no known length."""
        rules = self._notation.rules
        if self._ticks * self._notation.direction >= 0:
            return shown
        if shown.seconds > rules.period_seconds or (period or 1) > rules.periods:
            return None
        return shown._replace(seconds=rules.period_seconds - shown.seconds)


def _with_counter(frozen: Shown, counter: Shown) -> Shown:
    """Some second counters start from zero, and some go on from the frozen time."""
    return counter if counter.seconds >= frozen.seconds else counter._replace(seconds=frozen.seconds + counter.seconds)
