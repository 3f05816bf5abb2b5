import asyncio
import re
import shutil
from dataclasses import replace

import pytest
from playwright.async_api import async_playwright

from bot.telegram.service import Service
from bot.telegram.settings import Rate, Settings
from bot.web.owner import USER
from bot.web.server import listen, serve
from indexer.library import Library
from tests.front import cup
from tests.front.bot_api import TOKEN, BotApi

UNLIMITED = Rate(10_000, 1)


@pytest.fixture(scope="session")
def final(tmp_path_factory):
    return cup.final(cup.record(tmp_path_factory.mktemp("video") / "final.mp4"))


@pytest.fixture(scope="session")
def shared_library(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("library"))


@pytest.fixture
def library(shared_library, final):
    """One folder serves every test, since the assistant is slow to load and clips are slow to encode."""
    for game_id in shared_library.stamps():
        shared_library.remove(game_id)
    for name in ("history", "reels", "uploads"):
        shutil.rmtree(shared_library.folder / name, ignore_errors=True)
    shared_library.put(final)
    for folder in (shared_library.state, shared_library.cache):
        shutil.rmtree(folder / "telegram", ignore_errors=True)
    return shared_library


@pytest.fixture(scope="session")
def assistant(shared_library):
    from bot.assistant import Assistant

    return Assistant(shared_library)


@pytest.fixture
async def api():
    server = BotApi()
    await server.start()
    yield server
    await server.stop()


class RunningBot:
    def __init__(self, api, library, assistant):
        self.api, self.library, self.assistant = api, library, assistant
        self.told = []  # what the owner reads
        self.task = None

    async def start(self, **changes):
        unpaced = dict.fromkeys(("overall_rate", "video_rate", "chat_rate", "group_rate"), UNLIMITED)
        settings = replace(Settings(TOKEN, self.api.url, public=True, first_pause=0.01, **unpaced), **changes)
        polls = self.api.calls.count("getUpdates")
        self.task = asyncio.create_task(Service(self.library, settings, self.told.append).run(self.assistant))
        await self.api.until(lambda: self.api.calls.count("getUpdates") > polls)

    async def stop(self):
        """Answers in hand are finished first, so that afterwards a test can tell that nothing more will come."""
        if self.task:
            self.task.cancel()
            await asyncio.wait([self.task])


@pytest.fixture
async def bot(api, library, assistant):
    running = RunningBot(api, library, assistant)
    yield running
    await running.stop()


@pytest.fixture
def fans(request):
    """Ids that no other test has talked under."""
    first = 1000 + 100 * request.session.items.index(request.node)
    return range(first, first + 100)


@pytest.fixture
def fan(fans):
    return fans[-1]


class RunningSite:
    def __init__(self, library, assistant, folder):
        self.library, self.assistant, self.folder = library, assistant, folder
        self.port = 0

    async def start(self):
        told, self._listener = asyncio.Queue(), listen(self.port)
        self.port = self._listener.getsockname()[1]
        self._task = asyncio.create_task(
            serve(self._listener, self.library, self.assistant, told.put_nowait, [self.folder])
        )
        self.url = re.search(r"http://\S+", await told.get())[0]

    async def stop(self):
        self._task.cancel()
        await asyncio.wait([self._task])
        self._listener.close()


@pytest.fixture
async def site(library, assistant, tmp_path):
    (folder := tmp_path / "named").mkdir()
    assistant.set_spoilers(USER, on=True)
    running = RunningSite(library, assistant, folder)
    await running.start()
    yield running
    await running.stop()


@pytest.fixture
async def page(site):
    """Fails the test if the page throws, or loads anything from elsewhere."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("Chromium is not on the PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        context, errors, addresses = await browser.new_context(base_url=site.url), [], []
        context.on("weberror", lambda thrown: errors.append(thrown.error))
        context.on("request", lambda request: addresses.append(request.url))
        yield await context.new_page()
        await browser.close()
    assert not errors
    assert all(address.removeprefix("blob:").startswith((site.url, "data:")) for address in addresses)
