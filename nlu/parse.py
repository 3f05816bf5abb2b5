"""What the model makes of a message. Nothing is decided yet: each choice comes with its odds."""

from msgspec import Struct

from indexer.filters import Filter
from indexer.query import Pick

CLAUSES = "clauses"  # their key in Rasa's parse of a message
UNLABELLED = "O"
NAMES = ("player", "team")
NEGLIGIBLE = 0.005
Odds = dict[str, float]


class Sense(Struct, frozen=True, omit_defaults=True):
    """One thing that a phrase can mean."""

    entity: str  # one of domain.yml's, or `cue`
    name: str = ""  # of a term or a cue; of someone who is absent
    filters: tuple[Filter, ...] = ()
    pick: Pick | None = None
    seconds: float | None = None
    bounds: tuple[float, float | None] | None = None
    absent: bool = False  # a known name that the library does not hold
    guessed: bool = False  # the name that the words come nearest to
    bare: bool = False  # it means this only if the model says so, as a lone number does


class Span(Struct, frozen=True, omit_defaults=True):
    text: str
    start: int
    odds: Odds  # of each label, such as `team.against`
    senses: tuple[Sense, ...] = ()
    cues: frozenset[str] = frozenset()  # all that start in it, also inside a longer phrase
    unfamiliar: bool = False  # no example has these words

    @property
    def label(self) -> str:
        return likeliest(self.odds)


class Clause(Struct, frozen=True):
    """One request. A message may hold two."""

    intents: Odds
    follows: float  # the odds that it leans on what was said before
    spans: tuple[Span, ...] = ()


def likeliest(odds: Odds) -> str:
    return max(odds, key=odds.__getitem__)


def shares(weights: Odds) -> Odds:
    total = sum(weights.values())
    return {label: weight / total for label, weight in weights.items() if weight > NEGLIGIBLE * total}


def entity_of(label: str) -> str:
    return label.partition(".")[0]
