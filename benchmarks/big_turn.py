"""The largest game that Bogey takes, played turn by turn in its file."""

import resource
from collections.abc import Iterator
from functools import partial

from benchmarks.battles import SYSTEMS, battle, bots_orders, play_turn
from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import once_ms, peak_megabytes, scratch
from bogey.store.game import Game

TURNS = 6
"""By then the fleets have met, and the turns grow lighter."""


def play_and_report(game: Game, orders: dict[str, str]) -> None:
    play_turn(game, orders)
    for side in game.sides:
        game.report(side)
        game.report_text(side)


def figures(options: Options) -> Iterator[Figure]:
    for name in SYSTEMS:
        scenario = battle("1,000 ships", name)
        with scratch() as folder, Game.create(folder / "big.bogey", scenario, "big") as game:
            turns = [
                once_ms(partial(play_and_report, game, bots_orders(game))) for _ in range(TURNS)
            ]
        yield Figure("A turn of 1,000 ships", name, max(turns) / 1000, "s", Target("under", 2))
    peak = peak_megabytes(resource.getrusage(resource.RUSAGE_SELF))
    yield Figure("Peak memory at 1,000 ships", "either", peak, "MB", Target("under", 500))
