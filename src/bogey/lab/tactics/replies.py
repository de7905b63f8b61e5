"""One player's best reply to the other's mix: CMA-ES proposes doctrines, and a race picks one."""

import math
from collections import Counter
from collections.abc import Generator, Sequence
from random import Random
from typing import Final

from bogey.bots.doctrine import DOCTRINES, parameters_for, read_doctrine
from bogey.lab.tactics.arenas import Arena
from bogey.lab.tactics.games import OWN_MIX, Game, for_player
from bogey.lab.tactics.heats import MERIT, Budget, Heat
from bogey.lab.trials.plans import Plan, Task
from bogey.lab.trials.stats import Sums

POPULATION: Final = 10
SPREAD: Final = 0.3
"""How far the first generation strays, as a share of each parameter's range."""
STEPS: Final = 20
"""Each range is cut into this many steps, which keeps a doctrine's name short."""
MOST_GENERATIONS: Final = 30
EVOLVING: Final = 0.6
"""The optimiser's share of the battles. The race has the rest."""
RACE: Final = (3, 1)
"""How many are left after each heat of the race, beside the player's own mix."""


class Reply:
    """A search, which leaves its best `doctrine`, or `OWN_MIX`. Its battles flatter that."""

    def __init__(self, arena: Arena, game: Game, player: int, seed: str, budget: Budget) -> None:
        self.arena = arena
        self.game = game
        self.player = player
        self.seed = seed
        self.budget = budget
        self.doctrine = OWN_MIX
        systems = [scenario.book.sensors for scenario in arena.scenarios]
        self._parameters = list(dict.fromkeys(p for it in systems for p in parameters_for(it)))
        self._start = read_doctrine(game.usual(player))

    def find(self, battles: float, rivals: Sequence[str]) -> Plan:
        """The `rivals` go straight into the race."""
        evolved = yield from self._evolve(battles * EVOLVING)
        running = list(dict.fromkeys([*evolved, *rivals]))
        merits: Counter[str] = Counter()
        for left in RACE:
            names, each = [OWN_MIX, *running], battles * (1 - EVOLVING) / len(RACE)
            found = yield from self._merits(names, f"race {left}", each)
            merits.update(dict(zip(names, found, strict=True)))
            running = sorted(running, key=lambda name: -merits[name])[:left]
        self.doctrine = max(OWN_MIX, running[0], key=lambda name: merits[name])

    def _evolve(self, battles: float) -> Generator[list[Task], None, list[str]]:
        """Gives the last generation's centre, which averages out luck, and its best two."""
        import numpy as np
        from cmaes import CMA

        values = self._start.values
        centre = np.array([(values[p.name] - p.low) / (p.high - p.low) for p in self._parameters])
        optimiser = CMA(
            centre, SPREAD, seed=Random(self.seed).getrandbits(32), population_size=POPULATION
        )
        seeds = battles / self.arena.legs / POPULATION
        generations = max(1, min(MOST_GENERATIONS, int(math.sqrt(seeds / 2))))
        for generation in range(generations):
            points = [optimiser.ask() for _ in range(POPULATION)]
            names = [self._named(list(point)) for point in points]
            merits = yield from self._merits(names, str(generation), battles / generations)
            optimiser.tell([(point, -merit) for point, merit in zip(points, merits, strict=True)])
        best = sorted(zip(names, merits, strict=True), key=lambda tried: -tried[1])
        return [self._named(list(optimiser.mean)), *(name for name, _ in best[:2])]

    def _named(self, point: Sequence[float]) -> str:
        """A point outside the unit cube stands for its edge, where "never" and "always" lie."""
        values = {
            p.name: p.low + (p.high - p.low) * max(0, min(STEPS, round(at * STEPS))) / STEPS
            for p, at in zip(self._parameters, point, strict=True)
        }
        doctrine = self._start.varied(values)
        return next((name for name, it in DOCTRINES.items() if it == doctrine), str(doctrine))

    def _merits(
        self, names: Sequence[str], stage: str, battles: float
    ) -> Generator[list[Task], None, list[int]]:
        """Each doctrine's total, all on the same seeds."""
        pairings, sums = [self.game.trying(self.player, name) for name in names], Sums()
        heat = Heat(self.arena, f"{self.seed}/{stage}", pairings)
        yield [self.budget.spend(heat, battles, sums.update)]
        return [for_player(self.player, sums[f"{n}/{MERIT}"]).top for n in range(len(names))]
