"""Launching salvo missiles: each is placed as a marker, before ships move."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.launching import cannot_aim, in_the_way, launch_orders, marker_places, unplotted
from bogey.referee.terrain import settle
from bogey.referee.warheads import in_own_blast
from bogey.rules.events import Happened
from bogey.rules.fighters import CONTACT
from bogey.rules.geometry import length, within
from bogey.rules.missiles import SALVO, can_throw, has_launcher, launchers, salvo_reach, spend_salvo
from bogey.rules.orders import BEST, Clause
from bogey.rules.systems import System
from bogey.rules.units import Salvo, Ship
from bogey.sensors.choice import Choice
from bogey.sensors.estimates import likely_boxes, likely_mass
from bogey.sensors.picture import Contact, Picture
from bogey.sensors.system import AFTER_MOVEMENT

_STANDING: Final = Clause(SALVO.name, (BEST,))
_BOXES_A_SALVO: Final = 7.0
"""What a salvo is counted on for. Unopposed it averages 12, but ships dodge and have PDS."""


class SalvoTarget(Choice):
    """The choice of a ship that, flying straight on, will end where the mount can throw.

    `placed` are the salvoes that the side has already launched this turn.
    """

    def __init__(
        self, ship: Ship, mount: System, picture: Picture, needs_lock: bool, placed: list[Salvo]
    ) -> None:
        super().__init__(ship, picture)
        self.ship = ship
        self.mount = mount
        self.needs_lock = needs_lock
        self.placed = placed
        self.thrifty = False
        self.reach = salvo_reach(ship, mount)

    def legal(self, contact: Contact) -> bool:
        if not contact.is_ship or (self.needs_lock and not contact.can_be_fired_on):
            return False
        near = within(contact.range_from(self.x, self.y), self.reach + contact.speed)
        return near and self._can_place(contact.next_x(), contact.next_y())

    def _can_place(self, x: float, y: float) -> bool:
        space = self.picture.space
        return can_throw(self.ship, self.mount, x, y) and space.is_clear(self.x, self.y, x, y)

    def best(self) -> Contact | None:
        """The biggest that has not yet drawn enough salvoes to destroy it.

        Failing that, standing orders keep the salvo, and an order takes the least overkill.
        """
        best: Contact | None = None
        most = 0.0
        for contact in self.picture.contacts:
            if self.legal(contact) and not (contact.masking and contact.masking.cloaked):
                left = likely_boxes(contact) - _BOXES_A_SALVO * self._placed_on(contact)
                merit = likely_mass(contact) if left > 0.0 else left
                if best is None or contact.beats(best, merit - most, self.x, self.y):
                    best, most = contact, merit
        return None if self.thrifty and most <= 0.0 else best

    def _placed_on(self, contact: Contact) -> int:
        x, y = contact.next_x(), contact.next_y()
        return sum(1 for salvo in self.placed if within(length(salvo.x - x, salvo.y - y), CONTACT))

    def point(self, clause: Clause) -> tuple[float, float] | None:
        self.thrifty = clause is _STANDING
        points = [] if clause.place is None else [clause.place]
        for word in clause.targets:
            contact = self.named(word)
            if contact is not None:
                points.append((contact.next_x(), contact.next_y()))
            else:
                points += marker_places(word, self.picture)
        return next(((x, y) for x, y in points if self._can_place(x, y)), None)


def launch_salvoes(battle: Battle) -> None:
    placed: list[Salvo] = []
    for side in reversed(battle.order):
        for ship in battle.field.fleets[side].line:
            if has_launcher(ship.design):
                placed += _launch(battle, ship)
    for salvo in placed:
        battle.umpire.craft_moved(salvo)


def _needs_lock(battle: Battle) -> bool:
    """Where locks are rolled after the move, a salvo is launched in the hope of one."""
    sensors = battle.scenario.book.sensors
    return sensors.salvo_needs_lock and sensors.timing != AFTER_MOVEMENT


def _why_not(battle: Battle, ship: Ship, clause: Clause, picture: Picture) -> str:
    """Why a ship that is able to launch has not, from what its side knows."""
    named = picture.contact(clause.targets[0]) if clause.targets else None
    if named is not None and _needs_lock(battle) and not named.can_be_fired_on:
        return f"{named.label} is not locked"
    why = unplotted(clause, picture) or in_the_way(ship, clause, picture)
    return why or "no launcher with a salvo left has that point in arc and range"


def _launch(battle: Battle, ship: Ship) -> list[Salvo]:
    picture = battle.umpire.plots[ship.side].picture
    mounts, unable = launchers(ship), cannot_aim(ship)
    placed = []
    for clause in launch_orders(ship, picture, _STANDING, len(mounts)):
        salvo = None if unable else _throw(battle, ship, mounts, clause)
        if salvo is not None:
            placed.append(salvo)
        elif clause is _STANDING:
            break  # It has tried every launcher that is left.
        else:
            battle.field.skipped(ship, clause, unable or _why_not(battle, ship, clause, picture))
    return placed


def _throw(battle: Battle, ship: Ship, mounts: list[System], clause: Clause) -> Salvo | None:
    fleet, picture = battle.field.fleets[ship.side], battle.umpire.plots[ship.side].picture
    needs_lock = _needs_lock(battle)
    for mount in mounts:
        if not mount.is_among(clause.systems):
            continue
        point = SalvoTarget(ship, mount, picture, needs_lock, fleet.salvoes).point(clause)
        if point is not None and not (
            clause is _STANDING and in_own_blast(battle, ship.side, *point)
        ):
            x, y = point
            mounts.remove(mount)
            spend_salvo(ship, mount, length(x - ship.x, y - ship.y))
            salvo = Salvo(ship, fleet.name, mount, x, y)
            fleet.salvoes.append(salvo)
            fleet.tally("salvo")
            settle(battle, salvo)
            battle.umpire.enter(salvo)
            battle.field.carried_out(ship, clause, salvo, mount)
            if battle.field.log.kept:
                launch, path = Happened("salvo launched", mount.label), [(ship.x, ship.y), point]
                battle.field.log.record(ship.side, "launch", launch, ship.name, "", path)
            return salvo
    return None
