"""Drawing the cards. Text becomes pixels here, so none of it ever reaches FFmpeg."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from actions.reel.cards import Card, EventCard, OpeningCard

Colour = tuple[int, int, int]

FONT = Path(__file__).parent / "font" / "RobotoCondensed.ttf"
REGULAR, BOLD = 450, 750
NAVY, BLUE, YELLOW = (8, 18, 44), (24, 70, 168), (255, 204, 0)
WHITE, MIST = (255, 255, 255), (200, 212, 232)

# The layout is in points of this page, which is scaled to fit the picture.
PAGE_WIDTH, PAGE_HEIGHT = 960, 540
LEFT, RIGHT = 88, 872
SMALLEST_SHARE = 0.55  # of its size that text may shrink to before it is cut short
LONGEST_TEXT = 200  # characters; more than any line can show

BACKDROP_SIZE = 160, 90
BACKDROP_BLUR = 2.2  # enough to make a scoreboard unreadable
BACKDROP_TINT = 0.66
SLIDE_POINTS = 56
SLIDE_FRAMES = 7


def draw_card(card: Card, footage: Image.Image, size: tuple[int, int]) -> Iterator[Image.Image]:
    """The card's frames over a blur of the footage that follows it. The last is meant to be held."""
    backdrop, page = _backdrop(footage, size), _Page(size)
    if isinstance(card, OpeningCard):
        # Players show a video's first frame as its poster, so this card is whole from the start.
        _lay_out_opening(page, card)
        steps = 1
    else:
        _lay_out_event(page, card)
        steps = SLIDE_FRAMES
    opacity = page.image.getchannel("A")
    for step in range(1, steps + 1):
        shown = 1 - (1 - step / steps) ** 3
        frame = backdrop.copy()
        mask = opacity.point([round(level * shown) for level in range(256)])
        frame.paste(page.image, (-round(SLIDE_POINTS * page.scale * (1 - shown)), 0), mask)
        yield frame


def _backdrop(footage: Image.Image, size: tuple[int, int]) -> Image.Image:
    blurred = ImageOps.fit(footage, BACKDROP_SIZE).filter(ImageFilter.GaussianBlur(BACKDROP_BLUR))
    tinted = Image.blend(blurred, Image.new("RGB", BACKDROP_SIZE, NAVY), BACKDROP_TINT)
    return tinted.resize(size, Image.Resampling.BILINEAR)


class _Page:
    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGBA", size, (*WHITE, 0))
        self.scale = min(size[0] / PAGE_WIDTH, size[1] / PAGE_HEIGHT)
        self._origin = (size[0] - PAGE_WIDTH * self.scale) / 2, (size[1] - PAGE_HEIGHT * self.scale) / 2
        self._draw = ImageDraw.Draw(self.image)

    def box(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self._draw.rectangle((self._at(left, top), self._at(right, bottom)), colour)

    def text(self, text: str, x: float, baseline: float, size: float, weight: int, colour: Colour) -> None:
        """Written to fit before the right margin."""
        text, size = self.fit(text, size, weight, RIGHT - x)
        self._draw.text(self._at(x, baseline), text, colour, _font(round(size * self.scale), weight), anchor="ls")

    def plate(self, text: str, x: float, top: float, ink: Colour, paper: Colour, room: float = 320) -> float:
        """Text on a block of colour, as on a scoreboard. Returns the block's right edge."""
        if not text:
            return x
        text, size = self.fit(text, 28, BOLD, room - 36)
        right = x + self.width(text, size, BOLD) + 36
        self.box(x, top, right, top + 48, paper)
        font = _font(round(size * self.scale), BOLD)
        self._draw.text(self._at((x + right) / 2, top + 24 + size * 0.36), text, ink, font, anchor="ms")
        return right

    def width(self, text: str, size: float, weight: int) -> float:
        return _font(round(size * self.scale), weight).getlength(text) / self.scale

    def fit(self, text: str, size: float, weight: int, room: float) -> tuple[str, float]:
        """Shrink the text, and if that is not enough, cut it short."""
        text = _one_line(text)
        smallest = size * SMALLEST_SHARE
        while self.width(text, size, weight) > room and size > smallest:
            size -= 2
        while self.width(text, size, weight) > room:
            text = text[:-2].rstrip() + "…"
        return text, size

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round(self._origin[0] + x * self.scale), round(self._origin[1] + y * self.scale)


def _lay_out_opening(page: _Page, card: OpeningCard) -> None:
    lines = _headline(page, card.title, 68)
    top = 250 - 38 * len(lines)
    page.box(LEFT, top - 30, LEFT + 96, top - 22, YELLOW)
    for number, line in enumerate(lines, 1):
        page.text(line, LEFT, top - 12 + 76 * number, 68, BOLD, WHITE)
    bottom = top + 76 * len(lines)
    page.text(card.subtitle, LEFT, bottom + 48, 34, REGULAR, MIST)
    page.plate(card.footer.upper(), LEFT, bottom + 84, NAVY, YELLOW)


def _headline(page: _Page, title: str, size: float) -> list[str]:
    """One line if it fits, else two: broken between its phrases if it has several, and as evenly as may be."""
    title = _one_line(title)
    gap = " · " if " · " in title else " "
    words = title.split(gap)
    if len(words) < 2 or page.width(title, size, BOLD) <= RIGHT - LEFT:
        return [title]
    breaks = ([gap.join(words[:index]), gap.join(words[index:])] for index in range(1, len(words)))
    return min(breaks, key=lambda lines: max(map(len, lines)))


def _lay_out_event(page: _Page, card: EventCard) -> None:
    top = 138 - 14 * len(card.others)
    page.plate(card.what.upper(), page.plate(card.when, LEFT, top, NAVY, WHITE), top, NAVY, YELLOW, room=560)
    page.text(card.who, LEFT, top + 132, 76, BOLD, WHITE)
    page.text(card.detail, LEFT, top + 180, 30, REGULAR, MIST)
    x = page.plate(card.home.upper(), LEFT, top + 216, WHITE, BLUE)
    page.plate(card.away.upper(), page.plate(card.score, x, top + 216, NAVY, WHITE), top + 216, WHITE, BLUE)
    for number, line in enumerate(card.others):
        page.text(line, LEFT, top + 308 + 32 * number, 24, REGULAR, MIST)


def _one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())[:LONGEST_TEXT]


@lru_cache(maxsize=64)
def _font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(FONT, size)
    font.set_variation_by_axes([weight])
    return font
