"""Armour, hull rows and threshold checks."""

from mypy_extensions import mypyc_attr

from bogey.rules.design import Design
from bogey.rules.dice import Cup
from bogey.rules.systems import System
from bogey.rules.units import LOST, WRECKED, Ship


@mypyc_attr(acyclic=True)
class Damage:
    """What one attack does: `ordinary` points meet armour first, `penetrating` ones pass it.

    `needled` names the systems that needle beams have shot out.
    """

    def __init__(self, ordinary: int = 0, penetrating: int = 0) -> None:
        self.ordinary = ordinary
        self.penetrating = penetrating
        self.needled: tuple[str, ...] = ()

    def total(self) -> int:
        return self.ordinary + self.penetrating

    def add_split(self, points: int) -> None:
        """A torpedo or a salvo: the larger half meets armour, and the rest passes it."""
        self.ordinary += (points + 1) // 2
        self.penetrating += points // 2


@mypyc_attr(acyclic=True)
class DamageTaken:
    """What an attack did to a ship. `fails_on` is 0 if there was no threshold check."""

    def __init__(self, armour: int, hull: int) -> None:
        self.armour = armour
        self.hull = hull
        self.fails_on = 0
        self.checked: list[System] = []
        self.dice: list[int] = []
        self.lost: list[System] = []


def rows_gone(design: Design, hull_left: int) -> int:
    """How many rows of hull boxes are wholly crossed off."""
    crossed = design.hull - hull_left
    rows = 0
    for boxes in design.rows:
        crossed -= boxes
        if crossed < 0:
            break
        rows += 1
    return rows


def take(ship: Ship, damage: Damage) -> DamageTaken:
    """Cross off armour and hull, and say what threshold check is then due."""
    armour = min(ship.armour, damage.ordinary)
    wound = DamageTaken(armour, min(ship.hull, damage.total() - armour))
    if not damage.total():
        return wound
    before = rows_gone(ship.design, ship.hull)
    ship.armour -= wound.armour
    ship.hull -= wound.hull
    ship.changes += 1
    for word in damage.needled:
        _needle(ship, word, wound)
    after = rows_gone(ship.design, ship.hull)
    if ship.hull and after > before:
        extra_rows = after - before - 1
        wound.fails_on = 7 - after - extra_rows
    return wound


def _needle(ship: Ship, word: str, wound: DamageTaken) -> None:
    for part in ship.design.called(word):
        if ship.can_fail(part) and part.equipment().checked and not part.equipment().core:
            ship.set_status(part, WRECKED)
            wound.lost.append(part)
            return


def threshold_check(ship: Ship, wound: DamageTaken, cup: Cup, core_systems: bool) -> None:
    """Roll for each surviving system. Core systems, if played, need one more to fail."""
    for part in ship.design.parts:
        piece = part.equipment()
        if not piece.checked or (piece.core and not core_systems) or not piece.can_fail(ship, part):
            continue
        die = cup.roll()
        wound.checked.append(part)
        wound.dice.append(die)
        if die >= wound.fails_on + piece.core:
            ship.set_status(part, LOST)
            wound.lost.append(part)
    for part in wound.lost:
        part.equipment().fails_check(ship, cup)
