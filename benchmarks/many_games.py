"""A server on a folder of many games, which are copies of a few, with 1,024 file handles."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.battles import SYSTEMS, battle
from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import scratch
from bogey.store.game import Game
from bogey.store.services.game_services import GameServices
from proofs.wire import cpu_seconds, megabytes

# isort: split
from support.process import Process, server_process

GAMES = 2000
HANDLES = 1024
DAY = 86_400


def finished(sensors: str) -> bytes:
    with Game.create(None, battle("6 v 6", sensors), "many", bots=["Blue", "Red"]) as game:
        return game.file.contents()


def running(sensors: str) -> bytes:
    with Game.create(None, battle("6 v 6", sensors), "many") as game:
        GameServices(game).clock.allow(DAY, time.time())
        return game.file.contents()


def fill(folder: Path, files: list[bytes]) -> None:
    for number in range(GAMES):
        path = folder / f"game-{number}.bogey"
        path.write_bytes(files[number % len(files)])
        os.utime(path, (time.time() - DAY - number,) * 2)


def listed(server: Process, what: str, target: Target | None) -> Iterator[Figure]:
    host = server.host()
    host.get("health", timeout=None)  # Until it answers, the server is still starting.
    started, cpu = time.perf_counter(), cpu_seconds(server)
    answer = host.get("api/games", timeout=None)
    yield Figure(what, "Wall clock", 1000 * (time.perf_counter() - started), "ms", target)
    yield Figure(what, "Server's CPU", 1000 * (cpu_seconds(server) - cpu), "ms")
    if sum(not game["fault"] for game in answer.json()) != GAMES:
        raise SystemExit("some games were not listed")


def figures(options: Options) -> Iterator[Figure]:
    quick = Target("at most", 300)
    with scratch() as folder:
        with server_process(folder) as server:
            server.host().get("api/games")
            empty = megabytes(server)
        yield Figure("No games", "Peak memory", empty, "MB")
        small = Target("at most", round(2 * empty))
        fill(folder, [finished(sensors) for sensors in SYSTEMS])
        for what, target in (("of files never seen", None), ("after a restart", quick)):
            with server_process(folder, handles=HANDLES) as server:
                yield from listed(server, f"The first list {what}", target)
                if target:
                    yield from listed(server, "The next list", target)
                yield Figure(
                    f"The first list {what}", "Peak memory", megabytes(server), "MB", small
                )
    with scratch() as folder:
        fill(folder, [running(sensors) for sensors in SYSTEMS])
        with server_process(folder, handles=HANDLES) as server:
            host, what = server.host(), "Games with clocks: a start, and each one's status"
            answers = (host.get(f"api/games/game-{number}/status") for number in range(GAMES))
            served = sum(answer.is_success for answer in answers)
            yield Figure(what, "Served", served, "games", Target("at least", GAMES))
            yield Figure(what, "Server's CPU", 1000 * cpu_seconds(server), "ms")
            yield Figure(what, "Peak memory", megabytes(server), "MB", small)
