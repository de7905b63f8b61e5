"""A pool of processes, as an executor, which leaves Ctrl-C to its parent and never outlives it."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from bogey.concurrency import start_thread

T = TypeVar("T")


class ProcessPool(ProcessPoolExecutor):
    def __init__(self, workers: int) -> None:
        context = get_context("spawn")
        self._watched, self._lifeline = context.Pipe(duplex=False)
        super().__init__(workers, context, _start_worker, (self._watched,))

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with _ctrl_c_held():  # A worker that this starts cannot ignore it until it has loaded.
            return super().submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop the workers where they are."""
        self._lifeline.close()
        super().shutdown(wait, cancel_futures=cancel_futures)
        self._watched.close()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C until the block ends, and for good in any process that it starts."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection) -> None:
    """Stop as soon as the parent lets go of the lifeline, or dies."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    start_thread(watch)
