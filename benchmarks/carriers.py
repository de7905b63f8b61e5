"""Whether the game page's cost keeps in proportion to the fleet, on the most crowded of maps."""

from collections.abc import Iterator
from functools import partial

from benchmarks.battles import battle, play_turn
from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import cpu_ms
from bogey.formats.ship_files import built_in_fleet
from bogey.store.game import Game
from bogey.web.play.moment import moment

SIZES = {"100 carriers": "50 v 50", "1,000 carriers": "1,000 ships"}


def launched(size: str) -> Game:
    """Open sensors put both sides' carriers and groups on the map."""
    scenario = battle(size, "open")
    carrier = max(built_in_fleet("lantern").designs, key=lambda each: len(each.fitted("hangar")))
    for ship in scenario.ships:
        ship.design = carrier
    game = Game.create(None, scenario, "carriers")
    play_turn(game, dict.fromkeys(game.sides, "all: launch"))
    return game


def figures(options: Options) -> Iterator[Figure]:
    times = []
    for case, size in SIZES.items():
        with launched(size) as game:
            page = partial(moment, game, "Blue", None)
            times.append(min(cpu_ms(page) for _ in range(3 * options.effort)))
        yield Figure("The page", case, times[-1], "ms")
    yield Figure("Against 100 carriers", case, times[1] / times[0], "x", Target("at most", 12))
