"""What a suite sees of a ship inside its arcs, with no game."""

from bogey.rules.geometry import within
from bogey.sensors.suites.rules import ALL, BOGEY, NOTHING, SIZE
from bogey.sensors.suites.system import Suites


class Sight:
    """One observer's ranges: for each of its `ways` of looking, how far that gives each level."""

    def __init__(
        self, system: Suites, suite: int, *, target_active: bool, active: bool, scan: bool
    ) -> None:
        passive = {n: system.passive_range(n, suite, target_active) for n in (ALL, SIZE, BOGEY)}
        self.ways = {f"Passive, class {suite}": passive}
        if active or scan:
            self.ways["Active"] = {BOGEY: system.active_range(target_active)}
        if scan:
            self.ways["Scan"] = {n: system.scan_range(n, suite, target_active) for n in (ALL, SIZE)}

    def reach(self, level: int) -> float:
        """How far the best way gives this level."""
        return max(ranges[level] for ranges in self.ways.values() if level in ranges)

    def level(self, distance: float) -> int:
        return next((n for n in (ALL, SIZE, BOGEY) if within(distance, self.reach(n))), NOTHING)
