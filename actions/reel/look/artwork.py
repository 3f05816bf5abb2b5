"""Drawing what lies over the play. Text becomes pixels here, so none of it ever reaches FFmpeg."""

from dataclasses import replace

from PIL import Image

from actions.reel.look.club import Brand
from actions.reel.look.graphics import Caption, Graphic, ScoreBand, Title
from actions.reel.look.page import BLACK, PADDING, REGULAR, WHITE, Page, ink_on
from actions.reel.scoreboard_rows import Rows
from annotation.names import known_team

# In points:
MARGIN, NARROW_MARGIN, GAP = 44, 24, 10
SMALL_ROW, NAME_ROW, TITLE_ROW, LEAST_BAND = 28, 50, 58, 60
# Of the picture's height. On a phone, the app's own buttons cover the foot of a story.
FOOT, STORY_FOOT = 0.92, 0.76


def draw_graphic(graphic: Graphic, brand: Brand, size: tuple[int, int], scoreboard: Rows | None) -> Image.Image:
    """As large as the picture, and clear elsewhere."""
    page = Page(size, brand)
    if isinstance(graphic, ScoreBand):
        _band(page, graphic, scoreboard)
        return page.image
    foot = page.height * (STORY_FOOT if page.height > page.width else FOOT)
    if scoreboard and not scoreboard.is_at_top:
        foot = min(foot, scoreboard.top * page.height - GAP, page.height - LEAST_BAND - GAP)
    margin = MARGIN if page.width > page.height else NARROW_MARGIN
    if isinstance(graphic, Title):
        _title(page, graphic, margin, foot)
    else:
        _caption(page, replace(graphic, score="") if scoreboard else graphic, margin, foot)
    return page.image


def _title(page: Page, title: Title, margin: float, foot: float) -> None:
    side = TITLE_ROW + SMALL_ROW
    left = margin + (crest := page.crest(margin, foot - side, side)) + GAP * bool(crest)
    room = page.width - margin - left
    small, large = page.lines(title.subtitle, 20, 1.2 * room), page.lines(title.title, 42, room)
    for line in filter(None, reversed(small)):
        page.plate(line, left, (foot - SMALL_ROW, foot), 20, page.brand.accent, room)
        foot -= SMALL_ROW
    for line in reversed(large):
        page.plate(line, left, (foot - TITLE_ROW, foot), 42, page.brand.main, room)
        foot -= TITLE_ROW


def _caption(page: Page, caption: Caption, left: float, foot: float) -> None:
    """In a cropped picture the score has a band of its own, and there is no room for the team."""
    right, is_wide = page.width - left, page.width > page.height
    lower, upper = (foot - NAME_ROW, foot), (foot - NAME_ROW - SMALL_ROW, foot - NAME_ROW)
    x = page.plate(caption.when, left, upper, 19, WHITE, right - left)
    x = page.plate(caption.what.upper(), x, upper, 19, page.brand.accent, right - x)
    page.plate(caption.detail, x, upper, 18, BLACK, right - x, REGULAR)
    x = page.plate(caption.who, left, lower, 34, page.brand.main, min(right - left, 520))
    if is_wide:
        x = page.plate(caption.team, x - PADDING * 20 * bool(caption.team), lower, 20, page.brand.main, 220, REGULAR)
        page.plate(caption.score, x, lower, 30, page.brand.accent, right - x)


def _band(page: Page, band: ScoreBand, scoreboard: Rows | None) -> None:
    """It hides what the crop has left of the broadcast's own scoreboard."""
    if scoreboard and not scoreboard.is_at_top:
        top, bottom = min(scoreboard.top * page.height, page.height - LEAST_BAND), page.height
        middle, rule = top + LEAST_BAND / 2 + 2, (top, top + 3)
    else:
        top, bottom = 0, max(scoreboard.bottom * page.height if scoreboard else 0, LEAST_BAND)
        middle, rule = bottom - LEAST_BAND / 2 - 2, (bottom - 3, bottom)
    page.box(0, top, page.width, bottom, page.brand.main)
    page.box(0, rule[0], page.width, rule[1], page.brand.accent)
    half, centre = max(page.measure(band.score, 32) / 2 + 14, 34), page.width / 2
    page.box(centre - half, middle - 20, centre + half, middle + 20, WHITE)
    page.text(band.score, centre, middle, 32, 2 * half, BLACK, align=0.5)
    room = centre - half - 12 - NARROW_MARGIN
    names = [team.upper() for team in (band.home, band.away)]
    if any(page.measure(name, 22) > room for name in names):
        names = [_short_name(team).upper() for team in (band.home, band.away)]
    for name, side in zip(names, (-1, 1), strict=True):
        page.text(name, centre + side * (half + 12), middle, 26, room, ink_on(page.brand.main), align=side < 0)


def _short_name(team: str) -> str:
    """Golden State Warriors are the Warriors. A name is never cut down to a word that could be another club's."""
    last = team.split()[-1]
    return last if known_team(team) and known_team(last) == known_team(team) else team
