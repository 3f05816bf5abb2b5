"""Drawing the cards, which fill the picture."""

from collections.abc import Iterator

from PIL import Image, ImageFilter, ImageOps

from actions import wording
from actions.reel.look.club import Brand
from actions.reel.look.graphics import Card, ClosingCard, EventCard, Title
from actions.reel.look.page import BLACK, REGULAR, WHITE, Page, ink_on

MARGIN = 0.09  # of the width
BACKDROP_LINES = 90
BACKDROP_BLUR = 2.2  # enough to make a scoreboard unreadable
BACKDROP_TINT, CLOSING_TINT = 0.72, 0.9
SLIDE_POINTS = 56
SLIDE_FRAMES = 7


def draw_card(card: Card, brand: Brand, footage: Image.Image, size: tuple[int, int]) -> Iterator[Image.Image]:
    """The card's frames over a blur of the footage beside it. The last is meant to be held."""
    backdrop = _backdrop(footage, brand, CLOSING_TINT if isinstance(card, ClosingCard) else BACKDROP_TINT, size)
    page = Page(size, brand)
    match card:
        case Title():
            _opening(page, card)
        case EventCard():
            _event(page, card)
        case ClosingCard():
            _closing(page, card)
    # Players show a video's first frame as its poster, so the opening is whole from the start.
    steps = 1 if isinstance(card, Title) else SLIDE_FRAMES
    opacity = page.image.getchannel("A")
    for step in range(1, steps + 1):
        shown = 1 - (1 - step / steps) ** 3
        frame = backdrop.copy()
        mask = opacity.point([round(level * shown) for level in range(256)])
        frame.paste(page.image, (-round(SLIDE_POINTS * page.scale * (1 - shown)), 0), mask)
        yield frame


def _backdrop(footage: Image.Image, brand: Brand, tint: float, size: tuple[int, int]) -> Image.Image:
    small = round(BACKDROP_LINES * size[0] / size[1]), BACKDROP_LINES
    blurred = ImageOps.fit(footage, small).filter(ImageFilter.GaussianBlur(BACKDROP_BLUR))
    return Image.blend(blurred, Image.new("RGB", small, brand.main), tint).resize(size, Image.Resampling.BILINEAR)


def _opening(page: Page, card: Title) -> None:
    left, room, ink = MARGIN * page.width, (1 - 2 * MARGIN) * page.width, ink_on(page.brand.main)
    lines = page.lines(card.title, 68, room)
    top = page.height / 2 - 38 * len(lines)
    if not page.crest(left, top - 110, 96):
        page.box(left, top - 30, left + 96, top - 22, page.brand.accent)
    for number, line in enumerate(lines):
        page.text(line, left, top + 38 + 76 * number, 68, room, ink)
    for number, line in enumerate(page.lines(card.subtitle, 32, room)):
        page.text(line, left, top + 76 * len(lines) + 32 + 40 * number, 32, room, ink, REGULAR)


def _event(page: Page, card: EventCard) -> None:
    left, right, ink = MARGIN * page.width, (1 - MARGIN) * page.width, ink_on(page.brand.main)
    top, caption, room = page.height / 2 - 132 - 14 * len(card.others), card.caption, right - left
    x = page.plate(caption.when, left, (top, top + 48), 28, WHITE, room)
    page.plate(caption.what.upper(), x, (top, top + 48), 28, page.brand.accent, right - x)
    page.text(caption.who, left, top + 105, 76, room, ink)
    page.text(wording.dotted((caption.team, caption.detail)), left, top + 170, 30, room, ink, REGULAR)
    x, rows = left, (top + 216, top + 264)
    standing = (card.standing.home.upper(), BLACK), (card.standing.score, WHITE), (card.standing.away.upper(), BLACK)
    for text, paper in standing:
        x = page.plate(text, x, rows, 28, paper, min(0.4 * room, right - x))
    for number, line in enumerate(card.others):
        page.text(line, left, top + 300 + 32 * number, 24, room, ink, REGULAR)


def _closing(page: Page, card: ClosingCard) -> None:
    centre, room, side = page.width / 2, (1 - 2 * MARGIN) * page.width, 190 * bool(page.brand.crest)
    top = (page.height - side - 24 - 46 * len(card.lines)) / 2
    page.crest(centre - side / 2, top, side)
    for number, line in enumerate(card.lines):
        size, weight = (28, REGULAR) if number else (46, 750)
        page.text(line, centre, top + side + 44 + 48 * number, size, room, ink_on(page.brand.main), weight, align=0.5)
