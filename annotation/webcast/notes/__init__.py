"""A coach's notes: a time and a few words in each row. Each is an event, of a known kind or under its own words."""

from annotation.webcast.notes.notes import are_notes, read_notes, tag_of
from annotation.webcast.notes.words import kinds_offered

__all__ = ["are_notes", "kinds_offered", "read_notes", "tag_of"]
