"""What a game costs as it gains ships or turns, in a fight that nobody can lose."""

import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from support.mutations import as_toml

from bogey.draw.standalone import map_image
from bogey.formats.scenarios import scenario_from_text
from bogey.store.game import Game

HULK = {
    "mass": 100,
    "hull": 100_000,
    "thrust": 4,
    "systems": ["beam-2 x2", "firecon x2", "pds", "suite-2"],
}
ORDERS = {"suites": "all: active", "locks": "all: paint nearest"}


class Cost(NamedTuple):
    """Seconds of CPU for the whole game; bytes at the peak of its last turn; bytes of file."""

    time: float
    memory: float
    file: float

    def over(self, other):
        return Cost(*(mine / theirs for mine, theirs in zip(self, other, strict=True)))


def _stand_off(sensors, ships, turns):
    """Two blocks of ships at rest, each of which sees, senses and fires on the other every turn."""
    listed = [
        {
            "side": ("Blue", "Red")[n % 2],
            "name": f"Hulk {n}",
            "design": "Hulk",
            "at": [n % 2 * 14 + n // 2 % 6, n // 12],
        }
        for n in range(ships)
    ]
    table = {"sensors": sensors, "turns": turns, "design": {"Hulk": HULK}, "ship": listed}
    return scenario_from_text(as_toml(table))


def _play_turn(path, sensors):
    """As the command line does it: from the file, with a report and a map for each side."""
    with Game.open(path) as game:
        for side in game.sides:
            game.report_text(side)
            map_image(game.view(side))
            game.orders(side, ORDERS[sensors])


def cost_of(sensors, ships, turns):
    """Memory is traced in one further turn, since tracing is slow."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "growth.bogey")
        start = time.process_time()
        Game.create(path, _stand_off(sensors, ships, turns + 2), "growth").close()
        for _ in range(turns):
            _play_turn(path, sensors)
        seconds, size = time.process_time() - start, path.stat().st_size
        tracemalloc.start()
        try:
            _play_turn(path, sensors)
            return Cost(seconds, tracemalloc.get_traced_memory()[1], size)
        finally:
            tracemalloc.stop()
