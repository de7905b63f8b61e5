"""Point defence: PDS, class-1 beams and ADFC."""

from typing import Final

from bogey.rules.dice import Cup
from bogey.rules.orders import ALLOCATE, CRAFT, FRIEND, Budget, Clause, OrderContext, Verb, counted
from bogey.rules.scoring import Throw, throw
from bogey.rules.systems import System
from bogey.rules.units import Ship, Unit

ADFC_REACH: Final = 6.0


class _Defend(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and any(unit.works(part) for part in self.systems(unit))
        return "" if able else "it has no working PDS or class-1 beam"

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget:
        plain = [clause for clause in clauses if not clause.systems]
        return Budget("PDS", counted(plain, self.name), ship.count("pds"))

    def can_name(self, part: System) -> bool:
        return part.equipment().defends(part)


class _Cover(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        return "" if isinstance(unit, Ship) and unit.count("adfc") else "it has no working ADFC"

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget:
        return Budget("ADFCs", counted(clauses, self.name), ship.count("adfc"))


DEFEND: Final = _Defend(
    "defend",
    "Put PDS, or class-1 beams if named with `with`, on an attacking group or salvo.",
    decision=ALLOCATE,
    targets=(CRAFT,),
    mounts=True,
    counted=True,
    declinable=True,
    phrase="defend against",
)
COVER: Final = _Cover(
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


def defensive_fire(mount: System, screen: int, cup: Cup) -> Throw:
    return throw(cup, 1, mount.equipment().defence_table(screen))
