"""How long `add`, `games` and `remove` take, from an empty library to ten times a large one."""

import datetime
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from indexer.index import Index
from indexer.library import Library, Register
from tests.store.helpers import season, webcast

INTERNATIONALS = Path(__file__).parents[2] / "shared/corpus/internationals.tar.xz"
GAMES = 1796
TIMES_LARGER = 10
MATCHREEL = Path(sys.executable).with_name("matchreel")


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    library, pages = Library(work / "library"), work / "pages"
    kind = "real" if INTERNATIONALS.exists() else "generated"
    if INTERNATIONALS.exists():
        with tarfile.open(INTERNATIONALS) as archive:
            archive.extractall(pages)
    else:
        season(pages, GAMES)

    yield f"add a folder of {GAMES} {kind} games", _seconds(library, "add", pages), "s"
    yield "add that folder again", _seconds(library, "add", pages), "s"
    size = sum(library.path(game_id).stat().st_size for game_id in library.stamps())
    yield "a stored game without a recording", size / len(library.stamps()) / 1e3, "kB"
    yield from _one_game(library, work)
    _multiply(library)
    yield from _one_game(library, work)


def _one_game(library: Library, work: Path) -> Iterator[tuple[str, float, str]]:
    before = library.stamps().keys()
    among, page = f"among {len(before)}", webcast(work / "new.txt")
    alone = _seconds(Library(work / f"empty-{len(before)}"), "add", page)
    yield "add one game to an empty library", alone, "s"
    yield f"add one game {among}, against an empty library", _seconds(library, "add", page) / alone, "times as long"
    yield f"update it {among}, against an empty library", _seconds(library, "add", page) / alone, "times as long"
    yield f"remove it {among}", _seconds(library, "remove", *(library.stamps().keys() - before)), "s"
    yield f"list {len(before)} games", _seconds(library, "games"), "s"


def _multiply(library: Library) -> None:
    """The same games again, in earlier decades."""
    register = Register(library)
    for stored in map(library.stored, library.stamps()):
        for decade in range(1, TIMES_LARGER):
            date = stored.game.date and stored.game.date - datetime.timedelta(3653 * decade)
            game = replace(stored.game, id=f"{stored.game.id}-{decade}0-years-before", date=date)
            register.put(replace(stored, game=game, webcasts={f"{decade}/{path}": "" for path in stored.webcasts}))
    register.save()
    Index(library).refresh()


def _seconds(library: Library, *arguments: object) -> float:
    """A real archive holds a few pages with no play-by-play, so a refusal is no failure here."""
    began = time.perf_counter()
    run = subprocess.run([MATCHREEL, *map(str, arguments), "--library", library.folder], capture_output=True, text=True)
    if not run.stdout:
        raise RuntimeError(run.stderr)
    return time.perf_counter() - began
