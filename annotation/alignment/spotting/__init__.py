"""Finds events in a recording that has no text: scores by its scoreboard, and highlights by its cuts and its crowd."""

from annotation.alignment.spotting.highlights import highlights_in
from annotation.alignment.spotting.spotting import spot, with_untold_scores

__all__ = ["highlights_in", "spot", "with_untold_scores"]
