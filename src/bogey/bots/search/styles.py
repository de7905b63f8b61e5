"""Simple ways to fly a fleet, and how likely the enemy is to be flying each."""

from typing import Final, Literal

from bogey.bots.bot import Bot
from bogey.referee.pilot import keep_safe
from bogey.referee.view import View
from bogey.rules.geometry import east, north, within
from bogey.rules.movement import stopping_distance
from bogey.rules.orders import Move, Orders, UnitOrders, Verb
from bogey.rules.units import Ship
from bogey.sensors.estimates import likely_mass
from bogey.sensors.picture import Contact

Style = Literal["doctrine", "straight", "stop", "close", "rush", "back", "run"]
"""A fleet flies as the default bot would, or else by one simple idea."""
STYLES: Final[tuple[Style, ...]] = ("doctrine", "straight", "stop", "close", "rush", "back", "run")

_POINT_BLANK: Final = 10.0
_CRUISE: Final = 10
_DRIFT: Final = 6
_DASH: Final = 18
_AIMED: Final = ("salvo", "bolt")


class StyledBot(Bot):
    """Gives the orders of a `base` bot, but flies in a `style` towards or from the nearest enemy.

    Unless it `aims`, it leaves salvoes and bolts to standing orders, as most players do.
    """

    def __init__(self, base: Bot, style: Style, aims: bool) -> None:
        self.base = base
        self.style: Style = style
        self.aims = aims
        self.verbs: dict[str, Verb] = {}

    def plot(self, view: View) -> Orders:
        orders, space = self.base.plot(view), view.space.on_turn(view.turn)
        self.verbs = self.verbs or view.book.verbs()
        for line in orders.units:
            ship = view.ship(line.name)
            if ship is None:
                continue
            if not self.aims:
                line.clauses = [clause for clause in line.clauses if clause.topic not in _AIMED]
            enemy = view.picture.nearest_ship(ship.x, ship.y)
            if enemy is not None and can_steer(ship, line, self.verbs):
                line.move = keep_safe(view.book, space, ship, _fly(view, ship, enemy, self.style))
        return orders


def can_steer(ship: Ship, line: UnitOrders, verbs: dict[str, Verb]) -> bool:
    """Whether the ship could be given any other move with these clauses."""
    for clause in line.clauses:
        verb = verbs.get(clause.verb)
        if verb is not None and verb.steady:
            return False
    return ship.in_command() and not ship.jumping and not ship.design.decoy


def _fly(view: View, ship: Ship, enemy: Contact, style: Style) -> Move:
    if style == "straight":
        return Move()
    movement, bearing = view.book.movement, ship.course_to(enemy.next_x(), enemy.next_y())
    if style == "back" and view.book.vector:  # Only so can a ship keep its bow on.
        return movement.towards(ship, bearing + 6.0, _DRIFT, bearing)
    if style in ("stop", "back"):
        return movement.towards(ship, bearing, 0, bearing)
    if style == "run":
        return movement.towards(ship, bearing + 6.0, _DASH, bearing)
    gap = enemy.range_from(ship.x, ship.y)
    if style == "rush":
        return movement.towards(ship, bearing, _speed_within(ship, gap + 6.0, _DASH), bearing)
    return movement.towards(
        ship, bearing, _speed_within(ship, gap - _POINT_BLANK, _CRUISE), bearing
    )


def _speed_within(ship: Ship, inches: float, most: int) -> int:
    """The highest speed from which the ship can stop in so many inches."""
    speed, braking = most, max(1, ship.thrust - 1)
    while speed and not within(speed + stopping_distance(speed, braking), inches):
        speed -= 1
    return speed


def style_chances(view: View) -> list[float]:
    """How likely each of `STYLES` is, going by how the plotted enemy ships are moving."""
    weights = [0.01 * weight for weight in _PRIORS]
    for contact in view.picture.contacts:
        if contact.is_ship:
            fits = _fits(view, contact)
            for place, prior in enumerate(_PRIORS):
                weights[place] += likely_mass(contact) * prior * fits[place]
    total = sum(weights)
    return [weight / total for weight in weights]


_PRIORS: Final = [0.5, 0.1, 0.1, 0.15, 0.1, 0.03, 0.05]


def _fits(view: View, contact: Contact) -> list[float]:
    """How much more likely each of `STYLES` is than before the contact was looked at."""
    if view.turn == 1:
        return [1.0] * len(STYLES)
    ours = min(view.line, key=lambda ship: round(contact.range_from(ship.x, ship.y), 6))
    gap, speed = contact.range_from(ours.x, ours.y), contact.speed
    ahead_x, ahead_y = east(contact.course), north(contact.course)
    closing = ((ours.x - contact.x) * ahead_x + (ours.y - contact.y) * ahead_y) / max(1.0, gap)
    from_x, from_y = contact.first_seen or (contact.x, contact.y)
    unswerving = abs((contact.x - from_x) * ahead_y - (contact.y - from_y) * ahead_x) < 0.01
    if not speed:
        near = within(gap, 1.5 * _POINT_BLANK)
        return [1.0, 0.0, 8.0, 2.0, 0.2, 1.0, 0.3] if near else [0.5, 0.0, 12.0, 0.3, 0.2, 2.0, 0.3]
    return [
        1.0,
        1.5 if unswerving else 0.4,
        3.0 if speed <= 4 else 0.4,
        1.5 if closing > 0.7 and speed <= _CRUISE else 0.5,
        4.0 if closing > 0.7 and speed > _CRUISE else 0.4,
        25.0 if closing < -0.3 and speed <= _CRUISE and view.book.vector else 0.3,
        5.0 if closing < -0.3 else 0.3,
    ]
