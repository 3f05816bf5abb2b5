"""The ways to join a follow-up to what it keeps of the last Query, each with its odds. The library decides."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from indexer import kinds
from indexer.catalog import Catalog
from indexer.filters import (
    Clips,
    Distance,
    Filter,
    Kind,
    Player,
    Team,
    TimeFilter,
    Words,
    chooses_games,
    is_subject,
    is_tournament,
)
from indexer.query import DEFAULT_SECONDS, Query, stretch
from nlu.reading.context import Context
from nlu.reading.doubts import Doubt
from nlu.reading.parts import Parts
from nlu.reading.pointing import OF_THE_GAME, Pointing
from nlu.reading.program import OPERATIONS, RESIZE, program

LIKELIER, USUAL, POSSIBLE, UNUSUAL, LETTING_GO = 1.5, 1.0, 0.6, 0.3, 0.2
Sort = Callable[[Filter], bool]
Joins = Iterator[tuple[float, Query]]


class FollowUp:
    def __init__(self, intent: str, parts: Parts, last: Context, catalog: Catalog) -> None:
        self._intent, self._parts, self._last, self._catalog = intent, parts, last, catalog
        self._new, self._has = parts.query, parts.has
        if last.query.on(Kind):  # of attempts, "the ones that they didn't score"
            self._new = self._new.swapping(Kind((kinds.SCORED,), negated=True), Kind((kinds.MISSES,)))
        self._pointing = Pointing(intent, parts, last, catalog)
        self.doubts = [Doubt("no_game_to_step_from")] * bool(parts.step and not last.focus.games)

    def queries(self) -> Joins:
        if chosen := self._among_the_listed() or self._all_namesakes():
            yield USUAL, chosen
            return
        for kind_odds, with_kinds in self._with_kinds(self._pointing.kept()):
            for name_odds, with_names in self._with_names(with_kinds):
                for odds, joined in self._with_the_rest(with_names):
                    yield kind_odds * name_odds * odds, program(self._operation(joined), joined.filters, self._parts)

    def _among_the_listed(self) -> Query | None:
        """The second one, or all but the second one."""
        parts, last, listed = self._parts, self._last.query, self._last.listed
        pick = parts.unpick or parts.pick
        if not pick or pick.by != "time" or last.rows != "events" or parts.fewest is not None:
            return None
        keys = listed[stretch(pick.first, pick.count)]
        if not keys or self._intent in OF_THE_GAME or not set(parts.filters) <= set(last.filters):
            return None
        if self._intent == "players" and last.show == "highlights":  # "who got the second?" counts goals, not clips
            return None
        is_a_choice = last.pick or last.show == "highlights" or last.edit.clips  # its filters match more than it showed
        if parts.unpick:
            others = Clips(tuple(key for key in listed if key not in keys))
            return Query(filters=(others,)) if is_a_choice else last.adding(Clips(keys, negated=True))
        operation = OPERATIONS.get(self._intent, Query())
        return program(operation, (Clips(keys), *parts.filters), Parts()) if is_a_choice and len(listed) > 1 else None

    def _all_namesakes(self) -> Query | None:
        """Both, after "which one do you mean?"."""
        query = self._last.query
        if not (self._last.asked_back and self._has("both", "all") and not self._parts.filters):
            return None
        for name in (each for each in query.filters if isinstance(each, Team | Player)):
            query = query.swapping(name, *(replace(name, keys=(key,)) for key in name.keys))
        return query

    def _with_kinds(self, kept: Query) -> Joins:
        old, new = kept.on(Kind), self._new.on(Kind)
        kept = kept.dropping(lambda each: replace(each, negated=not each.negated) in self._new.filters)
        kept = kept.adding(*(each for each in self._new.filters if isinstance(each, Kind) and each.negated))
        if new and self._asks_of_the_same_events(kept):
            yield USUAL, Query(filters=(Clips(self._last.listed), *new))
            return
        if not new or self._intent == "add" or (not old and self._has("it", "only")):
            yield USUAL, kept.adding(*new)
            return
        if (
            self._intent == "players"
            and kept.players
            and not self._has("he")
            and not _are_modifiers(new, but=kinds.SCORED)
        ):
            kept = self._pointing.without_subjects(kept)  # "who else scored?"
        rest = kept.dropping(lambda each: each in old or isinstance(each, Words | Distance | Clips))
        swapped = rest.but(pick=None, having=None).adding(*new)
        if swapped.has(TimeFilter):  # the time may have gone with the old kind of event
            keeps_time = self._intent in ("refine", "events") or self._has("it", "only")
            yield (UNUSUAL if keeps_time else LIKELIER), swapped.without(TimeFilter)
        yield from self._with_both_kinds(kept, rest, swapped) if old else [(USUAL, swapped)]

    def _with_both_kinds(self, kept: Query, rest: Query, swapped: Query) -> Joins:
        """New terms narrow the old ones, take the place of a part of them, or take their place altogether."""
        old, new, has = kept.on(Kind), self._new.on(Kind), self._has
        said = {name for kind in new for name in kind.names}
        narrowed = kept.dropping(old.__contains__).adding(*_joined(old, new))
        are_his_own = all(meaning.roles[0] == "player" for meaning in kinds.meanings_in(kept))
        are_details = all(map(kinds.is_detail, said))
        if are_details or (_are_modifiers(new) and (are_his_own or not has("he"))):
            plain = [*filter(None, map(kinds.without_details, old))]
            yield (UNUSUAL if has("instead") else USUAL), narrowed
            yield (USUAL if has("instead") else UNUSUAL), rest.adding(*_joined(plain, new) or new)
            yield (LETTING_GO / 2 if are_details else UNUSUAL), swapped
        elif any(said <= set(kind.names) for kind in old) and self._intent not in ("refine", "events"):
            yield from ((USUAL, narrowed), (UNUSUAL, swapped))  # "how many goals is that?"
        elif has("only", "it"):
            details = [Kind(names) for kind in old if (names := tuple(filter(kinds.is_detail, kind.names)))]
            yield from [(LIKELIER, narrowed)] * (not are_his_own)  # of his assists, "only the threes"
            yield from (
                [(USUAL, rest.adding(*_joined(details, new))), (UNUSUAL, swapped)] if details else [(USUAL, swapped)]
            )
        else:
            yield USUAL, swapped

    def _asks_of_the_same_events(self, kept: Query) -> bool:
        """Who assisted it? It names another role in the events that were just shown."""
        old, new = ({meaning.roles for meaning in kinds.meanings_in(query)} for query in (kept, self._new))
        if not (self._last.listed and new) or self._new.party or self._has("he", "else"):
            return False
        if not old:
            return kept.has(Clips) and self._has("it")
        asks = self._has("it") or (self._intent == "players" and self._parts.fewest is None)
        return asks and old != new and not _are_modifiers(self._new.on(Kind))

    def _with_names(self, kept: Query) -> Joins:
        """A new name takes the place of those that had its part."""
        new, has = self._new, self._has
        names = [each for each in new.filters if isinstance(each, Team | Player)]
        playing = new.on(Team, "team playing")
        if self._intent == "add" or (self._last.asked_back and not new.players):
            yield USUAL, kept.adding(*names)
        elif len(playing) > 1:
            in_that_game = kept.dropping(chooses_games).adding(*names)
            keeps_subject = has("he", "they") or (kept.players and self._intent == "refine")
            yield from [(USUAL, in_that_game)] * bool(keeps_subject)
            if not has("he", "they"):
                yield (
                    (LETTING_GO if keeps_subject else USUAL),
                    in_that_game.dropping(lambda e: is_subject(e) and e not in names),
                )
        elif new.party:
            yield from self._with_new_subject(kept, names)
        elif playing or new.on(Team, "team opponent"):
            rest, pair = kept.dropping(_names_a_rival), [] if kept.party else kept.on(Team, "team playing")
            yield from ((odds, rest.adding(team, *names)) for odds, team in zip((USUAL, POSSIBLE), pair, strict=False))
            yield (LETTING_GO if len(pair) > 1 else USUAL), rest.adding(*names)
        else:
            parts = {each.slot for each in new.on(Player)}
            yield USUAL, kept.dropping(lambda each: each.slot in parts and not each.negated).adding(*names)

    def _with_new_subject(self, kept: Query, names: Sequence[Filter]) -> Joins:
        new = self._new
        if len(new.teams) == 1 and not new.players and (odds := self._odds_of_being_the_opponent(kept, new.teams[0])):
            opponent = replace(new.teams[0], part="opponent")
            yield odds, kept.dropping(_names_a_rival).adding(*names).swapping(new.teams[0], opponent)
        is_one_of_theirs = self._has("only") and kept.party == "team" and not new.teams
        rest = (
            kept if is_one_of_theirs else kept.dropping(is_subject).without(Player | Clips if new.on(Kind) else Clips)
        )
        # After "Curry against the Lakers", "and LeBron?" stays in that game, though he is a Laker.
        was_theirs = kept.party and any(each.slot in ("team opponent", "NthGame", "Outcome") for each in kept.filters)
        if was_theirs and self._last.focus.game:
            yield LIKELIER, self._pointing.in_focus(rest).adding(*names)
        yield (UNUSUAL if was_theirs and self._last.focus.game else USUAL), rest.adding(*names)

    def _odds_of_being_the_opponent(self, kept: Query, team: Team) -> float:
        """After "Kane against Albania", "what about Latvia?" swaps the opponent."""
        if kept.players:
            is_his = not self._catalog.people.teams_of(kept.players[0].keys).isdisjoint(team.keys)
            is_cued = any(map(_names_a_rival, kept.on(Team))) or self._has("he", "only")
            return 0 if is_his or self._new.on(Kind) else LIKELIER if is_cued else POSSIBLE
        return LIKELIER if (self._has("only") if kept.teams else kept.on(Team, "team opponent")) else 0

    def _with_the_rest(self, kept: Query) -> Joins:
        """Keeping as much as possible first, and then letting go of the games and the times that no longer fit."""
        new, has = self._new, self._has
        rest = new.without(Kind | Team | Player).filters
        if self._intent == "add":
            yield USUAL, kept.adding(*rest)
            return
        slots = {each.slot for each in rest if not each.negated}
        slots |= {"season", "year"} if slots & {"season", "year"} else set()
        kept = kept.dropping(lambda each: each.slot in slots and not each.negated).adding(*rest)

        def letting_go(*sorts: Sort) -> Query:
            return kept.dropping(lambda each: each not in new.filters and any(sort(each) for sort in sorts))

        names_a_tournament, names_games = any(map(is_tournament, rest)), any(map(chooses_games, new.filters))
        starts_anew = names_a_tournament and not self._last.asked_back and self._intent != "refine"
        yield USUAL, letting_go(_is_an_old_choice(new)).but(pick=None) if starts_anew else kept
        if has("only", "that_game") or self._parts.step or (self._intent == "whether" and not names_games):
            return
        if names_a_tournament or names_games or new.party or self._parts.fewest is not None:
            yield LETTING_GO, letting_go(_is_an_old_choice(new))
            yield LETTING_GO / 2, letting_go(_is_an_old_choice(new), is_tournament)
        if names_games and kept.party and not new.party and not has("he", "they"):
            yield LETTING_GO / 2, letting_go(chooses_games, is_subject)
        if new.has(TimeFilter):
            yield UNUSUAL, letting_go(lambda each: isinstance(each, TimeFilter))

    def _operation(self, kept: Query) -> Query:
        """The intent's own or, for a message that only changes parts, the last one."""
        intent, last, new = self._intent, self._last.query, self._new
        if intent in OPERATIONS:
            counts_on = (
                intent == "events" and last.show == "amount" and not self._has("show", "he", "they", "it", "all")
            )
            keeps_pick = not new.filters or (new.on(Kind) and _are_modifiers(new.on(Kind)))
            operation = OPERATIONS["count" if counts_on and new.on(Kind) else intent]
            return operation.but(pick=kept.pick if keeps_pick else None, having=kept.having)
        if intent in RESIZE or self._parts.seconds:
            return Query("highlights", seconds=RESIZE.get(intent, 1) * (last.seconds or DEFAULT_SECONDS))
        if intent == "show":
            return Query(last.show if last.is_a_reel else "clips", (), kept.having, kept.pick, seconds=last.seconds)
        if new.on(Kind) and (
            last.show in ("highlights", "figures", "record") or (last.rows == "games" and not last.rank)
        ):
            return Query("amount" if last.show == "figures" else "clips")
        if last.rank and last.party == new.party and last.rows != "games":
            return Query("amount", reduce=last.reduce)  # after a ranking, "and Kane?" asks for his figure
        narrows = new.filters and not new.party and not any(map(chooses_games, new.filters))
        pick = kept.pick if kept.pick and kept.pick.by != "fit" and not narrows else None
        return last.but(pick=pick, having=kept.having)


def _joined(old: Sequence[Kind], new: Sequence[Kind]) -> list[Kind]:
    """An attempt ends one way only, so "scored" or "taken" replaces "missed"."""
    ends_anew = any(kinds.is_result(name) or name == kinds.ATTEMPTED for kind in new for name in kind.names)
    kept = [[name for name in kind.names if not (ends_anew and kinds.is_result(name))] or kind.names for kind in old]
    return [kinds.kind_of((*names, *kind.names)) for names in kept for kind in new]


def _are_modifiers(asked: Sequence[Kind], but: str = "") -> bool:
    return all(kinds.is_modifier(name) and name != but for kind in asked for name in kind.names)


def _names_a_rival(each: Filter) -> bool:
    return each.slot in ("team playing", "team opponent", "id") and not each.negated


def _is_an_old_choice(new: Query) -> Sort:
    """Of games or of clips. A team that the message names stays, whatever part it has been given."""
    named = {each.keys for each in new.on(Team)}
    return lambda each: (chooses_games(each) or isinstance(each, Clips)) and getattr(each, "keys", None) not in named
