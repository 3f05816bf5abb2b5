"""Who is who across games: by a provider's id where there is one, and else by name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from annotation.names import fold, is_nation, same_person, team_key
from indexer import terms
from indexer.document import Member


@dataclass(eq=False)
class Person:
    name: str  # the fullest of their spellings
    sport: str
    spellings: dict[str, str]  # each as the index has it, with the name as written
    teams: list[str] = field(default_factory=list)
    ids: dict[str, str] = field(default_factory=dict)  # by provider
    games: list[int] = field(default_factory=list)
    abridged: bool = False  # known only from a webcast that gives no first names

    @classmethod
    def of(cls, member: Member, sport: str, *, abridged: bool) -> "Person":
        teams, ids = [member.team] if member.team else [], {member.id.partition(":")[0]: member.id} if member.id else {}
        return cls(member.name, sport, {terms.spelling(*member): member.name}, teams, ids, abridged=abridged)

    @property
    def key(self) -> str:
        """Any spelling finds the person again, also after the library has grown."""
        return next(iter(self.spellings))

    def may_be(self, other: "Person") -> bool:
        """Not if they played in one game, or a provider tells them apart."""
        same_ids = all(other.ids.get(provider, own) == own for provider, own in self.ids.items())
        return same_ids and set(self.games).isdisjoint(other.games)

    def absorb(self, other: "Person") -> None:
        self.name = max(self.name, other.name, key=len)
        self.spellings |= other.spellings
        self.teams = list(dict.fromkeys(self.teams + other.teams))
        self.ids |= other.ids
        self.games = sorted({*self.games, *other.games})
        self.abridged &= other.abridged


class People:
    def __init__(self, games: Sequence[tuple[str, Sequence[Member]]]) -> None:
        """`games` holds each game's sport and its people."""
        spelled: dict[str, Person] = {}
        members: dict[Member, Person] = {}
        for number, (sport, people) in enumerate(games):
            for member in (member for member in people if member not in members):
                abridged = " " not in member.name and 2 * sum(" " in other.name for other in people) < len(people)
                person = Person.of(member, sport, abridged=abridged)
                members[member] = spelled.setdefault(person.key, person)
            for member in people:
                members[member].games.append(number)

        self.all = list(_across_teams(_within_teams(list(_by_ids(spelled.values())))))
        self._numbers = {spelling: number for number, person in enumerate(self.all) for spelling in person.spellings}
        numbers = {member: self._numbers[terms.spelling(*member)] for member in members}
        self.casts = [[numbers[member] for member in people] for _, people in games]
        # A button keeps its key, though its game may since have been read from a source with ids.
        self._numbers = {
            terms.spelling(each.name, each.team): number for each, number in numbers.items()
        } | self._numbers

    def named(self, keys: Iterable[str]) -> list[Person]:
        """Those of the keys' people who are still in the library."""
        return [self.all[number] for number in self.numbers(keys)]

    def numbers(self, keys: Iterable[str]) -> list[int]:
        return [self._numbers[key] for key in keys if key in self._numbers]

    def teams_of(self, keys: Iterable[str]) -> set[str]:
        return {team_key(team) for person in self.named(keys) for team in person.teams}


def _by_ids(people: Iterable[Person]) -> Iterator[Person]:
    bearers: dict[tuple[str, ...], Person] = {}
    for person in people:
        if (first := bearers.setdefault((person.sport, *(person.ids.values() or [person.key])), person)) is not person:
            first.absorb(person)
    return iter(bearers.values())


def _within_teams(people: list[Person]) -> list[Person]:
    """Curry and S. Curry of one team are its Stephen Curry, unless it has a Seth too."""
    namesakes: dict[tuple[str, str], list[Person]] = defaultdict(list)
    for person in people:
        for team in map(team_key, person.teams) if person.teams else [""]:
            namesakes[team, fold(person.name).rpartition(" ")[2]].append(person)
    absorbed: set[Person] = set()
    for group in namesakes.values():
        kept: list[Person] = []
        for person in sorted((each for each in group if each not in absorbed), key=lambda each: -len(each.name)):
            fuller = [other for other in kept if same_person(other.name, person.name)]
            if len(fuller) == 1 and fuller[0].may_be(person):
                fuller[0].absorb(person)
                absorbed.add(person)
            else:
                kept.append(person)
    return [person for person in people if person not in absorbed]


def _across_teams(people: list[Person]) -> Iterator[Person]:
    """A full name follows its owner from club to club and to one country. A lone Danilo could be anyone."""
    namesakes: dict[tuple[str, str], list[Person]] = defaultdict(list)
    for person in people:
        namesakes[person.sport, fold(person.name)].append(person)
    for (_, name), (first, *others) in namesakes.items():
        full = name.find(" ") > 1  # more than an initial and a surname
        if others and full and _could_be_one([first, *others]):
            for other in others:
                first.absorb(other)
            others = []
        yield from (first, *others)


def _could_be_one(people: list[Person]) -> bool:
    nations = {team_key(team) for person in people for team in person.teams if is_nation(team)}
    return len(nations) <= 1 and all(one.may_be(other) for one, other in combinations(people, 2))
