from fractions import Fraction

import pytest

from actions.reel.rendition import Rendition
from actions.reel.studio import Studio
from indexer.library import Library
from tests.reel.helpers import numbered_video


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


@pytest.fixture
def studio(library):
    return Studio(library)


@pytest.fixture(scope="session")
def recording(tmp_path_factory):
    """Twenty seconds, under a name that a shell or a filter graph would choke on."""
    return numbered_video(tmp_path_factory.mktemp("video") / "-it's $(half): [1],%d.mp4", 20)


@pytest.fixture
def small():
    """Quick to encode, for tests that do not depend on the picture's size."""
    return Rendition(192, 108, Fraction(25), quality=23, sound_rate=80_000)
