"""Times Bogey through Python, the command line, HTTP and the page, and says which targets hold.

It needs a quiet Linux machine with Chromium.
"""

import argparse
import os
import platform
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.battles import SEED_VARIABLE
from benchmarks.figures import Options, by_case, measured, verdicts
from bogey.referee import sequence

PARTS = {
    "engine": "Bots' battles on one core, in CPU time",
    "terrain": "The same battles among 50 pieces of terrain, against an empty table",
    "big_turn": "The slowest turn of 1,000 ships: both sides' orders read, stored and reported",
    "long_game": "A 6 v 6, early and late",
    "library": "The Python API, on turn 4",
    "commands": "The command line, start-up included, on turn 4",
    "features": "Imports, musters, mail, printing and campaigns, in CPU time",
    "routes": "HTTP on loopback, on turn 4",
    "live": "From a turn's last order until eight players have it all, at 12 v 12",
    "many_games": "A server on 2,000 games, with 1,024 file handles",
    "bots_game": "Requests while bots play a game of 100 turns out",
    "page": "The game page on a phone whose CPU is slowed 4x, on turn 4",
    "carriers": "Drawing the game page with every fighter group launched, in CPU time",
    "table": "The game master's page on a tablet whose CPU is slowed 4x, with 18 ships",
    "panning": "A map of 200 units in Chromium",
    "replay": "The replay of a finished game: bogey replay in CPU time, and then over HTTP",
    "odds": "Exact beam odds against icepool's, to the same cut-off",
    "workers": "bogey playtest on one worker and on two",
}
"""Each is a module with a function `figures(options)`."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument(
        "--yardstick",
        metavar="PATH",
        help="a script with a function ship_turns_per_second(), to compare the engine with",
    )
    parser.add_argument("--long", action="store_true", help="take five times the samples")
    parser.add_argument("--seed", default="fresh", help="another word draws other fleets")
    asked = parser.parse_args()
    os.environ[SEED_VARIABLE] = asked.seed
    if unknown := set(asked.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    if asked.yardstick and not os.path.isfile(asked.yardstick):
        parser.error(f"there is no file {asked.yardstick}")
    options = Options(asked.yardstick, effort=5 if asked.long else 1)
    core = "interpreted" if sequence.__file__.endswith(".py") else "compiled"
    print(f"Python {platform.python_version()}, {core} core, {os.cpu_count()} processors")
    figures = []
    # A process for each part, so that none inherits another's caches or peak memory.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for part in asked.parts or PARTS:
            print(f"\n## {part}: {PARTS[part]}\n", flush=True)
            found = pool.submit(measured, part, options).result()
            print(by_case(found))
            figures += found
    if any(figure.target for figure in figures):
        print(f"\n## Targets\n\n{verdicts(figures)}")


if __name__ == "__main__":
    main()
