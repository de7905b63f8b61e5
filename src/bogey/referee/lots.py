"""The parts of a set-up that are drawn from the seed: where ships start, and where mines lie.

A side's draws go by the seed, its own part of the scenario and the terrain. So they tell it nothing
of any other side, and the order of the ships in the file plays no part.
"""

import math
from typing import Final

from bogey.referee.scenario import Force, Placement, Scenario, Zone
from bogey.rules.dice import Cup, Dice
from bogey.rules.space import Space
from bogey.rules.terrain.edges import outside_bodies
from bogey.rules.units import Mine

_TRIES: Final = 20
_SHIP_ROOM: Final = 2.0
_MINE_ROOM: Final = 4.0
"""While there is room, no two are drawn in one square of a grid of so many inches."""


class _Draw:
    """Places for one side's ships, or for its mines: clear of bodies, and of each other."""

    def __init__(self, space: Space, room: float) -> None:
        self.space = space
        self.room = room
        self.taken: set[tuple[int, int]] = set()

    def take(self, x: float, y: float) -> bool:
        """Whether the place was free."""
        square = math.floor(x / self.room), math.floor(y / self.room)
        free = square not in self.taken
        self.taken.add(square)
        return free

    def place_in(self, area: Zone, cup: Cup) -> tuple[float, float]:
        """It is inside a body only if every try was."""
        best = area.centre()
        for _ in range(_TRIES):
            x, y = _between(cup, area.left, area.right), _between(cup, area.bottom, area.top)
            if self.space.body_at(x, y) is None:
                best = x, y
                if self.take(x, y):
                    break
        return best


def _between(cup: Cup, least: float, most: float) -> float:
    """A whole number of half inches from `least`, so that it can be measured out on a table."""
    steps = math.floor(2 * (most - least)) + 1
    share = ((cup.pick(252) * 252 + cup.pick(252)) * 252 + cup.pick(252)) / 252**3
    return least + math.floor(share * steps) / 2


def placed_by_lot(scenario: Scenario, seed: str, space: Space) -> list[Placement]:
    """The ships that take part, as they start the battle of this seed."""
    ships = scenario.in_play()
    if not any(ship.is_by_lot() for ship in ships):
        return ships
    dice, drawn = Dice(seed), {}
    for side in scenario.sides:
        own = sorted([ship for ship in scenario.ships if ship.side == side], key=_name)
        for ship in _in_areas(_shuffled(own, dice), dice, space):
            drawn[side, ship.name] = ship
    return [drawn[ship.side, ship.name] for ship in ships]


def _name(ship: Placement) -> str:
    return ship.name


def _shuffled(ships: list[Placement], dice: Dice) -> list[Placement]:
    packs: dict[str, list[Placement]] = {}
    for ship in ships:
        packs.setdefault(ship.shuffle.casefold(), []).append(ship)
    dealt = packs.pop("", [])
    for pack in packs.values():
        lots = sorted([(dice.lot(f"shuffle\n{s.side}\t{s.name}"), n) for n, s in enumerate(pack)])
        dealt += [ship.in_place_of(pack[lots[n][1]]) for n, ship in enumerate(pack)]
    return dealt


def _in_areas(ships: list[Placement], dice: Dice, space: Space) -> list[Placement]:
    draw = _Draw(space, _SHIP_ROOM)
    placed = [ship for ship in ships if ship.area is None]
    for ship in placed:
        draw.take(ship.x, ship.y)
    # By lot, or the ship that is first by name would always have the pick of the area.
    lots = sorted([(dice.lot(f"area\n{s.side}\t{s.name}"), n) for n, s in enumerate(ships)])
    for _, number in lots:
        ship = ships[number]
        if ship.area is not None:
            x, y = draw.place_in(ship.area, dice.cup(f"{ship.side}\t{ship.name}", "area"))
            placed.append(ship.replace(x=x, y=y))
    return placed


def mines_by_lot(scenario: Scenario, force: Force, seed: str, space: Space) -> tuple[Mine, ...]:
    """The mines that a side has laid beforehand. They are live on turn 1."""
    side, cup = scenario.sides.index(force.name), Dice(seed).cup(force.name, "minefields")
    draw = _Draw(space, _MINE_ROOM)
    mines: list[Mine] = []
    for field in force.minefields:
        for _ in range(field.mines):
            x, y = draw.place_in(field.area, cup)
            x, y = outside_bodies(space, scenario.table, x, y, 12.0)
            mines.append(Mine(side, force.name, f"Field mine {len(mines) + 1}", x, y, 0))
    return tuple(mines)
