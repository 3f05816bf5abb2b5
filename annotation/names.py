"""The one way to normalise and compare the name of a person or a team."""

import csv
import re
import unicodedata
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import msgspec
from rapidfuzz.distance import Indel

FOLDER = Path(__file__).parent
NATIONS = "FIFA"  # their league in the tables
REMEMBERED_NAMES = 1 << 16
SAME_WORD_SIMILARITY = 0.82  # Mohamed and Mohammed pass; Hernandez and Fernandez fail on their first letter
SHORTEST_FUZZY_WORD = 6  # in shorter words one letter makes another name: Marco and Mario
SHORTEST_SHORT_FORM = 3  # Sam for Samuel
LONGEST_INITIALS = 3  # letters in "OG" and "III"
LONGEST_SLUG = 60

# Letters that Unicode does not take apart into a base and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ı": "i", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "ə": "a"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_AGE_GROUP = re.compile(r"\b(?:u|under) ?(\d\d?)s?\b")


class Team(msgspec.Struct, frozen=True):
    """A row of a sport's teams.csv. Other names identify the team; a nickname may fit several."""

    sport: str
    league: str
    name: str
    codes: tuple[str, ...]
    other_names: tuple[str, ...]
    nicknames: tuple[str, ...]


class _Words(msgspec.Struct, frozen=True):
    person_suffixes: frozenset[str]
    team_fillers: frozenset[str]
    team_abbreviations: dict[str, str]
    team_qualifiers: frozenset[str]
    categories: dict[str, frozenset[str]]
    mascot_leagues: frozenset[str]
    short_names: dict[str, str]


@lru_cache(REMEMBERED_NAMES)
def fold(text: str) -> str:
    """No accents, lower case, and single spaces for punctuation: "N'Golo Kanté" is "n golo kante"."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_PLAIN_LETTERS)
    return " ".join(_WORD.findall(plain))


def slug(text: str) -> str:
    return fold(text).replace(" ", "-")[:LONGEST_SLUG] or "x"


@lru_cache(REMEMBERED_NAMES)
def same_person(a: str, b: str) -> bool:
    """Whether two spellings can be one person: "J. Tatum", "TATUM, JAYSON", "Tatum" and "Jayson Tatum" all can.

    A surname fits everyone who bears it, so a caller that has several candidates must check that only one fits.
    """
    (words_a, suffix_a), (words_b, suffix_b) = _person_words(a), _person_words(b)
    if not words_a or not words_b or (suffix_a and suffix_b and suffix_a != suffix_b):
        return False
    if "".join(words_a) == "".join(words_b):
        return True
    short, long = sorted((words_a, words_b), key=len)
    if len(short) == 1:
        return len(short[0]) > 1 and short[0] in long
    return _words_fit(short, long)


def surname(name: str) -> str:
    """The folded last word of a person's name, which most spellings share."""
    words, _ = _person_words(name)
    return words[-1] if words else ""


@lru_cache(REMEMBERED_NAMES)
def team_key(name: str) -> str:
    """Equal for all spellings of a known team."""
    team = identified_team(name)
    return fold(team.name) if team else " ".join(_team_words(name))


@lru_cache(REMEMBERED_NAMES)
def same_team(a: str, b: str) -> bool:
    """Whether two spellings can be one team: "GSW" and "Golden State", "Stoke" and "Stoke City FC"."""
    if team_key(a) == team_key(b):
        return True
    team_a, team_b = known_team(a), known_team(b)
    if team_a and team_b:
        return team_a is team_b
    if team := team_a or team_b:
        return fold(b if team_a else a) in map(fold, team.codes + team.nicknames)
    short, long = sorted((set(_team_words(a)), set(_team_words(b))), key=len)
    return bool(short) and short <= long and not (long - short) & _words().team_qualifiers


def team_aliases(name: str) -> tuple[str, ...]:
    """What else a known team is called: other names, codes, nicknames and demonyms."""
    team = identified_team(name)
    aliases = (team.name, *team.other_names, *team.codes, *team.nicknames) if team else ()
    return tuple(alias for alias in aliases if alias != name)


def short_forms(name: str) -> list[str]:
    """Folded: "manchester utd" and "man utd" for Manchester United."""
    shorter = [
        [word, *(short for short, full in _words().team_abbreviations.items() if full == word)]
        for word in fold(name).split()
    ]
    return [" ".join(words) for words in product(*shorter)]


@lru_cache(REMEMBERED_NAMES)
def known_team(name: str, sport: str | None = None, league: str | None = None) -> Team | None:
    """The team with this name or code. Sports and leagues share codes; within a sport, its first row wins."""
    by_code = [team for team in all_teams() if name.upper() in team.codes]
    fitting = [team for team in _teams_by_words().get(_team_words(name), by_code) if sport in (None, team.sport)]
    if len({team.sport for team in fitting}) != 1:
        return None
    return next((team for team in fitting if team.league == league), fitting[0])


def identified_team(name: str, sport: str | None = None) -> Team | None:
    """The team that this name is surely of."""
    return None if is_mascot(name) else known_team(name, sport)


def known_pair(one: str, other: str, sport: str) -> tuple[Team, Team] | None:
    """The teams that two labels of a scoreboard stand for, where just one pair of them could play each other."""

    def teams(label: str) -> list[Team]:
        named = (team for team in all_teams() if team.sport == sport)
        return [
            team
            for team in named
            if fold(label) in map(fold, (team.name, *team.codes, *team.other_names, *team.nicknames))
        ]

    pairs = [
        (a, b)
        for a, b in product(teams(one), teams(other))
        if a is not b and (a.league == NATIONS) == (b.league == NATIONS)
    ]
    pairs = [(a, b) for a, b in pairs if a.league == b.league] or pairs
    return pairs[0] if len(pairs) == 1 else None


def is_mascot(name: str) -> bool:
    """Whether it is a known team's name without its city. Any club's juniors may be the Hawks too."""
    team = known_team(name)
    if team is None or team.league not in _words().mascot_leagues or name.upper() in team.codes:
        return False
    return " " not in fold(name) or fold(team.name).endswith(f" {fold(name)}")


def category_in(text: str) -> frozenset[str]:
    """Whose game a team's or a competition's name says it is: "women", "u21". Empty for the senior men's."""
    words = fold(text)
    named = {name for name, signs in _words().categories.items() if not signs.isdisjoint(words.split())}
    ages = {f"u{age}" for age in _AGE_GROUP.findall(words)}
    return frozenset(named - {"youth"} | ages if ages else named)


@lru_cache(REMEMBERED_NAMES)
def without_category(team: str) -> str:
    """The club or country: England, for England U21."""
    if not category_in(team):
        return team
    words = _AGE_GROUP.sub("", fold(team)).removesuffix(" s").split()
    return " ".join(word for word in words if not category_in(word)) or team


def is_filler(word: str) -> bool:
    """Whether a folded word of a team's name says nothing of who it is, as "fc" does."""
    return word in _words().team_fillers


def is_nation(name: str) -> bool:
    team = known_team(name)
    return team is not None and team.league == NATIONS


@cache
def demonyms() -> frozenset[str]:
    """Folded. A nation's first nickname is its own."""
    return frozenset(fold(name) for team in all_teams() if team.league == NATIONS for name in team.nicknames[:1])


@cache
def all_teams() -> tuple[Team, ...]:
    return tuple(
        Team(path.parent.name, league, name, _items(codes), _items(other_names), _items(nicknames))
        for path in sorted(FOLDER.glob("sports/*/teams.csv"))
        for league, name, codes, other_names, nicknames in csv.reader(path.read_text("utf-8").splitlines()[1:])
    )


def _items(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split(";")))


@cache
def _words() -> _Words:
    return msgspec.yaml.decode((FOLDER / "names.yml").read_bytes(), type=_Words)


@cache
def _teams_by_words() -> dict[tuple[str, ...], list[Team]]:
    teams: dict[tuple[str, ...], list[Team]] = {}
    for team in all_teams():
        for name in (team.name, *team.other_names):
            teams.setdefault(_team_words(name), []).append(team)
    return teams


def _team_words(name: str) -> tuple[str, ...]:
    words = [_words().team_abbreviations.get(word, word) for word in fold(name).split()]
    return tuple([word for word in words if word not in _words().team_fillers] or words)


@lru_cache(REMEMBERED_NAMES)
def _person_words(name: str) -> tuple[tuple[str, ...], str | None]:
    """A name's words with the first name first, and its suffix."""
    family, _, given = re.sub("['’]", "", name).partition(",")
    words = fold(f"{given} {family}").split()
    suffix = next((word for word in words if word in _words().person_suffixes), None)
    return tuple(word for word in words if word != suffix), suffix


def _words_fit(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """Every word of the shorter name has a twin. Order is free, as in Korean names, but one word must be whole."""
    shared = set(short) & set(long)
    left = [word for word in long if word not in shared]
    anchored = any(len(word) > 1 for word in shared)
    for word in (word for word in short if word not in shared):
        may_shorten = word != short[-1] or len(word) == 1
        twin = next((w for w in left if _spelled_alike(word, w) or (may_shorten and _short_form(word, w))), None)
        if twin is None:
            return False
        anchored = anchored or _spelled_alike(word, twin)
        left.remove(twin)
    return anchored


def _spelled_alike(a: str, b: str) -> bool:
    long_enough = max(len(a), len(b)) >= SHORTEST_FUZZY_WORD
    return long_enough and a[0] == b[0] and Indel.normalized_similarity(a, b) >= SAME_WORD_SIMILARITY


def _short_form(a: str, b: str) -> bool:
    short, long = sorted((a, b), key=len)
    starts_it = long.startswith(short) and (len(short) == 1 or len(short) >= SHORTEST_SHORT_FORM)
    return starts_it or b == _words().short_names.get(a) or a == _words().short_names.get(b)
