"""Where the library is when the user does not say."""

import os
from pathlib import Path

from platformdirs import user_data_path

VARIABLE = "MATCHREEL_LIBRARY"


def default_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_data_path("matchreel"))
