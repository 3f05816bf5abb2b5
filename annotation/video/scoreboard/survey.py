"""Finding the scoreboard in a few neighbouring frames, with nothing known about it."""

from collections.abc import Sequence

from annotation.video.scoreboard.behaviour import Track, follow
from annotation.video.scoreboard.field import Field
from annotation.video.scoreboard.finder import find_lines
from annotation.video.scoreboard.layout import Layout, lay_out, lone_score
from annotation.video.scoreboard.notation import Notation
from annotation.video.scoreboard.overlays import overlay_regions, still_edges, stillness
from annotation.video.scoreboard.picture import Box, Frame

MOST_LINES = 48  # a page of statistics is not read to its end
LEAST_STILLNESS = 0.6  # of a line that holds no time
SURE = 0.9  # confidence in a word
# In text heights:
REACH = 0.6  # on either side of a line, in case its ends were missed
TWIN_BESIDE = 14
TWIN_ABOVE_OR_BELOW = [sign * step / 4 for sign in (-1, 1) for step in range(5, 11)]


class Survey:
    def __init__(self, frames: Sequence[Frame], notation: Notation) -> None:
        self._frames, self._notation = frames, notation
        self.picture = frames[len(frames) // 2].picture
        self.edges = still_edges([frame.picture for frame in frames])

    def layout(self) -> Layout | None:
        boxes = [box for region in overlay_regions(self.edges) for box in find_lines(self.picture, region)]
        still = {box: stillness(box, self.edges) for box in boxes}
        fields = {box: Field(box, REACH) for box in sorted(boxes, key=still.__getitem__)[-MOST_LINES:]}
        timed = {box for box, field in fields.items() if self._holds_time(field)}
        if not timed:
            return None
        lines = [box for box in fields if box in timed or still[box] >= LEAST_STILLNESS]
        if not (tracks := [track for box in lines for track in self._follow(fields[box], box)]):
            return None
        layout = lay_out(tracks, self._notation)
        if layout and "score" not in layout.parts and (lone := lone_score(tracks, self._notation)):
            return lay_out(self._with_twins(tracks, lone), self._notation)
        return layout

    def _follow(self, field: Field, box: Box) -> list[Track]:
        lines = [field.read(frame.picture) for frame in self._frames]
        tracks = follow([frame.time for frame in self._frames], lines, self._notation)
        return [track for track in tracks if box.holds(track.word.box)]

    def _with_twins(self, tracks: Sequence[Track], score: Box) -> list[Track]:
        """The finder may miss a digit that stands alone. A score's twin is as high, and in its row or its column."""
        column = [score.moved(0, down * score.height) for down in TWIN_ABOVE_OR_BELOW]
        places = score.grown(TWIN_BESIDE * score.height, 0), *column
        found = (track for box in places for track in self._follow(Field(box, 2 * REACH), box))
        known = list(tracks)
        for new in (track for track in found if track.word.kind == "number" and track.word.confidence >= SURE):
            rivals = [old for old in known if old.word.box.meets(new.word.box)]
            if all(old.word.confidence < SURE for old in rivals):
                known = [*(old for old in known if old not in rivals), new]
        return known

    def _holds_time(self, field: Field) -> bool:
        return any(word.kind.endswith("time") for word in self._notation.words_in(field.read(self.picture)))
