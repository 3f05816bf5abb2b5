"""Kills `add`, `remove` and `prepare` at 100 random points, and checks each time that nothing is lost."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path

from tests.store.kills import Trial, starting_library

KILLS = {"add": 50, "remove": 25, "prepare": 25}


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    """Every other kill comes just before an operation on the library's files; the rest, at any instant."""
    chance = random.Random(0)
    library, commands = starting_library(work)
    for name, wanted in KILLS.items():
        trial, kills, faults = Trial(library, commands[name]), 0, 0
        while kills < wanted:
            points = (
                {"at_operation": chance.randint(1, trial.operations)},
                {"after_seconds": chance.uniform(0, trial.seconds)},
            )
            try:
                kills += trial.kill(**points[kills % 2])
            except Exception as fault:
                print(f"{name}, killed {points[kills % 2]}: {fault!r}", file=sys.stderr)
                kills, faults = kills + 1, faults + 1
        yield f"kills of {name}, of {wanted}, that lost something or left the job unfinished", faults, "kills"
