"""Point defence: the mounts that can fire at small craft, and their orders."""

from typing import Final

from bogey.rules.orders import ALLOCATE, CRAFT, FRIEND, Budget, Clause, OrderContext, Verb, counted
from bogey.rules.systems import System
from bogey.rules.units import Ship, Unit

ADFC_REACH: Final = 6.0
ADS_REACH: Final = 12.0
_ANY_NUMBER: Final = 1000


class _Defend(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and any(unit.works(part) for part in self.systems(unit))
        return "" if able else "it has no working PDS or class-1 beam"

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget:
        plain = [clause for clause in clauses if not clause.systems]
        shots = sum(_shots(ship, m) for m in defensive_mounts(ship) if m.equipment().covers)
        return Budget("PDS", counted(plain, self.name), shots)

    def can_name(self, part: System) -> bool:
        return part.equipment().defends(part)


class _Cover(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and (adfc_channels(unit) or covers_unaided(unit))
        return "" if able else "it has no working ADFC"

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget | None:
        if adfc_channels(ship) == _ANY_NUMBER or covers_unaided(ship):
            return None
        return Budget("ADFCs", counted(clauses, self.name), adfc_channels(ship))


DEFEND: Final = _Defend(
    "defend",
    "Put PDS and their like, or the mounts named with `with`, on an attacking group or salvo.",
    decision=ALLOCATE,
    targets=(CRAFT,),
    mounts=True,
    counted=True,
    declinable=True,
    phrase="defend against",
)
COVER: Final = _Cover(
    "cover",
    'Lend point defence to a ship within 6": by an ADFC, or with scatterguns.',
    decision=ALLOCATE,
    targets=(FRIEND,),
    declinable=True,
)


def defensive_mounts(ship: Ship) -> list[System]:
    """Those that work, the cheapest to use first: no loss, then a shot at a ship, then itself."""
    mounts = [m for m in ship.design.systems if m.equipment().defends(m) and ship.works(m)]
    return sorted(mounts, key=_cost_of_use)


def _cost_of_use(mount: System) -> int:
    piece = mount.equipment()
    return 3 if not piece.covers else 2 if piece.one_shot else 1 if piece.direct_fire else 0


def adfc_channels(ship: Ship) -> int:
    """How many friends the ship's ADFCs can take up."""
    return _ANY_NUMBER if ship.count("advanced-adfc") else ship.count("adfc")


def covers_unaided(ship: Ship) -> bool:
    """Whether it has a mount that can cover a friend without an ADFC."""
    return any(m.equipment().covers == "unaided" and ship.works(m) for m in ship.design.systems)


def _shots(ship: Ship, mount: System) -> int:
    """How many times a mount can be turned on an attacker, at most."""
    kind = mount.equipment().area_defence
    return 2 if kind == "always" or (kind and ship.count("advanced-firecon")) else 1
