"""Each feature of the Python API, at each size."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import bogey
from benchmarks.battles import SIZES, battle, bots_orders, play_turn, under_way
from benchmarks.figures import Figure, Options
from benchmarks.timing import median_ms, once_ms, scratch
from bogey.draw.map import draw_map
from bogey.draw.replay.document import replay_file
from bogey.draw.replay.record import moments_for
from bogey.formats.saving import scenario_toml


def open_and_view(path: Path) -> None:
    with bogey.open_game(path) as game:
        game.view("Blue")


def features(size: str, game: bogey.Game, path: Path) -> dict[str, Callable[[], object]]:
    scenario, orders = battle(size, "suites"), bots_orders(game)["Blue"]
    text = scenario_toml(scenario)
    return {
        "Read a scenario": lambda: bogey.scenario_from_text(text),
        "Start a game": lambda: bogey.new_game(scenario).close(),
        "Open a game and a view": lambda: open_and_view(path),
        "Report as JSON": lambda: game.report("Blue"),
        "Report as text": lambda: game.report_text("Blue"),
        "Draw the map": lambda: draw_map(game.view("Blue")),
        "Check a side's orders": lambda: game.check("Blue", orders),
        "Store a side's orders": lambda: game.orders("Blue", orders),
        "Make a side's replay": lambda: replay_file(
            moments_for("Blue", game.view, game.past_turns())
        ),
        "Verify": game.verify,
    }


def figures(options: Options) -> Iterator[Figure]:
    for size in SIZES:
        with scratch() as folder, under_way(size, path := folder / "game.bogey") as game:
            for what, work in features(size, game, path).items():
                yield Figure(what, size, median_ms(work, options.effort), "ms")
            turn = once_ms(partial(play_turn, game, bots_orders(game)))
            yield Figure("Play a turn, from both sides' orders", size, turn, "ms")
            yield Figure("Rewind", size, once_ms(partial(game.rewind, 3)), "ms")
