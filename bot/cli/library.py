"""The commands that list the library and look after it: `games`, `remove`, `restore` and `relink`."""

import datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import game_options as told
from bot.cli.options import DEFAULT_LIBRARY, AsJson, LibraryFolder
from bot.cli.output import complain, out, print_json, without_events
from indexer.location import command_line

commands = typer.Typer()


@commands.command()
def games(library: LibraryFolder = DEFAULT_LIBRARY, as_json: AsJson = False) -> None:
    """List the games in the library."""
    from bot.cli.tables import show_games
    from indexer.library import Library, Register

    register = Register(Library(library))
    folder = register.library.folder
    if not register.unreadable:  # one may be from a newer version
        register.save()
    summaries = sorted(
        register.summaries.values(), key=lambda each: (each.game.date or datetime.date.max, each.game.id)
    )
    if as_json:
        for summary in summaries:
            print_json(without_events(register.library.game(summary.game.id)))
    elif summaries:
        show_games(summaries, folder)
    elif not register.unreadable:
        out.print(f"No games in {folder} yet. Add one with `{command_line(folder, 'add', 'VIDEO')}`.")
    for error in register.unreadable.values():
        complain(error)
    raise typer.Exit(int(bool(register.unreadable)))


@commands.command()
def remove(
    game_ids: Annotated[list[str], typer.Argument(metavar="GAME...", help=told.GAME_HELP)],
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Take games out of the library.

    `restore` brings one back, with its scan and corrections. Webcasts and videos stay where they are.
    """
    from actions.jobs import upkeep
    from indexer.library import Library

    games = Library(library)
    upkeep.remove(games, game_ids)
    for game_id in dict.fromkeys(game_ids):
        if as_json:
            print_json({"id": game_id})
        else:
            out.print(f"Removed {game_id}. `{command_line(games.folder, 'restore', game_id)}` undoes it.")


@commands.command()
def restore(
    game_id: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="Without one, list what can be restored.")
    ] = None,
    back: Annotated[int, typer.Option(min=1, metavar="N", help="How many versions to go back.")] = 1,
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Bring back a removed game, or the version of a game that an update replaced."""
    from actions.jobs import upkeep
    from bot.cli.tables import show_versions, title
    from indexer.library import Library

    games = Library(library)
    if game_id:
        game = upkeep.restore(games, game_id, back)
        if as_json:
            print_json(game)
        else:
            out.print("Restored", title(game), f"\n  {game.id}")
        return
    versions = [(key, *each) for key in games.history.game_ids() for each in enumerate(games.versions(key), start=1)]
    if as_json:
        for key, steps, version in versions:
            print_json({"id": key, "back": steps, "written": version.time, "removed": version.removed})
    elif versions:
        show_versions(versions)
    else:
        out.print("Nothing has been removed or replaced.")


@commands.command()
def relink(
    game_id: Annotated[str, typer.Argument(metavar="GAME", help=told.GAME_HELP)],
    videos: Annotated[list[Path], typer.Argument(metavar="VIDEO...", help=told.VIDEOS_HELP)],
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Tell the library where a game's recording has moved to."""
    from actions.jobs import upkeep
    from indexer.library import Library

    game = upkeep.relink(Library(library), game_id, videos)
    if as_json:
        print_json(game)
    else:
        out.print(f"{game.id} now plays from {', '.join(recording.path for recording in game.recordings)}")
