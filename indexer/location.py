"""Where the library is when the user does not say."""

import os
import shlex
from pathlib import Path

from platformdirs import user_data_path

VARIABLE = "MATCHREEL_LIBRARY"


def default_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_data_path("matchreel"))


def command_line(library: Path, *words: str) -> str:
    """For the user to paste, so it names the library unless that is the default one."""
    is_default = library == default_folder().expanduser().resolve()
    return shlex.join(["matchreel", *words, *(() if is_default else ("--library", str(library)))])
