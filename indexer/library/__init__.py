"""The stored games: one versioned JSON file each, written atomically."""

from indexer.library.corrections import Correction
from indexer.library.folder import Library, UnknownGameError
from indexer.library.history import Version
from indexer.library.register import GameSummary, Register
from indexer.library.stored import DamagedGameError, NewerFormatError, StoredGame

__all__ = [
    "Correction",
    "DamagedGameError",
    "GameSummary",
    "Library",
    "NewerFormatError",
    "Register",
    "StoredGame",
    "UnknownGameError",
    "Version",
]
