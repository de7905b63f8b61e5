"""A forecast of this turn's fire, against which the uses of sensors are valued."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import Firepower, firepower_of
from bogey.bots.foes import Foe, box_value
from bogey.bots.ordering import nearest_first
from bogey.bots.strategy.aims import Aims
from bogey.referee.view import View
from bogey.rules.geometry import FAR, TOLERANCE
from bogey.rules.orders import Move, UnitOrders
from bogey.rules.units import MOST_SCREENS, Ship
from bogey.sensors.picture import NO_READING

CLASS_WORTH: Final = 0.3
"""What it is worth to learn a class, or to keep one secret, where a point of damage is 3."""
_HUNTED_CLASS_WORTH: Final = 8.0
_SCOUTED_CLASS_WORTH: Final = 20.0
_BLUR: Final = 3
"""The inches by which a forecast range may be out."""
_SLACK: Final = 8
"""A ship is a target to be reckoned with this far out of reach, since EW can shorten the range."""
_AIMED: Final = 0.75
_STRAY: Final = 0.25
"""The chances that an enemy fires on the ship nearest to it, and on each to which it is nearest."""
_BIG: Final = 0.75
"""A ship is big if it has this share of the mass of the biggest in its fleet."""
_COASTING: Final = Move()


@mypyc_attr(acyclic=True)
class Combatant:
    """A ship of either side, at the place where its move is expected to end.

    `worth` is what a point of damage to it is worth, and `strength` multiplies its `guns`. `taken`
    and `dealt` are the worth of the fire that it is expected to take and to deal. `gap` is the
    range to the nearest opponent, less the tolerance that makes every limit inclusive (G1).
    """

    def __init__(self, x: float, y: float, worth: float, screens: int, guns: Firepower) -> None:
        self.x = x
        self.y = y
        self.worth = worth
        self.screens = screens
        self.guns = guns
        self.strength = 1.0
        self.taken = 0.0
        self.dealt = 0.0
        self.gap = FAR
        self.nearest = -1
        """The place of that opponent in its side's list, if any is in sight."""
        self.shift = 0.0
        """Where the effect of one kind of EW on it is added up."""


@mypyc_attr(acyclic=True)
class Friend(Combatant):
    """One of the side's own ships, with its `line` of orders. A `dark` one must not emit."""

    def __init__(self, view: View, ship: Ship, line: UnitOrders, dark: bool) -> None:
        path, mass = view.book.movement.path(ship, line.move or _COASTING), float(ship.design.mass)
        worth = box_value(mass, float(ship.hull + ship.armour))
        super().__init__(path.x, path.y, worth, ship.screens, firepower_of(ship))
        self.ship = ship
        self.line = line
        self.mass = mass
        self.facing = path.facing
        self.dark = dark
        self.big = True
        self.dice = 0
        """Its EW dice, under `suites`."""


@mypyc_attr(acyclic=True)
class Enemy(Combatant):
    """A plotted enemy ship. It is taken to keep last turn's protection, and to be unexposed."""

    def __init__(self, foe: Foe) -> None:
        screens = max(foe.screens, NO_READING.likely_screens(foe.contact))
        super().__init__(foe.x, foe.y, foe.value, screens, foe.firepower)
        self.strength = foe.strength
        self.contact = foe.contact
        self.named = False
        """Whether an order has been aimed at it by its label."""


@mypyc_attr(acyclic=True)
class Exchange:
    """The fire that one ship may direct at another. `chance` is how likely it is to."""

    def __init__(
        self, shooter: Combatant, target: Combatant, distance: float, chance: float
    ) -> None:
        self.shooter = shooter
        self.target = target
        self.distance = distance
        self.weight = chance * shooter.strength * target.worth
        guns = shooter.guns
        self.worth = self.weight * guns.about(distance, _BLUR) * guns.through(target.screens)
        shooter.dealt += self.worth
        target.taken += self.worth

    def change(self, inches: float, screens: int) -> float:
        """What its worth gains if its range and its target's screens are shifted."""
        guns, level = self.shooter.guns, max(0, min(MOST_SCREENS, self.target.screens + screens))
        damage = guns.about(max(0.0, self.distance + inches), _BLUR) * guns.through(level)
        return self.weight * damage - self.worth


@mypyc_attr(acyclic=True)
class Stakes:
    """The fire between nearest opponents once the side's moves are flown: `ours` and `theirs`."""

    def __init__(self, view: View, friends: list[Friend], foes: list[Foe]) -> None:
        self.friends = friends
        order = nearest_first([foe.contact for foe in foes], friends[0].ship) if friends else []
        self.enemies = [Enemy(foes[place]) for place in order]
        self.space = view.space.on_turn(view.turn)
        self.ours: list[Exchange] = []
        self.theirs: list[Exchange] = []
        self.class_worth = _class_worth(view)
        biggest = 0.0
        for friend in friends:
            biggest = max(biggest, friend.mass)
        for friend in friends:
            friend.big = friend.mass >= _BIG * biggest
        for place, friend in enumerate(friends):
            self._measure(friend, place)
            if friend.nearest >= 0:
                enemy = self.enemies[friend.nearest]
                _fire(self.ours, friend, enemy, friend.gap, 1.0)
                _fire(self.theirs, enemy, friend, friend.gap, _STRAY)
        for enemy in self.enemies:
            if enemy.nearest >= 0:
                _fire(self.theirs, enemy, friends[enemy.nearest], enemy.gap, _AIMED)

    def _measure(self, friend: Friend, own_place: int) -> None:
        """Shorten its `gap`, and that of each enemy in its sight."""
        x, y = friend.x, friend.y
        for place, enemy in enumerate(self.enemies):
            dx, dy = enemy.x - x, enemy.y - y
            squared, gap = dx * dx + dy * dy, max(friend.gap, enemy.gap)
            if squared < gap * gap and self.space.is_clear(x, y, enemy.x, enemy.y):
                distance = math.sqrt(squared)
                if distance < friend.gap:
                    friend.nearest, friend.gap = place, distance - TOLERANCE
                if distance < enemy.gap:
                    enemy.nearest, enemy.gap = own_place, distance - TOLERANCE


def _fire(
    fire: list[Exchange], shooter: Combatant, target: Combatant, distance: float, chance: float
) -> None:
    if shooter.guns.close and distance < shooter.guns.reach + _SLACK:
        fire.append(Exchange(shooter, target, distance, chance))


def _class_worth(view: View) -> float:
    """What it is worth to learn a ship's class: far more if a goal turns on which ship is which."""
    if not view.goals and not view.public_goals:
        return CLASS_WORTH
    aims = Aims(view)
    if aims.scouting:
        return _SCOUTED_CLASS_WORTH
    return _HUNTED_CLASS_WORTH if any(goal.ships for goal in aims.hunts) else CLASS_WORTH


def care_for(friend: Friend, escort: float) -> float:
    """How much harm to a ship counts, under a doctrine's `escort`."""
    if escort <= 0.5:
        return 1.0
    return 2.0 * escort if friend.big else 2.0 - 2.0 * escort
