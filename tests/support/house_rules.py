"""House rules, as a user would write them. They have no names except while a test wants them."""

from contextlib import contextmanager

import bogey


class Short(bogey.Locks):
    """Attempts reach 20" and 5", and are at +1 against a ship that has its screens up."""

    name = ""

    def __init__(self, rulings, vector):
        super().__init__(rulings, vector)
        self.inches = [20, 5]

    def lock_range(self, ship, target, active):
        return self.inches[active]

    def lock_modifier(self, ship, target, active):
        return super().lock_modifier(ship, target, active) + ("screens up" in target.signs)


class Murky(bogey.Suites):
    name = ""
    keys = (bogey.RuleKey("band_width", 12.0, "Half the usual."),)

    def scan_range(self, level, suite, target_active):
        return 30

    def range_modifier(self, target):
        return 6 if target.name == "Ghost" else 0

    def dice_lost(self, distance):
        return int(distance > 10)

    def size(self, mass):
        return min(4, mass // 30)

    def mass_of(self, part, design):
        return super().mass_of(part, design) + (part.kind == "suite")

    def points_of(self, part, design):
        return 100 if part.kind == "suite" else super().points_of(part, design)


class SameLocks(bogey.Locks):
    name = ""


class SameSuites(bogey.Suites):
    name = ""


class SameClassic(bogey.Classic):
    name = ""


class SameOpen(bogey.Open):
    name = ""


@contextmanager
def house_rules_installed():
    systems = (Short, Murky, SameLocks, SameSuites, SameClassic, SameOpen)
    for system in systems:
        system.name = system.__name__.lower()
    try:
        yield
    finally:
        for system in systems:
            system.name = ""
