"""Which messages are about a reel itself, and what each leads to: a Query to run, or an answer."""

from msgspec.structs import replace

from actions.answer import editing, saving
from actions.answer.answer import Answer, Question
from actions.answer.text import say
from indexer.library.saved_reels import SavedReel, SavedReels, name_key
from indexer.query import Query
from nlu.parse import NAMES, Clause, entity_of, likeliest
from nlu.reading.editing import OF_THE_LAST_REEL, STYLES
from nlu.reading.hypotheses import Reading

OF_ANOTHER_QUESTION = (*NAMES, "order", "length", "time")


class ReelCommands:
    def __init__(self, reels: SavedReels, message: str, last: Question | None) -> None:
        """`last` is the reel that was last shown."""
        self._reels, self._message, self._last = reels, message, last

    def outcome(self, clause: Clause, reading: Reading) -> Query | Answer | None:
        gives_a_name = reading.intent in ("save", "rename") and reading.parts.editing.name
        if not gives_a_name and (found := self._saved_reel(clause)):
            reel, is_to_go = found
            if is_to_go and not reading.parts.editing.restyles:
                return saving.delete(self._reels, reel)
            return editing.restyled(reel.query, reading.parts.editing)
        name = editing.name_in(self._message, reading.parts.editing)
        if reading.intent == "saved":
            return saving.listed(self._reels.all())
        if reading.intent in ("open", "delete"):
            return saving.listed(self._reels.all(), say("no_such_reel", name=name) if name else say("which_reel"))
        if self._last is None:
            return Answer("clarify", say("no_reel")) if reading.intent in OF_THE_LAST_REEL else None
        return self._changed(self._last, reading, name)

    def _changed(self, last: Question, reading: Reading, name: str) -> Query | Answer | None:
        parts = reading.parts
        query = editing.restyled(last.query, parts.editing)
        match reading.intent:
            case intent if intent in STYLES:
                return query
            case "rename":
                return (
                    query.but(edit=replace(query.edit, title=name)) if name else Answer("clarify", say("which_title"))
                )
            case "save":
                return saving.save(self._reels, last.about(query), name)
            case "move":
                return editing.moving(last.about(query), parts)
            case intent if intent == "drop" or (intent == "refine" and parts.unpick and not parts.pick):
                return editing.dropping(last.about(query), parts)
        return None

    def _saved_reel(self, clause: Clause) -> tuple[SavedReel, bool] | None:
        """One that the message names, if it asks nothing else; and whether it is to be deleted."""
        if not (reel := saving.named_in(self._message, self._reels.all())):
            return None
        found, said = reel
        others = [span for span in clause.spans if set(name_key(span.text).split()).isdisjoint(said.split())]
        cues = {cue for span in others for cue in span.cues}
        if "count" in cues or any(entity_of(span.label) in OF_ANOTHER_QUESTION and span.senses for span in others):
            return None
        return found, "erase" in cues or (bool(others) and likeliest(clause.intents) == "delete")
