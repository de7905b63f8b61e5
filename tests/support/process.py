"""`bogey serve` on loopback, as a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from support.serving import Reachable


class Process(Reachable):
    def __init__(self, data_dir, *options, handles=None):
        """`handles` is the most files that it may have open."""
        super().__init__(data_dir)
        command = ["-m", "bogey", "serve", "--no-open", "--port", "0", "--data", data_dir, *options]
        limit = ["sh", "-c", f'ulimit -n {handles} && exec "$@"', "sh"] if handles else []
        self.process = subprocess.Popen(
            [*limit, sys.executable, *command],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl+C" in line:
                break
        found = re.search(r"http://127.0.0.1:(\d+)/", self.greeting)
        assert found, self.greeting
        self.url, self.port = found[0], int(found[1])
        self.host_key = Path(data_dir, "host.key").read_text().strip()


@contextmanager
def server_process(data_dir, *options, handles=None):
    server = Process(data_dir, *options, handles=handles)
    try:
        yield server
    finally:
        server.close_clients()
        server.process.terminate()
        server.process.wait(30)
        server.process.stdout.close()
