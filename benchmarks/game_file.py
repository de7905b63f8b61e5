"""What the commands and the game file cost, early and late in a long game.

python -m benchmarks.game_file
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bogey.formats.scenarios import load_scenario
from bogey.store.game import Game

TURNS = (2, 10, 100)
RUNS = 9


def command_ms(folder: Path, *arguments: str) -> float:
    """The median time of a command, start-up included, with bytecode cached as an install has."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        command = [sys.executable, "-m", "bogey", *arguments]
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def turn_ms(game: Game) -> float:
    """Both sides' orders, each synced. The ships stop and hold fire, so that the game lasts."""
    start = time.perf_counter()
    for side in game.sides:
        braking = [f"{s.name}: -{min(s.speed, s.thrust)}" for s in game.view(side).ships]
        game.orders(side, "\n".join([*braking, "all: active; hold"]))
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    scenario = load_scenario("line-suites")
    scenario.turns = max(TURNS) + 1
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = folder / "long.bogey"
        print(f"bogey --help: {command_ms(folder, '--help'):.0f} ms")
        with Game.create(path, scenario, "benchmark") as game:
            for turn in TURNS:
                played = [turn_ms(game) for _ in range(turn - game.status().turn)]
                report = command_ms(folder, "report", str(path), game.sides[0])
                print(
                    f"6 v 6, turn {turn}: bogey report {report:.0f} ms, a turn's two orders "
                    f"{statistics.median(played):.0f} ms, file {path.stat().st_size / 1000:,.0f} kB"
                )


if __name__ == "__main__":
    main()
