"""Ships, fighter groups and salvoes.

A unit holds only what its owner knows, so it can be shown to its owner as it is. What the enemy
has done to it in secret is kept by the sensor system's umpire.
"""

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from bogey.rules.armour import layers_of, stripped
from bogey.rules.design import Design
from bogey.rules.fighter_types import FIGHTER_TYPES, GROUP_SIZE, FighterType
from bogey.rules.geometry import bow_first, course_of, east, length, north, within
from bogey.rules.masking import Masking
from bogey.rules.orders import Clause, Move
from bogey.rules.record import Record
from bogey.rules.rulings import GameRules
from bogey.rules.scoring import DieTable
from bogey.rules.systems import System

UnitState = Literal["flying", "due", "aboard", "destroyed", "left", "drifting"]
"""Where a unit is.

A ship that is `due` has yet to arrive. One that has `left` went off the table, or by FTL. One that
is `drifting` is a hulk: out of the battle, and counted as destroyed.
"""

SalvoKind = Literal["salvo", "bolt", "missile"]

# The state of each part of a ship.
WORKING: Final = 0
LOST: Final = 1
WRECKED: Final = 2
"""Lost for good: shot out by a needle beam."""
SPENT: Final = 3

Cloak = Literal["", "field", "device"]
"""The kind of cloak that is up, if any."""

MOST_SCREENS: Final = 2
FOR_GOOD: Final = 1_000_000


@mypyc_attr(allow_interpreted_subclasses=True)
class SensorState(Record):
    """What one sensor system keeps on a ship. Like the rest of the ship, its owner may see it."""

    saved_as = "SensorState"

    def chits(self) -> dict[str, int]:
        """The chits that stand beside the ship, each with its number; 0 is no chit."""
        return {}


NO_SENSOR_STATE: Final = SensorState()


class Unit(Record):
    """Anything that a side has on the table.

    `course` is the direction of travel in clock points. `label` is what every side calls the unit,
    where the sensor system has such labels. `clauses` are its orders for this turn and `standing`
    those that it keeps from turn to turn.
    """

    saved_as = "Unit"
    side: int
    name: str
    roller: str
    x: float
    y: float
    course: float = 12.0
    speed: int = 0
    state: UnitState = "flying"
    flying: bool = True
    label: str = ""
    lot_key: str = ""
    """What a bought unit draws lots under, in place of a name that its player chose (F5)."""
    concealed: bool = False
    """Whether it is hiding from all sensors, and so senses nothing itself: see `Umpire.conceal`."""
    masking: Masking | None = None
    """What hinders attacks on it: see `cloaks.remask`."""
    in_dust: bool = False
    clauses: list[Clause]
    standing: list[Clause]

    def __init__(self, side: int, side_name: str, name: str, x: float, y: float) -> None:
        self.side = side
        self.name = name
        self.roller = f"{side_name}\t{name}"
        self.x = x
        self.y = y
        self.clauses = []
        self.standing = []

    def become(self, state: UnitState) -> None:
        self.state = state
        self.flying = state == "flying"

    def next_x(self, moves: float = 1.0) -> float:
        """Where it will be after so many moves, if it flies straight on."""
        return self.x + moves * self.speed * east(self.course)

    def next_y(self, moves: float = 1.0) -> float:
        return self.y + moves * self.speed * north(self.course)

    def course_to(self, x: float, y: float) -> float:
        """The course to a point. If the unit is already there, that is the one it is on."""
        dx, dy = x - self.x, y - self.y
        return self.course if within(length(dx, dy), 0.0) else course_of(dx, dy)

    def nearness(self, x: float, y: float) -> tuple[float, tuple[float, float]]:
        """A key that sorts points from the nearest, and equals from ahead to astern."""
        dx, dy = x - self.x, y - self.y
        return round(length(dx, dy), 6), bow_first(dx, dy, self.course)


class Ship(Unit):
    """A ship and its damage.

    `number` is its place in its side's list. `hull` and `armour` are boxes left. `status` has an
    entry for each of the design's parts; `thrust`, `firecons` and `screens` follow from it.
    """

    saved_as = "Ship"
    number: int = 0
    design: Design
    facing: int = 12
    rolled: bool = False
    move: Move | None = None
    hull: int
    armour: int
    outer_layers: tuple[int, ...] = ()
    """As in a design. Change armour only by `set_layers` or `strip_armour`."""
    status: list[int]
    drive_hits: int = 0
    thrust: int
    firecons: int
    screens: int
    changes: int = 0
    """Rises whenever the sheet changes."""
    salvoes_fired: dict[str, int]
    """By a magazine's label, with ` er` added for its extended-range salvoes."""
    used: list[int]
    """The parts that have fired in defence this turn."""
    tied: int = 0
    """Working FireCons that are on sensor duty this turn, and so direct no fire."""
    notes: list[str]
    """This turn's sensor state in a few words each, such as "ECM 1"."""
    has_sensed: bool = False
    has_fired: bool = False
    has_burned: bool = False
    active: bool = False
    sensor_state: SensorState = NO_SENSOR_STATE
    identified: bool = False
    """Whether the owner has seen proof that the enemy has found this ship out."""
    fire_shift: float = 0.0
    """Inches that EW adds to the range of this ship's own direct fire."""
    can_mask: bool = True
    """False if it has no cloak, holofield or stealth, which spares it all those rules."""
    cloak: Cloak = ""
    cloak_turns: int = 0
    """The moves that it has yet to make before its cloak ends."""
    stealth_lost: int = 0
    """The levels of stealth that it was built with and has not got now."""
    stealth_off: bool = False
    """Whether its stealth field is switched off."""
    stealth_lowered: bool = False
    """Whether it has been ordered active, which costs stealth where that acts on fire."""
    arrives: int = 0
    jumping: int = 0
    """0, or which of an FTL exit's two turns this is."""
    out_of_control: int = 0
    """Turns for which the bridge is out, this one included."""
    air_left: int = 0
    """Turns until failed life support leaves the ship a hulk."""
    abandoned: int = 0
    """Turns since the crew left."""
    shrouded: bool = False
    discharged: tuple[int, ...] = ()
    recharging: tuple[int, ...] = ()
    """The plasma bolt launchers that have fired this turn, and those that fired last turn."""

    def __init__(
        self, side: int, side_name: str, name: str, design: Design, x: float = 0.0, y: float = 0.0
    ) -> None:
        super().__init__(side, side_name, name, x, y)
        self.design = design
        self.hull = design.hull
        self.armour = design.armour
        self.outer_layers = design.outer_layers
        self.status = [WORKING] * len(design.parts)
        self.can_mask = design.can_mask()
        self.thrust = design.thrust
        self.firecons = design.firecons()
        self.screens = min(MOST_SCREENS, design.screens())
        self.salvoes_fired = {}
        self.used = []
        self.notes = []

    def layers(self) -> list[int]:
        """The boxes left in each layer of armour, from the innermost."""
        return layers_of(self.armour, self.outer_layers)

    def set_layers(self, layers: list[int]) -> None:
        self.armour, self.outer_layers = sum(layers), tuple(layers[1:])

    def strip_armour(self, boxes: int) -> None:
        """Cross off so many boxes, from the outside in."""
        self.set_layers(stripped(self.layers(), boxes))

    def advanced_screens(self) -> int:
        """Its level of screen, if that is from advanced generators."""
        return self.screens_up() if self.screens and self.design.has_advanced_screens() else 0

    def screens_up(self) -> int:
        """Its level of screen, unless a cloaking device or a holofield shuts that out."""
        return 0 if self.masking is not None and self.masking.bars_screens() else self.screens

    def free_firecons(self) -> int:
        """Those that can direct fire. An advanced one that is `used` in defence takes two."""
        free = self.firecons - self.tied
        if self.used:
            for part in self.working("advanced-firecon"):
                free -= 2 if part.index in self.used else 0
        return free

    def works(self, part: System) -> bool:
        return self.status[part.index] == WORKING

    def working(self, kind: str) -> list[System]:
        return [part for part in self.design.fitted(kind) if self.works(part)]

    def count(self, kind: str) -> int:
        """How many systems of a kind are working."""
        parts = self.design.by_kind.get(kind)
        return 0 if parts is None else sum(1 for part in parts if self.works(part))

    def set_status(self, part: System, status: int) -> None:
        """Lose, spend or repair a part, with whatever follows from that."""
        part.equipment().set_status(self, part, status)
        self.changes += 1

    def can_fail(self, part: System) -> bool:
        return part.equipment().can_fail(self, part)

    def lost(self) -> list[str]:
        """The labels of the parts that are out."""
        return [p.label for p in self.design.parts if self.status[p.index] in (LOST, WRECKED)]

    def parties(self) -> int:
        """Damage control parties: one for each crew mark not yet crossed off."""
        crossed = self.design.hull - self.hull
        return 0 if self.abandoned else sum(1 for mark in self.design.crew if mark > crossed)

    def in_command(self) -> bool:
        """Whether anyone can steer, fire or launch."""
        return self.flying and not self.out_of_control and not self.abandoned

    def silenced(self) -> str:
        """Why it can fire, launch and recover nothing this turn, even in defence, if that is so."""
        if self.cloak:
            return "it is cloaked"
        return "it is under its shroud" if self.shrouded else ""

    def screen_level(self) -> int:
        """What fire meets: its screens, or a vapour shroud."""
        if self.shrouded:
            return MOST_SCREENS
        return self.screens if self.masking is None else self.screens_up()

    def salvoes_left(self, store: System, extended: bool) -> int:
        """What a working magazine or rack still holds."""
        if not self.works(store):
            return 0
        if extended:
            return store.extended - self.salvoes_fired.get(f"{store.label} er", 0)
        return store.standard_salvoes() - self.salvoes_fired.get(store.label, 0)


class Craft(Unit):
    """A fighter group or a salvo. `strength` counts its fighters or missiles."""

    saved_as = "Craft"
    strength: int = GROUP_SIZE

    def defence_table(self, mount: System) -> DieTable | None:
        """What each die of a mount that `defends` kills of it; None if it cannot fire at this."""
        return mount.equipment().defence_table(0)


class Group(Craft):
    """A fighter group, named for its carrier and bay: `Ark/2`."""

    saved_as = "Group"
    carrier: Ship
    bay: System
    fighters: str
    endurance: int
    armed: bool
    """Whether a torpedo group still has its torpedoes."""
    ready: int = 1
    """The first turn on which it may launch."""
    escorting: Ship | None = None
    has_fought: bool = False
    diverted: bool = False
    """Whether it was given a new mission after the ships had moved."""

    def __init__(self, carrier: Ship, side_name: str, bay: System, number: int) -> None:
        super().__init__(carrier.side, side_name, f"{carrier.name}/{number}", carrier.x, carrier.y)
        self.carrier = carrier
        self.bay = bay
        self.fighters = bay.variant
        self.endurance = self.type().endurance
        self.armed = self.type().torpedoes
        self.become("aboard")

    def type(self) -> FighterType:
        return FIGHTER_TYPES[self.fighters]

    def defence_table(self, mount: System) -> DieTable | None:
        return mount.equipment().defence_table(self.type().screen)


class Salvo(Craft):
    """A salvo marker, which lasts one turn. Plasma bolts and heavy missiles are sensed as it is."""

    saved_as = "Salvo"
    launcher: str

    def __init__(self, ship: Ship, side_name: str, mount: System, x: float, y: float) -> None:
        name = f"{ship.name}'s {self.kind()} from {mount.label}"
        super().__init__(ship.side, side_name, name, x, y)
        self.launcher = ship.name

    def kind(self) -> SalvoKind:
        return "salvo"

    def radius(self, rules: GameRules) -> float:
        """How near a ship must end its move to be attacked."""
        return rules.salvo_radius

    def can_see(self, ship: Ship) -> bool:
        """Whether a ship within that radius lies where it can be attacked."""
        return True

    def stays(self) -> bool:
        """Whether it is left on the table at the end of the turn."""
        return False


class Mine(Unit):
    """A mine, which is live after the turn on which it was `laid`. No sensor system tracks it."""

    saved_as = "Mine"
    laid: int

    def __init__(self, side: int, side_name: str, name: str, x: float, y: float, laid: int) -> None:
        super().__init__(side, side_name, name, x, y)
        self.laid = laid
