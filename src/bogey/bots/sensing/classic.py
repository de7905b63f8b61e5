"""Under `classic`: which ships scan, and which run ECM."""

from typing import Final

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.scouts import cheapest, scouts_wanted
from bogey.bots.sensing.stakes import Friend
from bogey.referee.view import View
from bogey.rules.cloaks import stealth_level
from bogey.rules.disguises import weasel_guise
from bogey.rules.geometry import length, within
from bogey.rules.masking import MOST_STEALTH
from bogey.rules.orders import Clause
from bogey.sensors.classic import Classic, scan_bonus
from bogey.sensors.picture import Contact
from bogey.sensors.system import GO_ACTIVE

_ECM: Final = Clause("ecm")
_DOUBT: Final = 4.0
"""An enemy may end its move this much nearer than forecast."""


def has_work(view: View, doctrine: Doctrine) -> bool:
    """Whether a ship with no special systems might go active."""
    for contact in view.picture.contacts:
        if contact.is_ship and contact.class_name is None:
            return True
    return doctrine.emission >= 1.0


def use_classic(view: View, system: Classic, doctrine: Doctrine, friends: list[Friend]) -> None:
    """A scan reveals its ship, so the scanners are those known already, and then the cheapest.

    A ship whose sensors roll a die scans whatever it can learn more of. ECM would spoil that die,
    so it runs only on other turns.
    """
    emits = doctrine.emission > 0.0 and doctrine.allows("active") and doctrine.allows("scan")
    vague = [c for c in view.picture.contacts if c.is_ship and c.design is None]
    bogeys = [contact for contact in vague if contact.class_name is None]
    scans = 0
    reserve: list[Friend] = []
    for friend in friends:
        ship, design, probes = friend.ship, friend.ship.design, False
        if design.decoy:
            continue
        if emits and ship.firecons and not (friend.dark or design.merchant):
            probes = design.has_electronics() and scan_bonus(ship) is not None
            reaches = _reaches(system, friend, vague if probes else bogeys)
            probes = probes and reaches and doctrine.emission > 0.25
            stealthy = ship.can_mask and stealth_level(ship) == MOST_STEALTH
            known = reaches and ship.identified and not stealthy and doctrine.emission > 0.25
            if doctrine.emission >= 1.0 or probes or known:
                friend.line.clauses.append(GO_ACTIVE)
                scans += ship.firecons
            elif reaches and not stealthy and weasel_guise(ship) is None:
                reserve.append(friend)
        if (
            design.has_electronics()
            and not probes
            and (ship.count("ecm") or ship.count("area-ecm"))
        ):
            friend.line.clauses.append(_ECM)
    if reserve and scans < len(bogeys):
        wanted = scouts_wanted(doctrine.emission, len(reserve))
        for friend in cheapest(reserve, wanted and max(wanted, (len(bogeys) - scans + 1) // 2)):
            friend.line.clauses.append(GO_ACTIVE)


def _reaches(system: Classic, friend: Friend, contacts: list[Contact]) -> bool:
    reach = system.scan_reach(friend.ship) + _DOUBT if contacts else 0.0
    for contact in contacts:
        if within(length(contact.next_x() - friend.x, contact.next_y() - friend.y), reach):
            return True
    return False
