"""A Dask cluster, as an executor."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from importlib import import_module
from typing import Any, Final, TypeVar

from bogey.rules.refusals import Illegal

T = TypeVar("T")

PATIENCE_SECONDS: Final = 10


class Cluster(Executor):
    """The cluster whose scheduler is at `address`. Dask itself replays a dead worker's batches."""

    def __init__(self, address: str) -> None:
        try:
            distributed = import_module("distributed")
        except ImportError:
            raise Illegal("--scheduler needs Dask; pip install 'bogey[cluster]'") from None
        try:
            self._client = distributed.Client(
                address, timeout=PATIENCE_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as fault:
            raise Illegal(
                f"scheduler {address}: {fault}; start one, and give its address as tcp://HOST:PORT"
            ) from None
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            self._client.close()
            raise Illegal(
                f"scheduler {address} has no workers; start one with: dask worker {address}"
            ) from None
        self.threads: int = sum(self._client.nthreads().values())
        self._losses = (distributed.KilledWorker, CancelledError, OSError)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return _Remote(self._client.submit(fn, *args, pure=False, **kwargs), self._losses)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._client.close()


class _Remote(Future[T]):
    """Fetched only when asked for. Dask's own executor fetches ahead, and is noisy at Ctrl-C."""

    def __init__(self, remote: Any, losses: tuple[type[BaseException], ...]) -> None:
        super().__init__()
        self._remote = remote
        self._losses = losses

    def result(self, timeout: float | None = None) -> T:
        try:
            found: T = self._remote.result(timeout)
        except self._losses as loss:
            raise BrokenExecutor from loss
        return found
