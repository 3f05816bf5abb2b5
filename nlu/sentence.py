"""A message's mentions in order, and what stands around each."""

from collections.abc import Sequence

from nlu.mention import NOTHING, Mention

JOINERS = ("and", "or", "comma", "also")
# "Not" reaches across these to what it rules out: "not the ones that were in the final".
BEFORE_THE_RULED_OUT = ("by", "of", "from", "in", "on", "against", "is", "it", "only", "any", "assisted", "he", "they")


class Sentence:
    def __init__(self, mentions: Sequence[Mention]) -> None:
        self.mentions = list(mentions)
        self.cues = frozenset(each.name for each in mentions if each.kind in ("cue", "event") and each.name)

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def of(self, *kinds: str) -> list[Mention]:
        return [each for each in self.mentions if each.kind in kinds]

    def before(self, mention: Mention, steps: int = 1) -> Mention:
        place = -1 if mention is NOTHING else self.mentions.index(mention) - steps
        return self.mentions[place] if place >= 0 else NOTHING

    def after(self, mention: Mention) -> Mention:
        later = [] if mention is NOTHING else self.mentions[self.mentions.index(mention) + 1 :]
        return later[0] if later else NOTHING

    def cue(self, *names: str) -> Mention:
        return next((each for each in self.mentions if each.is_cue(*names)), NOTHING)

    def between(self, first: Mention, second: Mention) -> list[Mention]:
        return self.mentions[self.mentions.index(first) + 1 : self.mentions.index(second)]

    def listed_together(self, first: Mention, second: Mention) -> bool:
        """ "Goals and cards", "goals by Kane and all the cards", but not "goals that were headers"."""
        between = self.between(first, second)
        return any(each.is_cue(*JOINERS) for each in between) and not any(e.kind == "event" for e in between)

    def negated(self, mention: Mention, cue: str = "not") -> bool:
        earlier = self.before(mention)
        if mention.kind == "player" and self.after(mention).is_cue(cue) and self._ends_with_scoring(mention):
            return True  # "goals that Kane didn't score"
        if earlier.is_cue(*JOINERS):
            listed = self.before(earlier)
            same_sort = {listed.kind, mention.kind} <= {"event", "detail"} or listed.kind == mention.kind
            return same_sort and not earlier.is_cue("comma") and self.negated(listed, cue)
        passive = earlier.kind == "event" and self.after(earlier).is_cue("by", "from", "in", "against")
        if earlier.is_cue(*BEFORE_THE_RULED_OUT) or passive:
            return self.negated(earlier, cue)
        return earlier.is_cue(cue) and not (
            self.before(earlier).kind == "player" and self._ends_with_scoring(self.before(earlier))
        )

    def _ends_with_scoring(self, player: Mention) -> bool:
        verb = self.after(self.after(player))
        others_score = bool(self.of("team")) or not self.of("detail")
        return verb.said in ("score", "get") and len(self.of("event")) > 1 and others_score
