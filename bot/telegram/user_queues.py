"""Queues that keep each user's work in order, and apart from everyone else's."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Job = TypeVar("Job")


class UserQueues(Generic[Job]):
    def __init__(self, work: Callable[[Job], Awaitable[None]], length: int) -> None:
        """`work` deals with its own errors. `length` counts the job in hand."""
        self._work, self._length = work, length
        self._queues: dict[int, deque[Job]] = {}
        self._workers: set[asyncio.Task[None]] = set()

    def join(self, user: int, job: Job) -> bool:
        """False if the user's queue is full."""
        queue = self._queues.setdefault(user, deque())
        if len(queue) >= self._length:
            return False
        queue.append(job)
        if len(queue) == 1:
            worker = asyncio.create_task(self._run(user, queue))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        return True

    def is_busy(self, user: int) -> bool:
        return user in self._queues

    async def close(self, patience: float) -> list[Job]:
        """Wait that many seconds at most. Returns the last job of each user who is left waiting."""
        if self._workers:
            await asyncio.wait(self._workers, timeout=patience)
        unfinished = [queue[-1] for queue in self._queues.values()]
        for worker in self._workers:
            worker.cancel()
        await asyncio.gather(*self._workers, return_exceptions=True)
        return unfinished

    async def _run(self, user: int, queue: deque[Job]) -> None:
        try:
            while queue:
                await self._work(queue[0])
                queue.popleft()
        finally:
            del self._queues[user]
