"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DEFAULT_LIBRARY = user_data_path("matchreel")

LibraryFolder = Annotated[
    Path,
    typer.Option("--library", envvar="MATCHREEL_LIBRARY", file_okay=False, help="The library's folder."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
