"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from indexer.location import VARIABLE, default_folder

DEFAULT_LIBRARY = default_folder()

LibraryFolder = Annotated[
    Path, typer.Option("--library", envvar=VARIABLE, file_okay=False, help="The library's folder.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
