"""Placing plasma bolts before ships move. Left to choose a point, a ship spares its friends."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.launching import cannot_launch, launch_orders, marker_places, unplotted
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
from bogey.sensors.picture import Contact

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

Berth = tuple[float, float, float]
"""Where a friend will be, and the inches that it needs beyond the edge of a blast."""
Aim = tuple[float, float, float]
"""A point for a bolt, and what a blast there is worth."""


def berths(battle: Battle, fleet: Fleet) -> list[Berth]:
    """All that a side would hurt with its own bolts, once its ships have moved."""
    found: list[Berth] = []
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


class BoltTarget(Choice):
    """The choice of a point for one launcher's bolt, from what its side knows."""

    def __init__(self, battle: Battle, ship: Ship, mount: System, friends: list[Berth]) -> None:
        super().__init__(ship, battle.umpire.plots[ship.side].picture)
        self.ship = ship
        self.mount = mount
        self.rules = rules = battle.field.rules
        self.radius = rules.bolt_radius
        far = rules.bolt_range + self.radius
        self.friends = [f for f in friends if self._is_near(f[0], f[1], far + f[2])]
        self.enemies = [
            c
            for c in self.picture.contacts
            if c.kind != "bolt" and self._is_near(*_bound_for(c), far)
        ]
        self.placed = [s for s in battle.field.fleets[ship.side].salvoes if isinstance(s, Bolt)]

    def _is_near(self, x: float, y: float, limit: float) -> bool:
        return within(length(x - self.x, y - self.y), limit)

    def point(self, clause: Clause) -> tuple[float, float] | None:
        """A named contact or a point is taken as given. A selector takes only a safe point."""
        points = [] if clause.place is None else [clause.place]
        for word in clause.targets:
            named = self.picture.contact(word)
            if named is not None:
                points.append(_bound_for(named))
                continue
            chosen = self.named(word)
            aim = None if chosen is None else self._aim_at(chosen)
            points += marker_places(word, self.picture) if aim is None else [(aim[0], aim[1])]
        for x, y in points:
            if self._can_place(x, y):
                return x, y
        return None

    def legal(self, contact: Contact) -> bool:
        return contact.is_ship and contact in self.enemies and self._aim_at(contact) is not None

    def best(self) -> Contact | None:
        """Of the nearest few that can safely be caught, the one whose blast catches most."""
        best: Contact | None = None
        most, weighed = 0.0, 0
        for contact in sorted(self.enemies, key=lambda each: self.ship.nearness(each.x, each.y)):
            aim = self._aim_at(contact) if contact.is_ship and weighed < _MOST_WEIGHED else None
            if aim is not None:
                weighed += 1
                if contact.beats(best, aim[2] - most, self.x, self.y):
                    best, most = contact, aim[2]
        return best

    def _aim_at(self, contact: Contact) -> Aim | None:
        """The best point on or beside where a contact will be, if any is legal and safe."""
        x, y = _bound_for(contact)
        beyond, points = self.ship.course_to(x, y) + 12.0, [(x, y)]
        for inches in (self.radius * 0.4, self.radius * 0.8):
            points += [
                (x + inches * east(beyond + way), y + inches * north(beyond + way))
                for way in _OFFSETS
            ]
        best: Aim | None = None
        for x, y in points:
            if self._is_safe(x, y) and self._can_place(x, y):
                worth = self._worth(x, y)
                if best is None or worth > best[2] + TOLERANCE:
                    best = (x, y, worth)
        return best

    def _can_place(self, x: float, y: float) -> bool:
        in_reach = can_place(self.ship, self.mount, x, y, self.rules)
        return in_reach and self.picture.space.is_clear(self.x, self.y, x, y)

    def _is_safe(self, x: float, y: float) -> bool:
        for friend_x, friend_y, room in self.friends:
            if within(length(friend_x - x, friend_y - y), self.radius + room):
                return False
        return True

    def _worth(self, x: float, y: float) -> float:
        """A ship near the edge of the blast counts for less, since it may turn out of it."""
        total = 0.0
        for contact in self.enemies:
            to_x, to_y = _bound_for(contact)
            off = length(to_x - x, to_y - y)
            if within(off, self.radius):
                harm = self._harm(contact, to_x, to_y) if contact.is_ship else _A_GROUP
                total += harm * (1.0 - off / (2.0 * self.radius + TOLERANCE))
        return total

    def _harm(self, contact: Contact, x: float, y: float) -> float:
        """What the bolt can add to those that are already placed on a ship."""
        left = likely_boxes(contact)
        for bolt in self.placed:
            if within(length(bolt.x - x, bolt.y - y), self.radius):
                left -= _A_DIE * bolt.strength
        return max(0.5, min(left, _A_DIE * self.mount.level))


def _bound_for(contact: Contact) -> tuple[float, float]:
    """Small craft have moved already."""
    return (contact.next_x(), contact.next_y()) if contact.is_ship else (contact.x, contact.y)


def launch_bolts(battle: Battle, fleet: Fleet, pointed: bool) -> None:
    """Place either the bolts that a side has `pointed` at a place or a label, or else the rest.

    The first go before its salvoes and missiles, and the rest after, so that whichever is left to
    choose keeps clear of the other.
    """
    picture = battle.umpire.plots[fleet.side].picture
    friends: list[Berth] = []
    for ship in fleet.line:
        for clause in launch_orders(ship, picture, _STANDING, len(charged(ship))):
            if _is_pointed(clause) != pointed:
                continue
            friends = friends or berths(battle, fleet)
            if not _unable(ship) and _throw(battle, ship, clause, friends):
                continue
            if clause is _STANDING:
                break  # It has tried every launcher that is left.
            why = _unable(ship) or unplotted(clause, picture) or _why_not(ship, clause)
            battle.field.skipped(ship, clause, why)


def _is_pointed(clause: Clause) -> bool:
    return not any(word in SELECTORS and word != MARKER for word in clause.targets)


def _unable(ship: Ship) -> str:
    return cannot_launch(ship) or ("" if ship.firecons > ship.tied else "it has no FireCon free")


def _why_not(ship: Ship, clause: Clause) -> str:
    if not any(mount.is_among(clause.systems) for mount in charged(ship)):
        return "no such launcher is charged"
    if not _is_pointed(clause):
        return "no such target can be caught in arc and range without harm to a friend"
    return "no charged launcher has a clear line to that point, in arc and range"


def _throw(battle: Battle, ship: Ship, clause: Clause, friends: list[Berth]) -> bool:
    field, fleet = battle.field, battle.field.fleets[ship.side]
    for mount in charged(ship):
        if not mount.is_among(clause.systems):
            continue
        point = BoltTarget(battle, ship, mount, friends).point(clause)
        if point is not None:
            bolt = Bolt(ship, fleet.name, mount, point[0], point[1])
            ship.discharged += (mount.index,)
            fleet.salvoes.append(bolt)
            fleet.tally("bolt")
            field.carried_out(ship, clause, bolt, mount)
            if field.log.kept:
                launch, path = Happened("bolt launched", mount.label), [(ship.x, ship.y), point]
                field.log.record(ship.side, "launch", launch, ship.name, "", path)
            return True
    return False
