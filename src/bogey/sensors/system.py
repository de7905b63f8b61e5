"""A sensor system as the players know it: its declaration, and its public arithmetic."""

from collections.abc import Sequence
from typing import ClassVar, Final, Literal, NamedTuple

from mypy_extensions import mypyc_attr

from bogey.rules.field import Field
from bogey.rules.geometry import ALL_ARCS
from bogey.rules.orders import ENEMY, SENSORS, Budget, Clause, DecisionKind, TargetKind, Verb
from bogey.rules.pricing import PriceList
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.units import Ship
from bogey.sensors.house_rules import check_overrides
from bogey.sensors.picture import Contact
from bogey.sensors.umpire import Umpire

Timing = Literal["never", "initiative", "movement"]
"""What a system's sensor phase comes after."""
AFTER_INITIATIVE: Final = "initiative"
AFTER_MOVEMENT: Final = "movement"

FIRECONS: Final = "FireCons"


class ModeVerb(Verb):
    """`active` or `passive`."""

    topic = "mode"
    single = True


class SensingVerb(Verb):
    """What a ship does to an enemy ship in the sensor phase, such as `scan` or `lock`."""

    decision: DecisionKind = SENSORS
    targets: tuple[TargetKind, ...] = (ENEMY,)
    declinable = True


ACTIVE: Final = ModeVerb("active", "Go active this turn.", opposite="passive", phrase="go active")
PASSIVE: Final = ModeVerb("passive", "Stay passive.", opposite="active", phrase="stay passive")
GO_ACTIVE: Final = Clause(ACTIVE.name, topic=ACTIVE.topic)


def may_go_active(clauses: list[Clause]) -> bool:
    """Whether the clauses order `active`, now or once a condition has come true."""
    for clause in clauses:
        until = clause.condition is not None and clause.condition.until
        if clause.verb == "active" or (clause.verb == "passive" and until):
            return True
    return False


class Ring(NamedTuple):
    """A range to draw round a ship. `exposure` marks how far off the ship itself can be seen."""

    label: str
    radius: float
    arcs: int = ALL_ARCS
    exposure: bool = False


@mypyc_attr(allow_interpreted_subclasses=True)
class SensorSystem(PriceList):
    """Subclass this to add a system; the parser, the page and `bogey rules` read what it declares.

    An instance goes into every view, so it holds rulings and never a secret. `standing_orders`
    says in words what a ship does when it is not told. `symbols` names the entries of the map's
    key, and `equipment` what only this system gives a use to. In the print kit, `rule_card` names
    the page that states its rules, and `order_columns` head its part of an order pad.

    No method that a subclass is meant to override has a default argument: compiled callers pass
    every argument, so an override that left one out would fail only in a compiled install.
    """

    name: ClassVar[str] = ""
    title: ClassVar[str] = ""
    summary: ClassVar[str] = ""
    standing_orders: ClassVar[str] = ""
    keys: ClassVar[Sequence[RuleKey]] = ()
    verbs: ClassVar[Sequence[Verb]] = ()
    plays_decoys: ClassVar[bool] = False
    hollow_decoys: ClassVar[bool] = True
    """Whether any damage removes a decoy, and its systems do nothing (F11)."""
    symbols: ClassVar[Sequence[str]] = ("bogey",)
    equipment: ClassVar[Sequence[str]] = ()
    rule_card: ClassVar[str] = ""
    order_columns: ClassVar[Sequence[str]] = ("Sensors", "Fire")

    saved_as = "SensorSystem"
    vector: bool
    timing: Timing = "never"
    by_turns: bool = False
    """Whether sides take the sensor phase ship by ship, and not all at once."""
    public: bool = True
    """Whether every unit's place is known to all."""
    salvo_needs_lock: bool = False

    def __init_subclass__(cls) -> None:
        """By default a subclass's name is its class's, and its summary is its docstring."""
        if "name" not in vars(cls):
            cls.name = cls.__name__.lower()
        docstring = vars(cls).get("__doc__")
        if "summary" not in vars(cls) and docstring:
            cls.summary = " ".join(docstring.split())
        check_overrides(cls)

    def __init__(self, rulings: Rulings, vector: bool) -> None:
        super().__init__(rulings)
        self.vector = vector

    def umpire(self, field: Field) -> Umpire:
        """The keeper of one battle's secrets."""
        raise NotImplementedError

    def hides_mines(self) -> bool:
        """Whether a mine is secret until a ship comes near it (F15)."""
        return True

    def offers(self, verb: Verb) -> bool:
        """Whether one of `verbs` is in play under this game's rulings."""
        return True

    def verbs_in_play(self) -> list[Verb]:
        """Its verbs, as this game's rulings have them."""
        return [verb for verb in type(self).verbs if self.offers(verb)]

    def budgets(self, ship: Ship, clauses: list[Clause]) -> list[Budget]:
        """What the clauses spend. One named `FIRECONS` is taken from those that direct fire."""
        return []

    def fault(self, ship: Ship, clauses: list[Clause]) -> str:
        """Why the ship cannot be given these clauses, budgets apart; empty if it can."""
        return ""

    def rings(self, ship: Ship, clauses: list[Clause]) -> list[Ring]:
        """The sensor ranges to draw round a ship that has these orders."""
        return []

    def mistaken_for(self, ship: Ship, contact: Contact) -> str:
        """What a contact's reading takes the ship for, if that is false: for the replay."""
        return ""
