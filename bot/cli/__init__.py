"""The `matchreel` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import os
import sys
import warnings

import typer

from annotation.errors import MatchreelError
from bot.cli import adding, annotate, demo, library, live, reels, serve, talk
from bot.cli.output import complain

app = typer.Typer(
    help="Ask for the moments of a soccer or basketball game, and get them as a video.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in (demo, serve, live, adding, library, talk, reels, annotate):
    app.add_typer(module.commands)


def main() -> None:
    # Old libraries warn as they load, here and in worker processes. Users can do nothing about it.
    warnings.simplefilter("ignore")
    os.environ["PYTHONWARNINGS"] = "ignore"
    try:
        app()
    except (MatchreelError, OSError) as error:
        complain(error)
        sys.exit(1)
