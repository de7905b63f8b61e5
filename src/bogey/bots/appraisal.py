"""What the end of a move is worth to one ship: the fire exchanged there, and what may follow."""

from math import sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.engagement import Engagement
from bogey.bots.firepower import armament_of
from bogey.bots.foes import Foe, Forecast, box_value, how_armed
from bogey.referee.rulebook import Rulebook
from bogey.rules.cinematic import fly, turn_limit
from bogey.rules.geometry import FAR, TOLERANCE, east, north, point_east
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
_TURNS: Final = [sorted({0, most, -most, most // 2, -(most // 2)}) for most in range(5)]
"""Those weighed for the move after this one, by the most that a ship can make."""


def _can_tail(ship: Ship, foe: Foe) -> bool:
    """Whether it is nimble enough to get behind an enemy and stay there, and would gain by it."""
    return ship.thrust >= 2 * foe.thrust + 2 and 2.0 * foe.firepower.quarter < foe.firepower.close


def _receding(ship: Ship, foe: Foe) -> float:
    """How fast an enemy is drawing away from where the ship is now, if it is."""
    contact = foe.contact
    away = (contact.x - ship.x) * foe.next.dx + (contact.y - ship.y) * foe.next.dy
    return away / contact.range_from(ship.x, ship.y) if away > TOLERANCE else 0.0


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
        self._plan, self._ship = plan, ship
        self.guns = armament.of(ship)
        boxes, mass = float(ship.hull + ship.armour), float(design.mass)
        least = 0.0 if plan.alone else weights.cripple * (design.hull + design.armour)
        self.in_line = (
            not stand_off and boxes * self.guns.close > least * armament.whole.close + TOLERANCE
        )
        self._inches = plan.inches if self.in_line else stand_off or plan.safe
        self.keeps_off = self._inches > _ARMS_LENGTH
        self._style = weights.keeping_off if self.keeps_off else weights.closing
        self.near: list[Foe] = []
        """The nearest enemies with which it could exchange fire."""
        self.target = self._look_round()
        self._keeps_station = self.in_line and not plan.alone and bool(ship.speed or self.near)
        """A fleet at rest would never start, if its first ship had to stay with the others."""
        self._tails = not (book.vector or self.keeps_off) and _can_tail(ship, self.target)
        if self._tails or (plan.dodges and not self.keeps_off):
            self._style = weights.darting
        style, runs = self._style, plan.kites and self.in_line and not book.vector
        self._plans_ahead = runs and bool(self.near) and plan.turns_left > 0
        self._hand = -1.0 if ship.rolled else 1.0
        self._thrust = float(ship.thrust or 1)
        self._swing = style.swing * (3.0 if book.vector else min(3.0, float(turn_limit(ship))))
        self._stake = _STAKE * mass
        self.value = box_value(mass, boxes)
        self._fear = caution * plan.caution * (self.value + style.flat * (plan.value - self.value))
        """What a point of damage to it costs."""
        if plan.by_guns and not self.keeps_off:
            self._fear *= how_armed(mass, self.guns.close, armament.launchers)
        self._lead = plan.next_ship(style.follow)
        self._each_target = style.any_target / float(len(self.near) or 1)
        self._chase = 0.0 if self.keeps_off else _receding(ship, self.target)
        self.given = self.taken = 0.0
        for foe in self.near:
            foe.dealt = foe.strength * foe.firepower.through(ship.screens)
            foe.received = self.guns.through(foe.screens)

    def _look_round(self) -> Foe:
        """Notes the enemies that are near, and chooses the nearest or else the fleet's focus."""
        ship, focus = self._ship, self._plan.focus
        run, reach = float(ship.speed + ship.thrust + 2) + TOLERANCE, self.guns.reach
        nearest: Foe | None = None
        for foe in self._plan.foes:
            dx, dy = foe.x - ship.x, foe.y - ship.y
            foe.inches = sqrt(dx * dx + dy * dy)
            if nearest is None or self._is_nearer(foe, nearest):
                nearest = foe
            if foe.inches - run < max(reach, foe.firepower.reach):
                self._note_near(foe)
        assert nearest is not None
        detour = focus.inches - nearest.inches
        own_quarrel = self.keeps_off or detour > self._plan.weights.quarrel + TOLERANCE
        return nearest if own_quarrel else focus

    def _is_nearer(self, foe: Foe, other: Foe) -> bool:
        lead = other.inches - foe.inches
        return foe.contact.beats(other.contact, lead, self._ship.x, self._ship.y)

    def _note_near(self, foe: Foe) -> None:
        """Keeps `near` in order, and no longer than the style allows."""
        near = self.near
        if len(near) < self._style.foes:
            near.append(foe)
        place = len(near) - 1
        if near[place] is foe or self._is_nearer(foe, near[place]):
            while place and self._is_nearer(foe, near[place - 1]):
                near[place] = near[place - 1]
                place -= 1
            near[place] = foe

    def merit(self, path: Path) -> float:
        sine, cosine = point_east(path.facing), point_east(path.facing + 3)
        merit = self._exchange(path.x, path.y, sine, cosine)
        if self._plans_ahead:
            merit += self._running_fight(path)
        else:
            merit += self._plan.future * self._prospect(path, sine, cosine, self.target.next)
        if self._keeps_station:
            merit -= self._stake * self._straying(path.x, path.y)
        if self._table is not None and not self._table.holds(path.x, path.y):
            merit -= _OFF_THE_TABLE * self._stake
        return merit

    def commit(self, path: Path) -> None:
        """The ship will end so. Fire that it draws there is no reason for others to keep off."""
        if self.in_line:
            self._plan.join(path.x, path.y)
        self._exchange(path.x, path.y, point_east(path.facing), point_east(path.facing + 3))
        for foe in self.near:
            foe.drawn = max(foe.drawn, self._fear * foe.harm)

    def _exchange(self, x: float, y: float, sine: float, cosine: float) -> float:
        """Its shots, less its share of the enemy's fire, and more if it sticks out."""
        best = shots = given = taken = drawn = 0.0
        guns, style, terrain = self.guns, self._style, self._terrain
        for foe in self.near:
            if terrain is not None and not terrain.is_clear(x, y, foe.x, foe.y):
                foe.harm = 0.0
                continue
            at, dx, dy = foe.next, foe.x - x, foe.y - y
            inches = sqrt(dx * dx + dy * dy)
            ahead, abeam = dx * sine + dy * cosine, self._hand * (dx * cosine - dy * sine)
            damage = foe.received * guns.towards(ahead, abeam, inches, at.blur, at.aside)
            damage = min(damage, foe.boxes + 1.0)
            shots += damage * foe.appeal
            if damage * foe.appeal > best:
                best, given = damage * foe.appeal, damage
            harm = foe.harm = foe.dealt * foe.threat(at, -dx, -dy, inches, at.blur, at.doubt)
            taken += harm
            drawn += max(0.0, harm * self._fear - foe.drawn)
        self.given, self.taken = given, taken * self._plan.share
        gain = (1.0 - style.any_target) * best + self._each_target * shots
        return gain - style.mean * self._fear * self.taken - self._lead * drawn

    def _straying(self, x: float, y: float) -> float:
        """The cost of being apart from the fleet."""
        plan, style = self._plan, self._style
        dx, dy = x - plan.x, y - plan.y
        astray = max(0.0, sqrt(dx * dx + dy * dy) - style.spread * plan.room)
        return style.cohesion * astray + style.company * plan.apart(x, y)

    def _prospect(self, path: Path, sine: float, cosine: float, at: Forecast) -> float:
        """The worth of where a ship is heading: its range, its arcs, its speed and its sea room."""
        style, foe, speed = self._style, self.target, float(path.speed)
        dx, dy = speed * sine, speed * cosine
        if path.course != float(path.facing):
            dx, dy = speed * east(path.course), speed * north(path.course)
        x, y, stopping = at.x - path.x, at.y - path.y, speed / self._thrust
        excess = max(0.0, speed - self._chase)
        cost = style.speed * excess * excess / self._thrust
        if self._tails:
            off_x, off_y = x + at.dx - dx - _STERN * at.sine, y + at.dy - dy - _STERN * at.cosine
            over = sqrt(off_x * off_x + off_y * off_y)
            cost = style.tailing * over
        else:
            over = self._range_to_come(x, y, at.dx - dx, at.dy - dy) - self._inches
            cost += over * (style.too_far if over > 0.0 else -style.too_near)
        if self._table is not None:
            margin = self._table.margin(path.x + 0.5 * stopping * dx, path.y + 0.5 * stopping * dy)
            if margin < _SEA_ROOM:
                cost += style.edge * (_SEA_ROOM - margin) * (_SEA_ROOM - margin) / _SEA_ROOM

        kept = 1.0 - style.own_brakes / stopping if stopping > style.own_brakes else 0.0
        x, y = x + style.foe_coast * at.dx - kept * dx, y + style.foe_coast * at.dy - kept * dy
        inches = sqrt(x * x + y * y)
        ahead, abeam = x * sine + y * cosine, self._hand * (x * cosine - y * sine)
        behind = x * at.sine + y * at.cosine
        cost -= style.astern * behind * 12.0 / ((inches + 3.0) * (inches + 12.0))
        if not self.keeps_off or over > TOLERANCE:
            cost += style.bow_on * (1.0 - ahead / (inches + 1.0))
        given = self.guns.towards(ahead, abeam, inches, _LATER_BLUR, 3.0 + self._swing * inches)
        if not speed:
            given += style.pivot * (self.guns.about(inches, _LATER_BLUR) - given)
        worth = style.next_given * given * foe.value - self._stake * cost
        if style.next_taken:
            taken = foe.strength * foe.threat(at, -x, -y, inches, _LATER_BLUR, at.swing)
            worth -= style.next_taken * taken * self._fear
        return worth

    def _range_to_come(self, x: float, y: float, dx: float, dy: float) -> float:
        """Of a target at (x, y) that moves by (dx, dy) a turn, when the ship could have braked.

        For a ship that keeps off, it is the least range until then.
        """
        closing, opening = sqrt(dx * dx + dy * dy), x * dx + y * dy
        turns = self._style.horizon + self._style.braking * closing / self._thrust
        if self.keeps_off and opening < -TOLERANCE:
            turns = min(turns, -opening / (closing * closing))
        x, y = x + turns * dx, y + turns * dy
        return sqrt(x * x + y * y)

    def _running_fight(self, path: Path) -> float:
        """The best that it can do next turn, against a target that gives chase."""
        ship, foe, table = self._ship, self.target, self._table
        at, most, limit = foe.chasing(), -FAR, min(4, turn_limit(ship))
        guns = self._plan.odds * foe.strength
        for turn in _TURNS[limit]:
            spare = ship.thrust - abs(turn)
            for sign in range(-1, 2, 2):
                end = fly(path.x, path.y, path.facing, max(0, path.speed + sign * spare), turn)
                sine, cosine = point_east(end.facing), point_east(end.facing + 3)
                dx, dy = at.x - end.x, at.y - end.y
                inches = sqrt(dx * dx + dy * dy)
                ahead, abeam = dx * sine + dy * cosine, self._hand * (dx * cosine - dy * sine)
                given = self.guns.towards(ahead, abeam, inches, at.blur, at.aside)
                taken = guns * foe.threat(at, -dx, -dy, inches, at.blur, at.swing)
                merit = foe.value * given - self._fear * taken
                if table is not None and not table.holds(end.x, end.y):
                    merit -= _OFF_THE_TABLE * self._stake
                most = max(most, merit + self._prospect(end, sine, cosine, at))
        return self._style.later * most
