"""What a fighter group is to do, and where that takes it: from its side's picture alone."""

from typing import Final

from bogey.referee.cloaking import will_vanish
from bogey.referee.standing_orders import in_force
from bogey.rules.field import Fleet
from bogey.rules.fighters import MISSION
from bogey.rules.geometry import FAR, TOLERANCE, length, within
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
        self.horizon = min(FAR, (reach + 1.0) * (reach + 1.0))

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
        return ATTACK_NEAREST if any(each.is_ship for each in picture.contacts) else _SCREEN
    enemy = GroupTarget(group, picture, False, _PATROL).nearest(NEAREST)
    return _SCREEN if enemy is None or enemy.kind not in ("fighters", "craft") else _INTERCEPT


def ward_of(group: Group, fleet: Fleet, mission: Clause) -> Ship | None:
    """The ship to screen. To a group, `self` is its carrier."""
    return _friend(group, fleet, mission.targets, False)


def home_of(group: Group, fleet: Fleet, mission: Clause) -> Ship | None:
    """The ship to land on, which must have a working bay free."""
    return _friend(group, fleet, mission.targets or (SELF, NEAREST), True)


def free_bay(fleet: Fleet, carrier: Ship, group: Group) -> System | None:
    taken = [g.bay for g in fleet.groups if g.carrier is carrier and g.state == "aboard"]
    free = [bay for bay in carrier.working("hangar") if bay not in taken]
    if not free:
        return None
    return group.bay if group.carrier is carrier and group.bay in free else free[0]


def _friend(group: Group, fleet: Fleet, targets: tuple[str, ...], to_land: bool) -> Ship | None:
    """The first of the targets that the group can find, with a bay free if it is `to_land`."""
    for word in targets:
        ship = group.carrier if word == SELF else fleet.ship(word)
        if ship is None:
            ships = fleet.line if word == NEAREST else []
        else:  # In a supposed battle, an enemy group's carrier is no ship of its fleet.
            ships = [ship] if ship.flying and fleet.ship(ship.name) is ship else []
        if to_land:
            ships = [each for each in ships if each.count("hangar")]
        ships = [each for each in ships if _can_be_found(each)]
        while ships:
            nearest = _nearest(group, ships)
            if not to_land or free_bay(fleet, nearest, group) is not None:
                return nearest
            ships.remove(nearest)
    return None


def _can_be_found(ship: Ship) -> bool:
    """A group would lead the enemy to a ship that is cloaked, or is about to be."""
    return not ship.cloak and not will_vanish(ship)


def _nearest(group: Group, ships: list[Ship]) -> Ship:
    ranges = [length(ship.x - group.x, ship.y - group.y) for ship in ships]
    limit = min(ranges) + TOLERANCE
    tied = [ship for place, ship in enumerate(ships) if within(ranges[place], limit)]
    return tied[0] if len(tied) == 1 else min(tied, key=lambda s: group.nearness(s.x, s.y))
