"""Each route that takes a game, at each size, from a real server with one client."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from uuid import uuid4

import httpx

from benchmarks.battles import SIZES, battle, bots_orders, under_way
from benchmarks.figures import Figure, Options
from benchmarks.timing import median_ms, once_ms, scratch
from bogey.formats.saving import scenario_toml
from tools.stage import served


def call(client: httpx.Client, token: str, route: str, body: object = None) -> None:
    method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {token}"}
    client.request(method, route, json=body, headers=headers).raise_for_status()


def game_figures(client: httpx.Client, folder: Path, size: str, effort: int) -> Iterator[Figure]:
    with under_way(size, folder / f"{uuid4()}.bogey") as game:
        tokens, root = game.tokens["seats"], f"games/{game.id}"
        sheets = {side: {"turn": 4, "text": text} for side, text in bots_orders(game).items()}
    host, blue, red = (
        partial(call, client, token)
        for token in ((folder / "host.key").read_text().strip(), tokens["Blue"], tokens["Red"])
    )
    repeatable = {
        "POST games": partial(host, "games", {"text": scenario_toml(battle(size, "suites"))}),
        "GET status": partial(blue, f"{root}/status"),
        "GET report": partial(blue, f"{root}/report"),
        "POST orders/check": partial(blue, f"{root}/orders/check", sheets["Blue"]),
        "POST orders": partial(blue, f"{root}/orders", sheets["Blue"]),
        "POST desk, with no edit": partial(blue, f"{root}/desk", {}),
    }
    for what, work in repeatable.items():
        yield Figure(what, size, median_ms(work, effort), "ms")
    blue(f"{root}/moment")
    once = {  # The server keeps the replays and moments that it has drawn.
        "GET replay/file": partial(blue, f"{root}/replay/file"),
        "POST orders, the turn's last": partial(red, f"{root}/orders", sheets["Red"]),
        "GET moment, the page's new turn": partial(blue, f"{root}/moment"),
    }
    for what, work in once.items():
        yield Figure(what, size, once_ms(work), "ms")


def figures(options: Options) -> Iterator[Figure]:
    with (
        scratch() as folder,
        served(folder) as url,
        httpx.Client(base_url=f"{url}api/", trust_env=False, timeout=120) as client,
    ):
        list(game_figures(client, folder, "40 v 40", 1))  # A server imports as it goes.
        for size in SIZES:
            yield from game_figures(client, folder, size, options.effort)
