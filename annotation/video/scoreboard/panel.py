"""One part of a known scoreboard, such as its scores: what it says, and how far its place is trusted."""

from annotation.video.scoreboard.field import Field
from annotation.video.scoreboard.layout import Part
from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.picture import Box, Picture
from annotation.video.scoreboard.reader import FOREIGN
from annotation.video.scoreboard.words import WRITTEN_AS, Role, TextLine, Word

REACH = {"score": 2.2, "team": 0.6}  # text heights by which a text may grow to either side, as from 9 to 100
USUAL_REACH = 1.5
LEAST_CONFIDENCE = 0.3
LEAST_CONFIDENCE_IN_SCORE = 0.6  # a clock's next reading bears it out, but a score is misread the same way again
# A name is cut out a little differently each time, in shares of its height, so that its readings make a real vote.
LOOKS = (0, 0), (0.05, 0), (-0.04, 0), (0, 0.05), (0, -0.05)
MOST_TRUST = 2.5  # surveys that it takes to overturn a place


class Panel:
    def __init__(self, role: Role, part: Part, notation: Notation) -> None:
        self._role, self._notation = role, notation
        self._trust, self._reads = part.odds, 0
        self._settle(part)

    def is_at(self, part: Part) -> bool:
        return all(map(Box.meets, map(Box.around, self._part.places), map(Box.around, part.places)))

    def withstands(self, rival: Part, picture: Picture, shift: tuple[int, int]) -> bool:
        """Surveys vote on its place. One where nothing can be read any more is given up at once."""
        if self.is_at(rival):
            self._settle(rival.levelled_with(self._part, self._trust))
            self._trust = min(self._trust + rival.odds, MOST_TRUST)
            return True
        self._trust -= rival.odds
        return self._trust > 0 and bool(self.read(picture, shift))

    def read(self, picture: Picture, shift: tuple[int, int]) -> list[str]:
        """The text of every place, or of none."""
        self._reads += 1
        places = [[self._text(box, picture, shift) for box in place] for place in self._part.places]
        return [" ".join(rows) for rows in places] if all(map(all, places)) else []

    def _settle(self, part: Part) -> None:
        self._part = part
        looks, reach = LOOKS if self._role == "team" else LOOKS[:1], REACH.get(self._role, USUAL_REACH)
        self._fields = {
            box: [
                Field(box.grown(0, taller * box.height).moved(0, lower * box.height), reach) for taller, lower in looks
            ]
            for box in part.boxes
        }
        self._known: dict[Box, tuple[TextLine, str]] = {}

    def _text(self, box: Box, picture: Picture, shift: tuple[int, int]) -> str:
        line = self._fields[box][self._reads % len(self._fields[box])].read(picture, shift)
        if box not in self._known or self._known[box][0] is not line:
            self._known[box] = line, self._text_in(line, box)
        return self._known[box][1]

    def _text_in(self, line: TextLine, box: Box) -> str:
        found = (word for kind in WRITTEN_AS[self._role] for word in line.find(kind, self._notation.patterns[kind]))
        here = [word for word in found if word.box.meets(box)]
        words = [word for word in here if word.kind == "name"] if self._role == "team" else here[:1]
        text = " ".join(word.text for word in words)
        return text if FOREIGN not in text and all(self._is_sure(word) for word in words) else ""

    def _is_sure(self, word: Word) -> bool:
        if self._role != "score":
            return word.confidence >= LEAST_CONFIDENCE
        holds_both = all(map(word.box.holds, self._part.boxes))
        # After a basket, some scoreboards show "+3" in the score's place.
        return word.confidence >= LEAST_CONFIDENCE_IN_SCORE and word.before != "+" and not holds_both
