"""Following teams and players, and what is new."""

import time

import numpy as np
from msgspec.structs import replace

from actions import wording
from actions.answer import text
from actions.answer.answer import Answer, Offer, Request
from actions.answer.followers import MOST_FOLLOWED, STALE_AFTER, Followed
from actions.answer.heading import heading
from actions.answer.memory import Memory
from actions.answer.text import say
from indexer import kinds
from indexer.catalog import Catalog
from indexer.filters import Fixture, Kind, Player, Team
from indexer.query import Query
from nlu.reading.parts import Parts
from nlu.reading.settle import settle

INTENTS = ("follow", "unfollow", "following", "news", "catch_up")
MOST_LISTED = 10


def highlights_of(game_id: str) -> Request:
    return Request(Query("highlights", (Fixture("id", (game_id,)),)))


class Following:
    def __init__(self, memory: Memory, user: str, catalog: Catalog, *, spoilers: bool) -> None:
        self._memory, self._user, self._catalog, self._spoilers = memory, user, catalog, spoilers
        self._follower = memory.follower(user)

    def answer(self, intent: str, parts: Parts) -> Answer:
        if intent in ("news", "catch_up"):
            return self._news()
        if intent == "following":
            return Answer("chat", self._state())
        return self._follow(parts) if intent == "follow" else self._unfollow(parts)

    def _follow(self, parts: Parts) -> Answer:
        now, wanted = time.time_ns(), []
        plays = tuple(kinds.without_feats(kind) for kind in parts.query.on(Kind))
        called = heading(self._catalog, Query(filters=plays)).lower() if plays else ""
        for who in (each for each in _names_in(parts) if not each.negated):
            settled = settle(Query(filters=(replace(who, part="subject"),)), None, self._catalog, spoilers=True)
            if settled.choice:
                names = [name for option in settled.choice.options for name in self._names_of(option)]
                return Answer(
                    "clarify", say("follow_which", names=" or ".join(f"“follow {name}”" for name in names[:4]))
                )
            wanted += [
                Followed(name, now, isinstance(who, Team), plays, called)
                for name in self._names_of(*settled.query.filters)
            ]
        unknown = _absent_in(parts)
        wanted += [Followed(name, now, None, plays, called) for name in unknown]
        if not wanted:
            return Answer("clarify", say("follow_whom"))
        had = self._follower.followed
        known = {(each.name, each.plays) for each in had}
        followed = (*had, *(each for each in wanted if (each.name, each.plays) not in known))
        if len(followed) > MOST_FOLLOWED:
            return Answer("none", say("follow_too_many", most=MOST_FOLLOWED))
        self._keep(followed=followed)
        doubts = (say("follow_unknown", names=", ".join(unknown)),) if unknown else ()
        return Answer("chat", text.lines(self._state(), say("follow_promise")), doubts=doubts)

    def _unfollow(self, parts: Parts) -> Answer:
        had = self._follower.followed
        names = [*(name for who in _names_in(parts) for name in self._names_of(who)), *_absent_in(parts)]
        if not names and len(had) > 1 and not parts.has("all", "every", "everyone"):
            return Answer("clarify", text.lines(self._state(), say("unfollow_whom")))
        kept = tuple(each for each in had if names and not any(map(each.is_called, names)))
        self._keep(followed=kept)
        dropped = ", ".join(dict.fromkeys(each.name for each in had if each not in kept))
        return Answer("chat", text.lines(dropped and say("unfollowed", names=dropped), self._state()))

    def _news(self) -> Answer:
        catalog, followed, now = self._catalog, self._follower.followed, time.time_ns()
        new = np.flatnonzero(catalog.arrivals > (self._follower.asked or now - STALE_AFTER))[::-1].tolist()
        own = [number for number in new if any(each.is_in(catalog, number) for each in followed)]
        # The catalogue may lag behind the clock, so what it holds is what has been told of.
        self._keep(asked=max(self._follower.asked, int(catalog.arrivals.max(initial=0))))
        if not new:
            return Answer("none", say("no_news"))
        games = [catalog.games[number] for number in (own or new)[:MOST_LISTED]]
        opening = "news_followed" if own else "news_of_others" if followed else "news"
        listed = (f"• {text.summary(game, spoilers=self._spoilers, venue=False)}" for game in games)
        offers = [Offer(wording.fixture(game, spoilers=False), highlights_of(game.id)) for game in games]
        more = text.and_more(len(own or new) - len(games))
        return Answer("fact", text.lines(say(opening), *listed, more), offers=offers)

    def _names_of(self, who: object) -> list[str]:
        if isinstance(who, Team):
            return [self._catalog.teams[key] for key in who.keys]
        return [person.name for person in self._catalog.people.named(who.keys)] if isinstance(who, Player) else []

    def _state(self) -> str:
        followed = self._follower.followed
        names = ", ".join(f"{each.name} ({each.plays_called})" if each.plays else each.name for each in followed)
        return say("following", names=names) if names else say("following_nobody")

    def _keep(self, **changes: object) -> None:
        self._follower = replace(self._follower, **changes)
        self._memory.keep_follower(self._user, self._follower)


def _names_in(parts: Parts) -> list[Team | Player]:
    """In "no more Arsenal", the team is ruled out or taken off, and is still the one that is meant."""
    lifted = (each for use in parts.lifted if use.sense for each in use.sense.filters)
    return [each for each in (*parts.filters, *lifted) if isinstance(each, Team | Player)]


def _absent_in(parts: Parts) -> list[str]:
    names = (text.shortened(name.strip("“”")) for name in parts.absent)
    return [name.title() if name.islower() else name for name in names]
