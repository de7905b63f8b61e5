"""Many games at once, on loopback: `python -m proofs.load`. Linux only, for the memory figure.

Each game has five open streams. Orders are sent on a fixed beat whether or not earlier ones have
been answered, and are timed from when they were due. A game that ends is replaced by a new one.
In some games both players have the game page open, and use it each turn.
"""

import argparse
import asyncio
import itertools
import resource
import statistics
import time
from pathlib import Path
from random import Random

from bogey.store.game import Game
from proofs.page_client import PageClient
from proofs.wire import Caller, Json, cpu_seconds, fresh_server, log_of, megabytes, percentiles

# isort: split
from support.process import Process

MOST_SECONDS = 0.1
MOST_MEGABYTES = 500
HEAD_START = 20
REPORT_SECONDS = 300


class Table:
    """One game, its streams, and a count of the orders that the server has acknowledged."""

    def __init__(self, port: int, made: Json, has_pages: bool) -> None:
        self.id = made["id"]
        tokens = [*made["seats"].values(), made["referee"]]
        *self.players, referee = [Caller(port, token, f"/api/games/{self.id}") for token in tokens]
        self.watchers = [*self.players, *self.players, referee]
        self.heard: list[Json] = [{} for _ in self.watchers]
        self.streams = [asyncio.create_task(self._watch(n)) for n in range(len(self.watchers))]
        self.acknowledged = 0
        self.page_waits: list[float] = []
        self.pages = [PageClient(player, self.page_waits) for player in self.players if has_pages]
        self.browsing = [asyncio.create_task(page.follow()) for page in self.pages]

    async def _watch(self, number: int) -> None:
        async for status in self.watchers[number].statuses():
            self.heard[number] = status
            if number < len(self.pages):
                self.pages[number].news.put_nowait(status)

    async def pages_opened(self) -> None:
        for page, task in zip(self.pages, self.browsing, strict=True):
            while not (page.has_opened or task.done()):
                await asyncio.sleep(0.05)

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
        """How many of its streams last gave a status that is not the present one."""
        behind = 0
        for number, watcher in enumerate(self.watchers):
            now = await watcher.call("/status")
            behind += now != self.heard[number] | {"seen": now["seen"]}  # That is never pushed.
            self.streams[number].cancel()
        for task in self.browsing:
            if not task.cancel():
                task.result()  # One of the page's requests failed, and this says why.
        return behind


async def run(server: Process, options: argparse.Namespace) -> tuple[list[float], list[Table], int]:
    host = Caller(server.port, server.host_key)
    behind: list[int] = []
    waits: list[float] = []
    played: list[Table] = []
    busy = [asyncio.Lock() for _ in range(options.games)]  # A place outlasts its games.
    with_pages = Random("pages").sample(range(options.games), options.pages)

    async def new_table(place: int) -> Table:
        wish = {"scenario": options.scenario, "seed": f"load {len(played)}"}
        played.append(Table(server.port, await host.call("", wish), place in with_pages))
        return played[-1]

    async def order(place: int, due: float) -> None:
        async with busy[place]:
            await tables[place].order()
            waits.append(time.perf_counter() - due)
            if await tables[place].is_over():
                behind.append(await tables[place].close())
                tables[place] = await new_table(place)

    tables = [await new_table(place) for place in range(options.games)]
    for place, table in enumerate(tables):  # Real games are not all on the same turn.
        for _ in range(place % HEAD_START):
            await table.order()
    for table in tables:  # The pages that all open at the start are not timed.
        await table.pages_opened()
        table.page_waits.clear()
    started, cpu = time.perf_counter(), cpu_seconds(server)
    span = round(REPORT_SECONDS * options.rate)
    async with asyncio.TaskGroup() as orders:
        places = itertools.cycle(range(options.games))
        for beat in range(round(options.seconds * options.rate)):
            due = started + beat / options.rate
            await asyncio.sleep(due - time.perf_counter())
            orders.create_task(order(next(places), due))
            if beat and beat % span == 0:
                so_far = f"After {beat / options.rate:g} s: {megabytes(server):.0f} MB"
                print(f"{so_far}, and of late {percentiles(waits[-span:])}", flush=True)
    print(
        f"The server's CPU time an order: {1000 * (cpu_seconds(server) - cpu) / len(waits):.1f} ms"
    )
    await asyncio.sleep(1)
    behind += [await table.close() for table in tables]
    return waits, played, sum(behind)


def orders_on_disk(folder: Path, table: Table) -> int:
    with Game.open(folder / f"{table.id}.bogey") as game:
        return sum(entry.kind == "orders" for entry in game.journal())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--pages", type=int, default=20, help="games whose players open pages")
    parser.add_argument("--rate", type=float, default=30, help="orders a second")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--scenario", default="line-suites", help="2 sides, 10+ turns, no set-up")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with fresh_server() as server:
        logging = log_of(server)
        waits, tables, behind = asyncio.run(run(server, options))
        peak = megabytes(server)
        server.process.kill()
        log = logging.result()
        lost = sum(abs(t.acknowledged - orders_on_disk(server.data_dir, t)) for t in tables)
    print(f"{options.games} games of {options.scenario} at a time ({len(tables)} in all), ", end="")
    print(f"{5 * options.games:,} streams, {len(waits):,} orders in {options.seconds:g} s")
    print(f"An order is acknowledged in: {percentiles(waits)}")
    if page_waits := [wait for table in tables for wait in table.page_waits]:
        print(f"Pages' {len(page_waits):,} requests are answered in: {percentiles(page_waits)}")
    print(f"The server's memory at its peak: {peak:.0f} MB")
    print(f"Orders lost: {lost}. Streams that ended behind their game: {behind}.")
    print(f"The server logged:\n{log}" if log else "The server logged no fault.")
    slow = statistics.quantiles(waits, n=20, method="inclusive")[-1] > MOST_SECONDS
    if lost or behind or log or slow or peak > MOST_MEGABYTES:
        raise SystemExit("The server did not hold.")


if __name__ == "__main__":
    main()
