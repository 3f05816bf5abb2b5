"""What the terms of a sport's questions.yml mean, alone and together."""

from collections.abc import Iterable, Iterator, Set
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct

from annotation.model import Role
from annotation.names import fold
from annotation.sports import all_sports
from indexer import terms
from indexer.filters import Kind
from indexer.query import Query

Traits = tuple[str, ...]  # alternatives; `a+b` needs both
# Every sport has these terms.
SCORED, MISSES, ATTEMPTED, SHOTS, CONCEDED = "scored", "misses", "attempted", "shots", "conceded"
OWN_GOAL = "#own_goal"


class Term(Struct, frozen=True):
    """The fields are explained in soccer's file."""

    say: str
    any: Traits = ()
    none: Traits = ()
    beside: dict[str, Traits] = {}
    noun: str = ""
    roles: tuple[Role, ...] = ()
    alone: str = ""
    also: str = ""
    won: str = ""
    opposite: str = ""
    measure: str = ""
    least: int = 0
    figure: bool = False
    loose: bool = False


class SportWords(Struct, frozen=True):
    events: dict[str, Term]
    details: dict[str, Term]
    periods: dict[str, Term]
    names: str
    showpiece: str
    results: tuple[str, ...]
    figures: tuple[str, ...]
    shooting: tuple[str, ...] = ()
    doubles: tuple[str, ...] = ()
    table_points: tuple[int, int] | None = None

    def term(self, name: str) -> Term | None:
        return self.events.get(name) or self.details.get(name) or _own_label(name)


class Meaning(NamedTuple):
    """A Kind in one sport."""

    sport: str
    needs: tuple[Traits, ...]
    rules_out: Traits
    roles: tuple[Role, ...]
    measure: str
    least: int  # of that measure, by one player in one game

    def is_of(self, traits: Set[str]) -> bool:
        """One event's."""
        return all(has_any(traits, need) for need in self.needs) and not has_any(traits, self.rules_out)


def has_any(traits: Set[str], wanted: Traits) -> bool:
    return any(all(trait in traits for trait in joined.split("+")) for joined in wanted)


def label_named(words: str) -> str:
    """The name of the term for every label of the user's own that has these words."""
    return terms.LABEL + words


def _own_label(name: str) -> Term | None:
    words = name.removeprefix(terms.LABEL)
    return Term(words, ("+".join(map(terms.label, fold(words).split())),), noun=words) if words != name else None


@cache
def sport_words() -> dict[str, SportWords]:
    return {name: sport.table("questions.yml", SportWords) for name, sport in all_sports().items()}


def terms_named(name: str) -> Iterator[Term]:
    return filter(None, (words.term(name) for words in sport_words().values()))


def is_detail(name: str) -> bool:
    return any(name in words.details for words in sport_words().values())


def is_modifier(name: str) -> bool:
    """Whether it says how an event was done or ended, more than what it was."""
    return is_detail(name) or is_result(name)


def is_result(name: str) -> bool:
    return any(name in words.results for words in sport_words().values())


def is_a_feat(name: str) -> bool:
    return any(term.least for term in terms_named(name))


def without_feats(kind: Kind) -> Kind:
    """What a feat is so many of."""
    names = (next(terms_named(name)).alone or SCORED if is_a_feat(name) else name for name in kind.names)
    return kind_of(names)


def is_loose(name: str) -> bool:
    return any(term.loose for term in terms_named(name))


def only_tells_how(kind: Kind) -> bool:
    """Whether it leaves open what the event was: "his header"."""
    return all(is_detail(name) and not any(term.alone for term in terms_named(name)) for name in kind.names)


def without_details(kind: Kind) -> Kind | None:
    names = tuple(name for name in kind.names if not is_detail(name) or name == CONCEDED)
    return Kind(names) if names else None


def is_a_figure(kind: Kind) -> bool:
    """Whether users want its number rather than its clips. A statistic has no clips."""
    terms_of_kind = (term for name in kind.names for term in terms_named(name))
    return any(term.figure or (term.measure and not term.any and not term.least) for term in terms_of_kind)


def kind_of(names: Iterable[str]) -> Kind:
    """With its terms in one order, the plainest first."""
    return Kind(tuple(sorted(set(names), key=lambda name: (is_detail(name), is_modifier(name), name))))


def as_won(kind: Kind) -> Kind:
    """To win a foul is to suffer it."""
    names = tuple(next((term.won for term in terms_named(name) if term.won), name) for name in kind.names)
    return Kind(names, negated=kind.negated) if len(names) == 1 else kind


def taken_in(kind: Kind) -> Kind | None:
    """The same kind of shoot-out kick, for a kind of penalty."""
    also = {name: term.also for name in kind.names for term in terms_named(name) if term.also}
    wider = kind_of(also.get(name, name) for name in kind.names)
    return wider if also and set(also.values()).isdisjoint(kind.names) else None


@lru_cache(maxsize=1024)
def meanings(kind: Kind) -> tuple[Meaning, ...]:
    """One for each sport that has all of its terms."""
    fitting = (sport for sport, words in sport_words().items() if all(map(words.term, kind.names)))
    return tuple(_meaning(sport, kind.names) for sport in fitting)


def meanings_in(query: Query, sports: Iterable[str] | None = None) -> list[Meaning]:
    among = set(sport_words() if sports is None else sports)
    return [meaning for kind in query.on(Kind) for meaning in meanings(kind) if meaning.sport in among]


def asks_for_own_goals(meaning: Meaning) -> bool:
    return any(OWN_GOAL in traits[0] for traits in meaning.needs)


def made_and_attempted(kind: Kind, sport: str) -> tuple[Kind, Kind]:
    """The two sides of a share: threes made of threes attempted, or headed goals of goals."""
    words = sport_words()[sport]
    plain = tuple(name for name in kind.names if name not in (*words.results, ATTEMPTED)) or (SHOTS,)
    events = tuple(name for name in plain if name in (*words.events, CONCEDED) and name != SHOTS)
    if events and len(plain) > len(events) and not set(kind.names) & set(words.results) and SHOTS not in plain:
        return kind, Kind(events)
    results = tuple(name for name in kind.names if name in words.results) or (SCORED,)
    # A keeper's attempts are the shots that he faced.
    widening = (name for name in results if name != SCORED and ATTEMPTED in (words.term(name) or Term("")).beside)
    return Kind((*plain, *results)), Kind((*plain, *widening, ATTEMPTED))


def _meaning(sport: str, names: tuple[str, ...]) -> Meaning:
    words = sport_words()[sport]
    events = words.events | {name: label for name in names if (label := _own_label(name))}
    if events.keys().isdisjoint(names):
        implied = (words.details[name].alone for name in names)
        names = (*names, *[name for name in implied if name][:1])
    asked = {name: term for name, term in (events | words.details).items() if name in names}
    needs = (_traits_among(term, names) for term in asked.values())
    # "Threes scored" counts threes, and "scored" alone counts points.
    counted = [term.measure for name, term in asked.items() if term.measure or name in events]
    return Meaning(
        sport,
        tuple(filed(sport, traits) for traits in needs if traits),
        filed(sport, [trait for term in asked.values() for trait in term.none]),
        next((term.roles for term in asked.values() if term.roles), ("player",)),
        (counted[0] if counted else "") or "events",
        max(term.least for term in asked.values()),
    )


def _traits_among(term: Term, names: tuple[str, ...]) -> Traits:
    return next((traits for others, traits in term.beside.items() if set(others.split(", ")) & set(names)), term.any)


def filed(sport: str, alternatives: Iterable[str]) -> Traits:
    return tuple("+".join(terms.trait(sport, name) for name in each.split("+")) for each in alternatives)


def period_traits(name: str) -> Traits:
    named = ((sport, words.periods[name]) for sport, words in sport_words().items() if name in words.periods)
    return tuple(trait for sport, term in named for trait in filed(sport, term.any))
