"""Small games, as values and as the files that users bring."""

import datetime

from annotation.model import ClockStretch, Event, Game, Loudness, Recording, Scan, Shot, Span
from indexer.library import StoredGame


def stored_game(game_id="cup-final", recording="/films/final.mp4", size=5, **facts):
    events = (
        Event(id="goal-1", type="goal", period=1, minute="2", player="Ana Reed", points=1, moment=70, clip=Span(60, 80)),
        Event(id="foul-1", type="foul", period=1, minute="3", text="A trip, and “words” after it."),
    )
    facts = {"home": "Northport", "away": "Eastvale", "date": datetime.date(2031, 5, 4), "events": events} | facts
    game = Game(id=game_id, source="final.txt", sport="soccer", recordings=(Recording(recording, 200, size),), **facts)
    clock, shots = (ClockStretch(0, 200, 1, 0, 200),), (Shot(0, 200, "far", False),)
    return StoredGame(game=game, scan=Scan("soccer", 200, clock, shots, loudness=Loudness(1, (-30.0, 0.0))))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
