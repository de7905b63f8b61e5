"""Fighting strength in the round, for choices that look further ahead than one exchange."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import Firepower, armament_of
from bogey.bots.foes import LAUNCHER_DAMAGE, Foe
from bogey.rules.geometry import TOLERANCE, east, length, north
from bogey.rules.units import Ship

_LAUNCHER_REACH: Final = 30.0
"""How far off a launcher or a hangar is taken to strike."""
_DOUBT: Final = 4
"""Inches, either way, in a range that lies some turns ahead."""
_MOST_THREATS: Final = 6


@mypyc_attr(acyclic=True)
class Punch:
    """The damage that a ship does in a turn with all its weapons. `close` is that at no range."""

    def __init__(self, guns: Firepower, strength: float, launchers: int) -> None:
        self.guns = guns
        self.strength = strength
        self.launched = LAUNCHER_DAMAGE * launchers
        self.close = strength * guns.close + self.launched
        self.reach = max(guns.reach, _LAUNCHER_REACH if launchers else 0.0)

    def at(self, inches: float) -> float:
        launched = self.launched if inches < _LAUNCHER_REACH + TOLERANCE else 0.0
        return self.strength * self.guns.about(max(0.5, inches), _DOUBT) + launched


def punch_of(ship: Ship) -> Punch:
    armament = armament_of(ship.design)
    if ship.design.decoy:
        return Punch(armament.of(ship), 0.0, 0)
    return Punch(armament.of(ship), 1.0, armament.launchers_left(ship.status))


def share_of_punch(ship: Ship) -> float:
    """How much of its design's punch a ship has left; 0 if it never had any."""
    armament = armament_of(ship.design)
    whole = Punch(armament.whole, 1.0, armament.launchers).close
    return punch_of(ship).close / whole if whole else 0.0


@mypyc_attr(acyclic=True)
class Threat:
    """An enemy ship, as something to keep away from or to catch. It was seen `age` turns ago."""

    def __init__(self, foe: Foe, age: int) -> None:
        contact = self.contact = foe.contact
        design, sheet, launchers = contact.design, contact.sheet, 0
        if design is not None:
            armament = armament_of(design)
            launchers = armament.launchers_left(sheet.status) if sheet else armament.launchers
        self.punch = Punch(foe.firepower, foe.strength, launchers)
        self.boxes = foe.boxes
        self.thrust = foe.thrust
        self.dx = contact.speed * east(contact.course)
        self.dy = contact.speed * north(contact.course)
        self.x, self.y = contact.x + age * self.dx, contact.y + age * self.dy

    def run(self, turns: int) -> tuple[float, float]:
        """Where it will be in so many turns, if it holds its course and uses most of its thrust."""
        moves = turns + 0.35 * self.thrust * turns * (turns + 1) / max(1, self.contact.speed)
        return self.x + moves * self.dx, self.y + moves * self.dy

    def gap(self, x: float, y: float, turns: int) -> float:
        """How near to a place it can be in so many turns, if it makes for it."""
        drift = length(self.x + turns * self.dx - x, self.y + turns * self.dy - y)
        return drift - 0.4 * self.thrust * turns * (turns + 1)


def nearest_threats(threats: list[Threat], ship: Ship) -> list[Threat]:
    """The few that matter most to a ship. All that are as near as the last of them are kept."""
    if len(threats) <= _MOST_THREATS:
        return threats
    gaps = [threat.gap(ship.x, ship.y, 1) for threat in threats]
    limit = sorted(gaps)[_MOST_THREATS - 1] + TOLERANCE
    return [threat for number, threat in enumerate(threats) if gaps[number] <= limit]
