"""Placing plasma bolts before ships move. Left to choose a point, a ship spares its friends."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.launching import (
    cannot_aim,
    in_the_way,
    launch_orders,
    marker_places,
    unplotted,
)
from bogey.referee.ship_movement import path_of
from bogey.rules.bolts import BOLT, Bolt, can_place, charged
from bogey.rules.events import Happened
from bogey.rules.field import Fleet
from bogey.rules.geometry import TOLERANCE, east, length, north, within
from bogey.rules.orders import BEST, MARKER, SELECTORS, Clause
from bogey.rules.systems import System
from bogey.rules.units import Ship
from bogey.sensors.choice import Choice
from bogey.sensors.estimates import likely_boxes
from bogey.sensors.picture import Contact, Picture

_STANDING: Final = Clause(BOLT.name, (BEST,))
_MOST_WEIGHED: Final = 4
"""How many of the nearest enemies standing orders try points round."""
_OFFSETS: Final = (0.0, 6.0, -2.0, 2.0, -4.0, 4.0)
"""The ways in which a bolt may be moved off its target, in clock points from straight beyond it."""
_A_DIE: Final = 3.5
_A_GROUP: Final = 4.0
"""What an enemy fighter group in the blast is worth, in points of damage."""
_SHIP_ROOM: Final = 0.5
_GROUP_ROOM: Final = 2.0
_ARRIVAL_ROOM: Final = 6.0

Friend = tuple[float, float, float]
"""Where a friend will be, and the inches that it needs beyond the edge of a blast."""
Aim = tuple[float, float, float]
"""A point for a bolt, and what a blast there is worth."""


def _friends(battle: Battle, fleet: Fleet) -> list[Friend]:
    """All that a side would hurt with its own bolts, once its ships have moved."""
    found: list[Friend] = []
    shifts: dict[str, tuple[float, float]] = {}
    for ship in fleet.ships:
        if ship.flying:
            end = path_of(battle, ship)
            shifts[ship.name] = (end.x - ship.x, end.y - ship.y)
            found.append((end.x, end.y, _SHIP_ROOM))
        elif ship.state == "due" and ship.arrives == battle.field.turn:
            found.append((ship.x, ship.y, _ARRIVAL_ROOM))
    for group in fleet.aloft():
        dx, dy = shifts.get("" if group.escorting is None else group.escorting.name, (0.0, 0.0))
        found.append((group.x + dx, group.y + dy, _GROUP_ROOM))
    markers = [salvo for salvo in fleet.salvoes if salvo.flying and not isinstance(salvo, Bolt)]
    return found + [(salvo.x, salvo.y, _SHIP_ROOM) for salvo in markers]


class Enemy:
    """An enemy, at the place where a bolt would find it: small craft have moved already."""

    def __init__(self, contact: Contact) -> None:
        self.contact = contact
        self.x = contact.next_x() if contact.is_ship else contact.x
        self.y = contact.next_y() if contact.is_ship else contact.y
        self.boxes = likely_boxes(contact) if contact.is_ship else 0.0
        """What it has left to lose, beyond the bolts that are placed on it."""


class Forecast:
    """Where one side expects everything to be when its bolts burst."""

    def __init__(self, battle: Battle, fleet: Fleet) -> None:
        contacts = battle.umpire.plots[fleet.side].picture.contacts
        self.friends = _friends(battle, fleet)
        self.enemies = {contact.label: Enemy(contact) for contact in contacts}
        self.radius = battle.field.rules.bolt_radius
        for salvo in fleet.salvoes:
            if isinstance(salvo, Bolt):
                self.count_on(salvo)

    def count_on(self, bolt: Bolt) -> None:
        for enemy in self.enemies_near(bolt.x, bolt.y, self.radius):
            enemy.boxes -= _A_DIE * bolt.strength

    def enemies_near(self, x: float, y: float, inches: float) -> list[Enemy]:
        return [e for e in self.enemies.values() if within(length(e.x - x, e.y - y), inches)]

    def friends_near(self, x: float, y: float, inches: float) -> list[Friend]:
        return [f for f in self.friends if within(length(f[0] - x, f[1] - y), inches + f[2])]


class BoltTarget(Choice):
    """The choice of a point for one launcher's bolt, from what its side knows."""

    def __init__(self, battle: Battle, ship: Ship, mount: System, forecast: Forecast) -> None:
        super().__init__(ship, battle.umpire.plots[ship.side].picture)
        self.ship = ship
        self.mount = mount
        self.forecast = forecast
        self.rules = battle.field.rules
        self.radius = forecast.radius
        self.aims: dict[str, Aim | None] = {}

    def point(self, clause: Clause) -> tuple[float, float] | None:
        """A named contact or a point is taken as given. A selector takes only a safe point."""
        points = [] if clause.place is None else [clause.place]
        for word in clause.targets:
            named = self.forecast.enemies.get(word)
            if named is not None:
                points.append((named.x, named.y))
                continue
            chosen = self.named(word)
            aim = None if chosen is None else self.aim_at(chosen)
            points += marker_places(word, self.picture) if aim is None else [(aim[0], aim[1])]
        for x, y in points:
            if self._can_place(x, y):
                return x, y
        return None

    def legal(self, contact: Contact) -> bool:
        return contact.is_ship and self.aim_at(contact) is not None

    def best(self) -> Contact | None:
        """Of the nearest few that can safely be caught, the one whose blast catches most."""
        near = self.forecast.enemies_near(self.x, self.y, self.rules.bolt_range + self.radius)
        near = [enemy for enemy in near if enemy.contact.is_ship]
        best: Contact | None = None
        most, weighed = 0.0, 0
        for enemy in sorted(near, key=self._nearness):
            aim = self.aim_at(enemy.contact)
            if aim is not None and enemy.contact.beats(best, aim[2] - most, self.x, self.y):
                best, most = enemy.contact, aim[2]
            weighed += aim is not None
            if weighed == _MOST_WEIGHED:
                break
        return best

    def _nearness(self, enemy: Enemy) -> tuple[float, tuple[float, float]]:
        return self.ship.nearness(enemy.contact.x, enemy.contact.y)

    def aim_at(self, contact: Contact) -> Aim | None:
        """The best point on or beside where a contact will be, if any is legal and safe."""
        if contact.label not in self.aims:
            self.aims[contact.label] = self._weigh(self.forecast.enemies[contact.label])
        return self.aims[contact.label]

    def _weigh(self, enemy: Enemy) -> Aim | None:
        x, y, radius = enemy.x, enemy.y, self.radius
        beyond, points = self.ship.course_to(x, y) + 12.0, [(x, y)]
        for inches in (radius * 0.4, radius * 0.8):
            for way in _OFFSETS:
                points.append((x + inches * east(beyond + way), y + inches * north(beyond + way)))
        points = [(x, y) for x, y in points if self._can_place(x, y)]
        if not points:
            return None
        friends = self.forecast.friends_near(enemy.x, enemy.y, 2.0 * radius)
        enemies = self.forecast.enemies_near(enemy.x, enemy.y, 2.0 * radius)
        best: Aim | None = None
        for x, y in points:
            if not any(within(length(f[0] - x, f[1] - y), radius + f[2]) for f in friends):
                worth = self._worth(enemies, x, y)
                if best is None or worth > best[2] + TOLERANCE:
                    best = (x, y, worth)
        return best

    def _can_place(self, x: float, y: float) -> bool:
        in_reach = can_place(self.ship, self.mount, x, y, self.rules)
        return in_reach and self.picture.space.is_clear(self.x, self.y, x, y)

    def _worth(self, enemies: list[Enemy], x: float, y: float) -> float:
        """A ship near the edge of the blast counts for less, since it may turn out of it."""
        total, strongest = 0.0, _A_DIE * self.mount.level
        for enemy in enemies:
            off = length(enemy.x - x, enemy.y - y)
            if within(off, self.radius):
                harm = max(0.5, min(enemy.boxes, strongest))
                harm = harm if enemy.contact.is_ship else _A_GROUP
                total += harm * (1.0 - off / (2.0 * self.radius + TOLERANCE))
        return total


def launch_bolts(battle: Battle, fleet: Fleet, pointed: bool) -> None:
    """Place either the bolts that a side has `pointed` at a place or a label, or else the rest.

    The first go before its salvoes and missiles, and the rest after, so that whichever is left to
    choose keeps clear of the other.
    """
    picture = battle.umpire.plots[fleet.side].picture
    forecast: Forecast | None = None
    for ship in fleet.line:
        for clause in launch_orders(ship, picture, _STANDING, len(charged(ship))):
            if _is_pointed(clause) != pointed:
                continue
            forecast = forecast or Forecast(battle, fleet)
            if not cannot_aim(ship) and _throw(battle, ship, clause, forecast):
                continue
            if clause is _STANDING:
                break  # It has tried every launcher that is left.
            why = cannot_aim(ship) or unplotted(clause, picture) or _why_not(ship, clause, picture)
            battle.field.skipped(ship, clause, why)


def _is_pointed(clause: Clause) -> bool:
    return not any(word in SELECTORS and word != MARKER for word in clause.targets)


def _why_not(ship: Ship, clause: Clause, picture: Picture) -> str:
    if not any(mount.is_among(clause.systems) for mount in charged(ship)):
        return "no such launcher is charged"
    if not _is_pointed(clause):
        return "no such target can be caught in arc and range without harm to a friend"
    why = in_the_way(ship, clause, picture)
    return why or "no charged launcher has a clear line to that point, in arc and range"


def _throw(battle: Battle, ship: Ship, clause: Clause, forecast: Forecast) -> bool:
    field, fleet = battle.field, battle.field.fleets[ship.side]
    for mount in charged(ship):
        if not mount.is_among(clause.systems):
            continue
        point = BoltTarget(battle, ship, mount, forecast).point(clause)
        if point is not None:
            bolt = Bolt(ship, fleet.name, mount, point[0], point[1])
            ship.discharged += (mount.index,)
            fleet.salvoes.append(bolt)
            forecast.count_on(bolt)
            fleet.tally("bolt")
            field.carried_out(ship, clause, bolt, mount)
            if field.log.kept:
                launch, path = Happened("bolt launched", mount.label), [(ship.x, ship.y), point]
                field.log.record(ship.side, "launch", launch, ship.name, "", path)
            return True
    return False
