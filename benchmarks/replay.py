"""The replay of a long battle and of a huge one: its size, and what it costs to make."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import httpx

from benchmarks.battles import battle, play_turn
from benchmarks.figures import Figure, Options, Target
from benchmarks.long_game import stand_off
from benchmarks.routes import call
from benchmarks.timing import bogey, once_ms, scratch
from bogey.store.game import Game
from tools.stage import served

TURNS = {"40 v 40": 30, "1,000 ships": 12}
FIGHTING = 12
"""The fleets stand off until so many turns are left, since a fight would not last for 30."""
TARGETS = {
    ("40 v 40", "x"): Target("at most", 2),
    ("1,000 ships", "s"): Target("at most", 5),
    ("1,000 ships", "MB"): Target("at most", 200),
}


def play_out(size: str, path: Path) -> str:
    """Standing orders do the fighting. Gives Blue's token."""
    with Game.create(None, battle(size, "suites", turns=TURNS[size]), "replay") as game:
        for _ in range(TURNS[size] - FIGHTING):
            stand_off(game)
        while not game.over:
            play_turn(game, dict.fromkeys(game.sides, "all: active"))
        game.backup(path)
        return str(game.tokens["seats"]["Blue"])


def case_figures(size: str, folder: Path) -> Iterator[Figure]:
    path, out = folder / "battle.bogey", folder / "replay.html"
    # In another process, since a command's peak memory is never less than its parent's.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        token = pool.submit(play_out, size, path).result()
    bogey("replay", "--help")
    spent = bogey("replay", path, "--out", out)
    for what, value, unit in [
        ("The replay", out.stat().st_size / 1000, "kB"),
        ("The replay against the game file", out.stat().st_size / path.stat().st_size, "x"),
        ("Making the replay", spent.cpu_ms / 1000, "s"),
        ("Memory to make the replay", spent.megabytes, "MB"),
    ]:
        yield Figure(what, size, value, unit, TARGETS.get((size, unit)))
    with served(folder) as url, httpx.Client(trust_env=False, timeout=120) as client:
        view = partial(call, client, token, f"{url}api/games/{path.stem}/replay")
        for viewer in ("first", "next"):
            yield Figure(f"GET replay, for the {viewer} viewer", size, once_ms(view), "ms")


def figures(options: Options) -> Iterator[Figure]:
    for size in TURNS:
        with scratch() as folder:
            yield from case_figures(size, folder)
