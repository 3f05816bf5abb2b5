"""A club's own look, which it sets once in its library's club.yml."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from PIL import Image, ImageColor

from actions.reel.look.lettering import is_a_font
from annotation.errors import BadInputError

Colour = tuple[int, int, int]
Style = Literal["television", "cards"]

FILE = "club.yml"
LARGEST_FILE = 20_000  # bytes
LARGEST_CREST = 50_000_000  # pixels
NAVY, YELLOW = (12, 28, 72), (255, 204, 0)


@dataclass(frozen=True)
class Asset:
    """A file whose repr, which names cached clips, changes when it does."""

    path: Path = field(repr=False)
    stamp: tuple[str, int, int]


@dataclass(frozen=True)
class Brand:
    main: Colour = NAVY
    accent: Colour = YELLOW
    crest: Asset | None = None
    font: Asset | None = None


@dataclass(frozen=True)
class Club:
    brand: Brand = Brand()
    style: Style = "television"
    closing: tuple[str, ...] = ()  # the lines of a card at the end


class _Written(msgspec.Struct, forbid_unknown_fields=True):
    colours: Annotated[list[str | None], msgspec.Meta(max_length=2)] = []
    crest: str | None = None
    font: str | None = None
    style: Style = "television"
    closing: str | Annotated[list[str], msgspec.Meta(max_length=3)] = []


def club_of(folder: Path) -> Club:
    path = folder / FILE
    if not path.exists():
        return Club()
    if path.stat().st_size > LARGEST_FILE:
        raise BadInputError(path, f"is larger than {LARGEST_FILE // 1000} kB")
    try:
        written = msgspec.yaml.decode(path.read_bytes(), type=_Written | None) or _Written()
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInputError(path, " ".join(str(error).split())) from error
    colours = dict(zip(("main", "accent"), (_colour(path, each) for each in written.colours), strict=False))
    crest, font = (_asset(path, name) for name in (written.crest, written.font))
    if crest:
        crest_picture(crest)
    if font and not is_a_font(font.path):
        raise BadInputError(font.path, "is not a TrueType or OpenType font")
    lines = written.closing.splitlines()[:3] if isinstance(written.closing, str) else written.closing
    return Club(Brand(**colours, crest=crest, font=font), written.style, tuple(lines))


@lru_cache(4)
def crest_picture(crest: Asset) -> Image.Image:
    try:
        with Image.open(crest.path, formats=("PNG", "JPEG", "WEBP", "GIF")) as file:
            if file.width * file.height > LARGEST_CREST:
                raise BadInputError(crest.path, f"has more than {LARGEST_CREST // 10**6} million pixels")
            picture = file.convert("RGBA")
    except (OSError, Image.DecompressionBombError) as error:
        raise BadInputError(crest.path, "is not a PNG, JPEG, WebP or GIF picture") from error
    picture.thumbnail((1024, 1024))
    return picture.crop(picture.getbbox())


def _colour(path: Path, written: str | None) -> Colour:
    try:
        red, green, blue, *_ = ImageColor.getrgb(written or "")
    except ValueError:
        # To YAML, a bare # starts a comment.
        raise BadInputError(path, 'write each colour as a name such as navy, or in quotes as "#c8102e"') from None
    return red, green, blue


def _asset(settings: Path, name: str | None) -> Asset | None:
    if not name:
        return None
    path = settings.parent / Path(name).expanduser()
    if not path.is_file():
        raise BadInputError(settings, f"there is no file {path}")
    return Asset(path, (path.name, path.stat().st_size, path.stat().st_mtime_ns))
