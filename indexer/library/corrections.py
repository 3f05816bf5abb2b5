"""What a person has changed about a game's events. It outlives reading and aligning the game again."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annotation.drama import rate
from annotation.errors import MatchreelError
from annotation.model import ROLES, ClipPart, Event, Game, Score, Span, check_clip
from annotation.reconcile.credit import credited_side
from annotation.sports import sport_named

Words = Annotated[str, Meta(max_length=80)]
DO_NOT_ADD_UP = "As corrected, the events do not add up to the result, so the running score is left out."


class Correction(Struct, frozen=True):
    """None leaves a thing as it was found, and an empty name says that it is not known."""

    clip: Span | None = None
    hidden: bool = False
    verdict: bool | None = None  # whether the clip shows the event. If not, the event stays and has no clip
    player: Words | None = None
    team: Words | None = None
    type: Words | None = None

    def check(self, game: Game) -> None:
        if self.clip is not None:
            check_clip(self.clip, game.recorded_seconds)
        if self.team and self.team not in game.teams:
            raise MatchreelError(f"the team is {game.home} or {game.away}")
        if self.type == "":
            raise MatchreelError("an event needs a kind")

    def applied_to(self, event: Event, game: Game) -> Event:
        if self.type not in (None, event.type):
            event = replace(event, type=self.type, tags=(), points=sport_named(game.sport).points_for(self.type or ""))
        if self.team is not None and (self.team or None) != event.team and self.team in ("", *game.teams):
            # Whoever else had a part in it was of the wrong side too.
            others = dict.fromkeys(ROLES[1:]) if event.team and self.team else {}
            event = replace(event, team=self.team or None, **others)
        if self.player is not None:
            event = replace(
                event, player=self.player or None, assist=None if event.assist == self.player else event.assist
            )
        return self._placed(event)

    def _placed(self, event: Event) -> Event:
        if self.verdict is False:
            return replace(event, clip=None, parts=(), moment=None, confidence=None)
        if self.clip is None:
            return replace(event, confidence=1.0) if self.verdict and event.clip else event
        start, end = self.clip
        moment = event.moment if event.moment is not None and start <= event.moment <= end else (start + end) / 2
        return replace(event, clip=self.clip, parts=(ClipPart("action", self.clip),), moment=moment, confidence=1.0)


def corrected(game: Game, corrections: Mapping[str, Correction]) -> Game:
    """Hidden events are still in it."""
    events = (fix.applied_to(event, game) if (fix := corrections.get(event.id)) else event for event in game.events)
    new = replace(game, events=tuple(events))
    pairs = list(zip(game.events, new.events, strict=True))
    rescored = [at for at, (was, now) in enumerate(pairs) if _gain(was, game) != _gain(now, game)]
    stale = [was.type != now.type or bool(rescored and now.points) for was, now in pairs]
    if rescored:
        new = _recounted(game, new, rescored[0])
    if not any(stale):
        return new
    choices = zip(new.events, rate(new).events, stale, strict=True)
    return replace(new, events=tuple(rated if is_stale else event for event, rated, is_stale in choices))


def _recounted(old: Game, new: Game, first_change: int) -> Game:
    """A play-by-play states its result, which stands. Any other result was only counted, and is counted again."""
    before, after = list(_running_scores(old)), list(_running_scores(new))
    was_counted = not old.play_by_play and before[-1] == (old.score or (0, 0))
    if was_counted or (after[-1] and after[-1] == old.score):
        events = (replace(event, score=score) for event, score in zip(new.events, after, strict=True))
        return replace(new, events=tuple(events), score=after[-1])
    events = (replace(event, score=None) if at >= first_change else event for at, event in enumerate(new.events))
    return replace(new, events=tuple(events), doubts=(*new.doubts, DO_NOT_ADD_UP))


def _running_scores(game: Game) -> Iterator[Score | None]:
    score: Score | None = (0, 0)
    for gain in (_gain(event, game) for event in game.events):
        score = (score[0] + gain[0], score[1] + gain[1]) if score and gain else None
        yield score


def _gain(event: Event, game: Game) -> Score | None:
    """None for points of nobody knows whom."""
    side = credited_side(event.team, event.tags, game.teams) if event.points else 0
    return None if side is None else (0, event.points) if side else (event.points, 0)
