"""Step 4: salvo markers are placed."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.gunnery import likely_mass
from bogey.referee.standing_orders import in_force
from bogey.rules.events import Notice
from bogey.rules.geometry import length, within
from bogey.rules.missiles import SALVO, can_throw, launchers, salvo_reach, spend_salvo
from bogey.rules.orders import BEST, MARKER, SELECTORS, Clause, covers
from bogey.rules.systems import System
from bogey.rules.units import Salvo, Ship
from bogey.sensors.choice import Choice
from bogey.sensors.picture import Contact, Picture
from bogey.sensors.system import AFTER_MOVEMENT

_STANDING: Final = Clause(SALVO.name, (BEST,))


class Lead(Choice):
    """The choice of a ship that, flying straight on, will end where the mount can throw."""

    def __init__(self, ship: Ship, mount: System, picture: Picture, needs_lock: bool) -> None:
        super().__init__(ship, picture)
        self.ship = ship
        self.mount = mount
        self.needs_lock = needs_lock
        self.reach = salvo_reach(ship, mount)

    def legal(self, contact: Contact) -> bool:
        if not contact.is_ship or (self.needs_lock and not contact.can_be_fired_on):
            return False
        near = within(contact.range_from(self.x, self.y), self.reach + contact.speed)
        return near and can_throw(self.ship, self.mount, contact.next_x(), contact.next_y())

    def best(self) -> Contact | None:
        """The biggest, which is also the least able to dodge."""
        best: Contact | None = None
        for contact in self.picture.contacts:
            if (best is None or likely_mass(contact) > likely_mass(best)) and self.legal(contact):
                best = contact
        return best

    def point(self, clause: Clause) -> tuple[float, float] | None:
        points = [] if clause.place is None else [clause.place]
        for word in clause.targets:
            contact = self.named(word)
            if contact is not None:
                points.append((contact.next_x(), contact.next_y()))
            elif word.startswith(MARKER):
                side = word[len(MARKER) + 1 :]
                points += [(m.x, m.y) for m in self.picture.markers if side in ("", m.side)]
        for x, y in points:
            if can_throw(self.ship, self.mount, x, y):
                return (x, y)
        return None


def launch_salvoes(battle: Battle) -> None:
    placed: list[Salvo] = []
    for side in reversed(battle.order):
        for ship in battle.field.fleets[side].line:
            kinds = ship.design.by_kind
            if "sml" in kinds or "smr" in kinds:
                placed += _launch(battle, ship)
    for salvo in placed:
        battle.umpire.craft_moved(salvo)


def _unable(ship: Ship) -> str:
    if not ship.in_command() or ship.jumping:
        return "it is out of control, or about to jump"
    return "" if ship.firecons > ship.tied else "it has no FireCon free"


def _needs_lock(battle: Battle) -> bool:
    """Where locks are rolled after the move, a salvo is launched in the hope of one."""
    sensors = battle.scenario.book.sensors
    return sensors.salvo_needs_lock and sensors.timing != AFTER_MOVEMENT


def _why_not(battle: Battle, clause: Clause, picture: Picture) -> str:
    """Why a ship that is able to launch has not, from what its side knows."""
    word = clause.targets[0] if clause.targets else BEST
    if word not in SELECTORS and not word.startswith(MARKER):
        named = picture.contact(word)
        if named is None:
            return f"{word} is not on the plot"
        if _needs_lock(battle) and not named.can_be_fired_on:
            return f"{named.label} is not locked"
    return "no launcher with a salvo left has that point in arc and range"


def _launch(battle: Battle, ship: Ship) -> list[Salvo]:
    picture = battle.umpire.plots[ship.side].picture
    mounts = launchers(ship)
    told = covers(ship.clauses, SALVO.topic)
    holding = any(c.verb == "hold" and in_force(c, ship, picture) for c in ship.clauses)
    standing = [] if holding else [_STANDING] * len(mounts)
    placed = []
    for clause in [c for c in ship.clauses if c.verb == SALVO.name] if told else standing:
        salvo = None if _unable(ship) else _throw(battle, ship, mounts, clause)
        if salvo is not None:
            placed.append(salvo)
        elif told:
            battle.field.skipped(ship, clause, _unable(ship) or _why_not(battle, clause, picture))
        else:
            break  # Standing orders have tried every launcher that is left.
    return placed


def _throw(battle: Battle, ship: Ship, mounts: list[System], clause: Clause) -> Salvo | None:
    fleet, picture = battle.field.fleets[ship.side], battle.umpire.plots[ship.side].picture
    needs_lock = _needs_lock(battle)
    for mount in mounts:
        if clause.systems and not any(mount.is_called(word) for word in clause.systems):
            continue
        point = Lead(ship, mount, picture, needs_lock).point(clause)
        if point is not None:
            x, y = point
            mounts.remove(mount)
            spend_salvo(ship, mount, length(x - ship.x, y - ship.y))
            salvo = Salvo(ship, fleet.name, mount, x, y)
            fleet.salvoes.append(salvo)
            fleet.tally("salvo")
            battle.umpire.enter(salvo)
            if battle.field.log.kept:
                launch, path = Notice("salvo launched", mount.label), [(ship.x, ship.y), point]
                battle.field.log.record(ship.side, "launch", launch, ship.name, "", path)
            return salvo
    return None
