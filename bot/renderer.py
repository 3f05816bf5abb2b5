"""Making reels without holding up a server's event loop."""

import asyncio
import io
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any, BinaryIO, cast

from actions.reel.plan import ReelPlan
from actions.reel.studio import ReelFile, Studio
from annotation.model import Game, Span
from indexer.library import Library

MOST_AT_ONCE = 64  # threads mostly wait for encoders; with many, a prepared reel never queues behind slow ones
SLOWEST_VIEWER = 30  # seconds to take in one fragment


class Renderer:
    def __init__(self, library: Library) -> None:
        self.studio = Studio(library)
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, "reel")

    async def clip(self, game: Game, span: Span) -> ReelFile:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self.studio.clip, game, span)

    async def stream(self, plan: ReelPlan, send: Callable[[bytes], Coroutine[None, None, None]]) -> None:
        """The first part, as it is made. Cancelling this stops it, and so does an error from `send`."""
        loop, abandoned = asyncio.get_running_loop(), threading.Event()

        class Relay(io.RawIOBase):
            def writable(self) -> bool:
                return True

            def write(self, content: Any) -> int:
                if abandoned.is_set():
                    raise ConnectionAbortedError
                asyncio.run_coroutine_threadsafe(send(bytes(content)), loop).result(SLOWEST_VIEWER)
                return len(content)

        try:
            await loop.run_in_executor(self._threads, self.studio.stream, plan, cast(BinaryIO, Relay()))
        finally:
            abandoned.set()

    async def render(
        self, plan: ReelPlan, progress: Callable[[float], None] | None = None, *, is_watched: bool = False
    ) -> list[ReelFile]:
        """Cancelling this stops the work after the clips in hand. `progress` is called in the event loop."""
        loop, abandoned = asyncio.get_running_loop(), threading.Event()

        def report(share: float) -> None:
            if abandoned.is_set():
                raise CancelledError
            if progress:
                loop.call_soon_threadsafe(progress, share)

        try:
            if is_watched:
                await loop.run_in_executor(self._threads, self.studio.begin, plan)
            return await loop.run_in_executor(self._threads, self.studio.render, plan, report)
        finally:
            abandoned.set()
