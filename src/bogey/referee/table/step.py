"""One thing that the game master does, and the record of what came of it."""

from mypy_extensions import mypyc_attr

from bogey.rules.dice import Roll
from bogey.rules.orders import Orders
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal


@mypyc_attr(native_class=False)
class Objection(Illegal):
    """A rule that the game master may overrule, by giving the step again with `overrule`."""


class Step(Record):
    """`do` names one of `sequence.ACTIONS`, which say what they make of the rest.

    `ship` and `target` are what the table calls a unit (`B7`, or `Red C1`), or else its roller.
    `dice` are real dice in the order rolled; with None, Bogey rolls.
    """

    saved_as = "Step"
    do: str
    ship: str
    target: str
    side: str
    what: str
    aim: str
    count: int
    inches: float | None
    place: tuple[float, float] | None
    course: int | None
    speed: int | None
    orders: Orders | None
    dice: list[int] | None
    overrule: bool

    def __init__(
        self,
        do: str,
        ship: str = "",
        target: str = "",
        *,
        side: str = "",
        what: str = "",
        aim: str = "",
        count: int = 0,
        inches: float | None = None,
        place: tuple[float, float] | None = None,
        course: int | None = None,
        speed: int | None = None,
        orders: Orders | None = None,
        dice: list[int] | None = None,
        overrule: bool = False,
    ) -> None:
        self.do = do
        self.ship = ship
        self.target = target
        self.side = side
        self.what = what
        self.aim = aim
        self.count = count
        self.inches = inches
        self.place = place
        self.course = course
        self.speed = speed
        self.orders = orders
        self.dice = dice
        self.overrule = overrule


class Entry(Record):
    """What a step did.

    `lines` are said aloud and `chores` are done on the table; both are public. `secrets` are for
    the game master alone. `revealed` is what no undo can make the players forget. `rulings` are
    the rules that were set aside.
    """

    saved_as = "Entry"
    turn: int
    lines: list[str]
    chores: list[str]
    secrets: list[str]
    revealed: list[str]
    rulings: list[str]
    rolled: list[Roll]
    typed: list[Roll]

    def __init__(self, turn: int) -> None:
        self.turn = turn
        self.lines = []
        self.chores = []
        self.secrets = []
        self.revealed = []
        self.rulings = []
        self.rolled = []
        self.typed = []

    def is_public(self) -> bool:
        """A step that is not leaves no trace on the public screen, not even a gap."""
        return bool(self.lines or self.chores)

    def object_to(self, step: Step, fault: str) -> None:
        """Refuse a step that breaks a rule, unless the game master has overruled it."""
        if not fault:
            return
        if not step.overrule:
            raise Objection(fault)
        self.rulings.append(f"Allowed, although {fault}.")
