"""One library, ready for questions."""

from functools import cache
from pathlib import Path

from actions.answer.memory import Memory
from indexer.catalog import Catalog
from indexer.index import Index
from indexer.library import Library
from indexer.location import default_folder
from nlu.lookup.lexicon import Lexicon, read_aliases


class OpenLibrary:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.index = Index(library, self.lexicon)
        self.memory = Memory(library.state)
        self._lexicons: list[tuple[object, Lexicon]] = []  # of the catalogue in use, and of the one being opened

    @property
    def aliases_file(self) -> Path:
        return self.library.folder / "aliases.yml"

    def lexicon(self, catalog: Catalog) -> Lexicon:
        changed = self.aliases_file.stat().st_mtime_ns if self.aliases_file.exists() else None
        source = Lexicon.source_in(catalog), changed
        lexicon = next((each for known, each in self._lexicons if known == source), None)
        if lexicon is None:
            lexicon = Lexicon.of(catalog, read_aliases(self.aliases_file))
            self._lexicons = [*self._lexicons[-1:], (source, lexicon)]
        return lexicon


@cache
def default_library() -> OpenLibrary:
    """For Rasa's own commands, which cannot be handed a library."""
    return OpenLibrary(Library(default_folder()))
