"""A server of its own, and an HTTP client light enough to share two cores with it."""

import asyncio
import gzip
import json
import os
import re
import statistics
import time
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import h11
from support.process import Process, server_process

Json = dict[str, Any]
_GZIP_MAGIC = b"\x1f\x8b"


@contextmanager
def fresh_server(*options: str) -> Iterator[Process]:
    """`bogey serve` on an empty folder. Set TMPDIR to choose the disk."""
    with TemporaryDirectory() as folder, server_process(folder, *options) as server:
        yield server


def log_of(server: Process) -> Future[str]:
    """What the server prints until it ends. It is read as it comes: a full pipe would stop it."""
    return ThreadPoolExecutor(1).submit(server.process.stdout.read)


def cpu_seconds(server: Process) -> float:
    ticks = Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def megabytes(server: Process) -> float:
    """The server's memory at its peak."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def percentiles(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "95th percentile": cuts[94], "worst": max(seconds)}
    return ", ".join(f"{name} {1000 * value:.0f} ms" for name, value in figures.items())


class TooLate(Exception):
    """The decision had already closed."""


class Caller:
    """One token's requests under one path, each on a connection of its own."""

    def __init__(
        self, port: int, token: str, root: str = "/api/games", headers: Json | None = None
    ) -> None:
        self.port = port
        self.token = token
        self.root = root
        self.headers = headers or {}

    async def chunks(
        self, route: str, body: Json | None = None, method: str = ""
    ) -> AsyncIterator[bytes]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        data = b"" if body is None else json.dumps(body).encode()
        headers = {
            "Host": "127.0.0.1",
            "Authorization": f"Bearer {self.token}",
            "Content-Type": "application/json",
            "Content-Length": str(len(data)),
            "Idempotency-Key": str(time.perf_counter_ns()),
            **self.headers,
        }
        method = method or ("GET" if body is None else "POST")
        request = h11.Request(method=method, target=self.root + route, headers=[*headers.items()])
        http = h11.Connection(h11.CLIENT)
        try:
            writer.write(http.send(request) + http.send(h11.Data(data)))
            while not isinstance(event := http.next_event(), h11.EndOfMessage):
                if event is h11.NEED_DATA:
                    http.receive_data(await reader.read(2**16))
                elif isinstance(event, h11.Data):
                    yield bytes(event.data)
                elif isinstance(event, h11.Response) and event.status_code != 200:
                    fault = TooLate if event.status_code == 409 else RuntimeError
                    raise fault(f"{self.root}{route}: {event.status_code}")
        finally:
            writer.close()

    async def fetch(self, route: str, body: Json | None = None, method: str = "") -> bytes:
        answer = b"".join([chunk async for chunk in self.chunks(route, body, method)])
        return gzip.decompress(answer) if answer.startswith(_GZIP_MAGIC) else answer

    async def call(self, route: str, body: Json | None = None) -> Any:
        return json.loads(await self.fetch(route, body))

    async def statuses(self) -> AsyncGenerator[Json, None]:
        unread = b""
        async for chunk in self.chunks("/events"):
            *lines, unread = (unread + chunk).split(b"\n")
            for line in lines:
                if line.startswith(b"data: "):
                    yield json.loads(line.removeprefix(b"data: "))
