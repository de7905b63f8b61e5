"""One running server: where its games are, who its host is, and the names it answers to."""

import secrets
import threading
from collections.abc import Callable, Iterable
from ipaddress import ip_address
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

from bogey.store.library import Library
from bogey.store.services.idempotency import REMEMBERED
from bogey.web.game_folder import GameFolder
from bogey.web.host_key import host_key
from bogey.web.lab.process import Studies
from bogey.web.lab.runs import Runs
from bogey.web.links import is_local
from bogey.web.scheduler import Scheduler

T = TypeVar("T")


class Site:
    """`url` is where players reach the server, when that is not where the host does.

    With none given, it is the first of the addresses that `nearby` finds on the local network.
    """

    def __init__(
        self,
        data_dir: Path,
        studies: Studies,
        url: str,
        names: Iterable[str],
        nearby: Callable[[], list[str]],
    ) -> None:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.data_dir = data_dir
        self.host_key = host_key(data_dir)
        self._nearby = None if url else nearby
        self.url = url.rstrip("/") + "/" if url else next(iter(nearby()), "")
        self.names = {"localhost", urlsplit(url).hostname, *(name.lower() for name in names)}
        self.games = GameFolder(data_dir, self.url)
        self.library = Library(data_dir)
        self.scheduler = Scheduler(self.games)
        self.lab = Runs(data_dir / "lab", studies)
        self._made: dict[str, object] = {}
        self._making = threading.Lock()

    def once(self, key: str, kind: type[T], make: Callable[[], T]) -> T:
        """What `make` gave when a request first had this key, so that a repeat makes no second."""
        with self._making:
            made = self._made.get(key)
            if not isinstance(made, kind):
                made = make()
            if key:
                self._made[key] = made
            if len(self._made) > REMEMBERED:
                del self._made[next(iter(self._made))]
            return made

    def roots(self, browsing: str) -> list[str]:
        """The addresses that a link may start with, the best first.

        The one that a browser is `browsing` by is known to work, so it leads unless it is loopback.
        """
        if self._nearby is None:
            return [self.url]
        proven = [] if is_local(browsing) else [browsing]
        return list(dict.fromkeys([*filter(None, proven), *self._nearby()])) or [browsing]

    def is_host(self, token: str) -> bool:
        """The host is whoever has the key. An address proves nothing behind a proxy."""
        return secrets.compare_digest(token.encode(), self.host_key.encode())

    def answers_to(self, host: str) -> bool:
        """Whether a Host header is ours. Another site can rebind a name, but not a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self.names or bool(ip_address(name))
        except ValueError:
            return False

    def trusts(self, origin: str, host: str) -> bool:
        """Whether a request's Origin is one of our own pages."""
        return origin in (f"http://{host}", f"https://{host}") or self.url.startswith(f"{origin}/")
