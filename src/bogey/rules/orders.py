"""The vocabulary of orders: verbs as the rules declare them, and clauses as players give them."""

from copy import copy
from typing import TYPE_CHECKING, Any, Final, Literal

from mypy_extensions import mypyc_attr

from bogey.rules.record import Record

if TYPE_CHECKING:
    from bogey.rules.purchases import Purchase
    from bogey.rules.rulings import GameRules
    from bogey.rules.systems import System
    from bogey.rules.units import Group, Salvo, Ship, Unit

DecisionKind = Literal["repairs", "muster", "deploy", "orders", "sensors", "allocate", "fire"]
"""What a side can be asked for."""
DOCK: Final = "repairs"
MUSTER: Final = "muster"
DEPLOY: Final = "deploy"
ORDERS: Final = "orders"
SENSORS: Final = "sensors"
ALLOCATE: Final = "allocate"
FIRE: Final = "fire"

TargetKind = Literal["enemy", "craft", "friend", "group", "place"]
"""What a verb's target may be."""
ENEMY: Final = "enemy"
"""An enemy ship."""
CRAFT: Final = "craft"
"""An enemy fighter group or salvo."""
FRIEND: Final = "friend"
"""One of the side's own ships, the acting one included."""
GROUP: Final = "group"
"""One of the acting ship's fighter groups."""
PLACE: Final = "place"
"""A point, written `at 30, 12`."""

# Words that stand for a target, to be chosen when the moment comes.
SELF: Final = "self"
NEAREST: Final = "nearest"
BEST: Final = "best"
BIGGEST: Final = "biggest"
WEAKEST: Final = "weakest"
MARKER: Final = "marker"
PAINTED: Final = "painted"
UNLOCKED: Final = "unlocked"
UNIDENTIFIED: Final = "unidentified"
SELECTORS: Final = (NEAREST, BEST, BIGGEST, WEAKEST, MARKER, PAINTED, UNLOCKED, UNIDENTIFIED)

DECLINE: Final = "none"
"""The verb of a clause such as `scan none`, which keeps standing orders off its topic."""

CONDITIONS: Final = {
    "identified": "it is known to be identified",
    "contact": "an enemy ship is plotted",
    "damaged": "it is damaged",
    "within": 'an enemy ship is plotted within {}"',
}
"""What may follow `when` or `until` at the end of a clause, and how each is read back."""


class OrderContext:
    """What a verb may know beyond the unit that is given it. The craft are that side's own."""

    def __init__(
        self, turn: int, rules: "GameRules", groups: list["Group"], salvoes: list["Salvo"]
    ) -> None:
        self.turn = turn
        self.rules = rules
        self.groups = groups
        self.salvoes = salvoes


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb:
    """One word of the order language. The parser, the page and the manual all read this.

    A clause is written `NAME [TARGET, ...] [WORD-N] [SYSTEM] [with SYSTEM] [at SYSTEM] [xN]`.

    Each trait below is given by keyword. A subclass in the core may set those of a family of verbs;
    one outside it may not, since compiled code does not see an interpreted class's attributes.

    A verb with rules of its own overrides the methods. They see only what the unit's side knows.
    """

    topic = ""
    """Standing orders decide each topic on which a unit was given no clause; by default, `name`."""
    decision: DecisionKind = ORDERS
    """The last decision at which it can be given. All can be written with the orders."""
    targets: tuple[TargetKind, ...] = ()
    optional = False
    """Whether the target may be left out."""
    number = ""
    """The WORD of `class-2` or `size-1`, or `N` for a bare number as in `course 3`."""
    numbers: tuple[int, int] = (0, 999_999)
    """The least and the most that the number may be."""
    system = False
    """Whether it names one of the ship's systems."""
    mounts = False
    """Whether it may say `with` which of the ship's systems."""
    aimed = False
    """Whether it may say `at` which of the target's systems."""
    counted = False
    """Whether it takes `xN`."""
    unit: tuple[str, ...] = ()
    """What `xN` counts, as one and as many."""
    single = False
    """Whether a unit is given it, or another of its topic, only once."""
    declinable = False
    """Whether `TOPIC none` is a clause."""
    opposite = ""
    """The verb that takes over once an `until` has come true."""
    for_groups = False
    """Whether it is given to fighter groups, and not to ships."""
    steady = ""
    """Why a ship that is given it can use no thrust, if that is so."""
    label = ""
    """The words on its button."""
    phrase = ""
    """How it is read back."""
    alone = ""
    """How it is read back when it has no target."""

    def __init__(self, name: str, meaning: str, **traits: Any) -> None:
        self.name = name
        self.meaning = meaning
        for trait, value in traits.items():
            getattr(self, trait)  # Refuses a misspelt name.
            setattr(self, trait, value)
        self.topic = self.topic or name
        self.label = self.label or name.capitalize()
        self.phrase = self.phrase or name
        self.alone = self.alone or self.phrase
        self.hostile = ENEMY in self.targets or CRAFT in self.targets

    def unfitness(self, unit: "Unit", context: OrderContext) -> str:
        """Why a unit can have no use for the verb; empty if it can."""
        return ""

    def budget(self, ship: "Ship", clauses: list["Clause"]) -> "Budget | None":
        """What the verb spends among these clauses. Budgets of one name are added together."""
        return None

    def can_name(self, part: "System") -> bool:
        """Whether a clause may name this part of the ship."""
        return True

    def systems(self, ship: "Ship") -> list["System"]:
        """The parts that are worth offering, if it names a `system`."""
        return [part for part in ship.design.parts if self.can_name(part)]

    def fault(self, ship: "Ship", clause: "Clause", context: OrderContext) -> str:
        """Why the ship cannot be given this well-formed clause; empty if it can."""
        return ""

    def conflict(self, clauses: list["Clause"]) -> str:
        """Why it cannot stand beside a unit's other clauses; empty if it can."""
        return ""


class Condition(Record):
    """A clause's `when` or `until`, judged from the side's picture when the clause falls due."""

    saved_as = "Condition"
    what: str
    until: bool
    inches: float

    def __init__(self, what: str, until: bool = False, inches: float = 0.0) -> None:
        self.what = what
        self.until = until
        self.inches = inches


class Clause(Record):
    """One instruction to one unit.

    `targets` are labels, friends' names and selector words (`marker Red` names one side's marker),
    of which the first that is legal is used. `systems` holds the system named, or those after
    `with`; `aim` is the one after `at`.
    """

    saved_as = "Clause"
    verb: str
    targets: tuple[str, ...]
    count: int
    topic: str
    number: int
    systems: tuple[str, ...]
    aim: str
    place: tuple[float, float] | None
    condition: Condition | None

    def __init__(
        self,
        verb: str,
        targets: tuple[str, ...] = (),
        count: int = 1,
        *,
        topic: str = "",
        number: int = 0,
        systems: tuple[str, ...] = (),
        aim: str = "",
        place: tuple[float, float] | None = None,
        condition: Condition | None = None,
    ) -> None:
        self.verb = verb
        self.targets = targets
        self.count = count
        self.topic = topic or verb
        self.number = number
        self.systems = systems
        self.aim = aim
        self.place = place
        self.condition = condition

    def varied(self, **changes: object) -> "Clause":
        """A copy with some fields changed."""
        clause = copy(self)
        for name, value in changes.items():
            setattr(clause, name, value)
        return clause

    def __str__(self) -> str:
        """The verb and its targets, as the log names a clause."""
        return f"{self.verb} {', '.join(self.targets)}".strip()


def declined(topic: str) -> Clause:
    """`scan none`, `dice none` and their like."""
    return Clause(DECLINE, topic=topic)


class Move(Record):
    """A movement order.

    Cinematic: `turn` is in points, negative to port, and `accel` changes the speed. Vector: `steps`
    are pairs such as `("TP", 3)`, `("MD", 6)` and `("PS", 1)`. `from_speed` and `to_speed` are the
    speeds stated in the long form `8P2+4: 12`.
    """

    saved_as = "Move"
    turn: int
    accel: int
    roll: bool
    steps: tuple[tuple[str, int], ...]
    from_speed: int | None = None
    to_speed: int | None = None

    def __init__(
        self,
        turn: int = 0,
        accel: int = 0,
        *,
        roll: bool = False,
        steps: tuple[tuple[str, int], ...] = (),
    ) -> None:
        self.turn = turn
        self.accel = accel
        self.roll = roll
        self.steps = steps

    def is_coasting(self) -> bool:
        return not (self.turn or self.accel or self.roll or self.steps)

    def __str__(self) -> str:
        words = [f"{code}{amount}" for code, amount in self.steps]
        turn = f"{'P' if self.turn < 0 else 'S'}{abs(self.turn)}" if self.turn else ""
        accel = f"{self.accel:+d}" if self.accel else ""
        if turn or accel:
            words.append(turn + accel)
        if self.roll:
            words.append("roll")
        return " ".join(words) or "+0"


class UnitOrders(Record):
    """One line of orders.

    `always`, unless it is None, becomes the unit's own standing orders on the topics it covers;
    `forget` first drops those it had.
    """

    saved_as = "UnitOrders"
    name: str
    move: Move | None
    clauses: list[Clause]
    always: list[Clause] | None
    forget: bool

    def __init__(
        self,
        name: str,
        move: Move | None = None,
        clauses: list[Clause] | None = None,
        *,
        always: list[Clause] | None = None,
        forget: bool = False,
    ) -> None:
        self.name = name
        self.move = move
        self.clauses = [] if clauses is None else clauses
        self.always = always
        self.forget = forget


class Orders(Record):
    """A side's answer to one decision.

    Units act in the order of `units`, and those not named after them. `initiative` is `first`,
    `last` or empty. In a round at step pace one unit acts and the side is asked again, unless
    `passes` ends its part in the phase or `auto` (or naming no unit) leaves the rest to standing
    orders. `decision`, if given, is the number of the decision being answered. At a muster,
    `fleet` is what the side buys; with None, standing orders buy for it.
    """

    saved_as = "Orders"
    units: list[UnitOrders]
    initiative: str
    auto: bool
    passes: bool
    decision: int | None
    fleet: "list[Purchase] | None" = None

    def __init__(
        self,
        units: list[UnitOrders] | None = None,
        *,
        initiative: str = "",
        auto: bool = False,
        passes: bool = False,
        decision: int | None = None,
        fleet: "list[Purchase] | None" = None,
    ) -> None:
        self.units = [] if units is None else units
        self.initiative = initiative
        self.auto = auto
        self.passes = passes
        self.decision = decision
        self.fleet = fleet


class Budget:
    """How much of something, such as dice or FireCons, a ship's clauses use and how much it has."""

    def __init__(self, name: str, used: int, total: int) -> None:
        self.name = name
        self.used = used
        self.total = total


def counted(clauses: list[Clause], verb: str) -> int:
    """The counts of all clauses with this verb, added up."""
    total = 0
    for clause in clauses:
        if clause.verb == verb:
            total += clause.count
    return total


def covers(clauses: list[Clause], topic: str) -> bool:
    """Whether any clause is on this topic, so that standing orders leave it alone."""
    for clause in clauses:
        if clause.topic == topic:
            return True
    return False
