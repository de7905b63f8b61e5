"""Armour, hull rows and threshold checks."""

from mypy_extensions import mypyc_attr

from bogey.rules.design import Design
from bogey.rules.dice import Cup
from bogey.rules.scoring import Throw
from bogey.rules.systems import System
from bogey.rules.units import LOST, WRECKED, Ship


@mypyc_attr(acyclic=True, free_list_len=1)
class Damage:
    """What one attack does.

    `ordinary` points meet the outermost armour first, and `penetrating` ones pass it. Of those,
    `deep` lists any that an inner layer can stop, each with the number of layers that it passes.
    `piercing` lists the hits that take one box from each layer, and `needled` names the systems
    that needle beams have shot out. After a `pulse` every system checks, and fails on that face.
    """

    def __init__(self, ordinary: int = 0, penetrating: int = 0) -> None:
        self.ordinary = ordinary
        self.penetrating = penetrating
        self.deep: tuple[tuple[int, int], ...] = ()
        self.piercing: tuple[int, ...] = ()
        self.needled: tuple[str, ...] = ()
        self.pulse = 0

    def total(self) -> int:
        return self.ordinary + self.penetrating + (sum(self.piercing) if self.piercing else 0)

    def add(self, points: int, depth: int = 0) -> None:
        """Points that start `depth` layers below the outermost."""
        if not depth:
            self.ordinary += points
        elif points:
            self.penetrating += points
            self.deep += ((points, depth),)

    def add_split(self, points: int, depth: int = 0) -> None:
        """A torpedo or a salvo: the larger half meets a layer, and the rest the one below it."""
        self.add((points + 1) // 2, depth)
        self.add(points // 2, depth + 1)

    def add_piercing(self, points: int) -> None:
        """One hit of a kinetic weapon."""
        if points:
            self.piercing += (points,)

    def add_throw(self, thrown: Throw) -> None:
        """Beam dice. Each round of re-rolls starts one layer deeper."""
        self.ordinary += thrown.first
        for before, points in enumerate(thrown.rounds):
            self.add(points, before + 1)


@mypyc_attr(acyclic=True, free_list_len=1)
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
    points, armour = damage.total(), ship.armour
    if not points and not damage.pulse and not damage.needled:
        return DamageTaken(0, 0)
    if ship.outer_layers or damage.piercing:
        ship.set_layers(_worn(ship.layers(), damage))
    else:
        ship.armour -= min(armour, damage.ordinary)
    armour -= ship.armour
    wound = DamageTaken(armour, min(ship.hull, points - armour))
    before = rows_gone(ship.design, ship.hull)
    ship.hull -= wound.hull
    ship.changes += 1
    for word in damage.needled:
        _needle(ship, word, wound)
    after = rows_gone(ship.design, ship.hull)
    if ship.hull and after > before:
        extra_rows = after - before - 1
        wound.fails_on = max(1, 7 - after - extra_rows)
    wound.fails_on = wound.fails_on or damage.pulse
    return wound


def _worn(layers: list[int], damage: Damage) -> list[int]:
    """What an attack leaves of the layers. Whatever one cannot absorb moves inward."""
    inward = [place for place in range(len(layers) - 1, -1, -1) if any(layers[place:])]
    for hit in damage.piercing:
        for place in [place for place in inward if layers[place]][:hit]:
            layers[place] -= 1
    moving = damage.ordinary
    for depth, place in enumerate(inward):
        moving += sum(points for points, passes in damage.deep if passes == depth)
        absorbed = min(layers[place], moving)
        layers[place] -= absorbed
        moving -= absorbed
    return layers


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
