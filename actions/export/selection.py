"""What is exported."""

from dataclasses import dataclass

from actions import wording
from actions.reel.look.club import Club
from actions.reel.look.graphics import Look, Title, highlights_title
from actions.reel.pick import Pick, is_recorded
from actions.reply import Reply
from annotation.errors import MatchreelError
from annotation.model import Game
from indexer.hit import Hit

LOWEST_PRIORITY_SHOWN = 2  # of a whole game; with every foul, its reel would be the game


@dataclass(frozen=True)
class Selection:
    title: Title
    look: Look
    hits: tuple[Hit, ...]  # for tables
    picks: tuple[Pick, ...]  # for all that points into a recording

    def recorded(self) -> tuple[Pick, ...]:
        if not self.picks:
            raise MatchreelError("none of these events is recorded, so they can only be exported as .csv or .json")
        return self.picks


def select_game(game: Game, club: Club) -> Selection:
    hits = tuple(Hit(game, event) for event in game.events)
    picks = (Pick.whole(hit) for hit in hits if is_recorded(hit) and hit.event.priority <= LOWEST_PRIORITY_SHOWN)
    return Selection(highlights_title(game), Look(club), hits, tuple(picks))


def select_answer(question: str, reply: Reply, club: Club) -> Selection:
    if plan := reply.plan:
        # With spoilers off a reply lists no events, though its reel has them.
        return Selection(plan.title, plan.look, reply.hits or tuple(pick.hit for pick in plan.picks), plan.picks)
    if not reply.hits:
        raise MatchreelError(f"nothing to export for {question!r}: {reply.text}")
    picks = tuple(Pick.whole(hit) for hit in reply.hits if is_recorded(hit))
    return Selection(Title(wording.capitalised(question)), Look(club), reply.hits, picks)
