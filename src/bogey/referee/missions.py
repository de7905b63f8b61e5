"""What a fighter group is to do, and where that takes it: from its side's picture alone."""

from typing import Final

from bogey.referee.standing_orders import in_force
from bogey.rules.field import Fleet
from bogey.rules.fighters import MISSION
from bogey.rules.geometry import FAR, within
from bogey.rules.orders import NEAREST, SELF, Clause
from bogey.rules.systems import System
from bogey.rules.units import Group, Ship
from bogey.sensors.choice import Choice
from bogey.sensors.picture import Contact, Picture

_RETURN: Final = Clause("return", topic=MISSION)
ATTACK_NEAREST: Final = Clause("attack", (NEAREST,), topic=MISSION)
_INTERCEPT: Final = Clause("intercept", (NEAREST,), topic=MISSION)
_SCREEN: Final = Clause("screen", (SELF, NEAREST), topic=MISSION)
_PATROL: Final = 30.0
"""Standing orders send interceptors after enemy fighters that are this near."""


class GroupTarget(Choice):
    """The choice of an enemy ship, or of small craft, within `reach` of a group."""

    def __init__(self, group: Group, picture: Picture, ships: bool, reach: float = FAR) -> None:
        super().__init__(group, picture)
        self.ships = ships
        self.reach = reach

    def legal(self, contact: Contact) -> bool:
        masking = contact.masking
        reach = self.reach if masking is None else masking.fighter_reach(self.reach)
        near = within(contact.range_from(self.x, self.y), reach)  # They fly round any body.
        return contact.is_ship == self.ships and near and not self.blind


def mission_of(group: Group, picture: Picture) -> Clause:
    """Its orders; or else go home when spent, fight what it is built to, or screen its carrier."""
    for clause in group.clauses:
        if clause.topic == MISSION and in_force(clause, group, picture):
            return clause
    kind = group.type()
    if group.endurance <= 0 or (kind.torpedoes and not group.armed):
        return _RETURN
    if kind.attacks_ships:
        return _SCREEN if picture.nearest_ship(group.x, group.y) is None else ATTACK_NEAREST
    enemy = GroupTarget(group, picture, False, _PATROL).nearest(NEAREST)
    return _SCREEN if enemy is None or enemy.kind not in ("fighters", "craft") else _INTERCEPT


def ward_of(group: Group, fleet: Fleet, mission: Clause) -> Ship | None:
    """The ship to screen. To a group, `self` is its carrier."""
    return _friend(group, fleet, mission.targets, fleet.line)


def home_of(group: Group, fleet: Fleet, mission: Clause) -> Ship | None:
    """The ship to land on, which must have a working bay free."""
    carriers = [ship for ship in fleet.line if free_bay(fleet, ship, group) is not None]
    return _friend(group, fleet, mission.targets or (SELF, NEAREST), carriers)


def free_bay(fleet: Fleet, carrier: Ship, group: Group) -> System | None:
    taken = [g.bay for g in fleet.groups if g.carrier is carrier and g.state == "aboard"]
    free = [bay for bay in carrier.working("hangar") if bay not in taken]
    if not free:
        return None
    return group.bay if group.carrier is carrier and group.bay in free else free[0]


def _friend(group: Group, fleet: Fleet, targets: tuple[str, ...], ships: list[Ship]) -> Ship | None:
    """A group cannot find a ship that is cloaked, and so does not lead the enemy to it."""
    ships = [ship for ship in ships if not ship.cloak]
    for word in targets:
        ship = group.carrier if word == SELF else fleet.ship(word)
        if ship is None and word == NEAREST and ships:
            ship = min(ships, key=lambda other: group.nearness(other.x, other.y))
        if ship is not None and ship in ships:
            return ship
    return None
