"""Whether a short label, as a scoreboard or a file's name writes it, stands for a team."""

from collections.abc import Iterator

from rapidfuzz.distance import Hamming

from annotation.model import UNNAMED, Pair
from annotation.names import fold, known_team, same_team, team_aliases, without_category

# The log of the odds on the team. Broadcasters abbreviate in their own language, and a scan may misread a letter.
KNOWN_AS, ABBREVIATES, NEARLY, UNLIKE, ANOTHER_TEAMS = 2.0, 1.5, 0.5, -1.5, -3.0
SHORTEST_MISREAD = 3  # letters
NO_NAMES = frozenset({"home", "away", "guest", "guests", "visitor", "visitors", "local", "heim", "gast"})


def label_odds(label: str, team: str, sport: str) -> float:
    letters, club = fold(label).replace(" ", ""), without_category(team)
    if not letters or letters in NO_NAMES or team in UNNAMED:
        return 0
    known = known_team(club, sport)
    names = [fold(name) for name in (club, *team_aliases(known.name if known else club))]
    if same_team(label, club) or fold(label) in names:
        return KNOWN_AS
    if any(_abbreviates(letters, ending) for name in names for ending in _endings(name)):
        return NEARLY if known_team(label, sport) else ABBREVIATES
    starts = (name.replace(" ", "")[: len(letters)] for name in names)
    if len(letters) >= SHORTEST_MISREAD and any(Hamming.distance(letters, start) == 1 for start in starts):
        return 0 if known_team(label, sport) else NEARLY
    return ANOTHER_TEAMS if known_team(label, sport) else UNLIKE


def order_odds(labels: Pair, teams: Pair, sport: str) -> tuple[float, float]:
    """That the labels are the teams as they stand, and that they are the teams the other way round."""
    straight, crossed = (
        sum(label_odds(label, team, sport) for label, team in zip(labels, order, strict=True))
        for order in (teams, teams[::-1])
    )
    return straight, crossed


def _endings(name: str) -> Iterator[str]:
    """A label may start at any word, and may spell the FC that the name leaves out."""
    words = name.split()
    yield from ("".join([*words[first:], "fc"]) for first in range(len(words)))
    yield "".join(["fc", *words])


def _abbreviates(letters: str, name: str) -> bool:
    rest = iter(name)
    return letters[0] == name[0] and all(letter in rest for letter in letters)
