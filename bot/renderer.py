"""Making reels without holding up a server's event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor

from actions.reel.plan import ReelPlan
from actions.reel.studio import ReelFile, Studio
from annotation.model import Game, Span
from indexer.library import Library

MOST_AT_ONCE = 64  # threads mostly wait for encoders; with many, a prepared reel never queues behind slow ones


class Renderer:
    def __init__(self, library: Library) -> None:
        self._studio = Studio(library)
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, "reel")

    async def clip(self, game: Game, span: Span) -> ReelFile:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._studio.clip, game, span)

    async def render(self, plan: ReelPlan, progress: Callable[[float], None] | None = None) -> list[ReelFile]:
        """Cancelling this stops the work after the clips in hand. `progress` is called in the event loop."""
        loop, abandoned = asyncio.get_running_loop(), threading.Event()

        def report(share: float) -> None:
            if abandoned.is_set():
                raise CancelledError
            if progress:
                loop.call_soon_threadsafe(progress, share)

        try:
            return await loop.run_in_executor(self._threads, self._studio.render, plan, report)
        finally:
            abandoned.set()
