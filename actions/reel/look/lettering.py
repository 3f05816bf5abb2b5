"""A line of text in any script, as pixels. Pillow alone joins Arabic only on systems that have FriBiDi."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb
from bidi import get_display
from PIL import Image

FONTS = Path(__file__).with_name("fonts")
USUAL, *FALLBACKS = sorted(FONTS.glob("*.?tf"), key=lambda path: (not path.name.startswith("Roboto"), path.name))
LONGEST_TEXT = 200  # characters; more than any line can show
UNITS = 1000  # to the em
ASCENT, DESCENT, OVERHANG = 1.2, 0.6, 0.2  # ems of room around the baseline
JOINERS = "\u200c\u200d"


class _Glyph(NamedTuple):
    font: Any
    number: int
    x: float  # ems
    y: float


class Lettering(NamedTuple):
    glyphs: tuple[_Glyph, ...]
    width: float  # ems

    def mask(self, size: float) -> Image.Image:
        """Its baseline starts at OVERHANG and ASCENT."""
        width, height = round(size * (self.width + 2 * OVERHANG)) + 1, round(size * (ASCENT + DESCENT)) + 1
        drawing, scale = hb.RasterDraw(), size / UNITS
        drawing.extents = hb.RasterExtents(0, 0, width, height, 0)
        for font, number, x, y in self.glyphs:
            drawing.transform = scale, 0, 0, -scale, size * (OVERHANG + x), size * (ASCENT - y)
            drawing.draw_glyph(font, number)
        image = drawing.render()
        return Image.frombytes("L", (width, height), image.buffer, "raw", "L", image.extents.stride)


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text[: 2 * LONGEST_TEXT]).split())[:LONGEST_TEXT]


@lru_cache(512)
def lettering(text: str, weight: int, own_font: Path | None = None) -> Lettering:
    glyphs, x = [], 0.0
    for path, run in _runs(text, (own_font, USUAL, *FALLBACKS) if own_font else (USUAL, *FALLBACKS)):
        font, shaped = _font(path, weight), hb.Buffer()
        shaped.add_str(run)
        shaped.guess_segment_properties()
        shaped.direction = "rtl" if any(map(_is_right_to_left, run)) else "ltr"
        hb.shape(font, shaped)
        for glyph, place in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
            glyphs.append(_Glyph(font, glyph.codepoint, x + place.x_offset / UNITS, place.y_offset / UNITS))
            x += place.x_advance / UNITS
    return Lettering(tuple(glyphs), x)


def is_a_font(path: Path) -> bool:
    return bool(hb.Face(hb.Blob.from_file_path(path)).glyph_count)


def _runs(text: str, fonts: tuple[Path, ...]) -> Iterator[tuple[Path, str]]:
    """From left to right, each in one font and in the order in which it is read. What no font has is left out."""
    kinds: list[tuple[Path, bool, str]] = []
    for letter in get_display(text):
        if kinds and letter in JOINERS:
            kinds.append((*kinds[-1][:2], letter))
        elif path := next((path for path in fonts if _font(path, 400).get_nominal_glyph(ord(letter))), None):
            kinds.append((path, _is_right_to_left(letter), letter))
    for (path, is_reversed), alike in groupby(kinds, lambda kind: kind[:2]):
        run = "".join(letter for *_, letter in alike)
        yield path, run[::-1] if is_reversed else run


def _is_right_to_left(letter: str) -> bool:
    kind = unicodedata.bidirectional(letter)
    return kind in ("R", "AL") or (
        kind == "NSM" and unicodedata.name(letter).startswith(("ARABIC", "HEBREW", "THAANA"))
    )


@cache
def _font(path: Path, weight: int) -> Any:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    font.scale = UNITS, UNITS
    font.set_variations({"wght": weight})
    return font
