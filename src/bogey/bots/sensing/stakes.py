"""A forecast of this turn's fire, against which the uses of sensors are valued."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.sensing.curves import PER_MASS, Curve, curve_of
from bogey.referee.view import View
from bogey.rules.geometry import FAR, TOLERANCE, length
from bogey.rules.orders import Move, UnitOrders
from bogey.rules.space import Space
from bogey.rules.units import MOST_SCREENS, Ship
from bogey.sensors.estimates import likely_boxes, likely_mass
from bogey.sensors.picture import NO_READING, Contact

_SLACK: Final = 6.0
"""A target may turn out this much nearer than forecast, by its move or by EW."""
_STRAY: Final = 0.15
"""The chance that a ship which no enemy should choose is fired on by the nearest all the same."""
_BIG: Final = 0.75
"""A ship is big if it has this share of the mass of the biggest in its fleet."""
_COASTING: Final = Move()


@mypyc_attr(acyclic=True)
class Combatant:
    """A ship of either side, at the place where its move is expected to end.

    `worth` is what a point of damage to it is worth, and `strength` multiplies its `guns`. `taken`
    and `dealt` are the worth of the fire that it is expected to take and to deal. `gap` is the
    range to the nearest opponent.
    """

    def __init__(
        self, x: float, y: float, mass: float, boxes: float, screens: int, guns: Curve
    ) -> None:
        self.x = x
        self.y = y
        self.mass = mass
        self.worth = (mass + 6.0) / (boxes + 4.0)
        self.screens = screens
        self.guns = guns
        self.strength = 1.0
        self.taken = 0.0
        self.dealt = 0.0
        self.gap = FAR
        self.slot = -1
        """Its place in a list that is being made, which spares a dict."""


@mypyc_attr(acyclic=True)
class Friend(Combatant):
    """One of the side's own ships, with its `line` of orders. A `dark` one must not emit."""

    def __init__(self, view: View, ship: Ship, line: UnitOrders, dark: bool) -> None:
        path, design = view.book.movement.path(ship, line.move or _COASTING), ship.design
        boxes = float(ship.hull + ship.armour)
        super().__init__(path.x, path.y, float(design.mass), boxes, ship.screens, curve_of(design))
        self.strength = _condition(ship.hull, design.hull) if ship.firecons else 0.0
        self.ship = ship
        self.line = line
        self.facing = path.facing
        self.dark = dark
        self.big = True
        self.dice = 0
        """Its EW dice, under `suites`."""


@mypyc_attr(acyclic=True)
class Foe(Combatant):
    """A plotted enemy ship, which is taken to fly straight on."""

    def __init__(self, contact: Contact) -> None:
        design, mass, boxes = contact.design, likely_mass(contact), likely_boxes(contact)
        guns = PER_MASS if design is None else curve_of(design)
        # Last turn's EW on it says little of this turn's, but a friend's protection often stays.
        screens = max(NO_READING.likely_screens(contact), contact.reading.likely_screens(contact))
        super().__init__(contact.next_x(), contact.next_y(), mass, boxes, screens, guns)
        if design is None:
            self.strength = mass * _condition(int(boxes), int(boxes) + contact.scored)
        else:
            self.strength = _condition(int(boxes), design.hull + design.armour)
        self.contact = contact


def _condition(left: int, built: int) -> float:
    """The share of its guns that a ship is likely to have left."""
    return 1.0 if left >= built else 0.3 + 0.7 * left / built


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
        self.worth = self.weight * shooter.guns.at(distance, target.screens)

    def change(self, inches: float, screens: int) -> float:
        """What its worth gains if its range and its target's screens are shifted."""
        level = max(0, min(MOST_SCREENS, self.target.screens + screens))
        return self.weight * self.shooter.guns.at(self.distance + inches, level) - self.worth


@mypyc_attr(acyclic=True)
class Stakes:
    """Who is likely to fire at whom, once the side's moves are flown: `ours` and `theirs`."""

    def __init__(self, view: View, friends: list[Friend]) -> None:
        self.friends = friends
        self.foes = [Foe(contact) for contact in view.picture.contacts if contact.is_ship]
        self.space = view.space.on_turn(view.turn)
        self.ours: list[Exchange] = []
        self.theirs: list[Exchange] = []
        biggest = 0.0
        for friend in friends:
            biggest = max(biggest, friend.mass)
        for friend in friends:
            friend.big = friend.mass >= _BIG * biggest
        if self.foes:
            own: list[Combatant] = [*friends]
            others: list[Combatant] = [*self.foes]
            for friend in friends:
                nearest = _aim(friend, others, self.space, self.ours)
                if nearest is not None and friend.gap < nearest.guns.reach + _SLACK:
                    _add(self.theirs, Exchange(nearest, friend, friend.gap, _STRAY))
            for foe in self.foes:
                _aim(foe, own, self.space, self.theirs)


def _add(exchanges: list[Exchange], exchange: Exchange) -> None:
    exchange.shooter.dealt += exchange.worth
    exchange.target.taken += exchange.worth
    exchanges.append(exchange)


def _aim(
    shooter: Combatant, targets: list[Combatant], space: Space, exchanges: list[Exchange]
) -> Combatant | None:
    """Share a ship's fire between its two best targets, and return the nearest that it can see."""
    nearest: Combatant | None = None
    first: Combatant | None = None
    second: Combatant | None = None
    most = next_most = first_range = second_range = 0.0
    reach = shooter.guns.reach + _SLACK
    for target in targets:
        distance = length(target.x - shooter.x, target.y - shooter.y)
        nearer = distance < shooter.gap - TOLERANCE
        if not (nearer or distance < reach):
            continue
        if not space.is_clear(shooter.x, shooter.y, target.x, target.y):
            continue
        if nearer:
            nearest, shooter.gap = target, distance
        guns, screens = shooter.guns, target.screens
        merit = target.worth * (guns.at(distance, screens) + guns.at(distance - _SLACK, screens))
        if merit > most + TOLERANCE:
            second, next_most, second_range = first, most, first_range
            first, most, first_range = target, merit, distance
        elif merit > next_most + TOLERANCE:
            second, next_most, second_range = target, merit, distance
    if first is not None and shooter.strength > 0.0:
        share = most * most / (most * most + next_most * next_most)
        _add(exchanges, Exchange(shooter, first, first_range, share))
        if second is not None:
            _add(exchanges, Exchange(shooter, second, second_range, 1.0 - share))
    return nearest


def care_for(friend: Friend, escort: float) -> float:
    """How much harm to a ship counts, under a doctrine's `escort`."""
    if escort <= 0.5:
        return 1.0
    return 2.0 * escort if friend.big else 2.0 - 2.0 * escort
