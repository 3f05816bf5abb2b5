import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["MATCHREEL_LOOKUP"] = "off"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    folder = Path(__file__).parents[2] / "shared" / "corpus"
    if not folder.is_dir():
        pytest.skip("the corpus is not beside the project")
    return folder
