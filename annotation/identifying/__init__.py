"""Which game a recording is, by its path, its file's date and the names on its scoreboard."""

from annotation.identifying.title import Title, read_title
from annotation.identifying.weighing import Clues, Fixture, candidates, sure_of

__all__ = ["Clues", "Fixture", "Title", "candidates", "read_title", "sure_of"]
