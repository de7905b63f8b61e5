"""What the end of a move is worth to one ship: the fire exchanged there, and what may follow."""

from math import sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.engagement import MOST_FOES, Engagement
from bogey.bots.firepower import armament_of
from bogey.bots.foes import Foe, Forecast, box_value
from bogey.referee.rulebook import Rulebook
from bogey.rules.cinematic import fly, turn_limit
from bogey.rules.geometry import FAR, TOLERANCE, east, north
from bogey.rules.movement import Path
from bogey.rules.space import Space
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship

_STAKE: Final = 0.3
"""A turn's fire from a ship is worth about this share of its mass."""
_ARMS_LENGTH: Final = 16.0
"""A ship that seeks a longer range than this is keeping its distance."""
_SEA_ROOM: Final = 8.0
_OFF_THE_TABLE: Final = 10.0
"""In turns of fire."""
_STERN: Final = 7.0
"""How far behind its target a ship that tails it would be."""
_LATER_BLUR: Final = 4
_EAST: Final = tuple([east(float(point)) for point in range(16)])
"""Of each clock point. The north part is that of 3 points on."""


@mypyc_attr(acyclic=True, free_list_len=1)
class Appraisal:
    """One ship's view of the fight. Worth is damage, times the `box_value` of the ship it falls on.

    The ship seeks a range from its `target`: `stand_off` if that is given, a safe one if it is too
    badly hurt to be `in_line`, and otherwise the fleet's. After each `merit`, `given` is the damage
    that its guns would do, and `taken` its share of the enemy's.
    """

    def __init__(
        self,
        book: Rulebook,
        space: Space,
        plan: Engagement,
        ship: Ship,
        caution: float,
        stand_off: float,
    ) -> None:
        weights, design, armament = plan.weights, ship.design, armament_of(ship.design)
        self._table = book.table
        self._terrain = space if isinstance(space, Terrain) else None
        self._plan, self._weights, self._ship = plan, weights, ship
        self.guns = armament.left(ship.status)
        self._hand = -1.0 if ship.rolled else 1.0
        self._thrust = float(ship.thrust or 1)
        self._swing = weights.swing * (3.0 if book.vector else min(3.0, float(turn_limit(ship))))
        boxes, mass = float(ship.hull + ship.armour), float(design.mass)
        least = 0.0 if plan.alone else weights.cripple * (design.hull + design.armour)
        self.in_line = (
            not stand_off and boxes * self.guns.close > least * armament.whole.close + TOLERANCE
        )
        self._inches = plan.inches if self.in_line else stand_off or plan.safe
        self.keeps_off = self._inches > _ARMS_LENGTH
        self.value = box_value(mass, boxes)
        self._caution = caution * plan.caution
        self._fear = self._caution * (self.value + weights.flat * (plan.value - self.value))
        self._lead = plan.next_ship()
        self._stake = _STAKE * mass
        self.given = self.taken = 0.0
        self.near: list[Foe] = []
        """The enemies with which it could exchange fire."""
        self.target = self._look_round()
        foe = self.target
        tails = (
            ship.thrust >= 2 * foe.thrust + 2 and 2.0 * foe.firepower.quarter < foe.firepower.close
        )
        self._tails = tails and not (book.vector or self.keeps_off)
        """Whether it is nimble enough to get behind its target and stay there."""
        self._plans_ahead = plan.kites and self.in_line and bool(self.near) and not book.vector

    def _look_round(self) -> Foe:
        """Notes the enemies that are near, and chooses the nearest or else the fleet's focus."""
        ship, focus, near = self._ship, self._plan.focus, self.near
        nearest, run, reach = focus, ship.speed + ship.thrust + 2.0 + TOLERANCE, self.guns.reach
        least = to_focus = self.range_to(focus)
        for foe in self._plan.foes:
            inches = self.range_to(foe)
            close = inches < least + TOLERANCE and foe is not nearest
            if close and foe.contact.beats(nearest.contact, least - inches, ship.x, ship.y):
                nearest, least = foe, inches
            if inches - run < reach or inches - run < foe.firepower.reach:
                near.append(foe)
        if len(near) > MOST_FOES:
            limit = sorted([self.range_to(foe) for foe in near])[MOST_FOES - 1] + TOLERANCE
            self.near = [foe for foe in near if self.range_to(foe) <= limit]
        own_quarrel = self.keeps_off or to_focus - least > self._weights.quarrel + TOLERANCE
        return nearest if own_quarrel else focus

    def range_to(self, foe: Foe) -> float:
        dx, dy = foe.x - self._ship.x, foe.y - self._ship.y
        return sqrt(dx * dx + dy * dy)

    def merit(self, path: Path) -> float:
        sine, cosine = _EAST[path.facing], _EAST[path.facing + 3]
        merit = self._exchange(path.x, path.y, sine, cosine)
        if self._plans_ahead and self._plan.turns_left:
            merit += self._running_fight(path)
        else:
            merit += self._plan.future * self._prospect(path, sine, cosine, self.target.next)
        if self.in_line:
            dx, dy = path.x - self._plan.x, path.y - self._plan.y
            astray = sqrt(dx * dx + dy * dy) - self._plan.spread
            if astray > 0.0:
                merit -= self._stake * self._weights.cohesion * astray
        if self._table is not None and not self._table.holds(path.x, path.y):
            merit -= _OFF_THE_TABLE * self._stake
        return merit

    def commit(self, path: Path) -> None:
        """The ship will end so. Fire that it draws there is no reason for others to keep off."""
        self._exchange(path.x, path.y, _EAST[path.facing], _EAST[path.facing + 3])
        for foe in self.near:
            foe.drawn = max(foe.drawn, self._fear * foe.harm)

    def _exchange(self, x: float, y: float, sine: float, cosine: float) -> float:
        """Its best shot, less its share of the enemy's fire, and more if it sticks out."""
        best = given = taken = exposed = drawn = 0.0
        guns, weights, screens, terrain = (
            self.guns,
            self._weights,
            self._ship.screens,
            self._terrain,
        )
        for foe in self.near:
            if terrain is not None and not terrain.is_clear(x, y, foe.x, foe.y):
                foe.harm = 0.0
                continue
            at, dx, dy = foe.next, foe.x - x, foe.y - y
            inches = sqrt(dx * dx + dy * dy)
            ahead, abeam = dx * sine + dy * cosine, self._hand * (dx * cosine - dy * sine)
            damage = guns.towards(ahead, abeam, inches, at.blur, at.aside)
            if damage:
                damage = min(damage * guns.through(foe.screens), foe.boxes + 1.0)
                if damage * foe.appeal > best:
                    best, given = damage * foe.appeal, damage
            harm = foe.harm = foe.threat(at, -dx, -dy, inches, at.blur, at.doubt)
            if harm:
                harm *= foe.firepower.through(screens)
                taken += harm
                foe.harm = harm
                drawn += max(0.0, harm * self._fear - foe.drawn)
                exposed += max(0.0, harm * self.value - foe.usual_harm)
        self.given, self.taken = given, taken * self._plan.share
        return (
            best
            - weights.mean * self._fear * self.taken
            - self._lead * drawn
            - self._caution * weights.exposure * exposed
        )

    def _prospect(self, path: Path, sine: float, cosine: float, at: Forecast) -> float:
        """The worth of where a ship is heading: its range, its arcs, its speed and its sea room."""
        weights, foe, speed = self._weights, self.target, float(path.speed)
        own_dx, own_dy = speed * sine, speed * cosine
        if path.course != float(path.facing):
            own_dx, own_dy = speed * east(path.course), speed * north(path.course)
        x, y, dx, dy = at.x - path.x, at.y - path.y, at.dx - own_dx, at.dy - own_dy
        closing = sqrt(dx * dx + dy * dy)
        turns = weights.horizon + weights.braking * closing / self._thrust
        if self.keeps_off and x * dx + y * dy < -TOLERANCE:
            turns = min(turns, -(x * dx + y * dy) / (closing * closing))
        last_x, last_y = x + turns * dx, y + turns * dy
        if self._tails:
            last_x, last_y = x + dx - _STERN * at.sine, y + dy - _STERN * at.cosine
        over = sqrt(last_x * last_x + last_y * last_y) - self._inches
        if self.keeps_off:
            cost = over * (weights.kite_far if over > 0.0 else -weights.kite_near)
        else:
            cost = over * (weights.too_far if over > 0.0 else -weights.too_near)
        cost += (
            (weights.kite_speed if self.keeps_off else weights.speed) * speed * speed / self._thrust
        )
        if self._tails:
            cost = weights.tailing * (over + self._inches)
        if self._table is not None:
            run = 0.5 * speed / self._thrust
            cramp = _SEA_ROOM - self._table.margin(path.x + run * own_dx, path.y + run * own_dy)
            if cramp > 0.0:
                cost += weights.edge * cramp * cramp / _SEA_ROOM
        x, y = x + dx, y + dy
        inches = sqrt(x * x + y * y)
        ahead, abeam = x * sine + y * cosine, self._hand * (x * cosine - y * sine)
        if not self.keeps_off:
            cost -= (
                weights.astern
                * (x * at.sine + y * at.cosine)
                * 12.0
                / ((inches + 3.0) * (inches + 12.0))
            )
        if not self.keeps_off or over > TOLERANCE:
            cost += weights.bow_on * (1.0 - ahead / (inches + 1.0))
        given = self.guns.towards(ahead, abeam, inches, _LATER_BLUR, 3.0 + self._swing * inches)
        if not speed:
            given += weights.pivot * (self.guns.about(inches, _LATER_BLUR) - given)
        taken = foe.threat(at, -x, -y, inches, _LATER_BLUR, at.swing)
        later = weights.next_given * given * foe.value - weights.next_taken * taken * self._fear
        return later - self._stake * cost

    def _running_fight(self, path: Path) -> float:
        """The best that it can do next turn, against a target that gives chase."""
        ship, foe, table = self._ship, self.target, self._table
        at, most, limit = foe.chasing(), -FAR, min(4, turn_limit(ship))
        for turn in (0, limit, -limit, limit // 2, -(limit // 2)):
            spare = ship.thrust - abs(turn)
            for speed in (path.speed + spare, max(0, path.speed - spare)):
                end = fly(path.x, path.y, path.facing, speed, turn)
                sine, cosine = _EAST[end.facing], _EAST[end.facing + 3]
                dx, dy = at.x - end.x, at.y - end.y
                inches = sqrt(dx * dx + dy * dy)
                ahead, abeam = dx * sine + dy * cosine, self._hand * (dx * cosine - dy * sine)
                given = self.guns.towards(ahead, abeam, inches, at.blur, at.aside)
                taken = self._plan.odds * foe.threat(at, -dx, -dy, inches, at.blur, at.swing)
                merit = foe.value * given - self._fear * taken
                if table is not None and not table.holds(end.x, end.y):
                    merit -= _OFF_THE_TABLE * self._stake
                most = max(most, merit + self._prospect(end, sine, cosine, at))
        return self._weights.later * most
