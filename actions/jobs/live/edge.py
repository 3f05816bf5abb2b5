"""What can be relied on at the growing end of a recording, where the evidence is still coming in."""

from annotation.alignment.footage import Footage
from annotation.alignment.scoreboard import standing_scores
from annotation.model import HIGHLIGHT, Event, Game, GameTime, Scan, Span

# In seconds:
SETTLED = 20  # after a moment that only the cuts tell of, by when its replays have begun
SETTLED_BY_CLOCK = 8  # where a clock that stops tells the second
ON_SCREEN = 5  # since its last sighting
TRUSTED_AFTER_A_LEAP = 120  # a clock that has leapt ahead may be another game's
LEAP = 30
LAST_SECONDS = 30  # a scoreboard may go this long before the clock runs out
LEAST_CONFIDENCE, LEAST_ALONE = 0.3, 0.6  # with the score on screen, and without


def action_of(event: Event) -> Span | None:
    action = [part.span for part in event.parts if part.role == "action"]
    return Span(action[0].start, action[-1].end) if action else event.clip


class Edge:
    def __init__(self, game: Game, scan: Scan) -> None:
        self._game, self._scan, self._rules = game, scan, game.rules
        footage = Footage(scan, game.rules, {})
        self._timeline, self._delay = footage.timeline, footage.timing.score_delay[1]
        self._score = next(reversed(standing_scores(scan.scores)), None)
        self.reached = self._timeline.time_at(max(self._timeline.last_read - 1, 0))
        self.without_clock = scan.duration - self._timeline.last_read  # seconds

    @property
    def is_played_out(self) -> bool:
        """Whether the recording has come to the end of the last period that is known of."""
        timed = (event.period for event in self._game.events if event.period != self._rules.shootout_period)
        return self.has_passed(max([self._rules.periods, *timed]))

    def has_passed(self, period: int) -> bool:
        slack = LAST_SECONDS if not self._rules.clock_stops or self.without_clock > LAST_SECONDS else 1
        return self.reached is not None and self.reached >= GameTime(period, self._rules.length(period) - slack)

    def is_sure_of(self, event: Event) -> bool:
        """That its clip shows it, and that its action is all there."""
        action, end = action_of(event), self._scan.duration
        if action is None or event.moment is None or event.type == HIGHLIGHT or action.end >= end - 0.1:
            return False
        if event.points and (shown := self._is_on_screen(event, event.moment)) is not None:
            is_ours = bool(event.text) or not self._follows_a_leap(event.moment)
            return shown and is_ours and (event.confidence or 0) >= LEAST_CONFIDENCE
        wait = SETTLED_BY_CLOCK if self._rules.clock_stops else SETTLED
        return (event.confidence or 0) >= LEAST_ALONE and end - event.moment >= wait and self._has_gone_by(event)

    def _is_on_screen(self, event: Event, moment: float) -> bool | None:
        """None where the scoreboard has not said."""
        if self._score is None:
            return None
        if not event.text or (event.score and sum(self._score.score) >= sum(event.score)):
            return True
        denies = self._score.end > min(moment + self._delay, self._scan.duration - ON_SCREEN)
        return False if denies and event.score else None

    def _has_gone_by(self, event: Event) -> bool:
        """A text may be ahead of the recording, and its stamp may stand for a whole minute."""
        period, elapsed = self._rules.time_of(event)
        latest = GameTime(period, elapsed + (60 if event.clock is None else 0))
        return self.reached is not None and (self.reached >= latest or self.without_clock > SETTLED)

    def _follows_a_leap(self, moment: float) -> bool:
        """A game that is on never gains on the recording, as the highlights of another at half-time would."""
        start = max((edit for edit in self._timeline.edits if edit <= moment), default=None)
        if start is None or self._timeline.last_read - start > TRUSTED_AFTER_A_LEAP:
            return False
        timed = ((time, when) for time in range(int(start) - 1, -1, -1) if (when := self._timeline.time_at(time)))
        (then, before), after = next(timed, (0, None)), self._timeline.time_at(moment)
        if before is None or after is None:
            return False
        played = after.elapsed - (before.elapsed if after.period == before.period else 0)
        return played > (moment - then if after.period == before.period else moment - start + 60) + LEAP
