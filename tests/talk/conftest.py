import uuid

import pytest

from indexer.library import Library, StoredGame
from tests.talk.cup import GAMES


def stocked(folder, games=GAMES):
    library = Library(folder)
    for game in games:
        library.put(StoredGame(game=game))
    return library


@pytest.fixture
def library(tmp_path):
    return stocked(tmp_path / "library")


@pytest.fixture(scope="session")
def assistant(tmp_path_factory):
    from bot.assistant import Assistant

    return Assistant(stocked(tmp_path_factory.mktemp("library")))


@pytest.fixture
def say(assistant):
    """Say each message as one new user, and return the last reply."""
    user = uuid.uuid4().hex

    async def say(*messages):
        return [await assistant.say(user, message) for message in messages][-1]

    say.user = user
    return say
