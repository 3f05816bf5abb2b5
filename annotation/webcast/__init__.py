"""Reading webcasts. A provider's fields are claims as they stand; the words of any other file are read into claims."""

from annotation.webcast.loading import looks_like_webcast
from annotation.webcast.reading import origin_of, read_game, read_games, read_tags, read_webcast, read_webcasts, tidied

__all__ = [
    "looks_like_webcast",
    "origin_of",
    "read_game",
    "read_games",
    "read_tags",
    "read_webcast",
    "read_webcasts",
    "tidied",
]
