"""What a bot believes of each enemy ship: its guns, its worth, and where it will be next."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import UNARMED, Firepower, armament_of, typical_firepower
from bogey.bots.weights import WEIGHTS, Weights
from bogey.referee.view import View
from bogey.rules.cinematic import fly
from bogey.rules.design import Design
from bogey.rules.geometry import (
    FAR,
    TOLERANCE,
    course_of,
    east,
    length,
    nearest_point,
    north,
    points_between,
)
from bogey.rules.units import MOST_SCREENS
from bogey.sensors.estimates import likely_boxes, likely_mass
from bogey.sensors.picture import Contact

_TYPICAL_THRUST: Final = 4
_LEAST_MASS: Final = 16.0
"""A contact that looks lighter than this may just be too far off to size."""
_MERCHANT: Final = 0.15
"""The share of a warship's guns that a merchant is taken to have."""
_ANY_ARC: Final = -1.0
"""The doubt of a ship that can face as it likes."""
_RUNNING: Final = 2.0
"""A ship that draws away from it faster than this is one that it will not slow down for."""
_GUN_RANGE: Final = 24.0
_PURSUIT_BLUR: Final = 0.75
"""The share of the usual doubt about a ship's next place that is left if it is giving chase."""
LAUNCHER_DAMAGE: Final = 3.0
"""What a salvo launcher or a hangar is taken to do in a turn."""
_MASS_A_POINT: Final = 7.0
"""A usual warship has this much mass for each point of damage that it does at close range."""
_LEAST_ARMED: Final = 0.4
_MOST_ARMED: Final = 2.0
_MOST_KNOWN: Final = 12
"""A ship of unknown design is compared with so many that are known."""


def box_value(mass: float, boxes: float) -> float:
    """What a point of damage to a ship is worth, which rises as the ship nears its end."""
    return (mass + 6.0) / (boxes + 4.0)


def how_armed(mass: float, damage: float, launchers: int) -> float:
    """A ship's weapons against those that are usual for its mass, within limits."""
    ratio = _MASS_A_POINT * (damage + LAUNCHER_DAMAGE * launchers) / (mass + 6.0)
    return max(_LEAST_ARMED, min(_MOST_ARMED, ratio))


@mypyc_attr(acyclic=True)
class Forecast:
    """An enemy ship at the end of a move to come. Its place may be out by `blur` inches.

    `(sine, cosine)` is where its bow points, and `(dx, dy)` its velocity. For each inch of range,
    its arcs may be out by `doubt` inches, and by `swing` a turn later.
    """

    def __init__(self, x: float, y: float, course: float, speed: int, blur: float) -> None:
        self.x = x
        self.y = y
        self.course = course
        self.speed = speed
        self.sine = east(course)
        self.cosine = north(course)
        self.dx = speed * self.sine
        self.dy = speed * self.cosine
        self.blur = int(blur + 0.5)
        self.aside = blur + 0.5
        self.doubt = self.swing = _ANY_ARC


@mypyc_attr(acyclic=True)
class Foe:
    """An enemy ship, as far as it is known, and otherwise as its `sister` or as is typical.

    Its guns do `strength` times its `firepower`. `value` is what a point of damage to it is worth.
    `(x, y)` is where it is expected after its next move, of which `next` says more.
    """

    def __init__(self, contact: Contact, view: View, sister: Design | None = None) -> None:
        self.contact = contact
        design, sheet = contact.design, contact.sheet
        mass = likely_mass(contact)
        self.boxes = likely_boxes(contact)
        if sister is not None:
            design, mass = sister, float(sister.mass)
            self.boxes = max(2.0, float(sister.hull + sister.armour - contact.scored))
        self.value = box_value(mass, self.boxes)
        self.screens = contact.reading.likely_screens(contact)
        if sister is not None and sister.name == contact.class_name and not contact.signs:
            self.screens = min(MOST_SCREENS, sister.screens())
        self.thrust = _TYPICAL_THRUST
        self.launchers = 0
        self.throws_salvoes = False
        self.firepower: Firepower = UNARMED
        self.strength = 1.0
        self.appeal = self.drawn = 0.0
        """Its value as a target, and the worth of its best shot at any ship steered so far."""
        self.inches = self.dealt = self.received = self.harm = 0.0
        """For the ship being steered: the range, the factors on the tables of its fire and of the
        ship's, and its damage to the ship after the move last appraised."""
        if design is None:
            self.firepower, self.strength = typical_firepower(max(_LEAST_MASS, mass))
            if contact.reading.noun() == "merchant":
                self.strength *= _MERCHANT
        else:
            armament = armament_of(design)
            self.launchers, self.throws_salvoes = armament.launchers, armament.throws_salvoes
            self.firepower = armament.whole if sheet is None else armament.left(sheet.status)
            self.thrust = design.thrust if sheet is None else sheet.thrust
        if contact.scored and not contact.live:
            self.strength *= 1.0 - 0.6 * contact.scored / (contact.scored + self.boxes)
        self.armed = how_armed(mass, self.strength * self.firepower.close, self.launchers)
        self._turns = self.thrust if design and design.advanced_drive else (self.thrust + 1) // 2
        self._vector = view.book.vector
        self._prey_x, self._prey_y = contact.x, contact.y
        self._prey_dx = self._prey_dy = 0.0
        self._find_prey(view)
        self.next = self._forecast(WEIGHTS[self._vector])
        self.x, self.y = self.next.x, self.next.y
        self._chase: Forecast | None = None

    def _find_prey(self, view: View) -> None:
        """It is taken to be after the nearest of our ships."""
        contact, prey, least = self.contact, None, FAR
        for ship in view.line:
            dx, dy = ship.x - contact.x, ship.y - contact.y
            if dx * dx + dy * dy < least - TOLERANCE:
                prey, least = ship, dx * dx + dy * dy
        if prey is not None:
            self._prey_dx = prey.speed * east(prey.course)
            self._prey_dy = prey.speed * north(prey.course)
            self._prey_x, self._prey_y = prey.x + self._prey_dx, prey.y + self._prey_dy

    def _forecast(self, weights: Weights) -> Forecast:
        contact, agility = self.contact, float(min(3, self._turns))
        x, y, sine, cosine = contact.x, contact.y, east(contact.course), north(contact.course)
        dx, dy = self._prey_x - x, self._prey_y - y
        nears = TOLERANCE < dx * sine + dy * cosine < _GUN_RANGE + contact.speed + TOLERANCE
        wanted = contact.speed * weights.foe_speed
        if nears:
            wanted -= weights.foe_brakes * self.thrust
        runs = self._prey_dx * sine + self._prey_dy * cosine > _RUNNING + TOLERANCE
        if runs and contact.speed and dx * sine + dy * cosine > TOLERANCE:
            wanted = float(contact.speed)
        speed = max(max(0, contact.speed - self.thrust), int(wanted + 0.5))
        blur = weights.blur * self.thrust * (1.0 if contact.speed else weights.still)
        if self._vector or not contact.speed:
            at = Forecast(x + speed * sine, y + speed * cosine, contact.course, speed, blur)
            dx, dy = self._prey_x - at.x, self._prey_y - at.y
            if self.thrust and length(dx, dy) > TOLERANCE:
                facing = float(nearest_point(course_of(dx, dy)) - self.firepower.aim + 12)
                at.sine, at.cosine, at.doubt = east(facing), north(facing), 3.0 * weights.foe_doubt
                return at
        else:
            course = nearest_point(contact.course)
            turn = self._turn_for_prey(x, y, course)
            points = int(abs(turn) * weights.foe_turn + 0.5)
            path = fly(x, y, course, speed, points if turn > 0 else -points)
            blur += weights.blur_speed * speed * agility * 0.5
            at = Forecast(path.x, path.y, path.course, speed, blur)
        at.doubt, at.swing = weights.foe_doubt * agility, weights.foe_swing * agility
        return at

    def _turn_for_prey(self, x: float, y: float, course: int) -> int:
        dx, dy = self._prey_x - x, self._prey_y - y
        if length(dx, dy) < TOLERANCE:
            return 0
        wanted = points_between(course, nearest_point(course_of(dx, dy)))
        return max(-self._turns, min(self._turns, wanted))

    def expect_pursuit(self) -> None:
        """Kept out of range, it will not slow for a fight but come on, unless it is at rest."""
        contact = self.contact
        if contact.speed and not self._vector:
            blur = _PURSUIT_BLUR * (self.next.aside - 0.5)
            self.next = self._pursuit(contact.x, contact.y, contact.course, contact.speed, blur)
            self.x, self.y = self.next.x, self.next.y

    def _pursuit(self, x: float, y: float, course: float, speed: int, blur: float) -> Forecast:
        point = nearest_point(course)
        turn = self._turn_for_prey(x, y, point)
        path = fly(x, y, point, speed and speed + max(0, self.thrust - abs(turn)), turn)
        return Forecast(path.x, path.y, path.course, path.speed, blur)

    def chasing(self) -> Forecast:
        """Where it will be a move after its next, if it gives chase. At rest, it waits."""
        if self._chase is None:
            last = self.next
            self._chase = self._pursuit(last.x, last.y, last.course, last.speed, last.aside + 0.5)
        return self._chase

    def threat(
        self, at: Forecast, dx: float, dy: float, inches: float, blur: int, doubt: float
    ) -> float:
        """What its `firepower` can be expected to do to a ship so far from it."""
        if doubt == _ANY_ARC:
            return self.firepower.about(inches, blur)
        ahead, abeam = dx * at.sine + dy * at.cosine, dx * at.cosine - dy * at.sine
        aside = at.aside + doubt * inches
        return self.firepower.towards(ahead, abeam, inches, blur, aside)


def foes_in(view: View) -> list[Foe]:
    ships = [contact for contact in view.picture.contacts if contact.is_ship]
    known: list[Contact] = []
    for contact in ships:
        if contact.design is not None and len(known) < _MOST_KNOWN:
            known.append(contact)
    return [Foe(contact, view, _sister(contact, known, view)) for contact in ships]


def _sister(contact: Contact, known: list[Contact], view: View) -> Design | None:
    """A guess at a design that is not known.

    It is the side's own class of that name, or else the heaviest known enemy that looks the same.
    """
    if contact.design is not None:
        return None
    if contact.class_name is not None:
        for ship in view.ships:
            if ship.design.name == contact.class_name:
                return ship.design
    if not known:
        return None
    outline, sister = contact.reading.outline(), None
    for other in known:
        design = other.design
        if design is None or other.side != contact.side:
            continue
        if contact.mass is not None:
            alike = contact.mass == design.mass
        else:
            alike = outline is not None and outline == other.reading.outline()
        if alike and (sister is None or (design.mass, design.name) > (sister.mass, sister.name)):
            sister = design
    return sister
