"""A game's facts, from those of all its readings and of the user."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from annotation.model import Facts, GivenFacts, Pair, Reading
from annotation.names import same_team
from annotation.reconcile.matching import in_order_of
from annotation.reconcile.standing import Standing, reach

RESULTS = ("score", "shootout", "finished")  # these may have been put right since
CHANGING = (*RESULTS, "statistics")  # and these change as the game goes on


def teams_of(readings: Sequence[Reading], given: GivenFacts) -> Pair:
    """Home first, if the user or any source says so; as the user spells them, or else the latest source."""
    teams = readings[0].teams
    if homes := [reading.teams for reading in readings if reading.home_known]:
        teams = in_order_of(homes[0], teams)
    teams = in_order_of((given.home or "", given.away or ""), teams)
    home, away = (
        name if name and not same_team(name, team) else team
        for name, team in zip((given.home, given.away), teams, strict=True)
    )
    return home, away


def facts_of(standing: Standing, teams: Pair, given: GivenFacts) -> Facts:
    """Each from the latest reading that has it. A result is taken only from one that is up to date."""
    readings = standing.ranked
    found: dict[str, object] = {}
    for rank, reading in reversed(list(enumerate(readings))):
        facts = asdict(_in_order(reading, teams))
        stale = CHANGING if reach(reading) < reach(readings[0]) else RESULTS if rank >= len(standing.current) else ()
        found |= {name: fact for name, fact in facts.items() if fact is not None and name not in stale}
    # A list of those who took part is no match for a team sheet.
    sheets = (lineups for reading in readings if (lineups := _in_order(reading, teams).lineups))
    found["lineups"] = max(
        sheets, key=lambda each: any(p.starter for squad in each.values() for p in squad), default=None
    )
    found |= {
        name: fact for name, fact in asdict(given).items() if fact is not None and name in Facts.__struct_fields__
    }
    found.pop("sport", None)
    facts_found = replace(Facts(), **found)
    return replace(facts_found, unclear_date=None) if facts_found.date else facts_found


def _in_order(reading: Reading, teams: Pair) -> Facts:
    order = in_order_of(teams, reading.teams)
    facts = reading.facts if order == reading.teams else reading.facts.with_teams_swapped()
    names = dict(zip(order, teams, strict=True))
    return replace(facts, lineups=facts.lineups and {names[team]: squad for team, squad in facts.lineups.items()})
