"""Battles of four sizes for the benchmarks, drawn from a seed so that nothing is tuned to them."""

import itertools
import math
import os
import random
from pathlib import Path

from bogey.bots.roster import bot_named
from bogey.formats.orders.writer import write_orders
from bogey.formats.ship_files import built_in_fleet
from bogey.referee.scenario import Placement, Scenario
from bogey.rules.design import Design
from bogey.rules.movement import Table
from bogey.store.game import Game

SIZES = {"duel": 1, "6 v 6": 6, "100 v 100": 100, "1,000 ships": 500}
"""Ships a side. The two larger have fighters and missiles."""

_OTHER_SIZES = {"40 v 40": 40, "50 v 50": 50}

SYSTEMS = ("suites", "locks")
SEED_VARIABLE = "BOGEY_BENCHMARK_SEED"
"""`--seed` reaches each part's process through the environment."""

_FLEETS = {"Blue": "lantern", "Red": "brackwater"}
_CRAFT = {"hangar", "sml", "smr"}
_GAP = 56.0


def _designs(fleet: str, craft: bool) -> list[Design]:
    warships = [d for d in built_in_fleet(fleet).designs if not d.merchant and not d.decoy]
    return [design for design in warships if craft or not _CRAFT & design.by_kind.keys()]


def battle(size: str, sensors: str, draw: int = 0, turns: int = 12) -> Scenario:
    """Two random fleets in loose blocks, a few turns apart."""
    seed = os.environ.get(SEED_VARIABLE, "fresh")
    chance, count = random.Random(f"{seed} {draw} {size}"), (SIZES | _OTHER_SIZES)[size]
    depth, width = 4.0 * math.sqrt(count), 10.0 * math.sqrt(count)
    table = Table(2 * depth + _GAP + 24.0, width + 36.0)
    ships = []
    for side, fleet in _FLEETS.items():
        designs = _designs(fleet, craft=count > 6)
        for number in range(count):
            x, y = (
                round(12.0 + chance.uniform(0, depth), 1),
                round(18.0 + chance.uniform(0, width), 1),
            )
            x, course = (x, 3) if side == "Blue" else (table.width - x, 9)
            design = chance.choice(designs)
            ships.append(
                Placement(side, f"{design.name} {number + 1}", design, x, y, course=course, speed=6)
            )
    return Scenario(size, sensors, ships, table=table, turns=turns)


def bots_orders(game: Game) -> dict[str, str]:
    """What the default bot would type for each side."""
    views = [game.view(side) for side in game.sides]
    return {view.side: write_orders(bot_named("default").decide(view), view) for view in views}


def play_turn(game: Game, orders: dict[str, str]) -> None:
    for side, text in orders.items():
        game.orders(side, text)


def under_way(size: str, path: Path) -> Game:
    """A game on turn 4, when the fleets are in range and the logs are full.

    A duel may be over sooner, so fleets are drawn until the game would outlast that turn.
    """
    for draw in itertools.count():
        game = Game.create(path, battle(size, "suites", draw), "under way")
        for _ in range(3):
            if not game.over:
                play_turn(game, bots_orders(game))
        if not game.over and _outlasts_the_turn(game):
            break
        game.close()
        path.unlink()
    return game


def _outlasts_the_turn(game: Game) -> bool:
    with Game(game.file.in_memory()) as copy:
        play_turn(copy, bots_orders(copy))
        return not copy.over
