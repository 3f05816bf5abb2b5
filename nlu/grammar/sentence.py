"""A message's mentions in order, and what stands around each."""

from collections.abc import Sequence

from nlu.mention import NOTHING, Kind, Mention

JOINERS = ("and", "or", "comma", "also")
# "Not" reaches across these to what it rules out: "not the ones that were in the final".
BEFORE_THE_RULED_OUT = ("by", "of", "from", "in", "on", "against", "is", "it", "only", "any", "assisted", "he", "they")


class Sentence:
    def __init__(self, mentions: Sequence[Mention]) -> None:
        self.mentions = list(mentions)
        self.first = mentions[0] if mentions else NOTHING
        self._cues = frozenset(each.name for each in mentions if each.kind in ("cue", "event"))

    def has(self, *cues: str) -> bool:
        return not self._cues.isdisjoint(cues)

    def of(self, *kinds: Kind) -> list[Mention]:
        return [each for each in self.mentions if each.kind in kinds]

    def one(self, kind: Kind) -> Mention:
        return next(iter(self.of(kind)), NOTHING)

    def cue(self, name: str) -> Mention:
        return next((each for each in self.mentions if each.is_cue(name)), NOTHING)

    def before(self, mention: Mention, steps: int = 1) -> Mention:
        return self.after(mention, -steps)

    def after(self, mention: Mention, steps: int = 1) -> Mention:
        place = -1 if mention is NOTHING else self.mentions.index(mention) + steps
        return self.mentions[place] if 0 <= place < len(self.mentions) else NOTHING

    def up_to(self, mention: Mention) -> list[Mention]:
        return self.mentions[: self.mentions.index(mention)]

    def between(self, first: Mention, second: Mention) -> list[Mention]:
        return self.up_to(second)[self.mentions.index(first) + 1 :]

    def negated(self, mention: Mention, cue: str = "not") -> bool:
        earlier = self.before(mention)
        if earlier.is_cue("and", "or"):  # "without penalties or own goals"
            listed = self.before(earlier)
            same_sort = listed.kind == mention.kind or {listed.kind, mention.kind} <= {"event", "detail"}
            return same_sort and self.negated(listed, cue)
        is_passive = earlier.kind == "event" and mention.is_cue("by", "from", "in", "against")  # "not scored by"
        return (
            self.negated(earlier, cue) if is_passive or earlier.is_cue(*BEFORE_THE_RULED_OUT) else earlier.is_cue(cue)
        )

    def lifted(self, mention: Mention) -> bool:
        """As in "not just the penalties"."""
        return self.negated(mention, "not_only")
