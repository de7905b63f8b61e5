"""Point defence: PDS, class-1 beams and ADFC."""

from typing import Final

from bogey.rules.dice import Cup
from bogey.rules.orders import ALLOCATE, CRAFT, FRIEND, Verb
from bogey.rules.scoring import WEAK_DEFENCE, DieTable, Throw, beam_table, throw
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
    return [mount for mount in ship.working("beam") if mount.level == 1]


def defence_table(kind: str, screen: int = 0) -> DieTable:
    """What a `pds` or a class-1 `beam` kills. Heavy fighters count as screen 1."""
    return beam_table(screen) if kind == "pds" else WEAK_DEFENCE


def defensive_fire(mount: System, screen: int, cup: Cup) -> Throw:
    return throw(cup, 1, defence_table(mount.kind, screen))
