"""The frozen values that every layer shares. They encode to the JSON that the commands print."""

from annotation.model.change import Change
from annotation.model.claim import SCORE_CHECK, Claim, Cue, Facts, GivenFacts, Reading
from annotation.model.event import HIGHLIGHT, RIVALS, ROLES, TEAMMATES, ClipPart, Event, PartRole, Role, Score
from annotation.model.game import LIVE_FOR, UNNAMED, Game, Pair, Player, Recording, Statistics
from annotation.model.rules import Rules
from annotation.model.scan import ClockStretch, Glimpse, Loudness, Scan, ScoreReading, Shot, View
from annotation.model.time import LONGEST_CLIP, NO_PERIOD, GameTime, Span, check_clip, minutes_and_seconds

__all__ = [
    "HIGHLIGHT",
    "LIVE_FOR",
    "LONGEST_CLIP",
    "NO_PERIOD",
    "RIVALS",
    "ROLES",
    "SCORE_CHECK",
    "TEAMMATES",
    "UNNAMED",
    "Change",
    "Claim",
    "ClipPart",
    "ClockStretch",
    "Cue",
    "Event",
    "Facts",
    "Game",
    "GameTime",
    "GivenFacts",
    "Glimpse",
    "Loudness",
    "Pair",
    "PartRole",
    "Player",
    "Reading",
    "Recording",
    "Role",
    "Rules",
    "Scan",
    "Score",
    "ScoreReading",
    "Shot",
    "Span",
    "Statistics",
    "View",
    "check_clip",
    "minutes_and_seconds",
]
