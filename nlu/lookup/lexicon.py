"""The names in one library: teams, players, competitions, stages and venues. A new game needs no retraining."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path

import msgspec

from annotation.errors import BadInputError
from annotation.model import UNNAMED
from annotation.names import (
    all_teams,
    fold,
    identified_team,
    is_mascot,
    known_team,
    same_team,
    short_forms,
    team_aliases,
    team_key,
)
from indexer.catalog import Catalog
from indexer.filters import Field, Fixture, Team
from indexer.fixtures import Fixtures
from indexer.kinds import label_named
from indexer.people import Person
from nlu.lookup.players import SHORTEST_START, Players
from nlu.lookup.spelling import Speller
from nlu.lookup.tokens import Phrase, phrase, phrases, singular, table
from nlu.lookup.vocabulary import is_everyday, is_stop_word, vocabulary, vocabulary_words
from nlu.parse import Sense

Aliases = Mapping[str, Sequence[str]]
SHORTEST_MENDED_NAME = 5  # Iran and Iraq differ by one letter
PET_ENDING = re.compile("(y|ie|o|ers)s?$")  # Rashy, Hendo
VENUE_WORDS = frozenset({"stadium", "arena", "center", "centre", "park", "stade", "estadio"})


class Tournament(msgspec.Struct):
    label: str
    say: str
    finds: str
    one: bool = False
    year: int | None = None


class Tournaments(msgspec.Struct):
    competitions: list[Tournament]
    offshoots: list[str]
    stages: list[Tournament]


def read_aliases(path: Path) -> Aliases:
    if not path.exists():
        return {}
    try:
        listed = msgspec.yaml.decode(path.read_bytes(), type=dict[str, list[str] | str] | None) or {}
    except msgspec.DecodeError as error:
        raise BadInputError(path, f"each line must be like `Lionel Messi: [La Pulga, Leo]` ({error})") from error
    return {name: aliases.split(",") if isinstance(aliases, str) else aliases for name, aliases in listed.items()}


class Lexicon:
    def __init__(
        self,
        people: Sequence[Person],
        teams: Iterable[str],
        fixtures: Fixtures,
        aliases: Aliases,
        labels: Iterable[str] = (),
    ) -> None:
        self.players = Players(people)
        self._fixtures, self._teams = fixtures, {team_key(team): team for team in teams}
        self._phrases: dict[Phrase, dict[str, Sense]] = defaultdict(dict)  # a sense for each entity
        self.own_aliases = {words for names in aliases.values() for words in map(phrase, names)}
        self._add_teams()
        self._add_tournaments("stage", tournaments().stages)
        self._add_tournaments("competition", tournaments().competitions)
        # People's names have stricter rules for slips, in players.py.
        names = {word for words in self._phrases for word in words if len(word) >= SHORTEST_MENDED_NAME}
        self.speller = Speller(names | vocabulary_words())
        self._add_venues()
        self._add_labels(labels)
        self._add_shirts(people)
        self._add_nicknames(table("nicknames.yml", dict[str, list[str]]), overrule=False)
        self._add_nicknames(aliases, overrule=True)
        self.words = {word for words in self._phrases for word in words}

    @classmethod
    def of(cls, catalog: Catalog, aliases: Aliases) -> "Lexicon":
        return cls(catalog.people.all, catalog.teams.values(), catalog.fixtures, aliases, catalog.labels)

    @staticmethod
    def source_in(catalog: Catalog) -> object:
        """Equal for two catalogues that have the same names."""
        values = catalog.fixtures.values
        return catalog.people, catalog.teams, catalog.labels, values("stage"), values("competition"), values("venue")

    def senses(self, words: Phrase) -> list[Sense]:
        """Of the phrase as it stands, or else of its singular. A famous name stands in for its namesakes."""
        terms = vocabulary().get(words) or vocabulary().get(singular(words), ())
        for form in dict.fromkeys((words, singular(words))):
            listed = self._phrases.get(form, {})
            found = [*terms, *listed.values()]
            is_name = self.players.is_name(form[0]) if len(form) == 1 else len(set(form)) == len(form)
            if "player" not in listed and is_name and (people := self.players.bearing(form)):
                found.append(self.players.sense(people))
            if len(found) > len(terms):
                return list(listed.values()) if form in self.own_aliases else found
        return [*terms]

    def may_go_on(self, word: str) -> bool:
        """Whether any phrase or name has the word."""
        return word in vocabulary_words() or word in self.words or bool(self.players.bearing([word]))

    def nearest(self, words: Phrase) -> Sense | None:
        """The name that words which are no name must mean: one with a slip, or cut short."""
        for form in dict.fromkeys((words, singular(words))):
            if people := self.players.resembling(form):
                return self.players.sense(people)
        text = " ".join(words)
        if teams := [name for name in self._teams.values() if same_team(text, name)]:
            return _team_sense(teams)
        starts = len(text) >= SHORTEST_START
        if teams := [
            name for name in self._teams.values() if starts and f" {text.removesuffix('s')}" in f" {fold(name)}"
        ]:
            return _team_sense(teams)
        people = self.players.starting_with(text) or self.players.starting_with(PET_ENDING.sub("", text))
        return self.players.sense(people, guessed=True) if people else None

    def _add_venues(self) -> None:
        venues: dict[Phrase, list[str]] = defaultdict(list)
        for venue in self._fixtures.values("venue"):
            full = phrase(venue.partition(",")[0])
            for words in {full, tuple(word for word in full if word not in VENUE_WORDS)}:
                if len(words) > 1 or (words and not is_everyday(words[0]) and words[0].isalpha()):
                    venues[words].append(venue)
        for words, names in venues.items():
            self._phrases[words].setdefault("game", Sense("game", filters=(Fixture("venue", tuple(names)),)))

    def _add_labels(self, labels: Iterable[str]) -> None:
        """A label is also asked for by a part: "good press from the front" by "press"."""
        for whole in filter(None, map(phrase, labels)):
            head = tuple(takewhile(lambda word: not is_stop_word(word), whole))
            parts = (head[start:] for start in range(len(head)))
            for words in (whole, *(part for part in parts if not self.senses(part))):
                sense = Sense("event", label_named(" ".join(words)))
                for form in (words, (*words[:-1], f"{words[-1]}es"), (*words[:-1], f"{words[-1]}ing")):
                    self._phrases[form]["event"] = sense

    def _add_shirts(self, people: Sequence[Person]) -> None:
        for name in {person.name for person in people if person.name.startswith("#")}:
            sense = self.players.sense(person for person in people if person.name == name)
            for before in ("#", "number", "no", "no.", "shirt"):
                self._phrases[phrase(f"{before} {name[1:]}")]["player"] = sense

    def _add_teams(self) -> None:
        absent = [team.name for team in all_teams() if team_key(team.name) not in self._teams]
        for words, names in _by_alias(absent).items():
            # A team that is not here does not take a word from anything that is: "reds", "real", "Sam".
            is_taken = self.players.is_name(words[0]) or singular(words) in vocabulary() or is_everyday(words[0])
            if len(words) > 1 or not is_taken or (phrase(names[0]) == words and not self.players.is_surname(words[0])):
                self._phrases[words]["team"] = Sense("team", names[0] if len(names) == 1 else "", absent=True)
        for words, names in _by_alias(self._teams.values()).items():
            # "Guinea" is a nickname of several, and the name of one. "Hawks" may mean Atlanta's or a junior side.
            exact = [name for name in names if phrase(name) == words and not is_mascot(name)]
            self._phrases[words]["team"] = _team_sense(exact or names)

    def _add_nicknames(self, nicknames: Aliases, *, overrule: bool) -> None:
        for name, aliases in nicknames.items():
            sense = self._named(name)
            for words in filter(None, map(phrase, (name, *aliases))):
                if overrule:
                    self._phrases[words] = {sense.entity: sense}
                elif not (sense.absent and self.players.bearing(words)):
                    self._phrases[words].setdefault(sense.entity, sense)

    def _named(self, name: str) -> Sense:
        team = known_team(name)
        for key in filter(self._teams.__contains__, (team_key(name), team_key(team.name if team else name))):
            return _team_sense([self._teams[key]])
        people = self.players.called(name)
        return self.players.sense(people) if people else Sense("player", name, absent=True)

    def _add_tournaments(self, field: Field, known: Iterable[Tournament]) -> None:
        held = self._fixtures.values(field)
        own = [Tournament(name, fold(name), f"^{fold(name)}$") for name in held]
        for entry in (*own, *known):
            values = tuple(name for name in held if re.search(entry.finds, fold(name)))
            year = [Fixture("year", (str(entry.year),))] if entry.year else []
            sense = Sense("game", entry.finds, (Fixture(field, values, entry.label, entry.one), *year))
            for words in phrases(entry.say):
                self._phrases[words]["game"] = sense


@cache
def tournaments() -> Tournaments:
    return table("tournaments.yml", Tournaments)


def _by_alias(teams: Iterable[str]) -> dict[Phrase, list[str]]:
    named: dict[Phrase, list[str]] = defaultdict(list)
    for team in teams:
        parts = () if identified_team(team) or team in UNNAMED else [word for word in team.split() if len(word) > 3]
        names = team, *team_aliases(team)
        aliases = *names, *(short for name in names for short in short_forms(name)), team.replace(" ", ""), *parts
        for words in dict.fromkeys(filter(None, map(phrase, aliases))):
            named[words].append(team)
    return named


def _team_sense(names: Sequence[str]) -> Sense:
    return Sense("team", filters=(Team(tuple(map(team_key, names))),))
