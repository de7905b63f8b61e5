"""The exact odds of an attempt to lock, read as the umpire reads its roll."""

from fractions import Fraction

from bogey.rules.spreads import FACES, SIXTH
from bogey.rules.units import Ship
from bogey.sensors.locks.rules import CLASS, LOCK, MASS, NOTHING, PAINTED, RESULT_NAMES
from bogey.sensors.locks.system import Locks
from bogey.sensors.picture import Contact


def attempt_odds(system: Locks, ship: Ship, target: Contact, active: bool) -> dict[str, Fraction]:
    """The chance of each result of one attempt, by its name, from worst to best (L9, L10)."""
    modifier = system.lock_modifier(ship, target, active)
    results = [system.result(active, face + modifier) for face in FACES]
    best = (PAINTED,) if active else (MASS, CLASS)
    return {
        RESULT_NAMES[result]: results.count(result) * SIXTH for result in (NOTHING, LOCK, *best)
    }
