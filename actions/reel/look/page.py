"""A clear sheet to draw on, measured in points so that one layout serves every size of picture."""

from PIL import Image, ImageDraw, ImageOps

from actions.reel.look.club import Brand, Colour, crest_picture
from actions.reel.look.lettering import ASCENT, OVERHANG, Lettering, lettering, one_line

POINTS = 540  # along the picture's shorter side
REGULAR, BOLD = 500, 750
WHITE, BLACK = (255, 255, 255), (14, 16, 24)
SMALLEST_SHARE = 0.6  # of its size that text may shrink to before it is cut short
CAPITAL_HEIGHT = 0.71  # ems
PADDING = 0.45  # ems on either side of a plate's text
LIGHT = 150  # the brightness of paper that takes dark ink


class Page:
    def __init__(self, size: tuple[int, int], brand: Brand) -> None:
        self.image, self.brand = Image.new("RGBA", size), brand
        self.scale = min(size) / POINTS
        self.width, self.height = (side / self.scale for side in size)

    def box(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        ImageDraw.Draw(self.image).rectangle((self._at(left, top), self._at(right, bottom)), colour)

    def text(
        self,
        text: str,
        x: float,
        middle: float,
        size: float,
        room: float,
        ink: Colour,
        weight: int = BOLD,
        align: float = 0,
    ) -> float:
        """With `align` at 0.5, it is centred on `x`; at 1, it ends there. Returns its width."""
        letters, size = self._fitted(text, size, weight, room)
        left, baseline = x - align * size * letters.width, middle + size * CAPITAL_HEIGHT / 2
        mask = letters.mask(size * self.scale)
        inked = Image.new("RGBA", mask.size, ink)
        inked.putalpha(mask)
        self.image.alpha_composite(inked, self._at(left - OVERHANG * size, baseline - ASCENT * size))
        return size * letters.width

    def plate(
        self,
        text: str,
        x: float,
        rows: tuple[float, float],
        size: float,
        paper: Colour,
        room: float,
        weight: int = BOLD,
    ) -> float:
        """Text on a block of colour, as on a scoreboard. Returns the block's right edge."""
        padding = PADDING * size
        if not text or room < 2 * (padding + size):
            return x
        right = x + self.measure(text, size, room - 2 * padding, weight) + 2 * padding
        self.box(x, rows[0], right, rows[1], paper)
        self.text(text, x + padding, sum(rows) / 2, size, room - 2 * padding, ink_on(paper), weight)
        return right

    def crest(self, x: float, top: float, side: float) -> float:
        """Returns the width that it takes, which is none if the club has no crest."""
        if not self.brand.crest:
            return 0
        fitted = ImageOps.pad(crest_picture(self.brand.crest), self._at(side, side), Image.Resampling.LANCZOS)
        self.image.alpha_composite(fitted, self._at(x, top))
        return side

    def measure(self, text: str, size: float, room: float = float("inf"), weight: int = BOLD) -> float:
        letters, size = self._fitted(text, size, weight, room)
        return size * letters.width

    def lines(self, text: str, size: float, room: float) -> list[str]:
        """One if it fits, else two that are as even as may be."""
        words = one_line(text).split()
        if len(words) < 2 or self.measure(text, size) <= room:
            return [text]
        breaks = ([" ".join(words[:index]), " ".join(words[index:])] for index in range(1, len(words)))
        return min(breaks, key=lambda lines: max(map(len, lines)))

    def _fitted(self, text: str, size: float, weight: int, room: float) -> tuple[Lettering, float]:
        """Shrunk, and if that is not enough, cut short."""
        text, font = one_line(text), self.brand.font and self.brand.font.path
        while (letters := lettering(text, weight, font)).width * size * SMALLEST_SHARE > room and len(text) > 1:
            text = (
                text[: int((len(text) - 2) * min(1, 1.2 * room / (letters.width * size * SMALLEST_SHARE)))].rstrip()
                + "…"
            )
        return letters, min(size, room / (letters.width or 1e-9))

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.scale), round(y * self.scale)


def ink_on(paper: Colour) -> Colour:
    red, green, blue = paper
    return BLACK if 0.3 * red + 0.59 * green + 0.11 * blue > LIGHT else WHITE
