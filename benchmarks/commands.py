"""Each command: the look-ups once, and those that take a game at each size."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.battles import SIZES, battle, bots_orders, under_way
from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import bogey, command_ms, scratch
from bogey.formats.saving import scenario_toml

QUICK = Target("under", 200)
LOOK_UPS = {
    "--help": QUICK,
    "odds beams --dice 20": QUICK,
    "ship lantern": QUICK,
    "see --class 2 --range 30": None,
    "rules": None,
}


def game_commands(size: str, folder: Path) -> dict[str, list[object]]:
    """The arguments of each, in an order in which they can be run. `force` plays the turn."""
    path, scenario, orders = folder / "game.bogey", folder / "battle.toml", folder / "orders.txt"
    scenario.write_text(scenario_toml(battle(size, "suites")))
    with under_way(size, path) as game:
        orders.write_text(bots_orders(game)["Blue"])
    return {
        "new": [scenario, folder / "new.bogey"],
        "status": [path],
        "report": [path, "Blue"],
        "orders": [path, "Blue", orders],
        "force": [path],
        "mail": [path, "--out", folder / "mail"],
        "replay": [path, "--side", "Blue", "--out", folder / "replay.html"],
        "verify": [path],
    }


def figures(options: Options) -> Iterator[Figure]:
    with scratch() as folder:
        for name, arguments in game_commands("duel", folder).items():
            bogey(name, *arguments)  # To cache its bytecode.
    for line, target in LOOK_UPS.items():
        ms = command_ms(*line.split(), effort=options.effort)
        yield Figure(f"bogey {line}", "no game", ms, "ms", target)
    for size in SIZES:
        with scratch() as folder:
            for name, arguments in game_commands(size, folder).items():
                if name == "report":
                    ms = command_ms(name, *arguments, effort=options.effort)
                    yield Figure("bogey report", size, ms, "ms", QUICK)
                else:
                    yield Figure(f"bogey {name}", size, bogey(name, *arguments).ms, "ms")
