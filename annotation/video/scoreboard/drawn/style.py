"""One design's fonts, colours and spacing, and the parts made in them."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from annotation.video.scoreboard.drawn.lettering import Typeface
from annotation.video.scoreboard.drawn.parts import Group, Part, Script, Shape, Text
from annotation.video.scoreboard.words import Role

STADIUM_FAMILIES = "dseg", "doto"  # seven segments, and a matrix of lamps
Family = Sequence[Path | None]  # its weights


class Fonts(NamedTuple):
    """With none given, all is drawn in Pillow's own font."""

    usual: Sequence[Family] = ((None,),)
    stadium: Sequence[Family] = ((None,),)
    chinese: Family = ()
    icons: Family = ()

    @classmethod
    def in_folder(cls, folder: Path) -> "Fonts":
        """Of Fontsource's packages."""
        families = defaultdict(list)
        for path in sorted(folder.rglob("*-latin-[4-9]00-normal.woff")):
            families[path.name.partition("-latin-")[0]].append(path)
        stadium = [paths for name, paths in families.items() if name.startswith(STADIUM_FAMILIES)]
        usual = [paths for name, paths in families.items() if not name.startswith((*STADIUM_FAMILIES, "noto"))]
        chinese, icons = (
            sorted(folder.rglob(f"*-{each}-[57]00-normal.woff")) for each in ("simplified", "emoji-emoji")
        )
        return cls(usual, stadium, chinese, icons)


class Style:
    def __init__(self, rng: Random, fonts: Fonts) -> None:
        self.rng, self.fonts = rng, fonts
        self.face = self.any_face(fonts.usual)
        self.digits = rng.choices([self.face, self.any_face(fonts.usual), self.stadium_face()], [16, 7, 1])[0]
        self.gap = rng.choice([rng.uniform(0.45, 0.9), rng.uniform(0.5, 1.8)])
        self.line_gap = rng.uniform(0.15, 0.6)
        self._padding = self.gap * rng.uniform(0.35, 0.7), rng.uniform(0.1, 0.6)
        self._tiled = rng.choice([0, 0.5, 1, 1])
        self._papers = [rng.randint(0, 60), rng.randint(190, 255), rng.randint(0, 255), rng.randint(20, 130)]
        self._title_case = self.chance(0.2)

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def any_face(self, families: Sequence[Family]) -> Typeface:
        rng = self.rng
        stretch = rng.choice([1, 1, 1, rng.uniform(0.7, 1.35), rng.uniform(0.8, 1.7)])
        tracking = rng.choice([0, 0, rng.uniform(-0.05, 0.1), rng.uniform(0, 0.25)])
        slant = rng.uniform(0.1, 0.25) if self.chance(0.15) else 0
        lower_case: list[Literal["plain", "small", "raised"]] = ["plain", "plain", "plain", "small", "raised"]
        font = rng.choice(rng.choice(families))
        return Typeface(font, stretch, tracking, slant, rng.choice(lower_case), 2 * self.chance(0.1), self.chance(0.5))

    def stadium_face(self) -> Typeface:
        """A camera's picture of the stadium's clock."""
        face = self.any_face(self.fonts.stadium)
        return face._replace(stretch=self.rng.uniform(0.55, 1.1), glow=self.rng.choice([0, 0, 2, 2, 4]))

    def paper(self) -> int:
        return self.rng.choice(self._papers)

    def words(self, text: str, height: float, role: Role = "other") -> Text:
        face = self.face._replace(lower_case="plain") if role != "period" else self.face
        text = text.title() if self._title_case and len(text) > 4 and role != "period" else text
        return Text(lambda _: text, face, height, role, self._contrast())

    def number(self, script: Script, height: float, role: Role = "other", **options: float) -> Text:
        return Text(script, self.digits, height, role, self._contrast(), **options)

    def shape(self, kind: Literal["space", "logo", "chip", "marks"], width: float, height: float) -> Shape:
        return Shape(kind, width, height, self.rng.getrandbits(32))

    def logo(self, height: float) -> Shape:
        return self.shape("logo", height * self.rng.uniform(0.7, 1.5), height)

    def row(self, *parts: Part | None, gap: float | None = None, align: float = 0.5) -> Group:
        return Group([part for part in parts if part], False, self.gap if gap is None else gap, align=align)

    def column(self, *parts: Part | None, gap: float | None = None, align: float = 0.5) -> Group:
        return Group([part for part in parts if part], True, self.line_gap if gap is None else gap, align=align)

    def tile(self, part: Part, *, always: bool = False) -> Group:
        """With room around it, and often a colour of its own."""
        return Group([part], padding=self._padding, paper=self.paper() if always or self.chance(self._tiled) else None)

    def _contrast(self) -> float:
        return self.rng.choice([1, 0.95, 0.9, self.rng.uniform(0.45, 1)])
