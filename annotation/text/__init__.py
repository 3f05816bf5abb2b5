"""Reading webcasts. A source yields timed lines and facts; the events are found in those lines in one way for all."""

from annotation.text.identity import same_game, score_mismatch
from annotation.text.reading import looks_like_webcast, read_webcast
from annotation.text.webcast import GivenFacts

__all__ = ["GivenFacts", "looks_like_webcast", "read_webcast", "same_game", "score_mismatch"]
