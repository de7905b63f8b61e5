"""From a turn's last order to every player's screen.

Eight players fight 12 v 12 on loopback. The time runs from sending the last order until each has
heard of the new turn on its stream and fetched what there is to show, as the page does. A browser's
own painting is not in it.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress

from benchmarks.battles import SYSTEMS
from benchmarks.figures import Figure, Options
from benchmarks.timing import percentile
from proofs.wire import Caller, TooLate, fresh_server

# isort: split
from support.process import Process

STAGES = ("Word of the new turn", "Its map, news and log", "The next orders' panel")
BATTLES = 3
DESIGNS = ("Pharos", "Brazier", "Beacon", "Torch", "Shutter", "Taper")


def scenario(sensors: str) -> str:
    ships = [
        f'[[ship]]\nside = "{side}"\nname = "{side} {n + 1}"\nplayer = "Player {n % 4 + 1}"\n'
        f'design = "{DESIGNS[n % 6]}"\nat = [{x}, {8 + 4 * n}]\ncourse = {course}\nspeed = 4\n'
        for side, x, course in (("Blue", 24, 3), ("Red", 84, 9))
        for n in range(12)
    ]
    head = f'name = "12 v 12"\nsensors = "{sensors}"\ntable = [108, 60]\nfleets = ["lantern"]\n'
    return head + "".join(ships)


async def battle(server: Process, sensors: str, seed: str) -> list[tuple[float, ...]]:
    """For each turn: the seconds until all eight have reached each of the `STAGES`."""
    host = Caller(server.port, server.host_key)
    game = (await host.call("", {"text": scenario(sensors), "seed": seed}))["id"]
    seats = (await host.call(f"/{game}/seats"))["seats"]
    players = [Caller(server.port, seat["token"], f"/api/games/{game}") for seat in seats]
    streams = [player.statuses() for player in players]
    statuses = [await anext(stream) for stream in streams]

    async def follow(number: int, turn: int) -> tuple[float, ...]:
        while statuses[number]["turn"] == turn and not statuses[number]["over"]:
            statuses[number] = await anext(streams[number])
        heard = time.perf_counter()
        await players[number].call(f"/moment?seen={turn}")
        shown = time.perf_counter()
        await players[number].call("/desk", {})
        return heard, shown, time.perf_counter()

    times = []
    while not statuses[0]["over"]:
        sheet = {"turn": statuses[0]["turn"], "text": ""}
        following = asyncio.gather(*[follow(n, sheet["turn"]) for n in range(len(players))])
        with suppress(TooLate):  # A player who has no ships left is not waited for.
            for player in players:
                sending = time.perf_counter()
                await player.call("/orders", sheet)
                sent = sending
        times.append(tuple(max(stage) - sent for stage in zip(*await following, strict=True)))
    for stream in streams:
        await stream.aclose()
    return times


def figures(options: Options) -> Iterator[Figure]:
    with fresh_server() as server:
        for sensors in SYSTEMS:
            seeds = [f"live {number}" for number in range(BATTLES * options.effort)]
            turns = [turn for seed in seeds for turn in asyncio.run(battle(server, sensors, seed))]
            for stage, seconds in zip(STAGES, zip(*turns, strict=True), strict=True):
                for name, rank in (("median", 50), ("95th percentile", 95)):
                    yield Figure(
                        f"{stage}, {name}", sensors, 1000 * percentile(seconds, rank), "ms"
                    )
