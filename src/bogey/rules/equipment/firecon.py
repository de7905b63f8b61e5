"""Fire controls, each of which directs fire at one target or takes a sensor duty."""

from bogey.rules.catalogue import Equipment
from bogey.rules.systems import System
from bogey.rules.units import Ship


class FireCon(Equipment):
    title = "FireCon"
    order = 150
    mass = 1
    points_per_mass = 4
    urgency = 22
    symbol = "M-9-9H9V9H-9zM0-13v9M0 4v9M-13 0h9M4 0h9"
    builder_name = "fireControl"
    manager_name = "fire_control"

    def repair_urgency(self, ship: Ship, part: System) -> int:
        """A ship with none cannot fire, so that only its core systems come first."""
        return self.urgency if ship.firecons else 50

    def set_status(self, ship: Ship, part: System, status: int) -> None:
        super().set_status(ship, part, status)
        ship.firecons = ship.count("firecon") + 2 * ship.count("advanced-firecon")
