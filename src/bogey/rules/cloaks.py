"""Cloaks and stealth on a ship: their orders, and what is working now (F13, F14)."""

from typing import Final

from bogey.rules.damage import rows_gone
from bogey.rules.geometry import FAR
from bogey.rules.masking import MOST_STEALTH, Masking
from bogey.rules.orders import Budget, Clause, OrderContext, Verb, counted
from bogey.rules.rulings import GameRules
from bogey.rules.units import Cloak, Ship, Unit

MOST_CLOAK_TURNS: Final = 1000


class _Cloak(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        return why_no_cloak(unit) if isinstance(unit, Ship) else ""

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget | None:
        turns = counted(clauses, self.name)
        return (
            Budget("turns of cloak", turns, MOST_CLOAK_TURNS) if turns > MOST_CLOAK_TURNS else None
        )

    def conflict(self, clauses: list[Clause]) -> str:
        return "a ship that is cloaked cannot jump" if counted(clauses, "jump") else ""


class _Unstealth(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and unit.count("stealth-field")
        return "" if able else "it has no working stealth field"


class _Active(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and _stealth_at_best(unit, True) == MOST_STEALTH
        return (
            "" if able else "with these sensors, only a ship with stealth 2 has a use for 'active'"
        )


CLOAK: Final = _Cloak(
    "cloak",
    "Cloak for so many turns, which are fixed in advance. A cloaked ship cannot fire.",
    counted=True,
    unit=("turn", "turns"),
    phrase="cloak for",
)

UNSTEALTH: Final = _Unstealth(
    "unstealth",
    "Switch the stealth field off for this turn.",
    single=True,
    label="Stealth field off",
    phrase="switch off its stealth field",
)

STEALTHY_ACTIVE: Final = _Active(
    "active",
    "Pick targets further off than stealth 2 allows, and count as stealth 1.",
    topic="mode",
    single=True,
    phrase="go active",
)
"""For games whose sensor system has no `active` of its own."""


def working_cloak(ship: Ship) -> Cloak:
    """The best cloak that a ship could raise. A two-box field with one box left is a device."""
    boxes = ship.count("cloak-field")
    if boxes > 1 or ship.count("cloak"):
        return "field"
    return "device" if boxes or ship.count("cloak-device") else ""


def why_no_cloak(ship: Ship) -> str:
    """Why a ship cannot cloak with this turn's move. A device in its last turn can be renewed."""
    if not working_cloak(ship):
        return "it has no working cloak"
    if ship.cloak == "field" or ship.cloak_turns > 1:
        return "it is cloaked already, for as long as it was ordered to be"
    if ship.state == "due":
        return "arriving is its whole move this turn"
    if ship.jumping:
        return "its FTL drive is warming up"
    return "" if ship.in_command() else "it is out of control"


def _stealth_at_best(ship: Ship, field_on: bool) -> int:
    """A level 1 hull ends with row 2. A level 2 hull drops to 1 with row 1, and ends with row 3."""
    built, rows = ship.count("stealth"), rows_gone(ship.design, ship.hull)
    hull = 0
    if built > 1:
        hull = 2 if rows < 1 else 1 if rows < 3 else 0
    elif built and rows < 2:
        hull = 1
    fields = ship.count("stealth-field") if field_on else 0
    return min(MOST_STEALTH, hull + fields) if fields and not ship.count("holofield") else hull


def stealth_level(ship: Ship) -> int:
    """Its hull's level and its field's together. A cloaking device shuts out both."""
    if not ship.can_mask or ship.cloak == "device":
        return 0
    return _stealth_at_best(ship, not ship.stealth_off)


def remask(ship: Ship, rules: GameRules, stealth_hinders_fire: bool) -> None:
    """Work out again what hinders attacks on a ship, and how far its stealth is below its best."""
    masking = ship.masking = _masking_of(ship, rules, stealth_hinders_fire)
    level = masking.stealth if masking is not None and masking.stealth else stealth_level(ship)
    ship.stealth_lost = _stealth_as_built(ship) - level


def _stealth_as_built(ship: Ship) -> int:
    design = ship.design
    return min(MOST_STEALTH, len(design.fitted("stealth")) + len(design.fitted("stealth-field")))


def _masking_of(ship: Ship, rules: GameRules, stealth_hinders_fire: bool) -> Masking | None:
    if ship.cloak == "device":
        return Masking(rules, True, False, 0)
    stealth = stealth_level(ship) if stealth_hinders_fire else 0
    holofield = ship.count("holofield") > 0
    if ship.stealth_lowered:
        stealth = min(1, stealth)
    return Masking(rules, False, holofield, stealth) if stealth or holofield else None


def target_limit(ship: Ship, rules: GameRules) -> float:
    """How far off a ship can pick a target, where stealth acts on fire."""
    masking = ship.masking
    if masking is None or not masking.stealth or stealth_level(ship) < MOST_STEALTH:
        return FAR
    return rules.stealth_2_active_range if ship.stealth_lowered else rules.stealth_2_range


def missile_reach(ship: Ship, inches: float) -> float:
    """How near a missile must be to attack a ship, in place of so many inches."""
    return inches if ship.masking is None else ship.masking.missile_reach(inches)


def hiding_notes(ship: Ship) -> list[str]:
    """What its owner is told of a ship's cloak, and of stealth that is less than as built."""
    if ship.cloak:
        moves = "move" if ship.cloak_turns == 1 else "moves"
        how = "cloaked" if ship.cloak == "field" else "under its cloaking device"
        return [f"{how} for {ship.cloak_turns} more {moves}"]
    return [f"stealth {_stealth_as_built(ship) - ship.stealth_lost}"] if ship.stealth_lost else []
