"""What a reading guessed or could not use. The reply words each by its reason."""

from typing import Literal, NamedTuple


class Doubt(NamedTuple):
    reason: Literal[
        "unused",
        "unknown_name",
        "guessed_name",
        "namesake",
        "not_in_commentary",
        "likeliest",
        "nearest",
        "no_game_to_step_from",
        "nobody_in_mind",
        "close_call",
    ]
    words: str = ""
