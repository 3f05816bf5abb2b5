"""One row of notes: what it says happened, and to whom."""

import re
from calendar import day_name
from collections.abc import Container, Iterator
from itertools import groupby

from annotation.model import HIGHLIGHT, Claim, Role, Score
from annotation.names import fold
from annotation.sports import Sport
from annotation.webcast.content import Line
from annotation.webcast.notes.words import Kind, english, phrases, sport_words
from annotation.webcast.prose.lexicon import lexicon_of
from annotation.webcast.prose.words import stop_words
from annotation.webcast.teams import Sides

LONGEST_LABEL, LONGEST_TEAM = 8, 4  # words
US, THEM = "us", "them"  # in place of a team, until the notes as a whole tell which is which

_SHIRT = re.compile(rf"(?:#|\b(?:{'|'.join(english().shirts)})\b\.?) ?(\d\d?)\b", re.IGNORECASE)
_SCORE = re.compile(r"(?<![-–\w])(\d{1,3}) ?[-–] ?(\d{1,3})\b(?![-–]\d| (?i:zone|press|trap))")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")  # goooal
_WORD = re.compile(r"#\d+|\d(?:-\d)+|[^\W_]+(?:['’][^\W_]+)?|[,;.!(]|⚽")


class Row:
    """Each step takes its words out of the row. What is left is the writer's own label."""

    def __init__(self, line: Line, sport: Sport, sides: Sides, known: Container[str] = ()) -> None:
        """`known` are names from other rows."""
        self._line, self._sport, self._words, self._known = line, sport, sport_words(sport.name), known
        # A table's column of events says what happened, and its comments only add to that.
        headed = "" if fold(line.marks) == fold(line.text) else line.marks
        stated = _SCORE.search(line.text)
        self.score: Score | None = line.score or ((int(stated[1]), int(stated[2])) if stated else None)
        self._written = [*_words_of(headed), *[","] * bool(headed), *_words_of(line.text)]
        self._folded = [word if word[0] == "#" else _DRAWN_OUT.sub(r"\1", fold(word)) or word for word in self._written]
        self._telling = range(len(_words_of(headed)) or len(self._written))
        self._taken: set[int] = set()
        self.team = sides.team(line.team) or self._side_called(fold(line.team or "")) or self._take_team(sides)
        self._names = self._take_names()

    @property
    def names(self) -> list[str]:
        return [*self._names.values()]

    @property
    def names_someone(self) -> bool:
        return any(name[0] != "#" for name in (*self._names.values(), *self._line.people.values()))

    def is_only(self, listed: str) -> bool:
        """Whether it says no more than one of these phrases, and perhaps the score."""
        said = tuple(word for at, word in enumerate(self._folded) if at not in self._taken and word[0].isalnum())
        return said in phrases(listed) and not self._names

    def kind(self) -> Kind | None:
        named = self._named_kinds()
        fitting = (kind for kind in named if not kind.needs or any(other.type in kind.needs for other in named))
        return next((kind for kind in fitting if kind.type), None)

    def claim(self) -> Claim:
        """Without its time. Its team is that of the row's first name, or US or THEM."""
        kind = self.kind()
        if kind is None or kind.type is None:
            return Claim(type=self._label(), text=self._line.text, people=self._people("player", ""), team=self.team)
        event_type, tags = kind.type, list(kind.tags)
        if self._sport.points_for(event_type) and self._find(english().doubting):
            event_type = self._words.near_miss
        if self._sport.points_for(event_type) or event_type == self._words.near_miss:
            details = (tag for tag, listed in self._words.details.items() if self._find(listed))
            # A miss is tagged with what it was an attempt at.
            tags += [tag for tag in details if not (self._sport.points_for(tag) and self._sport.points_for(event_type))]
        return Claim(
            type=event_type,
            tags=tuple(dict.fromkeys(tags)),
            text=self._line.text,
            people=self._people(kind.role, event_type),
            team=self.team,
            score=self.score,
        )

    def _named_kinds(self) -> list[Kind]:
        """Those that a clause names before it turns to where or how: "bad marking at a corner" is no corner."""
        found = [
            (place, kind)
            for kind in self._words.kinds
            for place in self._find(kind.say)
            if place.start in self._telling
        ]
        outright = [
            (place, kind)
            for place, kind in found
            if not any(len(other) > len(place) and place.start in other for other, _ in found)
        ]
        turns = {place.start for place in self._find(english().turning)}
        return [kind for place, kind in outright if not self._follows_a_turn(place.start, turns)]

    def _follows_a_turn(self, place: int, turns: set[int]) -> bool:
        clause = range(max((at + 1 for at in range(place) if not self._folded[at][0].isalnum()), default=0), place)
        turn = next((at for at in reversed(clause) if at in turns), None)
        return turn is not None and any(map(self._is_own_word, range(clause.start, turn)))

    def _is_own_word(self, place: int) -> bool:
        return place not in self._taken and self._folded[place].isalpha() and self._folded[place] not in stop_words()

    def _find(self, listed: str) -> list[range]:
        places = (range(at, at + len(phrase)) for phrase in phrases(listed) for at in self._starts_of(phrase))
        return [place for place in places if self._taken.isdisjoint(place)]

    def _starts_of(self, phrase: tuple[str, ...]) -> Iterator[int]:
        words = self._written if phrase[0].isupper() else self._folded
        return (at for at in range(len(words)) if tuple(words[at : at + len(phrase)]) == phrase)

    def _side_called(self, word: str) -> str | None:
        return US if word in english().us else THEM if word in english().them | english().conceded else None

    def _take_team(self, sides: Sides) -> str | None:
        lengths = range(LONGEST_TEAM, 0, -1)
        for place in (range(at, at + length) for at in range(len(self._folded)) for length in lengths):
            if team := sides.spellings.get(" ".join(self._folded[place.start : place.stop])):
                self._taken.update(place)
                return team
        if any(word in english().conceded for word in self._folded):
            return THEM
        return next(filter(None, map(self._side_called, self._folded)), None)

    def _take_names(self) -> dict[int, str]:
        """By where each starts. A shirt number beside a name is that player's."""
        listed = (*(kind.say for kind in self._words.kinds), *self._words.details.values(), english().assist)
        terms = {
            at
            for each in (*listed, english().game_over, english().no_events)
            for place in self._find(each)
            for at in place
        }
        terms |= self._taken | set(self._telling if len(self._telling) < len(self._written) else ())
        is_of_a_kind = bool(self._named_kinds())
        is_name = [at not in terms and self._is_name(at, is_of_a_kind=is_of_a_kind) for at in range(len(self._written))]
        names: dict[int, str] = {}
        for places in (list(run) for named, run in groupby(range(len(is_name)), is_name.__getitem__) if named):
            words = [self._written[at] for at in places]
            lettered = [word if not word.islower() else word.title() for word in words if word[0] != "#"]
            names |= {places[0]: " ".join(lettered)} if lettered else dict(zip(places, words, strict=True))
            self._taken.update(places)
        return names

    def _is_name(self, place: int, *, is_of_a_kind: bool) -> bool:
        """A word in lower case may as well be the name of a set play, unless the row says what happened."""
        word, folded = self._written[place], self._folded[place]
        if not word[0].isalpha() or folded in stop_words() or self._side_called(folded) or word.title() in day_name:
            return word[0] == "#"
        if place == len(self._telling) + 1:  # a comment's first word has its capital anyway
            return folded in self._known
        is_within = place and self._written[place - 1][0] not in ".!" and not self._line.text.istitle()
        if (word.istitle() and is_within) or folded in self._known:
            return True
        lexicon = lexicon_of("soccer")  # the one sport whose prose has told which words are everyday ones
        is_plain = lexicon.splitter.key(folded) in lexicon.everyday or lexicon_of(self._sport.name).knows(folded)
        is_written_as_one = word.istitle() or (is_of_a_kind and len(word) > 2 and word.isalpha())
        return is_written_as_one and not is_plain

    def _people(self, role: Role, event_type: str) -> dict[Role, str]:
        stated, names = self._line.people, dict(self._names)
        people: dict[Role, str] = {}
        if self._sport.points_for(event_type):
            cues = self._find(english().assist)
            after = (at for cue in cues for at in names if 0 <= at - cue.stop <= 1)
            before = (at for cue in cues for at in reversed(names) if at < cue.start and len(names) > 1)
            if (place := next(after, next(before, None))) is not None:
                people["assist"] = names.pop(place)
        first, *others = [*filter(None, [_as_name(stated.get("actor", "")), *names.values()])] or [""]
        people[role] = first
        if event_type == "substitution":
            people["replaced"] = stated.get("replaced") or next(iter(others), "")
        if stated.get("assist"):
            people["assist"] = _as_name(stated["assist"])
        return {role: name for role, name in people.items() if name}

    def _label(self) -> str:
        """The first clause that has words of its own, without its names and the small words around them."""
        kept = [word if at not in self._taken else "," for at, word in enumerate(self._written)]
        for is_clause, run in groupby(kept, key=lambda word: word[0].isalnum()):
            words = [word.lower() for word in run][:LONGEST_LABEL] if is_clause else []
            own = [at for at, word in enumerate(words) if (word,) not in phrases(english().turning) and word != "by"]
            if own and any(word not in stop_words() for word in words):
                return " ".join(words[own[0] : own[-1] + 1])
        return HIGHLIGHT


def _words_of(text: str) -> list[str]:
    spaced = _SCORE.sub(" ", _SHIRT.sub(r" #\1 ", text))
    return [re.sub("['’]s$", "", word) for word in _WORD.findall(spaced)]


def _as_name(cell: str) -> str:
    return f"#{cell}" if cell.isdecimal() else _SHIRT.sub(r"#\1", cell) if _SHIRT.fullmatch(cell) else cell
