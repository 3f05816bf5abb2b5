"""Making a video from an edit list: encode the pieces that the cache lacks, then stitch them."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

import av
from PIL import Image

from actions.reel.cache import Cache, key_of
from actions.reel.edit_list import CardOverFootage, EditList, Passage, Recipe
from actions.reel.encoder import encode_pictures
from actions.reel.footage import encode_footage, encode_title
from actions.reel.look.cards import draw_card
from actions.reel.recordings import locate
from actions.reel.rendition import Rendition
from actions.reel.stitch import DamagedPieceError, Piece, stitch
from actions.reel.treatments import Treatments
from annotation.progress import Progress
from indexer.library import Library

Result = TypeVar("Result")

# One encoder keeps about four cores busy. A second fills the gaps while the first seeks.
ENCODERS = max(2, (os.cpu_count() or 1) // 4)


@contextmanager
def encoders() -> Iterator[ThreadPoolExecutor]:
    """After an error or an interruption, work that has not begun is dropped."""
    pool = ThreadPoolExecutor(ENCODERS, "encoder")
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


class ClipEncoder:
    """To be used under a lease on its cache."""

    def __init__(self, library: Library, cache: Cache, rendition: Rendition) -> None:
        self._library, self._cache, self._rendition = library, cache, rendition
        self._treatments = Treatments(library, cache, rendition)

    def encode(self, recipes: Sequence[Recipe], progress: Progress | None = None) -> None:
        """In order, since someone may be watching as they come."""
        missing = [recipe for recipe in dict.fromkeys(recipes) if not self.has(recipe)]
        done, total = 0, sum(recipe.cut.frames for recipe in missing)
        with encoders() as pool:
            jobs = {pool.submit(self.piece, recipe): recipe for recipe in missing}
            for job in as_completed(jobs):
                job.result()
                done += jobs[job].cut.frames
                if progress:
                    progress(done / total)

    def write(self, edit: EditList, target: Path) -> None:
        _mending(lambda: stitch(edit, self._pieces(edit), self._rendition, target))

    def stream(self, edit: EditList, target: BinaryIO) -> None:
        stitch(edit, self._pieces(edit), self._rendition, target)

    def has(self, recipe: Recipe) -> bool:
        return self._cache.find(self._name(recipe)) is not None

    def piece(self, recipe: Recipe) -> Path:
        name = self._name(recipe)
        return self._cache.find(name) or _mending(lambda: self._cache.get(name, self._encoder_of(recipe)))

    def _pieces(self, edit: EditList) -> Iterator[Piece]:
        yield Piece(self.piece(edit.pieces[0]), self.piece(edit.title) if edit.title else None)
        yield from (Piece(self.piece(recipe)) for recipe in edit.pieces[1:])

    def _encoder_of(self, recipe: Recipe) -> Callable[[Path], None]:
        """Gets what the piece is made from first: the cache may not be asked for one file while it makes another."""
        rendition = self._rendition
        if isinstance(recipe, Passage):
            path = locate(recipe.footage.source, self._library)
            return partial(encode_footage, recipe, path, rendition, self._treatments.of(recipe))
        if isinstance(recipe, CardOverFootage):
            pictures = draw_card(recipe.card, recipe.brand, first_picture(self.piece(recipe.behind)), rendition.size)
            return partial(encode_pictures, pictures, recipe.cut.frames, rendition)
        scoreboard = self._treatments.scoreboard(recipe.behind.footage.source)  # while another thread makes the piece
        first_picture(behind := self.piece(recipe.behind))  # which finds any damage
        return partial(encode_title, recipe, behind, rendition, scoreboard)

    def _name(self, recipe: Recipe) -> str:
        return f"{key_of((recipe, self._rendition))}.mp4"


def _mending(work: Callable[[], Result]) -> Result:
    """A cached piece that turns out damaged is dropped, and so encoded again, once."""
    dropped = set()
    while True:
        try:
            return work()
        except DamagedPieceError as error:
            error.path.unlink(missing_ok=True)
            if error.path in dropped:
                raise
            dropped.add(error.path)


def first_picture(video: Path) -> Image.Image:
    try:
        with av.open(f"file:{video}", format="mp4") as file:
            picture: Image.Image = next(file.decode(video=0)).to_image(src_colorspace="ITU709")
            return picture
    except (av.InvalidDataError, av.EOFError, IndexError, StopIteration) as error:
        raise DamagedPieceError(video) from error
