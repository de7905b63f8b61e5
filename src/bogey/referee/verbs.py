"""The orders that every game has, whatever its sensors."""

from typing import Final

from bogey.rules import orders
from bogey.rules.bolts import BOLT
from bogey.rules.catalogue import aim_fault
from bogey.rules.cloaks import CLOAK, UNSTEALTH
from bogey.rules.fighters import FIGHTER_VERBS
from bogey.rules.heavy_missiles import GUIDE, MISSILE
from bogey.rules.mines import MINE, SWEEP
from bogey.rules.missiles import SALVO
from bogey.rules.orders import DEPLOY, DOCK, ENEMY, Budget, Clause, OrderContext, Verb, counted
from bogey.rules.point_defence import COVER, DEFEND
from bogey.rules.repair import REPAIR
from bogey.rules.shrouds import SHROUD
from bogey.rules.systems import System
from bogey.rules.units import LOST, WRECKED, Ship, Unit
from bogey.rules.weapon import Weapon, fires_unaided, ready_guns
from bogey.sensors.system import FIRECONS


def _takes_a_firecon(ship: Ship, clause: Clause) -> bool:
    """A ship that has none can mean only the guns that need none."""
    directed = [gun.mount for gun in ready_guns(ship) if gun.weapon.needs_firecon]
    if clause.systems:
        return any(mount.is_called(word) for mount in directed for word in clause.systems)
    return ship.firecons > 0 and bool(directed)


class _Fire(Verb):
    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget:
        if fires_unaided(ship):
            clauses = [clause for clause in clauses if _takes_a_firecon(ship, clause)]
        return Budget(FIRECONS, counted(clauses, self.name), ship.firecons)

    def can_name(self, part: System) -> bool:
        return isinstance(part.equipment(), Weapon)

    def fault(self, ship: Ship, clause: Clause, context: OrderContext) -> str:
        return aim_fault(clause.aim) if clause.aim else ""


class _Jump(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        if isinstance(unit, Ship) and unit.cloak:
            return "a ship that is cloaked cannot jump"
        return "" if isinstance(unit, Ship) and unit.count("ftl") else "it has no working FTL drive"

    def conflict(self, clauses: list[Clause]) -> str:
        fires = any(counted(clauses, verb.name) for verb in (FIRE, SALVO, BOLT, MISSILE, MINE))
        return "a ship that is jumping cannot fire" if fires else ""


class _Mend(Verb):
    def systems(self, ship: Ship) -> list[System]:
        return [part for part in ship.design.parts if ship.status[part.index] in (LOST, WRECKED)]

    def fault(self, ship: Ship, clause: Clause, context: OrderContext) -> str:
        word = clause.systems[0]
        is_out = any(part.is_called(word) for part in self.systems(ship))
        return "" if is_out else f"it has no {word} that is out; take this order out"


class _Plate(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        is_holed = isinstance(unit, Ship) and unit.armour < unit.design.armour
        return "" if is_holed else "it has lost no armour"


class _Core(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        return "" if context.rules.core_systems else "core systems are not in play in this game"


FIRE: Final = _Fire(
    "fire",
    "Give one FireCon a target. Each weapon fires at the first target that it can.",
    decision=orders.FIRE,
    targets=(ENEMY,),
    mounts=True,
    aimed=True,
    phrase="fire at",
)
JUMP: Final = _Jump(
    "jump",
    "Warm up the FTL drive, and leave the battle next turn.",
    single=True,
    steady="a ship that is jumping uses no thrust",
    phrase="warm up the FTL drive and leave",
)

MEND: Final = _Mend(
    "mend",
    "Between battles: roll for this system before the others. The first three are tried each week.",
    decision=DOCK,
    system=True,
    phrase="first mend",
)
PLATE: Final = _Plate(
    "plate",
    "Between battles: spend each week's hull die on armour first.",
    decision=DOCK,
    single=True,
    label="Armour first",
    phrase="restore armour before hull",
)

BASE_VERBS: Final[list[Verb]] = [
    FIRE,
    Verb(
        "hold",
        "Fire nothing and launch no salvo. Point defence still works.",
        topic="fire",
        decision=orders.FIRE,
        single=True,
        label="Hold fire",
        phrase="hold fire",
    ),
    SALVO,
    BOLT,
    MISSILE,
    GUIDE,
    MINE,
    SWEEP,
    SHROUD,
    DEFEND,
    COVER,
    *FIGHTER_VERBS,
    CLOAK,
    UNSTEALTH,
    REPAIR,
    JUMP,
    _Core(
        "dump",
        "Dump a damaged power core; the ship is a hulk.",
        topic="core",
        single=True,
        phrase="dump the power core",
    ),
    _Core(
        "abandon",
        "Abandon a ship whose power core is damaged.",
        topic="core",
        single=True,
        phrase="abandon ship",
    ),
    MEND,
    PLATE,
    Verb(
        "place",
        "Before the first turn: put the ship at a point in the side's zone.",
        decision=DEPLOY,
        targets=(orders.PLACE,),
        single=True,
        phrase="start at",
    ),
    Verb(
        "course",
        "Before the first turn: set the ship's course.",
        decision=DEPLOY,
        number="N",
        numbers=(1, 12),
        single=True,
        phrase="start on course",
    ),
]
