"""What a clause says, as the typed parts of a Query."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from msgspec.structs import replace

from annotation.names import fold
from indexer import kinds
from indexer.catalog import Catalog
from indexer.filters import Filter, Fixture, Kind, Player, Team, Words, chooses_games, is_subject, is_tournament
from indexer.query import Each, Pick, Query
from nlu.lookup.tokens import phrase
from nlu.lookup.vocabulary import is_stop_word
from nlu.parse import NAMES, Sense
from nlu.reading.calendar import dated, one_competition
from nlu.reading.doubts import Doubt
from nlu.reading.editing import ENTITIES, NO_EDITING, Editing, editing_of
from nlu.reading.uses import Use

PLAYER_PARTS = {"assist": "assist", "other": "other", "near": "playing", "playing": "playing"}
TEAM_PARTS = {"against": "opponent", "game": "playing", "near": "playing"}
TELLING_ANYWHERE = {"average", "share", "or_less", "them", "every"}  # also as part of a term: "points per game"
STEPS = {"next": 1, "previous": -1}


@dataclass
class Parts:
    cues: set[str] = field(default_factory=set)
    filters: list[Filter] = field(default_factory=list)
    lifted: list[Use] = field(default_factory=list)  # what a follow-up takes off
    pick: Pick | None = None
    unpick: Pick | None = None
    fewest: bool | None = None  # None unless it asks for the most or the fewest
    by_margin: bool = False
    bounds: tuple[float, float | None] | None = None
    each: Each | None = None
    seconds: float | None = None
    step: int = 0  # to the next game, or the one before
    plural: bool = False  # it speaks of several events
    definite: bool = False  # it speaks of one that the user knows: "that goal", "his volley"
    places: list[Pick] = field(default_factory=list)  # every order that it gives: "2 and 5"
    editing: Editing = NO_EDITING
    absent: list[str] = field(default_factory=list)  # names that the library does not hold
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def query(self) -> Query:
        return Query(filters=tuple(self.filters))

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def has_scope(self) -> bool:
        """Whether it says whose events are meant, or in which games."""
        return any(is_subject(each) or chooses_games(each) or is_tournament(each) for each in self.filters)

    @property
    def is_empty(self) -> bool:
        shaping = self.pick, self.unpick, self.fewest, self.bounds, self.each, self.seconds
        return not (
            self.has("all", "both", "other") or self.filters or self.lifted or self.step or self.absent
        ) and all(e is None for e in shaping)


def parts_of(uses: Sequence[Use], catalog: Catalog) -> Parts:
    parts = Parts(
        {cue for use in uses if use.entity in ("", "game", "order", "each") or use.role == "drop" for cue in _cues(use)}
    )
    parts.editing = editing_of(uses)
    for use in (each for each in uses if each.entity not in ENTITIES):
        if use.role == "drop":
            parts.lifted.append(use)
        elif use.entity in ("most", "fewest"):
            parts.fewest = use.entity == "fewest"
            parts.by_margin |= bool(use.sense and use.sense.name == "margin")
        elif use.sense:
            _add(parts, use, use.sense)
        elif use.entity:
            _add_unknown(parts, use)
    before_any_term = takewhile(lambda use: use.entity != "event", uses)
    is_won = any("won" in _cues(use) for use in before_any_term if not use.entity)  # "won a foul"
    parts.filters += map(kinds.as_won, _kinds(uses)) if is_won else _kinds(uses)
    parts.cues |= {cue for use in uses for cue in use.span.cues & TELLING_ANYWHERE}
    parts.by_margin |= parts.has("decided") or any("by" in _cues(a) and b.entity == "amount" for a, b in pairwise(uses))
    if parts.bounds and parts.has("or_less"):
        parts.bounds = 0, parts.bounds[1] or parts.bounds[0]
    parts.plural = any(use.span.text.lower().endswith("s") for use in uses if use.entity in ("event", "detail"))
    parts.definite |= any(use.span.text.lower() in ("the", "that") for use in uses)
    games = [use for use in uses if use.entity == "game" and use.sense and use.role != "drop"]
    in_tournament, missing = one_competition(games)
    parts.filters += dated(games, in_tournament, parts.cues, catalog)
    parts.absent += missing
    return parts


def content_words(text: str) -> str:
    return " ".join(word for word in fold(text).split() if word.isalpha() and not is_stop_word(word))


def _cues(use: Use) -> Iterator[str]:
    return (sense.name for sense in use.span.senses if sense.entity == "cue")


def _add(parts: Parts, use: Use, sense: Sense) -> None:
    negated = use.role == "not"
    if sense.absent:
        parts.absent += [] if negated else [sense.name or f"“{use.span.text}”"]  # ruling out nobody does no harm
        is_spelt_out = set(phrase(use.span.text)) & set(phrase(sense.name))
        parts.doubts += [Doubt("guessed_name", use.span.text)] * (not negated and not is_spelt_out)
    elif sense.entity in NAMES:
        parts.filters += (_in_role(each, use.role) for each in sense.filters)
        parts.doubts += [Doubt("guessed_name", use.span.text)] * sense.guessed
    elif sense.entity == "game":
        parts.step = STEPS.get(sense.name, parts.step)
        parts.filters += [Fixture("group", ())] * (sense.name == "their_group")
    else:
        parts.filters += (replace(each, negated=each.negated ^ negated) for each in sense.filters)
        _add_shape(parts, use, sense)


def _add_shape(parts: Parts, use: Use, sense: Sense) -> None:
    negated = use.role == "not"
    if kinds.is_loose(sense.name):
        parts.filters.append(Words(content_words(use.span.text), negated=negated))
        parts.definite = True
    parts.places += filter(None, [sense.pick])
    if sense.pick and negated:
        parts.unpick = sense.pick
    elif sense.pick:
        parts.pick = _joined(parts.pick, sense.pick)
    if sense.entity == "each":
        parts.each = "period" if sense.name == "period" else "game"
    if sense.entity == "amount" and phrase(use.span.text)[-1] in ("twice", "thrice"):
        parts.each = parts.each or "game"
    parts.seconds, parts.bounds = sense.seconds or parts.seconds, sense.bounds or parts.bounds


def _joined(earlier: Pick | None, later: Pick) -> Pick:
    """The second fastest, the 3 longest."""
    if earlier is None or (earlier.by == "time") == (later.by == "time"):
        return earlier or later
    place, order = (earlier, later) if earlier.by == "time" else (later, earlier)
    return replace(order, first=order.first + place.first, count=max(place.count, order.count))


def _in_role(who: Filter, role: str) -> Filter:
    assert isinstance(who, Team | Player)
    parts = TEAM_PARTS if isinstance(who, Team) else PLAYER_PARTS
    return replace(who, part=parts.get(role, "subject"), negated=role == "not")


def _add_unknown(parts: Parts, use: Use) -> None:
    text = use.span.text
    if use.entity in NAMES:
        parts.absent += [] if use.role == "not" else [f"“{text}”"]
        parts.doubts.append(Doubt("unknown_name", text))
    elif use.entity == "detail" and (words := content_words(text)):
        parts.filters.append(Words(words, negated=use.role == "not"))
    elif use.entity == "each":
        parts.each = "period" if {"half", "quarter"} & set(phrase(text)) else "game"
    elif (
        use.entity not in ("hide", "reveal", "split")
        and (content_words(text) or any(map(str.isdigit, text)))
        and not any(_cues(use))
    ):
        parts.doubts.append(Doubt("unused", text))


def _kinds(uses: Sequence[Use]) -> Iterator[Kind]:
    """Terms that are listed are alternatives, and others narrow each other: "headed goals and cards"."""
    groups: list[list[str]] = [[]]
    for use in uses:
        if not use.entity and ("and" in _cues(use) or use.span.text == ","):
            groups.append([] if use.span.text != "," else [","])
        elif (
            use.sense
            and use.sense.name
            and use.role != "drop"
            and use.entity not in ENTITIES
            and any(kinds.terms_named(use.sense.name))
        ):
            name = use.sense.name
            opposite = next((term.opposite for term in kinds.terms_named(name) if term.opposite), None)
            if use.role == "not" and not (opposite and groups[-1] and name == kinds.SCORED):
                yield from [Kind((name,), negated=True)] * (not kinds.is_loose(name))
            else:
                groups[-1].append(opposite or name if use.role == "not" else name)
    yield from (kinds.kind_of(names) for names in _shared_out(groups))


def _shared_out(groups: list[list[str]]) -> list[list[str]]:
    """In "left-foot and headed goals" both are goals. After a comma, a detail narrows: "goals, headers only"."""
    joined: list[list[str]] = []
    for group in groups:
        names = [name for name in group if name != ","]
        if joined and group[:1] == [","] and all(map(kinds.is_modifier, names)):
            joined[-1] += names
        elif names:
            joined.append(names)
    mixed = [names for names in joined if len({kinds.is_detail(name) for name in names}) > 1]
    shared = [name for names in mixed[:1] for name in names if not kinds.is_detail(name)]
    return [names + shared * all(map(kinds.is_detail, names)) for names in joined]
