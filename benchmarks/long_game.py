"""Whether a game slows down as its file grows."""

import os
import shutil
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.battles import battle, play_turn
from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import command_ms, once_ms, scratch
from bogey.store.game import Game

EARLY, LATE = 2, 100
RUNS = 15
NOISE = 1.2
"""Two timings of the same work may differ by this factor."""


def stand_off(game: Game) -> None:
    """The ships stop and hold fire, so that the game lasts."""
    orders = {}
    for side in game.sides:
        braking = [f"{s.name}: -{min(s.speed, s.thrust)}" for s in game.view(side).ships]
        orders[side] = "\n".join([*braking, "all: active; hold"])
    play_turn(game, orders)


def open_and_play(path: Path) -> None:
    with Game.open(path) as game:
        stand_off(game)
        game.report_text("Blue")


def turn_ms(saved: Path) -> float:
    path = saved.with_stem("copy")
    shutil.copy(saved, path)
    with open(path, "rb") as file:
        os.fsync(file)  # Or the turn's own sync would pay for the copying.
    return once_ms(partial(open_and_play, path))


def figures(options: Options) -> Iterator[Figure]:
    with scratch() as folder:
        saved = {turn: folder / f"{turn}.bogey" for turn in (EARLY, LATE)}
        with Game.create(None, battle("6 v 6", "suites", turns=LATE + 1), "long") as game:
            for turn, path in saved.items():
                while game.status().turn < turn:
                    stand_off(game)
                game.backup(path)
        runs = [[turn_ms(path) for path in saved.values()] for _ in range(RUNS * options.effort)]
        early, late = map(statistics.median, zip(*runs, strict=True))
        for (turn, path), ms in zip(saved.items(), (early, late), strict=True):
            case = f"turn {turn}"
            yield Figure("Open, play a turn and report", case, ms, "ms")
            report = command_ms("report", path, "Blue", effort=options.effort)
            yield Figure("bogey report", case, report, "ms")
            yield Figure("The file", case, path.stat().st_size / 1000, "kB")
    what = f"Opening and playing, against turn {EARLY}"
    yield Figure(what, f"turn {LATE}", late / early, "x", Target("at most", NOISE))
