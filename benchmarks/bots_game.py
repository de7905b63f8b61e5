"""How long requests take while bots play a game out, each against the same on an idle server."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

import httpx

from benchmarks.battles import battle
from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import once_ms
from bogey.bots.bot import DEFAULT_BOT
from bogey.bots.levels import STRONG_BOT
from bogey.store.game import Game
from proofs.wire import fresh_server

# isort: split
from support.served import ok

CASES = (("100 v 100", DEFAULT_BOT), ("6 v 6", STRONG_BOT))
TURNS = 100
SECONDS = 5
"""The longest that each game is watched."""
PROMPT = Target("under", 500)


def _ask(client: httpx.Client, method: str, route: str, body: object = None) -> Any:
    return ok(client.request(method, route, json=body))


def figures(options: Options) -> Iterator[Figure]:
    for size, bot in CASES:
        case = f"{size}, {bot}"
        with fresh_server() as server:
            for name in ("bots", "other"):
                path = server.data_dir / f"{name}.bogey"
                Game.create(path, battle(size, "suites", turns=TURNS), "bots").close()
            host, game = server.host(), server.host("bots")
            requests = {
                "The host's list": partial(_ask, host, "GET", "api/games"),
                "Another game's status": partial(_ask, server.host("other"), "GET", "status"),
                "That game's status": partial(_ask, game, "GET", "status"),
            }
            for what, request in requests.items():
                idle = statistics.median(once_ms(request) for _ in range(5))
                yield Figure(f"{what}, beforehand", case, idle, "ms")
            for seat in _ask(game, "GET", "seats")["seats"]:
                ms = once_ms(partial(_ask, game, "PATCH", f"seats/{seat['id']}", {"bot": bot}))
            yield Figure("Handing the last seat to a bot", case, ms, "ms", PROMPT)
            times: dict[str, list[float]] = {what: [] for what in requests}
            stop = time.monotonic() + SECONDS * options.effort
            while True:
                for what, request in requests.items():
                    times[what].append(once_ms(request))
                status = _ask(game, "GET", "status")
                if status["over"] or time.monotonic() > stop:
                    break
                time.sleep(0.05)
            for what, each in times.items():
                yield Figure(f"{what}, median", case, statistics.median(each), "ms")
                yield Figure(f"{what}, worst", case, max(each), "ms", PROMPT)
            yield Figure("The turn that the bots reached", case, status["turn"], "")
