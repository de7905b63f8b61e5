"""Series of seeded battles between two bots, over a spread of settings."""

from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from support.sparring.fleets import DESIGNS

from bogey import Scenario
from bogey.bots.bot import play
from bogey.referee.scenario import Placement
from bogey.referee.sequence import start
from bogey.rules.movement import Table

SIDES = ("Blue", "Red")


class Settings(NamedTuple):
    systems: tuple[str, ...] = ("suites", "locks", "classic", "open")
    movements: tuple[str, ...] = ("cinematic", "vector")
    grounds: tuple[str, ...] = ("table", "space")

    def within(self, only):
        """Those of these settings that `only` allows."""
        kept = {key: [v for v in getattr(self, key) if v in only[key]] for key in only}
        return self._replace(**kept)


class Result(NamedTuple):
    """`score` is the first bot's: 1, 0, or a half for a draw."""

    system: str
    movement: str
    ground: str
    score: float


@cache
def meeting(blue, red, system, movement, ground, seed):
    """Two lines abreast, whose distance, spacing, offset and speed are drawn from the seed."""
    lot = Random(seed)
    width, height = lot.choice([(72.0, 48.0), (96.0, 60.0), (120.0, 72.0)])
    gap, offset = min(width - 12, lot.uniform(54, 90)), lot.uniform(-8, 8)
    spacing, speed = lot.uniform(2, 5), lot.choice([4, 6, 8])
    ships = []
    for side, fleet, way in zip(SIDES, (blue.split(), red.split()), (-1, 1), strict=True):
        for place, name in enumerate(fleet):
            x = width / 2 + way * gap / 2
            y = height / 2 + way * (offset + spacing * (place - (len(fleet) - 1) / 2))
            motion = {"course": 6 + 3 * way, "speed": speed}
            ships.append(Placement(side, f"{name} {place + 1}", DESIGNS[name], x, y, **motion))
    table = Table(width, height) if ground == "table" else None
    return Scenario("Sparring", system, ships, movement=movement, table=table)


def series(bots, fleets, battles, settings=Settings(), seed=""):  # noqa: B008
    """The `Result` of each battle. A pair of battles is one meeting, fought from both ends.

    Both are on the same dice, so like bots with like fleets score exactly a half. The pairs take
    the settings in turn, so 32 battles cover them all.
    """
    spread = list(product(*settings))
    Random(f"{seed} {fleets}").shuffle(spread)
    for number in range(battles if spread else 0):
        pair, end = divmod(number, 2)
        setting, way = spread[pair % len(spread)], -1 if end else 1
        scenario = meeting(*fleets[::way], *setting, f"{seed} {fleets} {pair}")
        battle = start(scenario, f"{seed} {pair}", logged=False)
        play(battle, list(bots[::way]))
        winner = battle.outcome.winner
        yield Result(*setting, 0.5 if winner is None else float(winner == SIDES[end]))


def score(results):
    scores = [result.score for result in results]
    return sum(scores) / len(scores)
