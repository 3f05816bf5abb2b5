"""Where the slow work runs. Each place is a `concurrent.futures` executor, so one code path serves them all."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    as_completed,
)
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import TypeVar

from annotation.errors import BadInputError, MatchreelError
from annotation.progress import Progress

CORES = os.cpu_count() or 1
CORES_FOR_ONE_VIDEO = 4  # a scan or an encode has threads of its own
MOST_READERS = 6  # more would wait for the one process that stores their games
WEBCASTS_WORTH_A_PROCESS = 40  # a process must first import the reader
READ_AHEAD = 64
OBJECTS_BETWEEN_COLLECTIONS = 100_000  # a feed makes this many, and nearly all go with it
CONNECT_SECONDS = 10
NICENESS = 10  # of adding, beside a server

Item = TypeVar("Item")
Result = TypeVar("Result")


class AbandonedError(Exception):
    """Raised inside a task whose result nobody waits for any more."""


class WorkersLostError(MatchreelError):
    def __str__(self) -> str:
        return "the workers were stopped or ran out of memory; run the same command again to go on"


class VideoWorkers:
    """Runs scans and encodes."""

    def __init__(self, executor: Executor, *, in_process: bool) -> None:
        self._executor = executor
        self._in_process = in_process  # a task elsewhere cannot report its progress
        self._abandoned = False

    def run(
        self, task: Callable[[Item, Progress | None], Result], items: Sequence[Item], progress: Progress
    ) -> Iterator[tuple[Item, Future[Result]]]:
        """Yield each item as its task ends."""
        shares = [0.0] * len(items)

        def advance(place: int, share: float) -> None:
            if self._abandoned:
                raise AbandonedError  # a thread cannot be stopped from outside
            shares[place] = share
            progress(sum(shares) / len(shares))

        places = {
            self._executor.submit(task, item, partial(advance, place) if self._in_process else None): place
            for place, item in enumerate(items)
        }
        for future in as_completed(places):
            place = places.pop(future)
            advance(place, 1)
            yield items[place], future

    def abandon(self) -> None:
        self._abandoned = True


@contextmanager
def video_workers(scheduler: str | None = None) -> Iterator[VideoWorkers]:
    """Threads of this process, or the workers of the Dask scheduler at an address."""
    with _threads(max(1, CORES // CORES_FOR_ONE_VIDEO)) if scheduler is None else _cluster(scheduler) as executor:
        workers = VideoWorkers(executor, in_process=scheduler is None)
        try:
            yield workers
        finally:
            workers.abandon()


def read_in_order(task: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[tuple[Item, Future[Result]]]:
    """Read webcasts on all cores, never far ahead of the caller."""
    readers = min(CORES, MOST_READERS, len(items) // WEBCASTS_WORTH_A_PROCESS)
    with _processes(readers) if readers > 1 else _threads(1) as executor:
        try:
            yield from _ahead(((item, executor.submit(task, item)) for item in items), READ_AHEAD)
        except BrokenExecutor as error:
            raise WorkersLostError from error


def outcome(future: Future[Result], source: str) -> Result | MatchreelError:
    """Whatever one file does to a task, the other files deserve their turn."""
    try:
        return future.result()
    except MatchreelError as error:
        return error
    except (BrokenExecutor, CancelledError) as error:
        raise WorkersLostError from error
    except OSError as error:
        return BadInputError(error.filename or source, error.strerror or str(error))
    except Exception as error:
        return BadInputError(source, f"could not be processed ({type(error).__name__}: {error})")


def _ahead(items: Iterable[Item], count: int) -> Iterator[Item]:
    waiting: deque[Item] = deque()
    for item in items:
        waiting.append(item)
        if len(waiting) > count:
            yield waiting.popleft()
    while waiting:
        yield waiting.popleft()


@contextmanager
def _cancelling(executor: Executor) -> Iterator[Executor]:
    try:
        yield executor
    finally:
        executor.shutdown(cancel_futures=True)


def _threads(count: int) -> AbstractContextManager[Executor]:
    return _cancelling(ThreadPoolExecutor(count))


def _processes(count: int) -> AbstractContextManager[Executor]:
    return _cancelling(process_pool(count))


def process_pool(count: int) -> Executor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_process)


async def apart(work: Callable[[], Result]) -> Result:
    """In a process of its own, so that a server's replies never wait for it."""
    pool = process_pool(1)
    try:
        return await asyncio.wrap_future(pool.submit(work))
    finally:
        pool.shutdown(wait=False)


def stop_processes() -> None:
    """For a server that is ending. A scan later goes on where it stopped."""
    for child in multiprocessing.active_children():
        child.terminate()


def _start_process() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it: a pool's workers would wait for ever."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    parent = multiprocessing.parent_process()

    def leave_with_parent() -> None:
        if parent is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
        from distributed.comm import resolve_address
    except ImportError as error:
        raise MatchreelError("a cluster needs Dask: install matchreel with its `cluster` extra") from error
    logging.disable()  # Dask, Tornado and asyncio each log a traceback when a connection drops
    try:
        client = Client(resolve_address(address), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInputError(address, "no Dask scheduler answers there") from error
    try:
        if not client.nthreads():
            raise BadInputError(address, "the scheduler has no workers")
        yield client.get_executor(pure=False)
    finally:
        with suppress(OSError, asyncio.TimeoutError):  # the scheduler may be gone
            client.close()  # which cancels what is left
