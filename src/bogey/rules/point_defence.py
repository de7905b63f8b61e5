"""Point defence: PDS, class-1 beams and ADFC."""

from typing import Final

from bogey.rules.catalogue import catalogue
from bogey.rules.dice import Cup
from bogey.rules.orders import ALLOCATE, CRAFT, FRIEND, Verb
from bogey.rules.scoring import DieTable, Throw, throw
from bogey.rules.systems import System
from bogey.rules.units import Ship

ADFC_REACH: Final = 6.0

DEFEND: Final = Verb(
    "defend",
    "Put PDS, or class-1 beams if named with `with`, on an attacking group or salvo.",
    decision=ALLOCATE,
    targets=(CRAFT,),
    mounts=True,
    counted=True,
    declinable=True,
)
COVER: Final = Verb(
    "cover",
    'Use an ADFC to lend PDS to a ship within 6".',
    decision=ALLOCATE,
    targets=(FRIEND,),
    declinable=True,
)


def light_beams(ship: Ship) -> list[System]:
    """The working weapons that can fire in defence, in place of firing at a ship."""
    mounts = [part for part in ship.design.systems if part.equipment().armament]
    return [mount for mount in mounts if mount.equipment().defends(mount) and ship.works(mount)]


def defence_table(kind: str, screen: int = 0) -> DieTable:
    """What a die from this kind of system kills. Heavy fighters count as screen 1."""
    return catalogue()[kind].defence_table(screen)


def defensive_fire(mount: System, screen: int, cup: Cup) -> Throw:
    return throw(cup, 1, defence_table(mount.kind, screen))
