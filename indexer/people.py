"""Who is who across games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from annotation.names import fold, is_nation, same_person, team_key
from indexer import terms
from indexer.document import Member


@dataclass(eq=False)
class Person:
    name: str  # the fullest of their spellings
    sport: str
    spellings: dict[str, str]  # each as the index has it, with the name as written
    teams: list[str] = field(default_factory=list)
    games: list[int] = field(default_factory=list)
    abridged: bool = False  # known only from a webcast that gives no first names

    @property
    def key(self) -> str:
        """Any spelling finds the person again, also after the library has grown."""
        return next(iter(self.spellings))

    def absorb(self, other: "Person") -> None:
        self.spellings |= other.spellings
        self.teams = list(dict.fromkeys(self.teams + other.teams))
        self.games = sorted({*self.games, *other.games})


class People:
    def __init__(self, games: Sequence[tuple[str, Sequence[Member]]]) -> None:
        """`games` holds each game's sport and its people."""
        spelled: dict[str, Person] = {}
        members: dict[Member, Person] = {}
        for number, (sport, people) in enumerate(games):
            for name, team in (member for member in people if member not in members):
                spelling = terms.spelling(name, team)
                abridged = " " not in name and 2 * sum(" " in other for other, _ in people) < len(people)
                person = Person(name, sport, {spelling: name}, [team] if team else [], abridged=abridged)
                members[name, team] = spelled.setdefault(spelling, person)
            for member in people:
                members[member].games.append(number)

        self.all = list(_across_teams(list(_within_teams(list(spelled.values())))))
        self._numbers = {spelling: number for number, person in enumerate(self.all) for spelling in person.spellings}
        numbers = {member: self._numbers[person.key] for member, person in members.items()}
        self.casts = [[numbers[member] for member in people] for _, people in games]

    def named(self, keys: Iterable[str]) -> list[Person]:
        """Those of the keys' people who are still in the library."""
        return [self.all[self._numbers[key]] for key in keys if key in self._numbers]

    def teams_of(self, keys: Iterable[str]) -> set[str]:
        return {team_key(team) for person in self.named(keys) for team in person.teams}


def _within_teams(people: list[Person]) -> Iterator[Person]:
    """Curry and S. Curry of one team are its Stephen Curry, unless it has a Seth too."""
    namesakes: dict[tuple[str, str], list[Person]] = defaultdict(list)
    for person in people:
        team, _, name = person.key.rpartition("/")
        namesakes[team, name.rpartition(" ")[2]].append(person)
    for group in namesakes.values():
        kept: list[Person] = []
        for person in sorted(group, key=lambda person: -len(person.name)):
            fuller = [other for other in kept if same_person(other.name, person.name)]
            if len(fuller) == 1 and set(fuller[0].games).isdisjoint(person.games):
                fuller[0].absorb(person)
            else:
                kept.append(person)
        yield from kept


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
    games = [game for person in people for game in person.games]
    nations = [team for person in people for team in person.teams if is_nation(team)]
    return len(games) == len(set(games)) and len(nations) <= 1
