"""A real server on loopback, in a thread of the test's own process."""

import socket
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from bogey.cli.serve import STUDIES
from bogey.web.app import create_app
from bogey.web.runner import Server

PHONE_NAME = "phone.test"


class Reachable:
    """Ways into a server whose `url`, ending in a slash, and `host_key` are known."""

    def __init__(self, data_dir):
        self.data_dir = Path(data_dir)
        self._clients = []

    def close_clients(self):
        for client in self._clients:
            client.close()

    def client(self, token="", game=""):
        """An HTTP client with this token, rooted at the app or at one game's API."""
        client = httpx.Client(
            base_url=f"{self.url}api/games/{game}/" if game else self.url,
            headers={"Authorization": f"Bearer {token}"} if token else {},
            trust_env=False,
            verify=False,  # Plain HTTP: this only spares loading the certificate store.
            timeout=20,
        )
        self._clients.append(client)
        return client

    def host(self, game=""):
        return self.client(self.host_key, game)

    def link(self, game, token, page=""):
        """A seat's link, or with `page` the console's, the lobby's or the display's."""
        return f"{self.url}games/{game}/{page}#{token}"


class Running(Reachable):
    """A restart keeps the port."""

    def __init__(self, data_dir, **options):
        super().__init__(data_dir)
        self.options = {"names": [PHONE_NAME], **options}
        self.port = 0

    def start(self):
        self.app = create_app(self.data_dir, STUDIES, **self.options)
        self.site = self.app.state.site
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # As `bogey serve` does.
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.host_key = self.site.host_key
        self.host_url = f"{self.url}#host={self.host_key}"
        self._server = Server(self.app)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started:
            assert self._thread.is_alive(), "the server did not start"
            time.sleep(0.002)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(10)
        assert not self._thread.is_alive(), "the server did not stop"

    def restart(self):
        self.stop()
        self.start()


@contextmanager
def serving(data_dir, **options):
    server = Running(data_dir, **options)
    server.start()
    try:
        yield server
    finally:
        server.close_clients()
        server.stop()
