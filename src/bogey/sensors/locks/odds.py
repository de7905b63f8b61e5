"""The exact odds of an attempt to lock, read from the tables that the umpire rolls on."""

from fractions import Fraction

from bogey.rules.spreads import FACES, SIXTH
from bogey.sensors.locks.tables import CLASS, LOCK, MASS, NOTHING, PAINTED, RESULT_NAMES, LockTables


def attempt_odds(
    tables: LockTables, active: bool, boost: int = 0, ecm: int = 0
) -> dict[str, Fraction]:
    """L9, L10: the chance of each result of one attempt, by its name, from worst to best."""
    results = [tables.result(active, face + tables.modifier(boost, ecm)) for face in FACES]
    best = (PAINTED,) if active else (MASS, CLASS)
    return {
        RESULT_NAMES[result]: results.count(result) * SIXTH for result in (NOTHING, LOCK, *best)
    }
