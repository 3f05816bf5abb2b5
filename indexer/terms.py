"""The terms under which Whoosh files an event. Indexing and searching both spell them here."""

from annotation.model import Role
from annotation.names import fold, team_key
from annotation.stemming import stem

ASSISTED = "assisted"  # filed as a tag of every event that names a provider
SUBSTITUTE = "substitute"  # and this, of every event by someone who did not start
LABEL = "label:"
WINNER = "winner"  # and this, of the kick that ended a shoot-out


def trait(sport: str, name: str) -> str:
    """A type (`goal`), a tag (`#header`) or a period (`@2`), which each mean something only within a sport."""
    return f"{sport}:{name}"


def label(folded: str) -> str:
    """A word of a label of the user's own."""
    return f"{LABEL}{stem(folded)}"


def period(sport: str, number: int) -> str:
    return trait(sport, f"@{number}")


def spelling(name: str, team: str | None, provider_id: str | None = None) -> str:
    """One way in which one team's player is written. A person may have several."""
    return f"{team_key(team) if team else ''}/{fold(name)}" + (f"#{provider_id}" if provider_id else "")


def part(role: Role, spelled: str) -> str:
    return f"{role}={spelled}"


def word(folded: str) -> str:
    return f"~{stem(folded)}"
