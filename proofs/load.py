"""Many games at once, on loopback: `python -m proofs.load`. Linux only, for the memory figure.

Each game has five open streams. Orders are sent on a fixed beat whether or not earlier ones have
been answered, and are timed from when they were due. A game that ends is replaced by a new one.
"""

import argparse
import asyncio
import itertools
import os
import re
import resource
import statistics
import time
from pathlib import Path

from bogey.store.game import Game
from proofs.wire import Caller, Json, fresh_server, percentiles

# isort: split
from support.process import Process

MOST_SECONDS = 0.1
MOST_MEGABYTES = 500
HEAD_START = 10


class Table:
    """One game, its streams, and a count of the orders that the server has acknowledged."""

    def __init__(self, port: int, made: Json) -> None:
        self.id = made["id"]
        tokens = [*made["seats"].values(), made["referee"]]
        *self.players, referee = [Caller(port, token, f"/api/games/{self.id}") for token in tokens]
        self.watchers = [*self.players, *self.players, referee]
        self.heard: list[Json] = [{} for _ in self.watchers]
        self.streams = [asyncio.create_task(self._watch(n)) for n in range(len(self.watchers))]
        self.acknowledged = 0

    async def _watch(self, number: int) -> None:
        async for status in self.watchers[number].statuses():
            self.heard[number] = status

    async def order(self) -> None:
        turn, side = divmod(self.acknowledged, len(self.players))
        await self.players[side].call("/orders", {"turn": turn + 1, "text": ""})
        self.acknowledged += 1

    async def is_over(self) -> bool:
        """Asked of the server as each turn closes; the streams get a moment to say the same."""
        if (
            self.acknowledged % len(self.players)
            or not (await self.players[0].call("/status"))["over"]
        ):
            return False
        await asyncio.sleep(1)
        return True

    async def close(self) -> int:
        """How many of its streams have missed something."""
        missed = 0
        for number, watcher in enumerate(self.watchers):
            missed += await watcher.call("/status") != self.heard[number]
            self.streams[number].cancel()
        return missed


def cpu_seconds(server: Process) -> float:
    ticks = Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


async def run(server: Process, options: argparse.Namespace) -> tuple[list[float], list[Table], int]:
    host, missed = Caller(server.port, server.host_key), 0
    waits: list[float] = []
    played: list[Table] = []
    busy = [asyncio.Lock() for _ in range(options.games)]  # A place outlasts its games.

    async def new_table() -> Table:
        wish = {"scenario": options.scenario, "seed": f"load {len(played)}"}
        played.append(Table(server.port, await host.call("", wish)))
        return played[-1]

    async def order(place: int, due: float) -> None:
        nonlocal missed
        async with busy[place]:
            await tables[place].order()
            waits.append(time.perf_counter() - due)
            if await tables[place].is_over():
                missed += await tables[place].close()
                tables[place] = await new_table()

    tables = [await new_table() for _ in range(options.games)]
    for place, table in enumerate(tables):  # Real games are not all on the same turn.
        for _ in range(place % HEAD_START):
            await table.order()
    started, cpu = time.perf_counter(), cpu_seconds(server)
    async with asyncio.TaskGroup() as orders:
        places = itertools.cycle(range(options.games))
        for beat in range(round(options.seconds * options.rate)):
            due = started + beat / options.rate
            await asyncio.sleep(due - time.perf_counter())
            orders.create_task(order(next(places), due))
    print(
        f"The server's CPU time an order: {1000 * (cpu_seconds(server) - cpu) / len(waits):.1f} ms"
    )
    await asyncio.sleep(1)
    return waits, played, missed + sum([await table.close() for table in tables])


def orders_on_disk(folder: Path, table: Table) -> int:
    with Game.open(folder / f"{table.id}.bogey") as game:
        return sum(entry.kind == "orders" for entry in game.journal())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rate", type=float, default=50, help="orders a second")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--scenario", default="line-suites", help="two sides, and no deployment")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with fresh_server() as server:
        waits, tables, missed = asyncio.run(run(server, options))
        memory = Path(f"/proc/{server.process.pid}/status").read_text()
        megabytes = int(re.findall(r"VmHWM:\s*(\d+)", memory)[0]) / 1000
        server.process.kill()
        server.process.wait()
        lost = sum(abs(t.acknowledged - orders_on_disk(server.data_dir, t)) for t in tables)
    print(f"{options.games} games of {options.scenario} at a time ({len(tables)} in all), ", end="")
    print(f"{5 * options.games:,} streams, {len(waits):,} orders in {options.seconds:g} s")
    print(f"An order is acknowledged in: {percentiles(waits)}")
    print(f"The server's memory at its peak: {megabytes:.0f} MB")
    print(f"Orders lost: {lost}. Streams that missed a change: {missed}.")
    slow = statistics.quantiles(waits, n=20, method="inclusive")[-1] > MOST_SECONDS
    if lost or missed or slow or megabytes > MOST_MEGABYTES:
        raise SystemExit("The server did not hold.")


if __name__ == "__main__":
    main()
