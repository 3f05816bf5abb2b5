"""What a follower is due of a game that is on."""

from collections.abc import Iterator
from typing import NamedTuple

from actions import wording
from actions.answer.followers import Followed, Follower
from actions.answer.text import say
from actions.bulletins import Bulletin, Bulletins
from actions.reel.highlights import choose_highlights, taste_of, without_filler
from actions.reel.look.club import Club
from actions.reel.look.graphics import Look, Title
from actions.reel.plan import ReelPlan, plan_reel
from actions.reel.scenes import Cards
from annotation.model import RIVALS, ROLES, Event, Game, Span
from indexer import kinds
from indexer.document import traits_of
from indexer.hit import Hit


class Alert(NamedTuple):
    key: str  # in its game
    caption: str
    shows: Span | int  # footage, or the highlights of a period
    withdrawn: bool = False
    is_wanted: bool = True  # else it is only to be put right, should it have been sent


class Alerts:
    """Of one state of one game."""

    def __init__(self, bulletins: Bulletins) -> None:
        self.game, self._bulletins = bulletins.game, bulletins
        self._taste = taste_of(self.game.sport)
        self._traits = [traits_of(self.game, each.event) for each in bulletins.items]
        squads = (player.name for squad in (self.game.lineups or {}).values() for player in squad)
        self._people = {*squads, *(getattr(each.event, role) for each in bulletins.items for role in ROLES)}

    def to(self, follower: Follower) -> Iterator[Alert]:
        followed = [each for each in follower.followed if each.is_among(self.game.teams, self._people)]
        for bulletin, traits in zip(self._bulletins.items, self._traits, strict=True) if followed else ():
            wanted = any(bulletin.at > each.since and self._wants(each, bulletin.event, traits) for each in followed)
            caption = caption_of(self.game, bulletin) if wanted or bulletin.has_video else ""
            if caption:
                yield Alert(bulletin.event.id, caption, bulletin.action, bulletin.withdrawn, wanted)
        for period, at in sorted(self._bulletins.periods_over.items()) if self._taste.period_reel else ():
            if period < self.game.rules.periods and any(at > each.since and not each.plays for each in followed):
                yield Alert(f"period {period}", _period_title(self.game, period), period)

    def _wants(self, followed: Followed, event: Event, traits: set[str]) -> bool:
        if not followed.plays:
            return kinds.has_any(traits, kinds.filed(self.game.sport, self._taste.alerts))
        meanings = (meaning for kind in followed.plays for meaning in kinds.meanings(kind))
        return any(
            followed.is_among([self.game.team_of(event, role)], [getattr(event, role)])
            for meaning in meanings
            if meaning.sport == self.game.sport and meaning.is_of(traits)
            for role in meaning.roles
            if role not in RIVALS or getattr(event, role)
        )


def caption_of(game: Game, bulletin: Bulletin) -> str:
    event = bulletin.event
    line = wording.dotted((wording.event_title(game, event), event.assist and f"assist {event.assist}"))
    if bulletin.withdrawn:
        return f"{say('taken_back', what=line)}\n{wording.fixture(game, spoilers=False)}"
    return f"{line}\n{game.home} {wording.score_text(event.score) if event.score else 'v'} {game.away}"


def period_reel(game: Game, period: int, club: Club) -> ReelPlan | None:
    hits = without_filler([Hit(game, event) for event in game.events if event.period == period and event.clip])
    picks = choose_highlights(hits, taste_of(game.sport).period_reel or 0, Cards.of(club)) if hits else []
    return plan_reel(Title(_period_title(game, period), wording.occasion(game)), picks, Look(club))


def _period_title(game: Game, period: int) -> str:
    name = game.rules.when(Event(id="", type="", period=period))
    return say("period_reel", period=name, game=wording.fixture(game, spoilers=False))
