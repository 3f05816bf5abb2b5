"""What a clause asks of the reel itself: its shape, its replays, its name, and where a clip is to go."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, cast

from msgspec.structs import replace

from indexer.query import Shape
from nlu.parse import UNLABELLED, Clause, entity_of, shares
from nlu.reading.uses import Use

ENTITIES = ("shape", "replays", "name", "place")
OF_SAVED_REELS = ("saved", "open", "delete")
AT_THE_END = -1
SURELY_OF_THE_COMMAND = 0.9


class Editing(NamedTuple):
    shape: Shape | None = None
    replays: bool | None = None
    name: tuple[int, int] | None = None  # where it starts and ends in the message
    place: int | None = None

    @property
    def restyles(self) -> bool:
        return self.shape is not None or self.replays is not None


NO_EDITING = Editing()
STYLES = {
    "wide": Editing("wide"),
    "square": Editing("square"),
    "vertical": Editing("vertical"),
    "with_replays": Editing(replays=True),
    "no_replays": Editing(replays=False),
}
OF_THE_LAST_REEL = (*STYLES, "drop", "move", "rename", "save")
# Set by trial on turns that are not among the examples, of which few come straight after a reel.
AFTER_A_REEL, BY_THE_TABLES = 3, 0.25


def after_a_reel(clause: Clause) -> Clause:
    """A word such as "portrait" speaks for its intent, whatever the rest of the message is like."""
    weights = {
        intent: odds * (AFTER_A_REEL if intent in OF_THE_LAST_REEL else 1) for intent, odds in clause.intents.items()
    }
    for span in clause.spans:
        told = sum(odds for label, odds in span.odds.items() if entity_of(label) in ("shape", "place"))
        for intent in [each.name for each in span.senses if each.entity == "shape"] or ["move"]:
            weights[intent] = weights.get(intent, 0) + BY_THE_TABLES * told
    return replace(clause, intents=shares(weights))


def in_style(editing: Editing, intent: str) -> Editing:
    style = STYLES.get(intent, NO_EDITING)
    return editing._replace(
        shape=style.shape or editing.shape, replays=editing.replays if style.replays is None else style.replays
    )


def editing_of(uses: Sequence[Use]) -> Editing:
    shapes = [use for use in uses if use.entity == "shape"]
    shape = next(("wide" if use.role == "not" else use.sense.name for use in _plainest(shapes) if use.sense), None)
    return Editing(
        cast(Shape | None, shape),
        next((use.role != "not" for use in uses if use.entity == "replays"), None),
        _name(uses),
        next(_places(uses), None),
    )


def _name(uses: Sequence[Use]) -> tuple[int, int] | None:
    """A name may be made of any words, so it takes in every neighbour that is not surely a word of the command."""

    def may_be_in_it(use: Use) -> bool:
        is_of_the_command = not use.span.unfamiliar and use.span.odds.get(UNLABELLED, 0) > SURELY_OF_THE_COMMAND
        return use.entity == "name" or not (is_of_the_command or use.entity in ENTITIES)

    stretches = ([*group] for is_in, group in groupby(uses, may_be_in_it) if is_in)
    named = [use.span for stretch in stretches if any(use.entity == "name" for use in stretch) for use in stretch]
    return (named[0].start, named[-1].start + len(named[-1].text)) if named else None


def _plainest(shapes: list[Use]) -> list[Use]:
    """In "square for my phone", the phone is only the reason."""
    return sorted(shapes, key=lambda use: (use.role == "not", bool(use.sense and use.sense.name == "vertical")))


def _places(uses: Sequence[Use]) -> Iterator[int]:
    for use in (each for each in uses if each.entity == "place"):
        if use.role:
            yield 0 if use.role == "start" else AT_THE_END
        yield from (max(sense.pick.first, AT_THE_END) for sense in use.span.senses if sense.pick)
