"""The bot's start and its replies, on made-up libraries of three sizes."""

import asyncio
import datetime
import json
import random
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from annotation.model import Event, Game
from annotation.names import all_teams
from annotation.sports import sport_named
from indexer.library import Library, StoredGame

SIZES = (100, 1_800, 18_000)
EVENTS = {
    "foul": 24,
    "shot": 22,
    "free_kick": 24,
    "corner": 10,
    "substitution": 9,
    "offside": 4,
    "yellow_card": 4,
    "goal": 3,
}
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
TEAMS = [team.name for team in all_teams() if team.league == "FIFA"]
BROAD = [
    "all fouls",
    "top scorer",
    "all goals",
    "best 5 minutes of 2024",
    "which team has the most corners",
    "which team has the fewest yellow cards per game",
    "longest scoring streak",
]
# In a process of its own, since a child's peak memory starts from its parent's.
INDEX = "import sys, indexer.index as i, indexer.library as l; i.Index(l.Library(sys.argv[1])).refresh()"


def squad(team: str) -> list[str]:
    rng = random.Random(team)
    return [" ".join("".join(rng.choices(SYLLABLES, k=size)).title() for size in (2, 4)) for _ in range(60)]


def made_up_game(number: int, squads: dict[str, list[str]]) -> Game:
    rng = random.Random(number)
    teams = rng.sample(TEAMS, 2)
    players = {team: rng.sample(squads[team], 15) for team in teams}
    events = []
    for minute, kind in sorted((rng.randint(1, 90), kind) for kind, count in EVENTS.items() for _ in range(count)):
        team = rng.choice(teams)
        player = rng.choice(players[team])
        text = f"A {kind} for {player}, {rng.choice(['low', 'high', 'wide'])} on the {rng.choice(['left', 'right'])}."
        events.append(
            Event(id=str(len(events)), type=kind, period=1 + (minute > 45), minute=str(minute), player=player,
                  team=team, text=text, points=int(kind == "goal"), priority=1 if kind == "goal" else 3)
        )  # fmt: skip
    day = datetime.date(2020, 1, 1) + datetime.timedelta(days=number % 2000)
    return Game(
        id=f"g{number}",
        source="",
        sport="soccer",
        rules=sport_named("soccer").rules,
        home=teams[0],
        away=teams[1],
        date=day,
        events=tuple(events),
    )


def narrow_questions() -> list[str]:
    questions = []
    for team in TEAMS[:20]:
        surname = squad(team)[0].split()[1]
        questions += [
            f"fouls by {surname}",
            "only the second half",
            f"{surname[:-1]}x shots",
            f"{team} goals",
            f"that late {surname} screamer, the one from the rain game",
        ]
    return questions


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    library, squads = Library(work / "answers"), {team: squad(team) for team in TEAMS}
    for before, size in zip((0, *SIZES), SIZES, strict=False):
        for number in range(before, size):
            library.put(StoredGame(game=made_up_game(number, squads)))
        subprocess.run([sys.executable, "-c", INDEX, library.folder], check=True)
        figures = _in_new_process(library.folder)
        yield from ((f"{size:,} games: {name}", value, unit) for name, value, unit in figures)


def _in_new_process(folder: Path) -> list:
    command = [sys.executable, "-m", "benchmarks.answers", str(folder)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])


def _milliseconds(reply, questions: list[str], share: float = 0.95) -> float:
    async def timed(question: str) -> float:
        began = time.perf_counter()
        await reply(question)
        return time.perf_counter() - began

    async def all_timed() -> list[float]:
        return sorted([await timed(question) for question in questions])

    return 1000 * asyncio.run(all_timed())[int(share * len(questions))]


def _figures(folder: Path) -> Iterator[tuple[str, float, str]]:
    began = time.perf_counter()
    from bot.assistant import Assistant

    assistant = Assistant(Library(folder))
    yield "start", time.perf_counter() - began, "s"
    for name, questions in (("narrow", narrow_questions()), ("broad", BROAD * 8)):
        yield f"{name} reply, 95th percentile", _milliseconds(lambda text: assistant.say(name, text), questions), "ms"  # noqa: B023
    yield "peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB"


if __name__ == "__main__":
    print(json.dumps(list(_figures(Path(sys.argv[1])))))
