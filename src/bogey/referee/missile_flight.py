"""Launching heavy missiles, and flying them before ships move, by their side's picture alone."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.launching import cannot_launch, launch_orders, marker_places, unplotted
from bogey.referee.warheads import in_own_blast
from bogey.rules.events import Happened
from bogey.rules.field import Fleet
from bogey.rules.geometry import east, length, north, within
from bogey.rules.heavy_missiles import (
    EMP,
    FLIGHT,
    GUIDE,
    MISSILE,
    MOUNT,
    NEEDLE,
    Missile,
    flight,
    in_flight,
)
from bogey.rules.movement import Path
from bogey.rules.orders import BEST, NEAREST, Clause
from bogey.rules.systems import System
from bogey.rules.units import SPENT, Ship, Unit
from bogey.sensors.choice import Choice
from bogey.sensors.estimates import likely_boxes, likely_mass
from bogey.sensors.picture import Contact

_STANDING: Final = Clause(MISSILE.name, (BEST,))
_SHORT: Final = 2.0
"""A missile stops this far short of its target, so as to have it ahead."""
_ARRIVED: Final = 1.5
_CHASE: Final = 12.0
"""Standing orders launch if the first flight leaves a missile this near its target."""
_BOXES: Final = 5.0
"""What a missile is counted on for. One that hits averages 7, but ships dodge and have PDS."""
_MOST_PULSES: Final = 2
"""EMP missiles that standing orders send at one ship."""


class MissileTarget(Choice):
    """The choice of a ship for one of a ship's missiles, as it is launched."""

    def __init__(self, battle: Battle, ship: Ship, mount: System, thrifty: bool) -> None:
        super().__init__(ship, battle.umpire.plots[ship.side].picture)
        self.battle = battle
        self.ship = ship
        self.mount = mount
        self.thrifty = thrifty

    def best(self) -> Contact | None:
        """The biggest within easy reach that has not yet drawn enough missiles to destroy it.

        Failing that, standing orders keep the missile, and an order takes the nearest.
        """
        best: Contact | None = None
        most = 0.0
        for contact in self.picture.contacts:
            near = within(contact.range_from(self.x, self.y), FLIGHT + _CHASE + contact.speed)
            merit = likely_mass(contact) if near and contact.is_ship else 0.0
            leads = merit > 0.0 and contact.beats(best, merit - most, self.x, self.y)
            if leads and self._needs_more(contact) and self._can_catch(contact):
                best, most = contact, merit
        return best if best is not None or self.thrifty else self.nearest(NEAREST)

    def _can_catch(self, contact: Contact) -> bool:
        end = flight_at(self.battle, self.ship, contact)
        x, y = contact.next_x() - end.x, contact.next_y() - end.y
        ahead = x * east(end.course) + y * north(end.course)
        left = length(x, y)
        return within(left, 2 * _SHORT) or (within(left, _CHASE) and ahead > 0.8 * left)

    def _needs_more(self, contact: Contact) -> bool:
        left, pulses = likely_boxes(contact), 0
        for salvo in self.battle.field.fleets[self.ship.side].salvoes:
            if isinstance(salvo, Missile) and salvo.flying and contact.label in salvo.targets[:1]:
                if salvo.warhead == EMP:
                    pulses += 1
                else:
                    left -= _BOXES
        return left > 0.0 and (self.mount.variant != EMP or pulses < _MOST_PULSES)


def flight_at(battle: Battle, missile: Unit, contact: Contact) -> Path:
    """The move that best catches a ship that flies straight on, short of its side's blasts."""
    dx, dy = contact.next_x() - missile.x, contact.next_y() - missile.y
    distance = max(_SHORT, length(dx, dy))
    inches = distance - _SHORT
    while True:
        share = inches / distance
        path = _flight_to(battle, missile, missile.x + dx * share, missile.y + dy * share)
        if inches <= 0.0 or not in_own_blast(battle, missile.side, path.x, path.y):
            return path
        inches = max(0.0, min(inches, float(path.speed)) - _SHORT)


def _flight_to(battle: Battle, missile: Unit, x: float, y: float) -> Path:
    return flight(missile, x, y, battle.field.space, battle.scenario.book.table)


def fly_missiles(battle: Battle, fleet: Fleet) -> list[Missile]:
    """Guide, launch and fly all of a side's missiles."""
    picture = battle.umpire.plots[fleet.side].picture
    for ship in fleet.line:
        for clause in ship.clauses:
            if clause.verb == GUIDE.name:
                _guide(battle, ship, clause)
    for ship in fleet.line:
        tried: list[str] = []
        for clause in launch_orders(ship, picture, _STANDING, ship.count(MOUNT)):
            for _ in range(clause.count):
                why = cannot_launch(ship) or _launch(battle, ship, clause, tried)
                if why and clause is not _STANDING:
                    battle.field.skipped(ship, clause, why)
                    break
    missiles = [s for s in fleet.salvoes if isinstance(s, Missile) and s.flying]
    for missile in missiles:
        _fly(battle, missile)
    return missiles


def _launch(battle: Battle, ship: Ship, clause: Clause, tried: list[str]) -> str:
    """Launch one missile, or say why not. `tried` are the warheads that standing orders keep."""
    field, fleet = battle.field, battle.field.fleets[ship.side]
    mounts = [mount for mount in ship.working(MOUNT) if mount.is_among(clause.systems)]
    if clause.aim:
        mounts = [mount for mount in mounts if mount.variant == NEEDLE]
    for mount in [mount for mount in mounts if mount.variant not in tried][:1]:
        missile = Missile(ship, fleet.name, mount, ship.x, ship.y)
        choice = MissileTarget(battle, ship, mount, clause is _STANDING)
        if not _point(missile, clause, choice):
            tried += [mount.variant] if clause is _STANDING else []
            return unplotted(clause, choice.picture) or "no such target is on the plot"
        ship.set_status(mount, SPENT)
        fleet.salvoes.append(missile)
        fleet.tally("missile")
        battle.umpire.enter(missile)
        field.carried_out(ship, clause, missile, mount)
        field.happened(ship, "launch", "missile launched", mount.label)
        return ""
    return "it has no such missile left"


def _point(missile: Missile, clause: Clause, choice: Choice) -> bool:
    """Give a missile the first of a clause's targets that is on the plot, if any is."""
    place, targets = clause.place, list[str]()
    for word in clause.targets:
        contact = choice.named(word)
        markers = marker_places(word, choice.picture)
        if contact is not None:
            targets.append(contact.label)
        elif markers and place is None and not targets:
            place = markers[0]
    if place is None and not targets:
        return False
    missile.place, missile.targets = place, (*targets, NEAREST)
    missile.aim = (clause.aim or missile.aim) if missile.warhead == NEEDLE else ""
    return True


def _guide(battle: Battle, ship: Ship, clause: Clause) -> None:
    field, picture = battle.field, battle.umpire.plots[ship.side].picture
    mounts = [mount.label for mount in ship.design.fitted(MOUNT) if mount.is_among(clause.systems)]
    missiles = [m for m in in_flight(ship, field.fleets[ship.side].salvoes) if m.mount in mounts]
    if not missiles or not ship.in_command() or ship.concealed:
        why = "it is out of control, or cloaked" if missiles else "it has no such missile in flight"
        field.skipped(ship, clause, why)
        return
    for missile in missiles:
        if not _point(missile, clause, Choice(missile, picture)):
            field.skipped(ship, clause, unplotted(clause, picture) or "no such target is plotted")
            return
        field.carried_out(ship, clause, missile)


def _next_move(battle: Battle, missile: Missile) -> Path:
    """To its point, or at its target; with neither, straight on."""
    if missile.place is not None:
        x, y = missile.place
        path = _flight_to(battle, missile, x, y)
        if within(length(x - path.x, y - path.y), _ARRIVED):
            missile.place = None
        return path
    contact = Choice(missile, battle.umpire.plots[missile.side].picture).first(missile.targets)
    if contact is not None:
        return flight_at(battle, missile, contact)
    x, y = FLIGHT * east(missile.course), FLIGHT * north(missile.course)
    return _flight_to(battle, missile, missile.x + x, missile.y + y)


def _fly(battle: Battle, missile: Missile) -> None:
    path = _next_move(battle, missile)
    if battle.field.log.kept:
        corners = [(missile.x, missile.y), (path.corner_x, path.corner_y), (path.x, path.y)]
        flew = Happened("missile flew")
        battle.field.log.record(missile.side, "move", flew, missile.name, "", corners)
    missile.x, missile.y, missile.course, missile.speed = path.x, path.y, path.course, path.speed
    missile.turns -= 1
