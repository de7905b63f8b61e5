"""When a vapour shroud spares a ship more than it costs."""

from typing import Final

from bogey.bots.firepower import firepower_of
from bogey.bots.foes import Foe
from bogey.bots.munitions.odds import salvo_damage
from bogey.bots.munitions.stakes import ShipStakes
from bogey.rules.bolts import BLAST_TABLES
from bogey.rules.geometry import TOLERANCE, length
from bogey.rules.movement import Path
from bogey.rules.shrouds import GLAND
from bogey.rules.units import MOST_SCREENS, Ship

_A_DEFENCE: Final = 2.0
"""What point defence saves of each attack, which a shroud gives up."""


def can_shroud(ship: Ship) -> bool:
    """A carrier must be free to recover its groups."""
    return ship.count(GLAND) > 0 and ship.screens < MOST_SCREENS and not ship.count("hangar")


def shroud_pays(
    stakes: ShipStakes, foes: list[Foe], path: Path, given: float, taken: float
) -> bool:
    """`given` and `taken` are the gunfire that the ship would exchange without it."""
    ship = stakes.ship
    bare = shrouded = 0.0
    for foe in foes:
        guns = foe.firepower
        bare += foe.strength * guns.close * guns.through(ship.screens)
        shrouded += foe.strength * guns.close * guns.through(MOST_SCREENS)
    blast = BLAST_TABLES[MOST_SCREENS].mean / BLAST_TABLES[ship.screens].mean
    spared = (1.0 - blast) * stakes.burns(path) + (1.0 - shrouded / bare if bare else 0.0) * taken
    missiles = sum([tube.salvoes for tube in stakes.tubes if tube.kind == "missile"], 0.0)
    forgone = given + _A_DEFENCE * stakes.peril + salvo_damage(missiles, 0.0)
    return spared > forgone + TOLERANCE


def gunfire(ship: Ship, foes: list[Foe], path: Path) -> tuple[float, float]:
    """Roughly, its best shot after a move, and the worst at it."""
    guns, given, taken = firepower_of(ship), 0.0, 0.0
    for foe in foes:
        inches = length(foe.x - path.x, foe.y - path.y)
        given = max(given, guns.about(inches, 2))
        taken = max(taken, foe.strength * foe.firepower.about(inches, 2))
    return given, taken
