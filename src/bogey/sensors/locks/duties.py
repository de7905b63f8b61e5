"""What one ship's FireCons are doing this turn (L5-L7, L14, L15)."""

from bogey.rules.record import Record
from bogey.rules.units import Ship


def sensor_firecons(ship: Ship) -> int:
    """L15: the extra FireCons of enhanced and superior sensors."""
    return ship.count("enhanced-sensors") + 2 * ship.count("superior-sensors")


class Duties(Record):
    """`ecm`, `boost`, `reach` and `paid` (attempts beyond the free ones) each count FireCons.

    `tried` are the labels that the ship has made an attempt on. `free_paint` and `paid_paint` are
    those that it holds painted, oldest first. `ecm_level` is what enemies roll against.
    """

    saved_as = "Duties"
    ship: Ship
    firecons: int
    extras: int
    ecm: int = 0
    ecm_level: int = 0
    boost: int = 0
    reach: int = 0
    paid: int = 0
    tried: list[str]
    free_paint: list[str]
    paid_paint: list[str]

    def __init__(self, ship: Ship) -> None:
        self.ship = ship
        self.firecons = ship.firecons
        self.extras = sensor_firecons(ship)
        self.tried = []
        self.free_paint = []
        self.paid_paint = []

    def spare(self) -> int:
        """How many more FireCons it can give to attempts, boost or reach."""
        return self.firecons + self.extras - self.ecm - self.boost - self.reach - self.paid

    def paints(self, label: str) -> bool:
        return label in self.free_paint or label in self.paid_paint

    def settle(self) -> list[str]:
        """L7, L14: work out the FireCons left to direct fire, and return the paint that falls.

        Losses come from reach, boost, ECM and passive attempts, then from fire control, and then
        from paid paint, newest first.
        """
        ship = self.ship
        working = ship.firecons + (sensor_firecons(ship) if self.extras else 0)
        if not ship.flying:
            working = 0
        fallen = []
        while len(self.paid_paint) > working:
            fallen.append(self.paid_paint.pop())
        if not ship.flying or (self.firecons + self.extras and not working):
            fallen += self.free_paint
            self.free_paint = []
        assigned = min(self.firecons - self.ecm, self.spare())
        directing = min(assigned, min(ship.firecons, working - len(self.paid_paint)))
        ship.tied = ship.firecons - max(0, directing)
        return fallen
