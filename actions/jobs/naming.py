"""What a recording's name and scoreboard make of its game, where no text tells more."""

import datetime
import hashlib
import os
from dataclasses import replace as changed
from pathlib import Path

from msgspec.structs import replace

from annotation.identifying import Clues, Title, read_title
from annotation.identifying.days import ANY_YEAR
from annotation.identifying.sides import meeting_of
from annotation.model import UNNAMED, Facts, Game, GivenFacts, Pair, Reading, Scan
from annotation.names import known_pair, slug
from annotation.reconcile.reconciling import NOTHING_GIVEN, reconcile
from annotation.sports import sport_named
from annotation.team_labels import ANOTHER_TEAMS, NO_NAMES, order_odds


def clues_of(video: Path, given: GivenFacts = NOTHING_GIVEN) -> Clues:
    """The file need not exist. What the user gives overrules its name."""
    exists = os.path.exists(video)  # noqa: PTH110 (a name may be too long to be a path)
    title = read_title(video.absolute() if exists else video)
    if given.home and given.away:
        title = changed(title, meetings=(meeting_of(given.home, given.away),), is_stated=True)
    if given.date:
        title = changed(title, days=frozenset({given.date}))
    written = datetime.date.fromtimestamp(video.stat().st_mtime) if exists else None
    return Clues(title, written, given.sport)


def named_game(title: Title, video: Path, scan: Scan, given: GivenFacts) -> tuple[Reading, Game]:
    """A game with no events yet."""
    reading = name_reading(title, video, scan)
    game = reconcile([reading], given)
    name = (video.stem,) if game.teams == UNNAMED else game.teams
    return reading, replace(game, id="-".join(map(slug, (str(game.date), *name) if game.date else name)))


def name_reading(title: Title, path: Path, scan: Scan) -> Reading:
    """A file's own date is never taken for the game's."""
    teams, days = _teams(title, scan), sorted(day for day in title.days if day.year != ANY_YEAR)
    facts = Facts(
        date=title.date,
        unclear_date=" or ".join(map(str, days)) if len(days) > 1 else None,
        competition=title.competition,
        stage=title.stage if title.competition else None,
    )
    digest = hashlib.sha1(repr((teams, facts)).encode()).hexdigest()
    origin = path.resolve().as_uri()
    return Reading(
        source=str(path), origin=origin, digest=digest, kind="name", sport=scan.sport, teams=teams, facts=facts
    )


def _teams(title: Title, scan: Scan) -> Pair:
    """Those of the name, unless the scoreboard plainly has others."""
    named, labels = title.teams, scan.teams
    if not labels or not NO_NAMES.isdisjoint(label.lower() for label in labels):
        return named or UNNAMED
    if named and max(order_odds(labels, named, scan.sport)) > 2 * ANOTHER_TEAMS:
        return named
    if known := known_pair(*labels, scan.sport):
        labels = known[0].name, known[1].name
    return (labels[1], labels[0]) if sport_named(scan.sport).away_first else labels
