"""What a follow-up keeps of the last Query: its pronouns filled in, and what it takes off gone."""

from msgspec.structs import replace

from annotation.names import fold
from indexer import kinds
from indexer.catalog import Catalog
from indexer.filters import (
    Clips,
    Distance,
    Fixture,
    Kind,
    Outcome,
    Player,
    Team,
    TimeFilter,
    Words,
    chooses_games,
    is_subject,
)
from indexer.query import Query, edition_of
from indexer.search import find_games
from nlu.parse import Sense
from nlu.reading.context import Context
from nlu.reading.parts import Parts
from nlu.reading.program import WHAT

OF_THE_GAME = ("highlights", "score", "where", "referee", "attendance", "lineup", "opponent")
OF_THE_SUBJECT = ("stats", "record", "standing", "lineup", "opponent")
OF_THE_LEADER = ("show", "events", "when", "how", "count")
OF_ALL_THEIR_GAMES = ("record", "standing", "streak", "average")


class Pointing:
    def __init__(self, intent: str, parts: Parts, last: Context, catalog: Catalog) -> None:
        self._intent, self._parts, self._last, self._catalog = intent, parts, last, catalog
        self._new, self._has, self._focus = parts.query, parts.has, last.focus

    def kept(self) -> Query:
        narrows_the_list = self._intent in ("refine", "add", "events") and self._new.filters
        kept = self._last.origin if self._last.origin and narrows_the_list else self._last.query
        if other := self._the_other(kept):
            return other
        only_changes = self._intent in ("refine", "add") and not self._has("that_game")
        if not only_changes or (self._has("he", "they") and (self._new.on(Kind) or not self._new.filters)):
            kept = self._with_pronouns(self._for_the_operation(self._from_the_answer(kept)))
        return self._stepped(self._lifted(kept))

    def in_focus(self, kept: Query) -> Query:
        games = self._focus.games
        return kept.dropping(chooses_games).adding(games) if games else kept

    def without_subjects(self, kept: Query) -> Query:
        """ "Against Peru" named a game only together with the subject."""
        named_a_game = self._focus.game and any(map(chooses_games, kept.filters))
        return (self.in_focus(kept) if named_a_game else kept).dropping(is_subject).but(pick=None)

    def _the_other(self, kept: Query) -> Query | None:
        """The other team in that game, or the other game of those."""
        game, team = self._focus.game, self._focus.team
        if (
            not self._has("other")
            or game is None
            or not all(map(chooses_games, self._new.filters))
            or self._new.has(Team)
            or self._has("he")
        ):
            return None
        if kept.party and team and not self._has("game") and not any(map(chooses_games, self._new.filters)):
            return self.in_focus(kept).dropping(is_subject).adding(replace(team, part="opponent")).but(pick=None)
        if kept.party or any(map(chooses_games, self._new.filters)):
            return kept.dropping(chooses_games).adding(replace(game, negated=True))
        return (
            kept.without(Outcome)
            .dropping(lambda each: each.slot in ("id", "stage"))
            .adding(replace(game, negated=True))
        )

    def _from_the_answer(self, kept: Query) -> Query:
        """An answer that named games or a leader is about them, however they were found."""
        if kept.rows == "games" and self._focus.games and self._intent not in ("games", "count"):
            kept = self.in_focus(kept.without(WHAT | TimeFilter)).but(having=None, pick=None)
            if self._has("he", "they") or self._intent in OF_THE_SUBJECT:
                return kept
            return kept.dropping(lambda each: is_subject(each) and (isinstance(each, Team) or self._intent != "show"))
        leader = {"players": self._focus.player, "teams": self._focus.team}.get(kept.rows)
        return (
            kept.adding(leader)
            if leader and kept.rank and self._intent in OF_THE_LEADER and not self._new.party
            else kept
        )

    def _for_the_operation(self, kept: Query) -> Query:
        intent, focus = self._intent, self._focus
        if intent in (*OF_THE_GAME, *OF_THE_SUBJECT) and (focus.games or intent != "opponent"):
            kept = kept.without(WHAT).but(having=None, pick=None)
        if intent == "whether" and (self._has("play", "start") or self._new.has(Outcome)) and not self._new.on(Kind):
            kept = kept.without(WHAT | TimeFilter).but(having=None, pick=None)
        if intent == "standing" and self._parts.pick and not self._has("they"):
            kept = self._with_its_group(kept.dropping(lambda each: is_subject(each) or isinstance(each, Outcome)))
        for kind in kept.on(Kind) if intent in OF_ALL_THEIR_GAMES else ():
            kept = kept.swapping(kind, kinds.without_feats(kind))
        is_their_best = intent == "highlights" and kept.party and not focus.game
        if (intent in OF_THE_GAME or self._has("that_game")) and focus.games and not is_their_best:
            kept = self.in_focus(kept.without(TimeFilter)).but(pick=None)
            is_of_both_sides = focus.game and not self._has("he", "they") and intent not in OF_THE_SUBJECT
            kept = kept.dropping(is_subject) if is_of_both_sides else kept
        if intent in OF_ALL_THEIR_GAMES or self._has("anywhere") or (self._has("he") and self._has("other")):
            kept = kept.dropping(lambda each: chooses_games(each) and each.slot != "group").but(pick=None)
        return kept

    def _with_its_group(self, kept: Query) -> Query:
        """After a group's game, "who came last?" asks of that group."""
        in_focus = self._catalog.numbers_of(self._focus.game) if self._focus.game else ()
        for game in (self._catalog.games[number] for number in in_focus):
            if game.group:
                return kept.dropping(chooses_games).adding(Fixture("group", (fold(game.group),)), *edition_of(game))
        return kept

    def _with_pronouns(self, kept: Query) -> Query:
        player, team = self._focus.player, self._focus.team
        if self._has("him") and player and self._intent == "players" and self._new.on(Kind):  # "who fouled him?"
            return kept.dropping(lambda each: isinstance(each, Player) or is_subject(each)).adding(
                replace(player, part="other")
            )
        if self._has("he") and player and not self._new.players and kept.players != [player]:
            return kept.dropping(lambda each: isinstance(each, Player) or is_subject(each)).adding(player)
        if team and self._has("them") and not self._new.has(Team) and (self._new.has(Outcome) or self._has("against")):
            rest = kept.dropping(lambda each: is_subject(each) or chooses_games(each))
            return rest.adding(replace(team, part="opponent"))  # "who knocked them out?"
        needs_a_team = self._has("they") or (self._intent in ("record", "opponent") and not kept.party)
        if needs_a_team and team and not self._new.party and kept.teams != [team]:
            rest = self.in_focus(kept) if kept.on(Team, "team opponent") and self._focus.game else kept
            return rest.dropping(lambda each: is_subject(each) or isinstance(each, Outcome)).adding(team)
        return kept

    def _lifted(self, kept: Query) -> Query:
        lifted = self._parts.lifted
        if self._has("there") and self._new.on(Kind) and not self._has("he", "they", "it"):
            return self.without_subjects(kept)  # "were there any own goals?"
        if self._has("both") and self._has("game"):
            return self._without_any(kept, "game")
        if self._has("all") and not (lifted or self._new.party) and self._intent in ("events", "refine", "show"):
            return self._without_any(kept, "event")
        for use in lifted:
            kept = _without_named(kept, use.sense) if use.sense else self._without_any(kept, use.entity)
        return kept

    def _without_any(self, kept: Query, entity: str) -> Query:
        """The whole tournament, both teams, the whole game, all his goals."""
        if entity == "game" or (entity == "team" and kept.players):
            return kept.dropping(chooses_games).but(pick=None)
        if entity in ("player", "team"):
            return self.without_subjects(kept)
        if entity == "time":
            return kept.without(TimeFilter)
        kept = kept.dropping(lambda each: isinstance(each, Words | Distance | Clips | TimeFilter) or each.negated)
        for kind in kept.on(Kind):
            kept = kept.swapping(kind, kinds.without_details(kind) or kind)
        if self._has("he", "they"):
            kept = kept if self._has("that_game") else kept.dropping(chooses_games)
        elif self._new.on(Kind) and any(map(chooses_games, kept.filters)):
            kept = self.without_subjects(kept)  # "all the goals"
        return kept.but(pick=None, having=None)

    def _stepped(self, kept: Query) -> Query:
        """To the subject's next game, or the one before."""
        step, games = self._parts.step, self._focus.games
        subjects = [*filter(is_subject, self._new.filters)] or [*filter(is_subject, kept.filters)]
        subjects = subjects or [*filter(None, [self._focus.team])]
        if not (step and games and subjects):
            return kept
        here = self._catalog.numbers_of(games)
        theirs = find_games(self._catalog, Query(filters=tuple(subjects)))[0]
        beyond = (
            theirs[theirs > here.max(initial=-1)][:1]
            if step > 0
            else theirs[theirs < here.min(initial=len(self._catalog.games))][-1:]
        )
        return kept.dropping(chooses_games).adding(*subjects, self._catalog.game_filter(*beyond))


def _without_named(kept: Query, sense: Sense) -> Query:
    """Not just the penalties; not Ghana, Senegal. A name goes whatever part it had."""
    named = {each.keys if isinstance(each, Team | Player) else each for each in sense.filters}
    kept = kept.dropping(lambda each: (each.keys if isinstance(each, Team | Player) else each) in named)
    for kind in (each for each in kept.filters if isinstance(each, Kind) and sense.name in each.names):
        rest = tuple(name for name in kind.names if name != sense.name)
        kept = kept.swapping(kind, *[Kind(rest)] * bool(rest))
    return kept
