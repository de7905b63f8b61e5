"""What one ship's FireCons are doing this turn (L5-L7, L14, L15)."""

from typing import Final

from bogey.rules.units import SensorState, Ship

CANNOT_PAINT: Final = "has no working FireCon to hold the paint"


def sensor_firecons(ship: Ship) -> int:
    """The extra FireCons of enhanced and superior sensors, which cannot direct fire (L15)."""
    if not ship.design.has_electronics():
        return 0
    return ship.count("enhanced-sensors") + 2 * ship.count("superior-sensors")


def can_paint(ship: Ship) -> bool:
    """Whether a ship may make an active attempt: even the free one needs a FireCon (L5)."""
    return ship.firecons > 0 or sensor_firecons(ship) > 0


class LockState(SensorState):
    """One ship's FireCon duties this turn, and whether it is `painted`.

    `ecm`, `boost`, `reach` and `paid` (attempts beyond the free ones) each count FireCons.

    `tried` are the labels that the ship has made an attempt on. `free_paint` and `paid_paint` are
    those that it holds painted, oldest first. `ecm_level` is what enemies roll against.
    """

    saved_as = "LockState"
    painted: bool = False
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
        self.firecons = ship.firecons
        self.extras = sensor_firecons(ship)
        self.tried = []
        self.free_paint = []
        self.paid_paint = []

    def recount(self, ship: Ship) -> None:
        """Count the ship's FireCons afresh, unless it has begun to roll."""
        if not self.tried:
            self.firecons, self.extras = ship.firecons, sensor_firecons(ship)

    def chits(self) -> dict[str, int]:
        return {"painted": int(self.painted)}

    def spare(self) -> int:
        """How many more FireCons it can give to attempts, boost or reach."""
        return self.firecons + self.extras - self.ecm - self.boost - self.reach - self.paid

    def paints(self, label: str) -> bool:
        return label in self.free_paint or label in self.paid_paint

    def settle(self, ship: Ship) -> list[str]:
        """Work out the FireCons left to direct fire, and return the paint that falls (L7, L14).

        Losses come from reach, boost, ECM and passive attempts, then from fire control, and then
        from paid paint, newest first.
        """
        working = ship.firecons + (sensor_firecons(ship) if self.extras else 0)
        if not ship.flying or ship.concealed:
            working = 0
        fallen = []
        while len(self.paid_paint) > working:
            fallen.append(self.paid_paint.pop())
        if not working:
            fallen += self.free_paint
            self.free_paint = []
        assigned = min(self.firecons - self.ecm, self.spare())
        directing = min(assigned, min(ship.firecons, working - len(self.paid_paint)))
        ship.tied = ship.firecons - max(0, directing)
        return fallen


def lock_state(ship: Ship) -> LockState:
    """A ship's state this turn, which is made when it is first needed: for the umpire alone."""
    state = ship.sensor_state
    if not isinstance(state, LockState):
        state = ship.sensor_state = LockState(ship)
    return state
