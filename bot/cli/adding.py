"""The commands that bring games in: `add`, `tag` and `identify`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from annotation.errors import BadInputError
from bot.cli import game_options as told
from bot.cli.options import DEFAULT_LIBRARY, AsJson, LibraryFolder
from bot.cli.output import err, out, print_json, without_events

commands = typer.Typer()


@commands.command()
def add(
    webcast: Annotated[
        str,
        typer.Argument(
            metavar="VIDEO|WEBCAST|FOLDER", help="A recording; a saved page, feed, text or address; or a folder."
        ),
    ],
    videos: Annotated[list[Path] | None, typer.Argument(metavar="[VIDEO]...", help=told.VIDEOS_HELP)] = None,
    period_starts: told.PeriodStarts = None,
    home: told.Home = None,
    away: told.Away = None,
    date: told.Date = None,
    competition: told.Competition = None,
    stage: told.Stage = None,
    sport: told.Sport = None,
    same_game: told.SameGame = False,
    game_id: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME|new", help="The stored game that it is of, or `new` for none of them."),
    ] = None,
    prepare: Annotated[bool, typer.Option(help="Encode the best clips now, so that reels come at once.")] = True,
    reread: Annotated[bool, typer.Option("--reread", help="In a folder, read the games that are done too.")] = False,
    rescan: Annotated[bool, typer.Option("--rescan", help="Scan a recording again, though its scan is kept.")] = False,
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Scan and encode on this Dask cluster, which shares your files."),
    ] = None,
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Add a recording, a webcast or both, or every game below a folder.

    A recording that comes alone has its play-by-play looked up, or does without.
    Adding a game again, from any source, updates it.
    """
    starts = told.parse_period_starts(period_starts)

    from actions.jobs.add import AddOptions
    from actions.jobs.pairing import Pairing, games_among, pair_up
    from bot.cli.tally import Tally
    from indexer.library import Library

    games = Library(library)
    batch = bool(webcast) and not videos and os.path.isdir(webcast)  # noqa: PTH112 (an address may be no valid path)
    found = pair_up(Path(webcast), games.folder) if batch else Pairing(games_among(webcast, videos or []), [])
    if not (found.games or found.problems):
        raise BadInputError(webcast, "holds no webcast and no video")
    several = len(found.games) > 1
    if several and (home or away or date or starts or game_id or same_game):
        raise typer.BadParameter(
            "--home, --away, --date, --game, --same-game and --period-start fit one game; these are several"
        )
    options = AddOptions(
        given=told.given_facts(home, away, date, competition, stage, sport),
        game_id=game_id,
        period_starts=starts,
        same_game=same_game,
        reread=reread or not batch,
        rescan=rescan,
        prepare=prepare,
        without_bad_videos=several,
        only_games=batch,
        scheduler=scheduler,
    )
    tally = Tally(as_json=as_json, brief=several)
    tally.warn(found.problems)
    tally.add(games, found.games, options)
    raise typer.Exit(int(tally.failed))


@commands.command()
def tag(
    game_id: Annotated[str, typer.Argument(metavar="GAME", help=told.GAME_HELP)],
    notes: Annotated[
        str, typer.Argument(metavar="NOTES", help="A text or a table, with rows such as 12:40 high press.")
    ],
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Add your own tags to a game, at times in its recording."""
    from actions.jobs.tagging import add_notes
    from bot.cli.tally import Tally
    from indexer.library import Library

    games = Library(library)
    Tally(as_json=as_json, brief=False).show(games, add_notes(games, game_id, notes))


@commands.command()
def identify(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="A recording's path. The file need not exist.")],
    library: LibraryFolder = DEFAULT_LIBRARY,
    as_json: AsJson = False,
) -> None:
    """Say which game a recording's path points to, in the library or at ESPN or the NBA."""
    from actions.jobs.identify import identify_all
    from bot.cli.tables import title
    from indexer.library import Library

    for name, game in zip(names, identify_all(Library(library), names, err.print), strict=True):
        printable = name.encode(errors="replace").decode()
        if as_json:
            print_json({"name": printable, "game": game and without_events(game)})
        else:
            out.print(printable, "\n ", title(game) if game else "Not sure.")
