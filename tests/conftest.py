import os
from pathlib import Path

import pytest
from filelock import FileLock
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


@pytest.fixture(scope="session")
def derby(tmp_path_factory):
    """The demo's recording that has no text: Westmere score in the 22nd minute, and Eastvale in the 90th."""
    from bot.demo.cup import plan_cup
    from bot.demo.film import film

    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own) / "derby"  # filmed once for all workers
    folder.mkdir(exist_ok=True)
    (drawn,) = (game for game in plan_cup(folder).values() if not game.webcast)
    with FileLock(folder.with_suffix(".lock")):
        if not drawn.video.exists():
            film(drawn.passages, drawn.video)
    return drawn


@pytest.fixture
def providers(monkeypatch):
    from tests.providers import Providers

    with Providers() as server:
        monkeypatch.setenv("MATCHREEL_LOOKUP", server.url)
        yield server
