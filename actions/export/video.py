"""Video at the source's quality."""

import math
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from actions import wording
from actions.export.copying import copy_footage
from actions.export.quality import source_rendition
from actions.export.selection import Selection
from actions.reel.cache import Cache
from actions.reel.clip_encoder import ClipEncoder
from actions.reel.edit_list import EditList, bare_footage, edit_list, scene_footage
from actions.reel.pick import Pick
from actions.reel.rendition import Rendition
from actions.reel.scenes import Cards, ReelPart, join_scenes
from actions.reel.studio import file_name
from annotation.progress import Progress
from indexer.library import Library
from indexer.query import Shape


def write_reel(selection: Selection, library: Library, progress: Progress | None, target: Path) -> None:
    """One file, however long."""
    picks, look = selection.recorded(), selection.look
    rendition = source_rendition(picks, library, by_field=True).in_shape(look.shape)
    part = ReelPart(tuple(join_scenes(picks, rendition, Cards.of(look.club))))
    _write(edit_list(part, selection.title, look), rendition, library, progress, target)


def write_clip(pick: Pick, shape: Shape, library: Library, target: Path) -> None:
    """The footage alone, with nothing over it."""
    rendition, name = source_rendition([pick], library, by_field=True).in_shape(shape), wording.event_title(*pick.hit)
    footage = [footage for scene in join_scenes([pick], rendition) for footage in scene_footage(scene)]
    if rendition.is_cropped or not copy_footage(footage, rendition, name, library, target):
        _write(bare_footage(name, footage, is_cropped=rendition.is_cropped), rendition, library, None, target)


def clip_names(picks: Sequence[Pick]) -> list[str]:
    """01-23-goal-ana-reed.mp4: they sort in the reel's order."""
    digits = max(2, len(str(len(picks))))
    hits = (pick.hit for pick in picks)
    words = (
        f"{hit.when} {hit.event.type.replace('_', ' ')} {hit.event.player or hit.event.team or ''}" for hit in hits
    )
    return [file_name(f"{number:0{digits}} {each}") for number, each in enumerate(words, 1)]


def _write(edit: EditList, rendition: Rendition, library: Library, progress: Progress | None, target: Path) -> None:
    # These pieces are large and wanted once, so they stay out of the library's cache.
    with TemporaryDirectory(dir=target.parent) as folder, (cache := Cache(Path(folder), math.inf)).lease():
        encoder = ClipEncoder(library, cache, rendition)
        encoder.encode(edit.recipes, progress)
        encoder.write(edit, target)
