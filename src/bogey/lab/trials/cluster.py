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
            cure = "start one, and give its address as tcp://HOST:PORT"
            raise Illegal(f"scheduler {address}: {fault}; {cure}") from None
        self._address = address
        self._expect_workers()
        self.threads: int = sum(self._client.nthreads().values())
        self._losses = (distributed.KilledWorker, CancelledError, OSError)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        remote = self._client.submit(fn, *args, pure=False, **kwargs)
        return _Remote(lambda: self._fetch(remote))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._client.close()

    def _fetch(self, remote: Any) -> Any:
        """Wait for a result, for as long as there is a worker to work on it."""
        while True:
            try:
                return remote.result(PATIENCE_SECONDS)
            except TimeoutError:
                self._expect_workers()
            except self._losses as loss:
                raise BrokenExecutor from loss

    def _expect_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            self._client.close()
            cure = f"start one with: dask worker {self._address}"
            raise Illegal(f"scheduler {self._address} has no workers; {cure}") from None


class _Remote(Future[T]):
    """Fetched only when asked for. Dask's own executor fetches ahead, and is noisy at Ctrl-C."""

    def __init__(self, fetch: Callable[[], T]) -> None:
        super().__init__()
        self._fetch = fetch

    def result(self, timeout: float | None = None) -> T:
        return self._fetch()
