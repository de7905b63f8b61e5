"""Files in and out, musters and campaigns, at three sizes. Each has as much terrain as ships."""

import json
import random
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path

import bogey as api
import proofs  # noqa: F401 (It puts the tests' helpers on the path.)
from benchmarks.battles import SIZES, battle, bots_orders
from benchmarks.figures import Figure, Options
from benchmarks.terrain import strewn
from benchmarks.timing import bogey, cpu_ms, scratch
from bogey.formats.saving import scenario_toml

# isort: split
from support.ship_files import heron, managed_fleet, managed_heron

CASES = ("6 v 6", "100 v 100", "1,000 ships")
COMMANDS = {
    "new": "battle.toml first.bogey --campaign --seed features",
    "orders, with chat": "first.bogey Blue orders.txt",
    "print": "first.bogey --out kit",
    "mail": "first.bogey --out mail",
    "force": "first.bogey",
    "next": "first.bogey zones.toml second.bogey --weeks 2",
    "campaign": "second.bogey Blue",
    "verify": "second.bogey",
    "ship, from ftShipBuilder": "builder.json",
    "ship, from the Fleet Manager": "manager.json",
    "ship, as TOML": "battle.toml --toml",
    "new, with as many designs on sale": "muster.toml muster.bogey",
    "muster, of a third as many ships": "muster.bogey Blue own.json",
}
"""Each row's title starts with its command. They are run in this order, on a battle of one turn."""

_ZONES = """
sensors = "suites"
table = [400, 400]
side.Blue = {{ zone = [0, 0, 150, 400], points = {0} }}
side.Red = {{ zone = [250, 0, 400, 400], points = {0} }}
"""


def write_inputs(size: str) -> None:
    count, chance = 2 * SIZES[size], random.Random(size)
    scenario = strewn(battle(size, "suites", turns=1), count, 0.0, 0)
    clear = [ship for ship in scenario.ships if not scenario.space.body_at(ship.x, ship.y)]
    scenario = scenario.replace(ships=clear)
    with api.new_game(scenario) as game:
        orders = bots_orders(game)["Blue"]
    chat = "".join(f"It rained again on day {day}.\n" for day in range(count // 4))
    built = [heron(name=f"Heron {n}", mass=chance.randint(70, 120)) for n in range(count)]
    managed = [managed_heron(id=str(n), name=f"Heron {n}") for n in range(count)]
    ships = [{"name": f"Ship {n}", "design_id": str(n)} for n in range(count)]
    files = {
        "battle.toml": scenario_toml(scenario),
        "orders.txt": f"{chat}\n{orders}",
        "zones.toml": _ZONES.format(0),
        "muster.toml": f'fleets = ["builder.json"]{_ZONES.format(100_000)}',
        "builder.json": json.dumps({"ships": built}),
        "manager.json": json.dumps(managed_fleet(*ships, designs=managed)),
        "own.json": json.dumps({"ships": [heron(name=f"Own {n}") for n in range(count // 3)]}),
    }
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")


def calls() -> Iterator[tuple[str, Callable[[], object]]]:
    """The same through Python, once the commands have made their games."""
    yield "load_scenario", lambda: api.load_scenario("battle.toml")
    with api.open_game("muster.bogey") as game:
        yield "game.muster", lambda: game.muster("Blue", "own.json")
    with api.open_game("first.bogey") as game:
        yield "next_game", lambda: api.next_game(game, "zones.toml", weeks=2).close()


def timed(size: str) -> dict[str, float]:
    with scratch() as folder, chdir(folder):
        write_inputs(size)
        times = {
            f"bogey {title}": bogey(title.partition(",")[0], *arguments.split()).cpu_ms
            for title, arguments in COMMANDS.items()
        }
        return times | {title: cpu_ms(work) for title, work in calls()}


def figures(options: Options) -> Iterator[Figure]:
    timed(CASES[0])  # To cache the commands' bytecode.
    for size in CASES:
        rounds = [timed(size) for _ in range(options.effort)]
        for title in rounds[0]:
            yield Figure(title, size, min(each[title] for each in rounds), "ms")
