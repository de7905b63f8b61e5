"""The direct-fire weapons, by the kind of system that mounts them."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.systems import System
from bogey.rules.units import Ship
from bogey.rules.weapons.beams import Beam
from bogey.rules.weapons.needles import Needle
from bogey.rules.weapons.submunitions import Submunition
from bogey.rules.weapons.torpedoes import Torpedo
from bogey.rules.weapons.weapon import Weapon

ARMOURY: Final[list[Weapon]] = [Beam(), Submunition(), Torpedo(), Needle()]
WEAPONS: Final = {weapon.kind: weapon for weapon in ARMOURY}


@mypyc_attr(acyclic=True)
class Gun:
    """A mount that is ready to fire, with its weapon."""

    def __init__(self, mount: System, weapon: Weapon) -> None:
        self.mount = mount
        self.weapon = weapon
        self.reach = weapon.reach(mount)


def ready_guns(ship: Ship) -> list[Gun]:
    """The ship's direct-fire mounts that work and have not fired in defence this turn."""
    guns = []
    for weapon in ARMOURY:
        mounts = ship.design.by_kind.get(weapon.kind)
        if mounts is not None:
            for mount in mounts:
                if ship.works(mount) and not (ship.used and mount.index in ship.used):
                    guns.append(Gun(mount, weapon))
    return guns
