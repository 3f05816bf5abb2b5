"""Finding a recording's play-by-play at ESPN or the NBA. Only a date, and a league or a known team, is ever sent."""

from actions.jobs.lookup.lookup import Lookup
from actions.jobs.lookup.polite import UnreachableError

__all__ = ["Lookup", "UnreachableError"]
